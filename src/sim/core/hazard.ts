import type { Blast, Cause, Force } from './hit';
import type { Vec } from './math/vector';

/** A circle on the floor that acts for a while, or when its time is up. */
export interface Hazard extends Readonly<Vec> {
  /** A `marked` one is a warning of its blast. */
  readonly kind: 'marked' | 'well' | 'fire' | 'saw' | 'molten';
  readonly radius: number;
  readonly ticks: number;
  ticksLeft: number;
  readonly cause: Cause;
  /** Whether it works against the pilot's side. */
  readonly hostile: boolean;
  /** Put on the foes that stand in it. */
  readonly status: { readonly id: string; readonly strength: number } | null;
  /** Dealt again and again to the foes that stand in it. */
  readonly harm: { readonly damage: number; readonly force: Force; readonly gapTicks: number } | null;
  /** The speed that it gives each tick to foes nearby, toward its centre. */
  readonly pull: number;
  /** Goes off when its time is up. */
  readonly blast: Blast | null;
  /** Runs after that. */
  readonly onEnd: ((hazard: Hazard) => void) | null;
}
