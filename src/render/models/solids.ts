import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { SURFACE } from '../materials/solid';

export type Triple = readonly [number, number, number];

export interface Paint {
  readonly color: number;
  readonly surface: number;
}

export const metal = (color: number): Paint => ({ color, surface: SURFACE.metal });
export const lamp = (color: number): Paint => ({ color, surface: SURFACE.glow });

/** A convex piece of a model: rings of corners from bottom to top. Models face +z, in metres. */
export interface Solid {
  readonly paint: Paint;
  readonly rings: readonly (readonly Vector3[])[];
}

interface Form {
  /** The top's size as a share of the bottom's: across, and front to back. */
  readonly taper?: readonly [number, number];
  /** Degrees of pitch (nose down), yaw (to the right) and roll. */
  readonly turn?: Triple;
}

/** Pieces thinner than this get no bevel, which would not be seen. */
const MIN_BEVELLED_METRES = 0.2;

function transformed(solids: readonly Solid[], matrix: Matrix): Solid[] {
  return solids.map(({ paint, rings }) => ({
    paint,
    rings: rings.map((ring) => ring.map((corner) => Vector3.TransformCoordinates(corner, matrix))),
  }));
}

export function placed(solids: readonly Solid[], at: Triple, turn: Triple = [0, 0, 0], scale = 1): Solid[] {
  const [pitch, yaw, roll] = turn.map((degrees) => (degrees * Math.PI) / 180) as [number, number, number];
  return transformed(
    solids,
    Matrix.Scaling(scale, scale, scale)
      .multiply(Matrix.RotationYawPitchRoll(yaw, pitch, roll))
      .multiply(Matrix.Translation(...at)),
  );
}

function prism(
  paint: Paint,
  outline: readonly (readonly [number, number])[],
  [width, height, depth]: Triple,
  at: Triple,
  form: Form,
): Solid[] {
  const [across, along] = form.taper ?? [1, 1];
  const ring = (y: number, w: number, d: number): Vector3[] => outline.map(([x, z]) => new Vector3((x * w) / 2, y, (z * d) / 2));
  const thinnest = Math.min(width * across, depth * along, height * 1.5);
  const bevel = thinnest >= MIN_BEVELLED_METRES && paint.surface === SURFACE.metal ? Math.min(0.09, thinnest * 0.16) : 0;
  const rings = [ring(-height / 2, width, depth), ring(height / 2 - bevel, width * across, depth * along)];
  if (bevel > 0) rings.push(ring(height / 2, width * across - 2 * bevel, depth * along - 2 * bevel));
  return placed([{ paint, rings }], at, form.turn);
}

// biome-ignore format: four corners read best on one line
const SQUARE = [[-1, -1], [-1, 1], [1, 1], [1, -1]] as const;

export function box(paint: Paint, size: Triple, at: Triple, form: Form = {}): Solid[] {
  return prism(paint, SQUARE, size, at, form);
}

/** An upright drum, or a cone when `top` is under 1. */
export function drum(paint: Paint, radius: number, height: number, at: Triple, top = 1, sides = 8, turn?: Triple): Solid[] {
  const outline = Array.from(
    { length: sides },
    (_, i) => [Math.sin(((i + 0.5) * 2 * Math.PI) / sides), Math.cos(((i + 0.5) * 2 * Math.PI) / sides)] as const,
  );
  return prism(paint, outline, [2 * radius, height, 2 * radius], at, { taper: [top, top], turn });
}

/** A drum that points forward. */
export function barrel(paint: Paint, radius: number, length: number, at: Triple, tip = 1): Solid[] {
  return drum(paint, radius, length, at, tip, radius > 0.15 ? 8 : 6, [90, 0, 0]);
}

/** A drum that lies across. */
export function axle(paint: Paint, radius: number, length: number, at: Triple): Solid[] {
  return drum(paint, radius, length, at, 1, 8, [0, 0, 90]);
}

export function join(...groups: readonly (readonly Solid[])[]): Solid[] {
  return groups.flat();
}

/** The pieces and their mirror images on the other side. */
export function both(...groups: readonly (readonly Solid[])[]): Solid[] {
  return join(...groups, transformed(groups.flat(), Matrix.Scaling(-1, 1, 1)));
}

/** The pieces repeated evenly round the upright axis. */
export function around(count: number, firstDegrees: number, ...groups: readonly (readonly Solid[])[]): Solid[] {
  return repeat(count, (i) => placed(groups.flat(), [0, 0, 0], [0, firstDegrees + (i * 360) / count, 0]));
}

export function repeat(count: number, make: (index: number) => readonly Solid[]): Solid[] {
  return Array.from({ length: count }, (_, i) => make(i)).flat();
}
