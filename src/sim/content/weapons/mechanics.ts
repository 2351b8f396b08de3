import type { Fighter } from '../../core/fighter';
import { DEGREES, seconds, sin } from '../../core/math/scalar';
import { distance, rotate, type Vec } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import { type Shot, shotKind, shotStats } from '../../core/shot';
import { isInCone, nearestOf } from '../../core/targeting';
import { knock, type Unit } from '../../core/unit';
import type { Trigger } from '../../core/weapon';
import type { Fire, WeaponDefinition, World } from '../../core/world';
import { explode, oneSidedBlast } from '../../systems/combat/blasts';
import { addHazard } from '../../systems/combat/hazards';
import { hurt, knockFrom } from '../../systems/combat/hits';
import { announceBeam, foesOf, mechBehind } from '../../systems/combat/sides';
import { inflict } from '../../systems/combat/statuses';
import { secondsOf } from '../statuses';
import { hostileShotsNear } from '../verbs';

const along: Vec = { x: 0, z: 1 };
const MIN_LOB_METRES = 1.5;

function launch(world: World, mech: Mech, { kind, stats, cause, damage, from, aim }: Trigger, degrees: number): Shot {
  const shot = world.shots.launch(kind, stats, cause, mech.hostile, from, rotate(along, aim, degrees * DEGREES));
  shot.damage = damage;
  shot.modify(mech.loadout.stats);
  return shot;
}

/** Launches `count` shots, each in its own slice of the spread so that no pattern is all luck. */
export const volley: Fire = (world, mech, trigger) => {
  const { kind, stats, from } = trigger;
  for (let i = 0; i < stats.count; i++) {
    const shot = launch(world, mech, trigger, ((i + world.random.range(0, 1)) / stats.count - 0.5) * stats.spread);
    if (!kind.lobbed) continue;
    let metres = Math.min(stats.range, Math.max(MIN_LOB_METRES, trigger.metres));
    // A lob that would land in a wall, or beyond the room, falls short.
    while (metres > 0 && world.room.walls.isSolidAt({ x: from.x + along.x * metres, z: from.z + along.z * metres }))
      metres -= 0.25;
    shot.range = Math.max(0, metres);
    shot.rangeLeft = shot.range;
  }
};

const SWEEP_TICKS = seconds(0.7);

/** One slice of a beam that swings to and fro across its spread. */
export const sweepingBeam: Fire = (world, mech, trigger) => {
  launch(world, mech, trigger, (sin((2 * Math.PI * world.roomTick) / SWEEP_TICKS) * trigger.stats.spread) / 2);
};

function isInReach(world: World, { from, aim, stats }: Trigger, unit: Unit, cosine: number, girth: number): boolean {
  const gap = distance(from, unit) - unit.radius;
  // Something large and close fills more of the view than its centre suggests.
  return gap < stats.range + girth && isInCone(from, aim, unit, gap < 1 ? 0 : cosine) && world.room.cover.sees(from, unit);
}

const ARC_COSINE = 0.85;
export const ARC = { jumpM: 5, keptPercent: 70 } as const;

/** Strikes the nearest enemy ahead, then jumps to others, weaker each time. With no enemy ahead it strikes a prop. */
export const arcChain: Fire = (world, mech, trigger) => {
  const { stats, cause, damage, aim } = trigger;
  const struck: Fighter[] = [];
  const inReach = (unit: Unit): boolean => isInReach(world, trigger, unit, ARC_COSINE, 0);
  let { from } = trigger;
  let next = nearestOf(foesOf(world, mech), from, stats.range, inReach);
  if (!next) {
    const prop = world.props.find(inReach);
    if (prop) prop.hp -= damage;
    const metres = world.room.cover.trace(from, aim, stats.range / 2);
    announceBeam(world, 'arc', from, prop ?? { x: from.x + aim.x * metres, z: from.z + aim.z * metres });
  }
  for (let amount = damage; next && struck.length <= stats.chains; amount *= ARC.keptPercent / 100) {
    announceBeam(world, 'arc', from, next);
    hurt(world, next, amount, cause, stats);
    struck.push(next);
    from = next;
    next = nearestOf(foesOf(world, mech), from, ARC.jumpM, (foe) => !struck.includes(foe));
  }
};

/** Hits everything in a short arc, through shields, and hands each of its foes' shots there to `meet`. */
function swing(cosine: number, meet: (world: World, mech: Mech, trigger: Trigger, shot: Shot) => void): Fire {
  return (world, mech, trigger) => {
    const { kind, stats, cause, damage, from, aim } = trigger;
    const { girth } = mech.loadout.stats;
    const reach = stats.range + girth;
    announceBeam(world, kind.look, from, { x: from.x + aim.x * reach, z: from.z + aim.z * reach });
    for (const foe of foesOf(world, mech)) {
      if (!isInReach(world, trigger, foe, cosine, girth)) continue;
      hurt(world, foe, damage, cause, stats);
      knockFrom(foe, from, stats.knock);
    }
    for (const prop of world.props) {
      if (!isInReach(world, trigger, prop, cosine, girth)) continue;
      prop.hp -= damage;
      knock(prop, aim, stats.knock);
    }
    for (const shot of hostileShotsNear({ world, mech }, from, reach)) {
      if (!isInCone(from, aim, shot, cosine)) continue;
      shot.spent = true;
      meet(world, mech, trigger, shot);
    }
  };
}

export const punch = swing(0.6, () => {});

const RETURNED = {
  kind: shotKind('tracer'),
  stats: shotStats({ speed: 30, range: 26, knock: 2, impact: 2, homing: 200 }),
} as const;
export const PARRY = { percent: 60 } as const;

/** Sends the shots that it meets back the way they came. */
export const parry = swing(0.15, (world, mech, { cause, damage }, shot) => {
  const back = world.shots.launch(RETURNED.kind, RETURNED.stats, cause, mech.hostile, shot, rotate(along, shot.along, Math.PI));
  back.damage = damage * (PARRY.percent / 100);
  back.modify(mech.loadout.stats);
});

/** A knock carries a body this many metres for each m/s. */
const METRES_PER_SPEED = 0.139;
const HAUL_TO_METRES = 3.5;

/** Drags what it hits to the mech's feet. Bosses and anchored machines stay where they are. */
export const haul: WeaponDefinition['onHit'] = (world, shot, target) => {
  const mech = mechBehind(world, shot.cause);
  if (!mech || target.isBoss) return;
  announceBeam(world, 'harpoon', mech, target);
  const metres = distance(mech, target) - HAUL_TO_METRES;
  if (metres > 0) knockFrom(target, mech, (-metres / METRES_PER_SPEED) * (target.mass / 10));
};

export const GRIND = { seconds: 1.2, gapSeconds: 0.3, radiusM: 1.1 } as const;
const GRIND_PULL = 0.5;

/** Leaves the disc spinning where it stopped. */
export const grind: WeaponDefinition['onEnd'] = (world, shot) => {
  const { cause, hostile, damage, stats } = shot;
  const harm = { damage, force: stats, gapTicks: seconds(GRIND.gapSeconds) };
  addHazard(world, shot, {
    kind: 'saw',
    radius: GRIND.radiusM + shot.mods.girth,
    ticks: seconds(GRIND.seconds),
    cause,
    hostile,
    harm,
    pull: GRIND_PULL,
  });
};

const NEEDLES_TO_BURST = 6;
export const NEEDLES = { radiusM: 1.8, seconds: secondsOf('needled') } as const;

/** Needles stay in their target, and go off together once there are enough. */
export const lodge: WeaponDefinition['onHit'] = (world, { cause, hostile, damage, stats }, target) => {
  inflict(world, target, 'needled', damage, cause);
  const needles = target.status('needled');
  if (!needles || needles.strength < stats.damage * (NEEDLES_TO_BURST - 0.01)) return;
  const radius = NEEDLES.radiusM * (mechBehind(world, cause)?.loadout.stats.blastScale ?? 1);
  const blast = oneSidedBlast(world, hostile, radius, needles.strength, cause, stats);
  needles.strength = 0;
  explode(world, target, blast, cause);
};
