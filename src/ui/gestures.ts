import type { Point } from '../input/intent';
import { seconds } from '../sim/core/math/scalar';

const HOLD = { delayTicks: seconds(0.5), everyTicks: seconds(0.12) } as const;
/** More than a button's height, so that a sloppy tap is no swipe. */
const SWIPE_PIXELS = 50;

/** A key, button or finger that is kept down, and what it repeats. */
export class Hold {
  private ticks = 0;

  constructor(readonly repeat: () => void) {}

  get hasRepeated(): boolean {
    return this.ticks >= HOLD.delayTicks;
  }

  /** Call for each tick of real time. Returns whether a repeat is due. */
  tick(): boolean {
    this.ticks++;
    return this.hasRepeated && (this.ticks - HOLD.delayTicks) % HOLD.everyTicks === 0;
  }
}

/** The pages that a finger turns: one on for a swipe left or up, one back for right or down, and none for a tap. */
export function pagesSwiped(from: Point, to: Point): number {
  const [x, y] = [from.x - to.x, from.y - to.y];
  const travel = Math.abs(x) > Math.abs(y) ? x : y;
  return Math.abs(travel) < SWIPE_PIXELS ? 0 : Math.sign(travel);
}
