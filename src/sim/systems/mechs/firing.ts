import { at, lookUp } from '../../core/math/lists';
import { TICKS_PER_SECOND } from '../../core/math/scalar';
import type { Vec } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import type { HookSubjects } from '../../core/upgrade';
import type { World } from '../../core/world';
import { report, runHooks } from '../hooks';

const FIRED = { fired: true } as const;
const WAITING = { fired: false } as const;

/** The bonuses that depend on what the mech is doing right now. */
function bonusesOf(world: World, mech: Mech): HookSubjects['aiming'] {
  const bonuses = { rateScale: 1, damageScale: 1 };
  runHooks(world, mech, 'aiming', bonuses);
  return bonuses;
}

/** Fires a weapon once, whatever its cooldown, at a share of its damage. */
export function discharge(world: World, mech: Mech, slot: number, aim: Readonly<Vec>, share: number): void {
  const { id } = at(mech.build.weapons, slot);
  const stats = at(mech.loadout.guns, slot);
  const weapon = lookUp(world.content.weapons, id);
  const damage = stats.damage * bonusesOf(world, mech).damageScale * share;
  weapon.fire(world, mech, { kind: weapon.shot, stats, cause: { source: id, attack: 'shot', unit: mech.id }, damage, aim });
}

export function fireIfReady(world: World, mech: Mech, slot: number, share: number): boolean {
  const cooldown = at(mech.cooldowns, slot);
  if (cooldown > 0) return false;
  const rate = at(mech.loadout.guns, slot).rate * bonusesOf(world, mech).rateScale;
  // Adding to the overshoot keeps the fraction of a tick, without which small rate bonuses would round away.
  mech.cooldowns[slot] = cooldown + TICKS_PER_SECOND / rate;
  discharge(world, mech, slot, mech.facing, share);
  return true;
}

export function selectWeapon(world: World, mech: Mech, slot: number): void {
  if (slot === mech.build.slot || !mech.build.weapons[slot]) return;
  mech.build.slot = slot;
  mech.swapTick = world.run.tick;
  report(world, mech, { tick: world.run.tick, type: 'weaponSelected', slot });
}

export function stepWeapons(world: World, mech: Mech): void {
  const { cooldowns, build } = mech;
  for (let i = 0; i < cooldowns.length; i++) {
    const cooldown = cooldowns[i] as number;
    cooldowns[i] = cooldown > 0 ? cooldown - 1 : 0;
  }
  if (!mech.command.fire) return;
  const fired = fireIfReady(world, mech, build.slot, 1);
  if (fired) {
    mech.firedTick = world.run.tick;
    report(world, mech, { tick: world.run.tick, type: 'fired', weapon: at(build.weapons, build.slot).id });
  }
  runHooks(world, mech, 'triggered', fired ? FIRED : WAITING);
}
