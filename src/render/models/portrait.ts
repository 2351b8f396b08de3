import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { at } from '../../sim/core/math/lists';
import { DEGREES, FRACTION } from '../../sim/core/math/scalar';
import { boundsOf, centreOf, facesOf } from './faces';
import { type Brush, brushFor } from './portraitPaint';
import { type Solid, transformed } from './solids';

/** Pixels across. It is drawn smaller than this, which smooths it. */
export const PORTRAIT_PIXELS = 224;
const MARGIN_PIXELS = 5;

function fillTriangle(
  pixels: Uint8ClampedArray,
  depths: Float32Array,
  [a, b, c]: readonly [Vector3, Vector3, Vector3],
  brush: Brush,
): void {
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  const point = new Vector3();
  const color = [FRACTION, FRACTION, FRACTION];
  for (let y = Math.ceil(Math.min(a.y, b.y, c.y)); y <= Math.max(a.y, b.y, c.y); y++) {
    for (let x = Math.ceil(Math.min(a.x, b.x, c.x)); x <= Math.max(a.x, b.x, c.x); x++) {
      const u = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
      const v = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
      const depth = a.z + u * (b.z - a.z) + v * (c.z - a.z);
      const i = y * PORTRAIT_PIXELS + x;
      if (!(u >= 0 && v >= 0 && u + v <= 1 && depth < (depths[i] as number))) continue;
      depths[i] = depth;
      brush(point.set(x, y, depth), color);
      // Lighter toward the top, so that no face is one flat colour.
      const sheen = 1.12 - (0.42 * y) / PORTRAIT_PIXELS;
      for (let channel = 0; channel < 3; channel++) pixels[i * 4 + channel] = (color[channel] as number) * sheen;
      pixels[i * 4 + 3] = 255;
    }
  }
}

/** Darkens where one piece stands before another, as a draughtsman would ink it. */
function inkEdges(pixels: Uint8ClampedArray, depths: Float32Array): void {
  const size = PORTRAIT_PIXELS;
  for (let i = size * 2; i < depths.length - size * 2; i++) {
    const nearest = Math.min(
      depths[i - 2] as number,
      depths[i + 2] as number,
      depths[i - size * 2] as number,
      depths[i + size * 2] as number,
    );
    if (!((depths[i] as number) - nearest > size / 25)) continue;
    for (let channel = i * 4; channel < i * 4 + 3; channel++) pixels[channel] = (pixels[channel] as number) * 0.3;
    pixels[i * 4 + 3] = 255;
  }
}

/** A square picture, as RGBA. It is drawn by the processor, since it is needed while the scene shows something else. */
export function paintPortrait(
  pieces: readonly Solid[],
  yawDegrees: number,
  pitchDegrees: number,
  rollDegrees = 0,
): Uint8ClampedArray<ArrayBuffer> {
  const size = PORTRAIT_PIXELS;
  const turn = Matrix.RotationY(yawDegrees * DEGREES)
    .multiply(Matrix.RotationX(-pitchDegrees * DEGREES))
    .multiply(Matrix.RotationZ(rollDegrees * DEGREES));
  const solids = transformed(pieces, turn);
  const { centre, half } = boundsOf({ ...at(solids, 0), rings: solids.flatMap(({ rings }) => rings) });
  const scale = (size / 2 - MARGIN_PIXELS) / Math.max(half.x, half.y);
  const onPage = ({ x, y, z }: Vector3): Vector3 =>
    new Vector3(size / 2 + (x - centre.x) * scale, size / 2 - (y - centre.y) * scale, z * scale);
  const pixels = new Uint8ClampedArray(size ** 2 * 4);
  const depths = new Float32Array(size ** 2).fill(Infinity);
  for (const solid of solids) {
    for (const face of facesOf(solid)) {
      const normal = centreOf(face.normals).normalize();
      if (normal.z >= 0.2) continue;
      const corners = face.corners.map(onPage);
      const brush = brushFor(solid.paint, { ...face, corners }, normal, scale);
      for (let i = 1; i < corners.length - 1; i++)
        fillTriangle(pixels, depths, [at(corners, 0), at(corners, i), at(corners, i + 1)], brush);
    }
  }
  inkEdges(pixels, depths);
  return pixels;
}
