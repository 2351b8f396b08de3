import { lookUp } from '../core/math/lists';
import type { FRAMES } from './frames';
import { MAX_THREAT } from './threats';

/** What a player's runs have reached, as far as it earns anything. */
export interface Feats {
  readonly bests: { readonly bosses: number };
  /** The highest threat level at which a contract was won, or -1. */
  readonly threatWon: number;
}

/** How many bosses one run must beat to earn each frame. */
export const FRAME_UNLOCKS: Record<keyof typeof FRAMES, number> = { standard: 0, light: 1, heavy: 2, tetrapod: 3 };

export function isFrameUnlocked({ bests }: Feats, frame: string): boolean {
  return bests.bosses >= lookUp(FRAME_UNLOCKS, frame);
}

export function highestThreat({ threatWon }: Feats): number {
  return Math.min(MAX_THREAT, threatWon + 1);
}
