import { distance, length, normalize, pointAt, type Vec } from '../math/vector';
import type { World } from '../run/world';
import { gapToPlayer } from './attacks';
import type { EnemyDefinition } from './definition';
import type { Enemy } from './enemy';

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
    if (world.grid.trace(flank, feeler, reach) < reach) return false;
  }
  return true;
}

/** Closes in on the player, round cover where it must. */
export function chase(out: Vec, world: World, enemy: Enemy): void {
  const { player } = world;
  const gap = gapToPlayer(world, enemy);
  if (enemy.seesPlayer && gap < enemy.radius + 1.2) {
    out.x = 0;
    out.z = 0;
  } else if (enemy.seesPlayer && hasClearRun(world, enemy, player)) pointAt(out, enemy, player);
  else world.flow.direction(out, enemy, player);
}

/** Holds a band of distance from the player, circling at `strafe` of full speed. */
export function holdRange(near: number, far: number, strafe: number): EnemyDefinition['steer'] {
  return (out, world, enemy) => {
    const gap = gapToPlayer(world, enemy);
    if (!enemy.seesPlayer || gap > far) {
      chase(out, world, enemy);
      return;
    }
    pointAt(out, enemy, world.player);
    feeler.x = -out.z * enemy.side;
    feeler.z = out.x * enemy.side;
    const reach = enemy.radius + FEELER_METRES;
    if (world.grid.trace(enemy, feeler, reach) < reach) enemy.side = -enemy.side;
    if (gap < near) normalize(out, feeler.x * 0.6 - out.x, feeler.z * 0.6 - out.z);
    else {
      out.x = feeler.x * strafe;
      out.z = feeler.z * strafe;
    }
  };
}

const post: Vec = { x: 0, z: 0 };
const GUARD = { ahead: 2.6, reach: 9, attackWithin: 5 } as const;

/** Stands between the player and the nearest ally that shoots, and advances when there is none. */
export function guard(out: Vec, world: World, enemy: Enemy): void {
  const { player } = world;
  const ward = world.enemies.find((ally) => ally.definition.attacks[0]?.name === 'shot' && distance(ally, enemy) < GUARD.reach);
  if (ward && gapToPlayer(world, enemy) > GUARD.attackWithin) {
    pointAt(out, ward, player);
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
