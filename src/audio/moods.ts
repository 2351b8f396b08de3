import type { BossId } from '../sim/catalog';

/** These are made at the start. A boss's tune is made when that boss is met. */
export const MOODS = ['calm', 'combat'] as const;
export type Mood = (typeof MOODS)[number] | BossId;

export const isBossTune = (mood: Mood): boolean => MOODS.every((made) => made !== mood);
