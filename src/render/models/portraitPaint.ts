// A portrait's surfaces: the finishes of the worn-metal shader, with lines thick enough for a small picture.
import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { at } from '../../sim/core/math/lists';
import { clamp } from '../../sim/core/math/scalar';
import { rgb } from '../color';
import { centreOf, type Face } from './faces';
import { FINISH, type Paint } from './paint';

/** Writes the colour of a point on one face, from 0 to 255. */
export type Brush = (point: Vector3, out: number[]) => void;

const TO_LIGHT = new Vector3(-0.4, 0.75, -0.55).normalize();
const BARE_METAL = 215;
/** A face gets a seam if its middle is this many pixels from every edge. */
const SEAMED_PIXELS = 9;

/** How much of a pixel a line covers, whose middle is `gap` pixels away. */
const line = (gap: number, halfWidth: number): number => clamp(halfWidth + 0.5 - Math.abs(gap), 0, 1);
const stripes = (pixels: number, pitch: number): number => line((pixels / pitch - Math.round(pixels / pitch)) * pitch, pitch / 4);

/** The face's corners are in pixels, of which `scale` make a metre. */
export function brushFor({ color, finish }: Paint, { corners, seamless }: Face, normal: Vector3, scale: number): Brush {
  const middle = centreOf(corners);
  const sides = corners.map((corner, i) => {
    const along = at(corners, (i + 1) % corners.length)
      .subtract(corner)
      .normalize();
    const inward = middle.subtract(corner);
    inward.subtractInPlace(along.scale(Vector3.Dot(inward, along)));
    return { reach: inward.length(), inward: inward.normalize() };
  });
  const edges = sides.filter((_, i) => !seamless || i % 2 === 0);
  const narrowest = edges.reduce((least, edge) => (edge.reach < least.reach ? edge : least));
  const isArmor = finish === FINISH.painted || finish === FINISH.marked;
  const light = 0.34 + 0.9 * Math.max(0, Vector3.Dot(normal, TO_LIGHT));
  const rim = (1 + normal.z) ** 2 * 26;
  const channels = rgb(color);
  const offset = new Vector3();
  return (point, out) => {
    point.subtractToRef(middle, offset);
    let edge = Infinity;
    for (const { reach, inward } of edges) edge = Math.min(edge, reach + Vector3.Dot(offset, inward));
    const across = Vector3.Dot(offset, narrowest.inward);
    let dark = isArmor && narrowest.reach > SEAMED_PIXELS ? 0.55 * line(edge - 4.5, 0.5) : 0;
    if (finish === FINISH.hazard) dark = 0.92 * stripes(point.x + point.y * 0.8 + point.z * 0.3, scale * 0.24);
    if (finish === FINISH.vent && edge > 1.5) dark = 0.85 * stripes(across, Math.max(4, scale * 0.07));
    if (finish === FINISH.marked && narrowest.reach > 4)
      dark += 0.8 * line(Math.abs(across) - narrowest.reach * 0.2, narrowest.reach * 0.1);
    const wear = finish === FINISH.matte || narrowest.reach < 1.5 ? 0 : 0.4 * line(edge, 0.7);
    for (let i = 0; i < 3; i++) {
      const paint = (channels[i] as number) * 255;
      out[i] =
        finish === FINISH.lamp
          ? paint * 1.3 + Math.min(edge, 5) * 17
          : (paint * Math.max(0, 1 - dark) * (1 - wear) + BARE_METAL * wear) * light + 16 + rim * (0.7 + i * 0.25);
    }
  };
}
