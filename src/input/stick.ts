import type { Point } from './intent';

/** An on-screen stick. It appears under the finger that starts it and belongs to that finger alone. */
export class Stick {
  pointerId: number | null = null;
  readonly origin: Point = { x: 0, y: 0 };
  /** At most 1 long. */
  readonly tilt: Point = { x: 0, y: 0 };

  /** `leash` is how many radii the finger may stray before the stick follows it. */
  constructor(private readonly leash = Infinity) {}

  begin(pointerId: number, point: Point): void {
    if (this.pointerId !== null) return;
    this.pointerId = pointerId;
    Object.assign(this.origin, point);
  }

  drag(point: Point, radius: number): void {
    const x = point.x - this.origin.x;
    const y = point.y - this.origin.y;
    const reach = Math.max(radius, Math.hypot(x, y));
    this.tilt.x = x / reach;
    this.tilt.y = y / reach;
    const stray = Math.max(0, reach - this.leash * radius);
    this.origin.x += this.tilt.x * stray;
    this.origin.y += this.tilt.y * stray;
  }

  end(): void {
    this.pointerId = null;
    this.tilt.x = 0;
    this.tilt.y = 0;
  }
}

/** Writes a tilt with its dead zone cut out, so that it grows from 0 at the zone's edge. Returns its length. */
export function pastDeadZone(out: Point, x: number, y: number, deadZone: number): number {
  const size = Math.hypot(x, y);
  const kept = size <= deadZone ? 0 : Math.min(1, (size - deadZone) / (0.9 - deadZone));
  out.x = kept && (x / size) * kept;
  out.y = kept && (y / size) * kept;
  return kept;
}
