import type { Fighter } from '../../core/fighter';
import { FlowField } from '../../core/flowField';
import { at } from '../../core/math/lists';
import { TICK_SECONDS } from '../../core/math/scalar';
import { distance, length, normalize, pointAt, rotate, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import type { Enemy, EnemyDefinition, World } from '../../core/world';
import { gapToTarget } from './aim';

const flank: Vec = { x: 0, z: 0 };
const feeler: Vec = { x: 0, z: 1 };
const FEELER_METRES = 1.2;

/** Whether a body can walk straight to `goal` without brushing a wall. */
function hasClearRun(world: World, enemy: Enemy, goal: Vec): boolean {
  const x = goal.x - enemy.x;
  const z = goal.z - enemy.z;
  normalize(feeler, x, z);
  const reach = length(x, z) - enemy.radius;
  for (let side = -0.9; side < 1; side += 0.9) {
    flank.x = enemy.x - feeler.z * enemy.radius * side;
    flank.z = enemy.z + feeler.x * enemy.radius * side;
    if (world.room.paths.trace(flank, feeler, reach) < reach) return false;
  }
  return true;
}

export function flowTo(world: World, target: Fighter): FlowField {
  const flow = world.flows.get(target) ?? new FlowField(world.room.paths);
  world.flows.set(target, flow);
  return flow;
}

/** Closes in on its target, round cover where it must. */
export function chase(out: Vec, world: World, enemy: Enemy): void {
  const { target } = enemy;
  const gap = gapToTarget(enemy);
  if (enemy.seesTarget && gap < enemy.radius + 1.2) {
    out.x = 0;
    out.z = 0;
  } else if (enemy.seesTarget && hasClearRun(world, enemy, target)) pointAt(out, enemy, target);
  else flowTo(world, target).direction(out, enemy, target instanceof Mech ? target.footing : target);
}

/** Holds a band of distance from its target, circling at `strafe` of full speed. */
export function holdRange(near: number, far: number, strafe: number): EnemyDefinition['steer'] {
  return (out, world, enemy) => {
    const gap = gapToTarget(enemy);
    if (!enemy.seesTarget || gap > far || world.room.paths.isSolidAt(enemy)) {
      chase(out, world, enemy);
      return;
    }
    pointAt(out, enemy, enemy.target);
    feeler.x = -out.z * enemy.side;
    feeler.z = out.x * enemy.side;
    const reach = enemy.radius + FEELER_METRES;
    const { paths, walls } = world.room;
    const blocked = paths.trace(enemy, feeler, reach) < reach;
    if (blocked) enemy.side = -enemy.side;
    if (gap < near) normalize(out, feeler.x * 0.6 - out.x, feeler.z * 0.6 - out.z);
    else {
      out.x = feeler.x * (blocked ? -strafe : strafe);
      out.z = feeler.z * (blocked ? -strafe : strafe);
    }
    // It slides along a wall, but does not back into what burns.
    if (gap < near && paths.trace(enemy, out, reach) < walls.trace(enemy, out, reach)) out.x = out.z = 0;
  };
}

const post: Vec = { x: 0, z: 0 };
const GUARD = { ahead: 2.6, reach: 9, attackWithin: 5 } as const;

/** Stands between its target and the nearest ally that shoots, and advances when there is none. */
export function guard(out: Vec, world: World, enemy: Enemy): void {
  const { target } = enemy;
  const ward = world.enemies.find((ally) => ally.attacks[0]?.name === 'shot' && distance(ally, enemy) < GUARD.reach);
  if (ward && gapToTarget(enemy) > GUARD.attackWithin) {
    pointAt(out, ward, target);
    post.x = ward.x + out.x * GUARD.ahead;
    post.z = ward.z + out.z * GUARD.ahead;
    if (hasClearRun(world, enemy, post)) {
      const pace = Math.min(1, distance(enemy, post));
      pointAt(out, enemy, post);
      out.x *= pace;
      out.z *= pace;
      return;
    }
  }
  chase(out, world, enemy);
}

/** Goes from one of the arena's anchors to the next. */
export function patrol(out: Vec, world: World, enemy: Enemy): void {
  const anchors = world.room.placesOf((tile) => tile.marks === 'anchor');
  if (distance(enemy, at(anchors, enemy.anchor)) < 0.5) enemy.anchor = (enemy.anchor + 1) % anchors.length;
  pointAt(out, enemy, at(anchors, enemy.anchor));
}

const FLOCK = { metres: 3.6, turnsPerSecond: 0.18 } as const;

/** Keeps its place in a ring that turns round the boss. */
export function flock(out: Vec, world: World, enemy: Enemy): void {
  const centre = world.boss ?? enemy;
  const kin = world.enemies.filter(({ kind }) => kind === enemy.kind);
  rotate(
    post,
    { x: 0, z: FLOCK.metres },
    2 * Math.PI * (kin.indexOf(enemy) / kin.length + world.roomTick * TICK_SECONDS * FLOCK.turnsPerSecond),
  );
  post.x += centre.x;
  post.z += centre.z;
  const pace = Math.min(1, distance(enemy, post) / 2);
  pointAt(out, enemy, post);
  out.x *= pace;
  out.z *= pace;
}
