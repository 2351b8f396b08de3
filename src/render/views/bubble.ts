import type { Vec } from '../../sim/core/math/vector';
import { FLOOR_FORESHORTENING } from '../camera';
import type { Frame } from '../frame';
import { type SpriteStyle, spriteStyle } from '../sprites';

export const BUBBLES = {
  /** No hit lands for a time. */
  phased: spriteStyle('bubble', 0x58ff8a),
  /** The next hit is blocked. */
  barrier: spriteStyle('bubble', 0x7ab8ff),
  /** A boss takes less damage. */
  shielded: spriteStyle('bubble', 0xffb090),
} as const;

/** A shield round a machine. Sprites lie flat, so it is stretched up the screen to look like a ball. */
export function drawBubble(
  { effects, up }: Frame,
  style: SpriteStyle,
  centre: Vec,
  height: number,
  radius: number,
  alpha: number,
): void {
  const half = radius / FLOOR_FORESHORTENING;
  effects.strip(style, centre, up, -half, half, height, 2 * radius, alpha);
}
