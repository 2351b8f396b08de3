import { hurtEnemy, knockEnemyFrom } from '../combat/damage';
import type { ShotKind } from '../combat/shot';
import { announceBeam, isInCone, nearestEnemy } from '../combat/targeting';
import type { Enemy } from '../enemies/enemy';
import type { Cause } from '../events';
import { DEGREES } from '../math/scalar';
import { distance, rotate, type Vec } from '../math/vector';
import { knock, type Unit } from '../physics/unit';
import type { World } from '../run/world';
import type { WeaponStats } from './stats';

/** One pull of a trigger. `damage` is the weapon's, with the bonuses of the moment. */
export interface Trigger {
  readonly kind: ShotKind;
  readonly stats: WeaponStats;
  readonly cause: Cause;
  readonly damage: number;
  readonly aim: Vec;
}

export type Fire = (world: World, trigger: Trigger) => void;

const along: Vec = { x: 0, z: 1 };
const MIN_LOB_METRES = 1.5;

/** Launches `count` shots, each in its own slice of the spread so that no pattern is all luck. */
export const volley: Fire = (world, { kind, stats, cause, damage, aim }) => {
  const { player } = world;
  for (let i = 0; i < stats.count; i++) {
    const slice = (i + world.random.range(0, 1)) / stats.count - 0.5;
    const shot = world.shots.launch(kind, stats, cause, player, rotate(along, aim, slice * stats.spread * DEGREES));
    shot.damage = damage;
    if (!kind.lobbed) continue;
    let metres = Math.min(stats.range, Math.max(MIN_LOB_METRES, player.aimMetres));
    // A lob that would land in a wall, or beyond the room, falls short.
    while (metres > 0 && world.grid.isSolidAt({ x: player.x + along.x * metres, z: player.z + along.z * metres })) metres -= 0.25;
    shot.range = Math.max(0, metres);
    shot.rangeLeft = shot.range;
  }
};

function isInReach(world: World, unit: Unit, aim: Vec, range: number, cosine: number): boolean {
  const { player } = world;
  const gap = distance(player, unit) - unit.radius;
  // Something large and close fills more of the view than its centre suggests.
  return gap < range && isInCone(player, aim, unit, gap < 1 ? 0 : cosine) && world.grid.sees(player, unit);
}

const ARC = { cosine: 0.85, jump: 5, kept: 0.7 } as const;

/** Strikes the nearest enemy ahead, then jumps to others, weaker each time. With no enemy ahead it strikes a prop. */
export const arcChain: Fire = (world, { stats, cause, damage, aim }) => {
  const { player } = world;
  const struck: Enemy[] = [];
  let from: Vec = player;
  let next = nearestEnemy(world, player, stats.range, (enemy) => isInReach(world, enemy, aim, stats.range, ARC.cosine));
  if (!next) {
    const prop = world.props.find((candidate) => isInReach(world, candidate, aim, stats.range, ARC.cosine));
    if (prop) prop.hp -= damage;
    const metres = world.grid.trace(player, aim, stats.range / 2);
    announceBeam(world, 'arc', player, prop ?? { x: player.x + aim.x * metres, z: player.z + aim.z * metres });
  }
  for (let amount = damage; next && struck.length <= stats.chains; amount *= ARC.kept) {
    announceBeam(world, 'arc', from, next);
    hurtEnemy(world, next, amount, cause.source);
    struck.push(next);
    from = next;
    next = nearestEnemy(world, from, ARC.jump, (enemy) => !struck.includes(enemy));
  }
};

const PUNCH_COSINE = 0.6;

/** Hits everything in a short arc, through shields, and swats hostile shots out of the air. */
export const punch: Fire = (world, { stats, cause, damage, aim }) => {
  const { player, shots } = world;
  announceBeam(world, 'punch', player, { x: player.x + aim.x * stats.range, z: player.z + aim.z * stats.range });
  for (const enemy of world.enemies) {
    if (!isInReach(world, enemy, aim, stats.range, PUNCH_COSINE)) continue;
    hurtEnemy(world, enemy, damage, cause.source);
    knockEnemyFrom(enemy, player, stats.knock);
  }
  for (const prop of world.props) {
    if (!isInReach(world, prop, aim, stats.range, PUNCH_COSINE)) continue;
    prop.hp -= damage;
    knock(prop, aim, stats.knock);
  }
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (shot.kind.hostile && distance(player, shot) < stats.range && isInCone(player, aim, shot, PUNCH_COSINE)) shot.spent = true;
  }
};
