import { at, lookUp } from '../../core/math/lists';
import { DEGREES, seconds, TICKS_PER_SECOND } from '../../core/math/scalar';
import { distance, normalize, pointAt, rotate, type Vec } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import { knock, NEVER } from '../../core/unit';
import type { Trigger } from '../../core/weapon';
import type { Held, World } from '../../core/world';
import { report, runHooks } from '../hooks';

const WAITING = { share: 0 } as const;
/** Drawing a weapon stops the reload, so no rhythm of switching fires more than one weapon would. */
const DRAW_TICKS = seconds(0.2);
/** A weapon that charges fires nothing when it is let go under this share. */
const LEAST_CHARGE = 0.25;

const backward: Vec = { x: 0, z: 1 };

/** Ticks between shots, with the bonuses that depend on what the mech is doing right now. */
function periodOf(world: World, mech: Mech, slot: number): number {
  const bonuses = { rateScale: 1 };
  runHooks(world, mech, 'aiming', bonuses);
  return TICKS_PER_SECOND / (at(mech.loadout.guns, slot).rate * bonuses.rateScale);
}

/** Where a weapon fires from and to. */
export type Line = Pick<Trigger, 'from' | 'aim' | 'metres'>;

export function lineOf(mech: Mech, degrees = 0): Line {
  return { from: mech, aim: rotate({ x: 0, z: 0 }, mech.facing, degrees * DEGREES), metres: mech.aimMetres };
}

export function lineTo(from: Readonly<Vec>, target: Readonly<Vec>): Line {
  return { from, aim: pointAt({ x: 0, z: 0 }, from, target), metres: distance(from, target) };
}

/** Fires a weapon once from each barrel, whatever its reload, at a share of its damage. */
export function discharge(world: World, mech: Mech, slot: number, { from, aim, metres }: Line, share: number): void {
  const { id } = at(mech.build.weapons, slot);
  const stats = at(mech.loadout.guns, slot);
  const { barrels, barrelDegrees } = mech.loadout.stats;
  const { fire, shot: kind } = lookUp(world.content.weapons, id);
  const damage = stats.damage * share * (1 + (mech.planted ? (mech.frame.plant?.bonus ?? 0) : 0));
  const cause = { source: id, attack: 'shot', unit: mech.id };
  for (let i = 0; i < barrels; i++) {
    const turned = rotate({ x: 0, z: 0 }, aim, (i - (barrels - 1) / 2) * barrelDegrees * DEGREES);
    fire(world, mech, { kind, stats, cause, damage, from, aim: turned, metres });
  }
}

/** Fires a weapon that is not in hand, if it has reloaded. Each upgrade that does so keeps its own time. */
export function fireStowed(
  { world, mech, slotTicks }: Pick<Held, 'world' | 'mech' | 'slotTicks'>,
  slot: number,
  line: Line,
  share: number,
): void {
  const { tick } = world.run;
  if (at(slotTicks, slot) > tick) return;
  slotTicks[slot] = Math.max(at(slotTicks, slot), tick - 1) + periodOf(world, mech, slot);
  discharge(world, mech, slot, line, share);
}

export function selectWeapon(world: World, mech: Mech, slot: number): void {
  if (slot === mech.build.slot || !mech.build.weapons[slot]) return;
  const { tick } = world.run;
  const free = tick <= mech.freeSwapTick;
  mech.build.slot = slot;
  mech.swapTick = tick;
  mech.freeSwapTick = NEVER;
  mech.drawTicks = free ? 0 : DRAW_TICKS;
  mech.charged = free && lookUp(world.content.weapons, at(mech.build.weapons, slot).id).charges ? 1 : 0;
  if (free) mech.reload = 0;
  report(world, mech, { tick, type: 'weaponSelected', slot });
}

/** The share of its damage with which the weapon in hand fires on this tick; 0 if it does not. */
function pullTrigger(world: World, mech: Mech, charges: boolean): number {
  const { fire } = mech.command;
  if (!charges) {
    // Adding to the overshoot keeps the fraction of a tick, without which small rate bonuses would round away.
    if (fire) mech.reload += periodOf(world, mech, mech.build.slot);
    return fire ? 1 : 0;
  }
  const charged = Math.min(1, mech.charged + (fire ? 1 / periodOf(world, mech, mech.build.slot) : 0));
  const goesOn = fire && charged < 1;
  mech.charged = goesOn ? charged : 0;
  return goesOn || charged < LEAST_CHARGE ? 0 : charged * charged;
}

function fireInHand(world: World, mech: Mech): number {
  const { slot, weapons } = mech.build;
  const { id } = at(weapons, slot);
  const share = pullTrigger(world, mech, lookUp(world.content.weapons, id).charges === true);
  if (share === 0) return 0;
  discharge(world, mech, slot, { from: mech, aim: mech.facing, metres: mech.aimMetres }, share);
  const recoil = mech.planted ? 0 : at(mech.loadout.guns, slot).recoil * mech.loadout.stats.recoilTaken * share;
  if (recoil > 0) knock(mech, normalize(backward, -mech.facing.x, -mech.facing.z), recoil);
  mech.firedTick = world.run.tick;
  report(world, mech, { tick: world.run.tick, type: 'fired', weapon: id });
  return share;
}

export function stepWeapons(world: World, mech: Mech): void {
  const { command } = mech;
  mech.triggerTicks = command.fire ? mech.triggerTicks + 1 : 0;
  if (mech.drawTicks > 0) {
    mech.drawTicks--;
    return;
  }
  mech.reload = mech.reload > 0 ? mech.reload - 1 : 0;
  // In a leap over cover, a shot would start inside it.
  if (mech.airborne && world.room.cover.isSolidAt(mech)) return;
  const share = mech.reload <= 0 && (command.fire || mech.charged > 0) ? fireInHand(world, mech) : 0;
  if (command.fire || share > 0) runHooks(world, mech, 'triggered', share > 0 ? { share } : WAITING);
}
