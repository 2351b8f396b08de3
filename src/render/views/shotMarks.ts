import { type ShotMark, UPGRADE_LOOKS } from '../../../assets/looks/upgrades';
import { lookUp } from '../../sim/core/math/lists';
import type { MechView } from '../../sim/view';
import type { SpriteShape } from '../materials/spriteShapes';
import { type SpriteStyle, type Sprites, shotStyle } from '../sprites';

interface Mark {
  readonly color: number;
  readonly style: SpriteStyle;
  /** In metres. `ahead` is from the shot's head, and with `aside` there is one on each side. */
  readonly halfWidth: number;
  readonly halfLength: number;
  readonly ahead: number;
  readonly aside: number;
}

function mark(shape: SpriteShape, color: number, width: number, length: number, ahead = 0, aside = 0): Mark {
  return { color, style: shotStyle(shape, color), halfWidth: width / 2, halfLength: length / 2, ahead, aside };
}

/** What an upgrade adds to a shot's look. Each has a shape of its own, so that several can be read together. */
export const SHOT_MARKS: Record<ShotMark, Mark> = {
  flame: mark('fire', 0xf07a14, 0.9, 1.5, -0.6),
  frost: mark('flare', 0x9fe8ff, 1.2, 1.2),
  spark: mark('flare', 0x7a9cff, 1.9, 0.5, -0.4),
  weight: mark('glow', 0xffe0a0, 1.2, 1.2),
  ring: mark('outline', 0x7affd0, 0.7, 0.7),
  point: mark('streak', 0xffffff, 0.16, 1.4, 0.6),
  wake: mark('streak', 0x9cf03a, 0.2, 3, -2.2),
  twin: mark('streak', 0xffd98a, 0.16, 0.8, -0.4, 0.32),
  ghost: mark('ring', 0xb07bff, 1, 1.6, -0.3),
};

/** More than this many would hide the shot. The newest show. */
const MOST_MARKS = 3;
const known = new WeakMap<object, readonly ShotMark[]>();

export function marksOf({ build, loadout }: MechView): readonly ShotMark[] {
  let marks = known.get(loadout);
  if (!marks) {
    marks = [...new Set(build.upgrades.flatMap(({ id }) => lookUp(UPGRADE_LOOKS, id).mark ?? []))].slice(-MOST_MARKS);
    known.set(loadout, marks);
  }
  return marks;
}

/** Stamps the marks round the head of a shot, which lies `head` metres ahead of the pen. */
export function drawMarks(sprites: Sprites, marks: readonly ShotMark[], head: number): void {
  const { pen } = sprites;
  const { x, z, alongX, alongZ } = pen;
  pen.alpha *= 0.4;
  pen.progress = 0;
  for (const name of marks) {
    const { style, halfWidth, halfLength, ahead, aside } = SHOT_MARKS[name];
    pen.halfWidth = halfWidth;
    pen.halfLength = halfLength;
    for (let side = aside > 0 ? -1 : 1; side <= 1; side += 2) {
      pen.x = x + alongX * (head + ahead) + alongZ * aside * side;
      pen.z = z + alongZ * (head + ahead) - alongX * aside * side;
      sprites.stamp(style);
    }
  }
}
