import type { Vec } from '../sim/core/math/vector';
import type { UnitView, View } from '../sim/view';
import type { Sprites } from './sprites';

interface SpriteLayers {
  /** On the floor, under everything. */
  readonly decals: Sprites;
  readonly effects: Sprites;
  readonly telegraphs: Sprites;
  readonly hostileShots: Sprites;
}

/** What every view needs to draw one frame. */
export interface Frame extends SpriteLayers {
  view: View;
  /** How far between the last two ticks this frame lies, from 0 to 1. */
  blend: number;
  /** The effects' clock, and how far it has moved since the last frame. */
  seconds: number;
  elapsed: number;
  /** Whether the picture stands still, so that no later frame will finish what this one begins. */
  still: boolean;
  /** The floor directions that point right and up on the screen. */
  readonly right: Vec;
  readonly up: Vec;
  reducedFlashes: boolean;
  reducedMotion: boolean;
}

/** The clock of whatever turns, bobs or flows for show. It stands still under reduced motion. */
export const idleSeconds = (frame: Frame): number => (frame.reducedMotion ? 0 : frame.seconds);

/** The height at which shots fly and the pointer aims. */
export const SHOT_HEIGHT = 1;

/** Writes where a unit is in this frame. */
export function placeOf(out: Vec, unit: UnitView, frame: Frame): Vec {
  out.x = unit.previous.x + (unit.x - unit.previous.x) * frame.blend;
  out.z = unit.previous.z + (unit.z - unit.previous.z) * frame.blend;
  return out;
}
