import { FRACTION } from '../sim/core/math/scalar';
import type { Vec } from '../sim/core/math/vector';
import { rgb } from './color';
import type { Instances } from './instances';
import type { LeanMaterial } from './materials/leanMaterial';
import { DIMS } from './materials/sprite';
import { SHAPE_NAMES, type SpriteShape } from './materials/spriteShapes';
import type { Uniforms } from './materials/uniforms';

export interface SpriteStyle {
  readonly shape: number;
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  /** 0 adds light; 1 covers what is behind. */
  readonly cover: number;
  /** About how much of its rectangle it lights, if it dims in a crowd; otherwise 0. */
  readonly glare: number;
}

const LEAST_EXPOSURE = 0.2;
/** The shapes of beams and blasts. */
const GLARE: Partial<Record<SpriteShape, number>> = { beam: 1, streak: 0.4, fire: 0.4, flames: 0.4, wave: 0.4, glow: 0.4 };

export function spriteStyle(shape: SpriteShape, color: number, cover = 0, glare = GLARE[shape] ?? 0): SpriteStyle {
  const [red, green, blue] = rgb(color);
  return { shape: SHAPE_NAMES.indexOf(shape), red, green, blue, cover, glare };
}

/** For what a strong build fires by the hundred, which dims in a crowd whatever its shape. */
export function shotStyle(shape: SpriteShape, color: number, cover = 0): SpriteStyle {
  return spriteStyle(shape, color, cover, GLARE[shape] ?? 0.3);
}

/** Flat shapes that lie level with the floor, all in one draw call. */
export class Sprites {
  /** What `stamp` draws next. Busy loops set these fields, because numbers passed as arguments would become garbage. */
  readonly pen = {
    x: FRACTION,
    y: FRACTION,
    z: FRACTION,
    alongX: FRACTION,
    alongZ: FRACTION,
    halfWidth: FRACTION,
    halfLength: FRACTION,
    alpha: FRACTION,
    progress: FRACTION,
  };

  /** Square metres of light stamped since the last `limitLight`. */
  private light = FRACTION;
  private exposure = 1;

  /** Light that covers nothing adds up to white. With a `leastCover`, a pile of it keeps its colour. */
  constructor(
    private readonly instances: Instances,
    material: LeanMaterial,
    uniforms: Uniforms,
    order = 0,
    leastCover = 0,
  ) {
    material.send = (effect) =>
      uniforms.sendToSprites(effect.setFloat('exposure', this.exposure).setFloat('leastCover', leastCover));
    const { mesh } = instances;
    mesh.setVerticesData('position', [-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1]);
    mesh.setIndices([0, 1, 2, 0, 2, 3]);
    mesh.material = material;
    mesh.alphaIndex = order;
    instances.flush();
  }

  stamp(style: SpriteStyle): void {
    const m = this.instances.next();
    const { floats } = this.instances;
    const { pen } = this;
    floats[m] = pen.alongZ * pen.halfWidth;
    floats[m + 2] = -pen.alongX * pen.halfWidth;
    // A flat shape has no use for the matrix's upward row.
    floats[m + 4] = style.shape + (style.glare > 0 ? DIMS : 0);
    floats[m + 5] = pen.progress;
    floats[m + 6] = style.cover;
    floats[m + 8] = pen.alongX * pen.halfLength;
    floats[m + 10] = pen.alongZ * pen.halfLength;
    floats[m + 12] = pen.x;
    floats[m + 13] = pen.y;
    floats[m + 14] = pen.z;
    floats[m + 3] = style.red;
    floats[m + 7] = style.green;
    floats[m + 11] = style.blue;
    floats[m + 15] = pen.alpha;
    this.light += 4 * pen.halfWidth * pen.halfLength * pen.alpha * style.glare;
  }

  /** Dims the frame's light, all of it alike, where there is more than `squareMetres` of it. */
  limitLight(squareMetres: number): void {
    this.exposure = Math.max(LEAST_EXPOSURE, Math.min(1, Math.sqrt(squareMetres / this.light)));
    this.light = 0;
  }

  disc(style: SpriteStyle, centre: Vec, height: number, radius: number, alpha = 1, progress = 0, turn = 0): void {
    const { pen } = this;
    pen.x = centre.x;
    pen.y = height;
    pen.z = centre.z;
    pen.alongX = Math.sin(turn);
    pen.alongZ = Math.cos(turn);
    pen.halfWidth = radius;
    pen.halfLength = radius;
    pen.alpha = alpha;
    pen.progress = progress;
    this.stamp(style);
  }

  /** A strip from `from` to `to` metres along a unit vector out of `origin`. */
  strip(
    style: SpriteStyle,
    origin: Vec,
    along: Vec,
    from: number,
    to: number,
    height: number,
    width: number,
    alpha = 1,
    progress = 0,
  ): void {
    const { pen } = this;
    pen.x = origin.x + (along.x * (from + to)) / 2;
    pen.y = height;
    pen.z = origin.z + (along.z * (from + to)) / 2;
    pen.alongX = along.x;
    pen.alongZ = along.z;
    pen.halfWidth = width / 2;
    pen.halfLength = Math.max(0, to - from) / 2;
    pen.alpha = alpha;
    pen.progress = progress;
    this.stamp(style);
  }
}
