import type { Point } from '../input/intent';
import { seconds } from '../sim/core/math/scalar';

const HOLD = { delayTicks: seconds(0.5), everyTicks: seconds(0.12) } as const;
const STOP = { ticks: seconds(0.15), tremblePixels: 2 } as const;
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

/** A pointer that drags a slider. Following every move would cost too much, so the slider goes only where the pointer stops. */
export class Drag {
  private stillTicks = 0;
  private stop: Point;
  private followed: Point | null = null;

  constructor(
    private point: Point,
    private readonly follow: (point: Point) => void,
  ) {
    this.stop = point;
  }

  moveTo(point: Point): void {
    this.point = point;
    if (Math.abs(point.x - this.stop.x) <= STOP.tremblePixels) return;
    this.stop = point;
    this.stillTicks = 0;
  }

  /** Call for each tick of real time. */
  tick(): void {
    if (++this.stillTicks !== STOP.ticks) return;
    this.followed = this.point;
    this.follow(this.point);
  }

  /** Whether the slider has already gone to this point. */
  hasLedTo({ x }: Point): boolean {
    return x === this.followed?.x;
  }
}

/** The pages that a finger turns: one on for a swipe left or up, one back for right or down, and none for a tap. */
export function pagesSwiped(from: Point, to: Point): number {
  const [x, y] = [from.x - to.x, from.y - to.y];
  const travel = Math.abs(x) > Math.abs(y) ? x : y;
  return Math.abs(travel) < SWIPE_PIXELS ? 0 : Math.sign(travel);
}
