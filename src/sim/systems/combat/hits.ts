import type { Fighter, Status } from '../../core/fighter';
import { type Cause, type Force, NO_CAUSE, PLAIN_FORCE } from '../../core/hit';
import { FRACTION } from '../../core/math/scalar';
import { pointAt, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import { knock, type Unit } from '../../core/unit';
import type { Hit } from '../../core/upgrade';
import type { World } from '../../core/world';
import { MAX_HOOK_DEPTH, report, runHooks } from '../hooks';
import { chargeByDamage } from '../mechs/coreSystem';
import { ownerOf } from './sides';
import { addImpact } from './stagger';

/** One for each depth of hooks, so that a hit makes no garbage. */
const HITS = Array.from(
  { length: MAX_HOOK_DEPTH + 1 },
  () => ({ amount: FRACTION, bonus: FRACTION, impact: FRACTION, cause: NO_CAUSE, blocked: false }) as Hit,
);
const away: Vec = { x: 0, z: 1 };

/** Takes health from a fighter and credits the cause, with no hook or feedback. A mech's armor takes it first. */
export function drain(world: World, target: Fighter, amount: number, cause: Cause): void {
  const { dealt, taken } = world.run.tally;
  const armor = target instanceof Mech ? Math.min(target.build.armor, amount) : 0;
  const { hp } = target;
  const lost = Math.min(hp, amount - armor);
  if (target instanceof Mech) target.build.armor -= armor;
  if (hp > 0) {
    target.hp = hp - lost;
    target.lastCause = cause;
    if (target.hostile) dealt[cause.source] = (dealt[cause.source] ?? 0) + armor + lost;
    const owner = ownerOf(world, cause, target);
    if (owner && cause.source !== owner.build.system) chargeByDamage(world, owner, armor + lost);
  }
  if (target === world.player) taken[cause.source] = (taken[cause.source] ?? 0) + amount;
}

function landOnMech(world: World, mech: Mech, hit: Hit): void {
  const { run, rival } = world;
  const { build } = mech;
  // A rival's shot is put down to the rival, who gave its warning, and not to the weapon.
  const isRivals = !mech.hostile && hit.cause.unit === rival?.id && hit.cause.source in world.content.weapons;
  const cause = isRivals ? { ...hit.cause, source: rival.name, attack: 'shot' } : hit.cause;
  const { armor: armorBefore, hull: hullBefore } = build;
  if (!mech.hostile) hit.amount *= run.assists.damage / 100;
  drain(world, mech, hit.amount, cause);
  if (run.invulnerable && !mech.hostile) build.hull = Math.max(build.hull, Math.min(1, hullBefore));
  else if (build.hull <= 0) runHooks(world, mech, 'falling', { hullBefore });
  if (mech === world.player && hullBefore > 0) run.tally.lastHit = { source: cause.source, attack: cause.attack };
  if (mech.hostile) return;
  const { armor, hull } = build;
  report(world, mech, { tick: run.tick, type: 'playerHit', ...cause, amount: hit.amount, armorBefore, armor, hullBefore, hull });
}

/** The one way in which anything is hit. The owner's upgrades see the hit first, then the target's statuses and upgrades. */
export function hurt(world: World, target: Fighter, amount: number, cause: Cause, force: Force = PLAIN_FORCE): void {
  if (target.hidden || (target.hostile && target.hp <= 0)) return;
  const { tick } = world.run;
  const owner = ownerOf(world, cause, target);
  const hit = HITS[world.hookDepth] as Hit;
  hit.target = target;
  hit.amount = amount * target.damageTaken;
  hit.impact = ((amount * force.impact) / force.damage) * (owner ? owner.loadout.stats.impactScale : 1);
  hit.bonus = 0;
  hit.cause = cause;
  hit.force = force;
  hit.byWeapon = owner !== null && cause.source in world.content.weapons;
  hit.direct = target.reeling;
  hit.blocked = false;
  if (owner) runHooks(world, owner, 'dealing', hit);
  for (let i = 0; i < target.statuses.length && !hit.blocked; i++) {
    const status = target.statuses[i] as Status;
    if (status.strength > 0) status.definition.taking?.(hit, status);
  }
  // A weapon's damage already holds the bonuses that never change, and these add to those.
  const held = owner && hit.byWeapon ? owner.loadout.stats.damageScale : 1;
  if (!force.derived) hit.amount *= (1 + hit.bonus / held) * (hit.direct ? force.direct : 1);
  if (target instanceof Mech && !hit.blocked) runHooks(world, target, 'taking', hit);
  if (hit.blocked) {
    world.events.push({ tick, type: 'hitBlocked', x: target.x, z: target.z });
    return;
  }
  if (target instanceof Mech) landOnMech(world, target, hit);
  else drain(world, target, hit.amount, cause);
  if (owner) runHooks(world, owner, 'dealt', hit);
  target.hitTick = tick;
  if (!target.hostile) return;
  report(world, owner, {
    tick,
    type: 'unitHit',
    unit: target.id,
    amount: hit.amount,
    source: cause.source,
    direct: hit.direct,
    x: target.x,
    z: target.z,
  });
  addImpact(world, target, hit.impact, owner);
}

export function knockFrom(unit: Unit, origin: Readonly<Vec>, speed: number): void {
  knock(unit, pointAt(away, origin, unit), speed);
}
