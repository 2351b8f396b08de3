import type { Vec } from '../../sim/core/math/vector';
import type { Room } from '../../sim/view';
import type { Frame } from '../frame';
import { type SpriteStyle, spriteStyle } from '../sprites';
import { sconcesOf } from './structures';
import type { Theme } from './themes';

const MOTE_COUNT = 28;
const MOTE_SECONDS = 7;
/** Steps of these sizes never line up, so the motes spread evenly without a random source. */
const SCATTER = { x: 0.7549, z: 0.5698, time: 0.618 } as const;

/** The halos of a room's lamps, and the motes that rise through their light. */
export class Atmosphere {
  private readonly glow: SpriteStyle;

  private readonly sconces: readonly Vec[];

  constructor(
    theme: Theme,
    private readonly room: Room,
  ) {
    this.sconces = sconcesOf(room);
    this.glow = spriteStyle('glow', theme.lamp);
  }

  draw({ effects, seconds }: Frame): void {
    const { pen } = effects;
    for (const sconce of this.sconces) effects.disc(this.glow, sconce, 2.7, 1.9, 0.4);
    for (let i = 0; i < MOTE_COUNT; i++) {
      const age = (seconds / MOTE_SECONDS + i * SCATTER.time) % 1;
      pen.x = (((i * SCATTER.x) % 1) - 0.5) * this.room.width + Math.sin(age * 4 + i) * 0.7;
      pen.y = 0.4 + age * 4;
      pen.z = (((i * SCATTER.z) % 1) - 0.5) * this.room.depth;
      pen.halfWidth = pen.halfLength = 0.13;
      pen.alpha = 2.4 * age * (1 - age);
      effects.stamp(this.glow);
    }
  }
}
