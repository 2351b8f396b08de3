import type { Vec } from './math/vector';
import type { Box } from './physics';

/** A hazard that is built into the floor. It rests, warns, and then acts on both sides alike. Durations are ticks. */
export interface PatchDefinition {
  readonly restTicks: number;
  readonly warnTicks: number;
  /** Infinity for one that stays on. */
  readonly activeTicks: number;
  /** In the first sector. One that deals nothing gives no warning. */
  readonly toFriendly: number;
  readonly toHostile: number;
  /** Whether it lies on the floor, and so passes under whatever hovers. */
  readonly grounded: boolean;
  readonly dashable: boolean;
  /** Metres across, if it is a line down the middle of its cells. */
  readonly thickness?: number;
  /** The m/s at which it carries what stands on it along its length. */
  readonly carries?: number;
  /** It draws in what is within `metres` of its middle, at this speed. */
  readonly draws?: { readonly metres: number; readonly speed: number };
  readonly status?: { readonly id: string; readonly strength: number };
}

/** One rectangle of a hazard, in one room. */
export interface Patch extends Box {
  readonly id: number;
  readonly kind: string;
  readonly definition: PatchDefinition;
  /** The way that it runs, or its length. */
  readonly along: Readonly<Vec>;
  state: 'rest' | 'warn' | 'active';
  ticksLeft: number;
}

export function isInBox(box: Readonly<Box>, { x, z }: Readonly<Vec>, margin = 0): boolean {
  return Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(z - box.z) < box.depth / 2 + margin;
}
