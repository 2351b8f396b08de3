import type { Fighter } from '../../core/fighter';
import { TICKS_PER_SECOND } from '../../core/math/scalar';
import { length, normalize, type Vec } from '../../core/math/vector';
import type { Attack, Enemy } from '../../core/world';

const lead: Vec = { x: 0, z: 1 };

/** Not `distance`, which sees so many kinds of object that its reads make garbage; this runs for every enemy. */
export function gapToTarget(enemy: Enemy): number {
  return length(enemy.x - enemy.target.x, enemy.z - enemy.target.z);
}

/** A `ready` test: the target is in sight and within `metres`. */
export function withinSight(metres: number): Attack['ready'] {
  return (_, enemy) => enemy.seesTarget && gapToTarget(enemy) < metres;
}

/** The direction in which a shot from `from` at `speed` meets a target that keeps `share` of its present velocity. */
export function leadTarget(from: Fighter, target: Fighter, speed: number, share: number): Vec {
  const ticks = (length(from.x - target.x, from.z - target.z) / speed) * TICKS_PER_SECOND * share;
  return normalize(
    lead,
    target.x + (target.x - target.previous.x) * ticks - from.x,
    target.z + (target.z - target.previous.z) * ticks - from.z,
  );
}
