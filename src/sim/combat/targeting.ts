import type { Enemy } from '../enemies/enemy';
import { distance, length, type Vec } from '../math/vector';
import type { World } from '../run/world';

/** The closest living enemy whose edge is within `reach` and that passes `test`. */
export function nearestEnemy(world: World, from: Vec, reach: number, test?: (enemy: Enemy) => boolean): Enemy | null {
  let nearest: Enemy | null = null;
  let best = reach;
  const { x, z } = from;
  for (const enemy of world.enemies) {
    const gap = length(enemy.x - x, enemy.z - z) - enemy.radius;
    if (gap >= best || enemy.hp <= 0 || (test && !test(enemy))) continue;
    nearest = enemy;
    best = gap;
  }
  return nearest;
}

/** Whether `point` lies within the cone from `apex` whose half-angle has the given cosine. */
export function isInCone(apex: Vec, along: Vec, point: Vec, cosine: number): boolean {
  return (point.x - apex.x) * along.x + (point.z - apex.z) * along.z >= cosine * distance(apex, point);
}

export function announceBeam(world: World, look: 'arc' | 'punch' | 'mend', from: Vec, to: Vec): void {
  world.events.push({ tick: world.run.tick, type: 'beam', look, x: from.x, z: from.z, toX: to.x, toZ: to.z });
}
