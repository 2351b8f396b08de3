import { distance, length, type Vec } from './math/vector';

interface Candidate extends Readonly<Vec> {
  readonly radius: number;
  readonly hp: number;
  readonly hidden: boolean;
}

/** The closest standing fighter whose edge is within `reach` and that passes `test`. */
export function nearestOf<T extends Candidate>(
  fighters: readonly T[],
  from: Readonly<Vec>,
  reach: number,
  test?: (fighter: T) => boolean,
): T | null {
  let nearest: T | null = null;
  let best = reach;
  const { x, z } = from;
  for (const fighter of fighters) {
    const gap = length(fighter.x - x, fighter.z - z) - fighter.radius;
    if (gap >= best || fighter.hp <= 0 || fighter.hidden || (test && !test(fighter))) continue;
    nearest = fighter;
    best = gap;
  }
  return nearest;
}

/** Whether `point` lies within the cone from `apex` whose half-angle has the given cosine. */
export function isInCone(apex: Readonly<Vec>, along: Readonly<Vec>, point: Readonly<Vec>, cosine: number): boolean {
  return (point.x - apex.x) * along.x + (point.z - apex.z) * along.z >= cosine * distance(apex, point);
}
