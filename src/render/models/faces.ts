import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { at } from '../../sim/core/math/lists';
import type { Solid } from './solids';

/** A flat, convex face of a solid, wound to look outward. */
export interface Face {
  readonly corners: readonly Vector3[];
  /** One for each corner. They differ on a round solid. */
  readonly normals: readonly Vector3[];
  /** Whether its two edges that run from ring to ring are not really there. */
  readonly seamless: boolean;
}

export function centreOf(points: readonly Vector3[]): Vector3 {
  return points.reduce((sum, point) => sum.addInPlace(point), Vector3.Zero()).scaleInPlace(1 / points.length);
}

/** A solid's middle, and its half extents along the three axes. */
export function boundsOf({ rings }: Solid): { centre: Vector3; half: Vector3 } {
  const corners = rings.flat();
  const low = corners.reduce((least, corner) => Vector3.Minimize(least, corner));
  const high = corners.reduce((most, corner) => Vector3.Maximize(most, corner));
  return { centre: Vector3.Center(low, high), half: high.subtract(low).scaleInPlace(0.5) };
}

function normalOf(corners: readonly Vector3[], inside: Vector3): { normal: Vector3; flipped: boolean } {
  const first = at(corners, 0);
  const normal = Vector3.Cross(at(corners, 1).subtract(first), at(corners, 2).subtract(first)).normalize();
  const flipped = Vector3.Dot(normal, first.subtract(inside)) < 0;
  return { normal: flipped ? normal.negateInPlace() : normal, flipped };
}

/** Faces are wound by the solid's centre, so that mirrored pieces need no care. */
export function facesOf({ rings, round }: Solid): Face[] {
  const centre = centreOf(rings.flat());
  const faces = [at(rings, 0), at(rings, rings.length - 1)].map((ring): Face => {
    const { normal, flipped } = normalOf(ring, centre);
    return { corners: flipped ? ring : ring.toReversed(), normals: ring.map(() => normal), seamless: false };
  });
  for (let level = 1; level < rings.length; level++) {
    const [lower, upper] = [at(rings, level - 1), at(rings, level)];
    const count = lower.length;
    const quads = lower.map((corner, i) => [corner, at(lower, (i + 1) % count), at(upper, (i + 1) % count), at(upper, i)]);
    const facing = quads.map((quad) => normalOf(quad, centre));
    quads.forEach((quad, i) => {
      const { normal, flipped } = at(facing, i);
      const [before, after] = [count - 1, 1].map((step) =>
        round ? normal.add(at(facing, (i + step) % count).normal).normalize() : normal,
      );
      const normals = [before, after, after, before] as Vector3[];
      const order = flipped ? [0, 1, 2, 3] : [1, 0, 3, 2];
      faces.push({ corners: order.map((k) => at(quad, k)), normals: order.map((k) => at(normals, k)), seamless: round });
    });
  }
  return faces;
}
