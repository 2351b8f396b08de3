// The model kit's shapes. Models face +z and are measured in metres.
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { at } from '../../sim/core/math/lists';
import { DEGREES } from '../../sim/core/math/scalar';
import { BLACK, FINISH, IRON, type Paint, STEEL } from './paint';

export type Triple = readonly [number, number, number];
type Outline = readonly (readonly [number, number])[];

/** A convex piece of a model: rings of corners from one end to the other. */
export interface Solid {
  readonly paint: Paint;
  readonly rings: readonly (readonly Vector3[])[];
  /** Shaded as if its rings were circles. */
  readonly round: boolean;
}

interface Form {
  /** The top's size as a share of the bottom's: across, and front to back. */
  readonly taper?: readonly [number, number];
  /** Degrees of pitch (nose down), yaw (to the right) and roll. */
  readonly turn?: Triple;
}

/** Pieces thinner than this get no bevel, which would not be seen. */
const MIN_BEVELLED_METRES = 0.14;

function bevelFor(paint: Paint, thinnest: number): number {
  return thinnest >= MIN_BEVELLED_METRES && paint.finish < FINISH.lamp ? Math.min(0.08, thinnest * 0.17) : 0;
}

export function transformed(solids: readonly Solid[], matrix: Matrix): Solid[] {
  return solids.map((solid) => ({
    ...solid,
    rings: solid.rings.map((ring) => ring.map((corner) => Vector3.TransformCoordinates(corner, matrix))),
  }));
}

export function placed(solids: readonly Solid[], at: Triple, turn: Triple = [0, 0, 0], scale = 1): Solid[] {
  const [pitch, yaw, roll] = turn.map((degrees) => degrees * DEGREES) as [number, number, number];
  const turned = Matrix.Scaling(scale, scale, scale).multiply(Matrix.RotationYawPitchRoll(yaw, pitch, roll));
  return transformed(solids, turned.multiply(Matrix.Translation(...at)));
}

export function mirror(solids: readonly Solid[]): Solid[] {
  return transformed(solids, Matrix.Scaling(-1, 1, 1));
}

function prism(paint: Paint, outline: Outline, [width, height, depth]: Triple, at: Triple, form: Form, round = false): Solid[] {
  const [across, along] = form.taper ?? [1, 1];
  const ring = (y: number, w: number, d: number): Vector3[] => outline.map(([x, z]) => new Vector3((x * w) / 2, y, (z * d) / 2));
  const bevel = bevelFor(paint, Math.min(width * across, depth * along, height * 1.5) * (round ? 0.6 : 1));
  const rings = [ring(-height / 2, width, depth), ring(height / 2 - bevel, width * across, depth * along)];
  if (bevel > 0) rings.push(ring(height / 2, width * across - 2 * bevel, depth * along - 2 * bevel));
  return placed([{ paint, rings, round }], at, form.turn);
}

// biome-ignore format: four corners read best on one line
const SQUARE = [[-1, -1], [-1, 1], [1, 1], [1, -1]] as const;

export function box(paint: Paint, size: Triple, at: Triple, form: Form = {}): Solid[] {
  return prism(paint, SQUARE, size, at, form);
}

/** A box with its four upright corners cut off, as armor is. */
export function block(paint: Paint, size: Triple, at: Triple, form: Form = {}): Solid[] {
  const cut = Math.min(size[0], size[2]) * 0.44;
  const [x, z] = [1 - cut / size[0], 1 - cut / size[2]];
  // biome-ignore format: eight corners read best on one line
  return prism(paint, [[-x, -1], [-1, -z], [-1, z], [-x, 1], [x, 1], [1, z], [1, -z], [x, -1]], size, at, form);
}

/** A convex side view, as `[z, y]` corners, made `width` wide with a chamfer on both flanks. `top` narrows it upward. */
export function slab(
  paint: Paint,
  side: Outline,
  width: number,
  at: Triple,
  { top = 1, turn }: { top?: number; turn?: Triple } = {},
): Solid[] {
  const span = (axis: 0 | 1): [number, number] => [
    Math.min(...side.map((corner) => corner[axis])),
    Math.max(...side.map((corner) => corner[axis])),
  ];
  const [[back, front], [low, high]] = [span(0), span(1)];
  const bevel = bevelFor(paint, Math.min(width, width * top, front - back, high - low));
  const ring = (flank: number, inward: number, shrink: number): Vector3[] =>
    side.map(([z, y]) => {
      const [height, ahead] = [
        y + shrink * (1 - (2 * (y - low)) / (high - low)),
        z + shrink * (1 - (2 * (z - back)) / (front - back)),
      ];
      return new Vector3(flank * ((width / 2) * (1 + ((top - 1) * (height - low)) / (high - low)) - inward), height, ahead);
    });
  const rings =
    bevel > 0 ? [ring(-1, 0, bevel), ring(-1, bevel, 0), ring(1, bevel, 0), ring(1, 0, bevel)] : [ring(-1, 0, 0), ring(1, 0, 0)];
  return placed([{ paint, rings, round: false }], at, turn);
}

/** An upright drum, or a cone when `top` is under 1. With `sides` it has that many flat faces. */
export function drum(paint: Paint, radius: number, height: number, at: Triple, top = 1, sides = 0, turn?: Triple): Solid[] {
  const count = sides || (radius > 0.6 ? 16 : radius > 0.12 ? 10 : 6);
  const outline = Array.from(
    { length: count },
    (_, i) => [Math.sin(((i + 0.5) * 2 * Math.PI) / count), Math.cos(((i + 0.5) * 2 * Math.PI) / count)] as const,
  );
  return prism(paint, outline, [2 * radius, height, 2 * radius], at, { taper: [top, top], turn }, sides === 0);
}

/** A drum that points forward. */
export function barrel(paint: Paint, radius: number, length: number, at: Triple, tip = 1, sides = 0): Solid[] {
  return drum(paint, radius, length, at, tip, sides, [90, 0, 0]);
}

/** A drum that lies across. */
export function axle(paint: Paint, radius: number, length: number, at: Triple, sides = 0): Solid[] {
  return drum(paint, radius, length, at, 1, sides, [0, 0, -90]);
}

/** A drum from one point to another. */
export function rod(paint: Paint, radius: number, from: Triple, to: Triple, tip = 1, sides = 0): Solid[] {
  const [x, y, z] = to.map((end, axis) => end - at(from, axis)) as [number, number, number];
  const turn: Triple = [Math.atan2(Math.hypot(x, z), y) / DEGREES, Math.atan2(x, z) / DEGREES, 0];
  return drum(paint, radius, Math.hypot(x, y, z), along(from, to, 0.5), tip, sides, turn);
}

function along(from: Triple, to: Triple, share: number, sag = 0): Triple {
  const [x, y, z] = from.map((start, axis) => start + (at(to, axis) - start) * share) as [number, number, number];
  return [x, y - sag * 4 * share * (1 - share), z];
}

/** A bright ram in a dark sleeve. */
export function piston(radius: number, from: Triple, to: Triple): Solid[] {
  return join(rod(IRON, radius, from, along(from, to, 0.55)), rod(STEEL, radius * 0.55, along(from, to, 0.55), to));
}

/** A hose that hangs by `sag`, or arches if that is negative. */
export function cable(radius: number, from: Triple, to: Triple, sag: number, paint = BLACK): Solid[] {
  return repeat(4, (i) => rod(paint, radius, along(from, to, i / 4 - 0.01, sag), along(from, to, (i + 1) / 4 + 0.01, sag), 1, 4));
}

/** A nozzle that points backward, with a glowing throat. */
export function thruster(radius: number, [x, y, z]: Triple, glow: Paint): Solid[] {
  return join(barrel(IRON, radius, radius * 2, [x, y, z], 0.7), barrel(glow, radius * 0.72, 0.03, [x, y, z - radius]));
}

/** A jet from the origin to `tip`: a hot throat, and diamonds that cool toward the end. `paints` run from hot to cool. */
export function flame(paints: readonly Paint[], radius: number, tip: Triple): Solid[] {
  const point = (step: number): Triple => along([0, 0, 0], tip, step / (paints.length + 0.3));
  return paints.flatMap((paint, i) => {
    const girth = radius * (1 - (0.6 * i) / paints.length);
    return join(
      rod(paint, girth, point(i), point(i + 1.3), 0.05, 5),
      i > 0 ? rod(paint, girth, point(i), point(i - 0.35), 0.4, 5) : [],
    );
  });
}

export function join(...groups: readonly (readonly Solid[])[]): Solid[] {
  return groups.flat();
}

/** The pieces and their mirror images on the other side. */
export function both(...groups: readonly (readonly Solid[])[]): Solid[] {
  return join(...groups, mirror(groups.flat()));
}

/** The pieces repeated evenly round the upright axis. */
export function around(count: number, firstDegrees: number, ...groups: readonly (readonly Solid[])[]): Solid[] {
  return repeat(count, (i) => placed(groups.flat(), [0, 0, 0], [0, firstDegrees + (i * 360) / count, 0]));
}

export function repeat(count: number, make: (index: number) => readonly Solid[]): Solid[] {
  return Array.from({ length: count }, (_, i) => make(i)).flat();
}
