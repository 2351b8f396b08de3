import type { Fighter } from '../../core/fighter';
import { DEGREES } from '../../core/math/scalar';
import { distance, rotate, type Vec } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import { isInCone, nearestOf } from '../../core/targeting';
import { knock, type Unit } from '../../core/unit';
import type { Fire, World } from '../../core/world';
import { hurt, knockFrom } from '../../systems/combat/hits';
import { announceBeam, foesOf } from '../../systems/combat/sides';

const along: Vec = { x: 0, z: 1 };
const MIN_LOB_METRES = 1.5;

/** Launches `count` shots, each in its own slice of the spread so that no pattern is all luck. */
export const volley: Fire = (world, mech, { kind, stats, cause, damage, aim }) => {
  for (let i = 0; i < stats.count; i++) {
    const slice = (i + world.random.range(0, 1)) / stats.count - 0.5;
    const shot = world.shots.launch(kind, stats, cause, mech.hostile, mech, rotate(along, aim, slice * stats.spread * DEGREES));
    shot.damage = damage;
    if (!kind.lobbed) continue;
    let metres = Math.min(stats.range, Math.max(MIN_LOB_METRES, mech.aimMetres));
    // A lob that would land in a wall, or beyond the room, falls short.
    while (metres > 0 && world.room.walls.isSolidAt({ x: mech.x + along.x * metres, z: mech.z + along.z * metres }))
      metres -= 0.25;
    shot.range = Math.max(0, metres);
    shot.rangeLeft = shot.range;
  }
};

function isInReach(world: World, mech: Mech, unit: Unit, aim: Vec, range: number, cosine: number): boolean {
  const gap = distance(mech, unit) - unit.radius;
  // Something large and close fills more of the view than its centre suggests.
  return gap < range && isInCone(mech, aim, unit, gap < 1 ? 0 : cosine) && world.room.cover.sees(mech, unit);
}

const ARC = { cosine: 0.85, jump: 5, kept: 0.7 } as const;

/** Strikes the nearest enemy ahead, then jumps to others, weaker each time. With no enemy ahead it strikes a prop. */
export const arcChain: Fire = (world, mech, { stats, cause, damage, aim }) => {
  const struck: Fighter[] = [];
  let from: Vec = mech;
  let next = nearestOf(foesOf(world, mech), mech, stats.range, (foe) =>
    isInReach(world, mech, foe, aim, stats.range, ARC.cosine),
  );
  if (!next) {
    const prop = world.props.find((candidate) => isInReach(world, mech, candidate, aim, stats.range, ARC.cosine));
    if (prop) prop.hp -= damage;
    const metres = world.room.cover.trace(mech, aim, stats.range / 2);
    announceBeam(world, 'arc', mech, prop ?? { x: mech.x + aim.x * metres, z: mech.z + aim.z * metres });
  }
  for (let amount = damage; next && struck.length <= stats.chains; amount *= ARC.kept) {
    announceBeam(world, 'arc', from, next);
    hurt(world, next, amount, cause);
    struck.push(next);
    from = next;
    next = nearestOf(foesOf(world, mech), from, ARC.jump, (foe) => !struck.includes(foe));
  }
};

const PUNCH_COSINE = 0.6;

/** Hits everything in a short arc, through shields, and swats its foes' shots out of the air. */
export const punch: Fire = (world, mech, { stats, cause, damage, aim }) => {
  const { shots, props } = world;
  announceBeam(world, 'punch', mech, { x: mech.x + aim.x * stats.range, z: mech.z + aim.z * stats.range });
  for (const foe of foesOf(world, mech)) {
    if (!isInReach(world, mech, foe, aim, stats.range, PUNCH_COSINE)) continue;
    hurt(world, foe, damage, cause);
    knockFrom(foe, mech, stats.knock);
  }
  for (const prop of props) {
    if (!isInReach(world, mech, prop, aim, stats.range, PUNCH_COSINE)) continue;
    prop.hp -= damage;
    knock(prop, aim, stats.knock);
  }
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (shot.hostile !== mech.hostile && distance(mech, shot) < stats.range && isInCone(mech, aim, shot, PUNCH_COSINE))
      shot.spent = true;
  }
};
