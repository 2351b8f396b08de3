import { TICK_SECONDS } from '../sim/core/math/scalar';

const TICK_MS = TICK_SECONDS * 1000;
/** A slower frame slows the game rather than asking for ever more ticks. */
const MAX_TICKS_PER_FRAME = 8;

/** Turns real time into whole ticks, at any frame rate. */
export class TickClock {
  private owedMs = 0;

  /** How far it is toward the next tick, from 0 to 1. */
  get blend(): number {
    return this.owedMs / TICK_MS;
  }

  ticksFor(elapsedMs: number): number {
    this.owedMs += elapsedMs;
    const ticks = Math.floor(this.owedMs / TICK_MS);
    this.owedMs -= ticks * TICK_MS;
    return Math.min(ticks, MAX_TICKS_PER_FRAME);
  }
}
