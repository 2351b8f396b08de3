import type { Vec } from './math/vector';

/** What a room asks, and how far the pilot has come with it. */
export interface Objective {
  readonly kind: string;
  /** From 0 to 1. */
  progress: number;
  /** Seconds, machines or stations still to go. */
  left: number;
  /** Once it is, the room is won as soon as no enemy stands or is to come. */
  done: boolean;
  /** The circles to stand in, the present one first. */
  zones: Vec[];
  /** Where a convoy gets away. */
  goal: Vec | null;
}

export const ZONE_RADIUS = 2.8;
export const ZONE_COUNT = 3;

/** Written for any world `W`, which `world.ts` names. */
export interface ObjectiveIn<W> {
  /** How often a door leads to it, beside the others. */
  readonly weight: number;
  /** A fight this short pays the bonus for speed. */
  readonly parSeconds: number;
  /** A multiple of the room's usual enemies, and if the clock sends them, in how many waves and how far apart. */
  readonly budget: number;
  readonly clock?: { readonly waves: number; readonly gapTicks: number };
  readonly begin?: (world: W) => void;
  /** Runs on each tick until it returns true. Without it, beating every enemy is all that is asked. */
  readonly step?: (world: W) => boolean;
}
