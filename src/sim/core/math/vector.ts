import { clamp, cos, sin } from './scalar';

/** A point or direction on the floor, in metres: x runs east, z runs north. */
export interface Vec {
  x: number;
  z: number;
}

export const NORTH: Readonly<Vec> = { x: 0, z: 1 };

export function length(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function distance(a: Readonly<Vec>, b: Readonly<Vec>): number {
  return length(a.x - b.x, a.z - b.z);
}

/** Writes the unit vector along (x, z). A zero vector gives north: were `out` left as it was, one game could leak into another. */
export function normalize(out: Vec, x: number, z: number): Vec {
  const size = length(x, z);
  out.x = size > 1e-9 ? x / size : 0;
  out.z = size > 1e-9 ? z / size : 1;
  return out;
}

export function pointAt(out: Vec, from: Readonly<Vec>, to: Readonly<Vec>): Vec {
  return normalize(out, to.x - from.x, to.z - from.z);
}

export function rotate(out: Vec, vector: Readonly<Vec>, radians: number): Vec {
  const c = cos(radians);
  const s = sin(radians);
  const x = vector.x * c - vector.z * s;
  out.z = vector.x * s + vector.z * c;
  out.x = x;
  return out;
}

/** Turns the unit vector `facing` toward the unit vector `goal`, by at most `radians`. */
export function turnToward(facing: Vec, goal: Readonly<Vec>, radians: number): void {
  if (facing.x * goal.x + facing.z * goal.z >= cos(radians)) {
    facing.x = goal.x;
    facing.z = goal.z;
    return;
  }
  rotate(facing, facing, facing.x * goal.z - facing.z * goal.x >= 0 ? radians : -radians);
  normalize(facing, facing.x, facing.z);
}

/** The distance from `point` to the segment that runs `reach` metres from `start` along the unit vector `along`. */
export function distanceToSegment(point: Readonly<Vec>, start: Readonly<Vec>, along: Readonly<Vec>, reach: number): number {
  const x = point.x - start.x;
  const z = point.z - start.z;
  const t = clamp(x * along.x + z * along.z, 0, reach);
  return length(x - along.x * t, z - along.z * t);
}
