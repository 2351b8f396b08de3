import type { Build } from './build';
import type { Vec } from './math/vector';
import type { Offer } from './offer';
import type { Door } from './sector';

/** Rises once for each release whose rules play the same seed and Commands differently. */
export const RULES_VERSION = 2;
export const MIN_ASSIST_PERCENT = 25;

export type Outcome = 'won' | 'died' | 'stopped';
export type Phase = 'combat' | 'reward' | 'exits' | 'over';

/** Percentages, where 100 is no assist. */
export interface Assists {
  damage: number;
  speed: number;
}

interface Tally {
  kills: number;
  bosses: number;
  /** Damage by weapon or upgrade. */
  dealt: Record<string, number>;
  /** Damage by enemy, boss or `barrel`. */
  taken: Record<string, number>;
  lastHit: { source: string; attack: string } | null;
  /** The strongest assists used at any moment. */
  assists: Assists;
}

interface Scored {
  score: number;
  /** The sum of the rooms' merit, and how many they are. */
  merit: number;
  count: number;
  /** Each cleared room of the contract. Every save and checkpoint holds them all, so they have no keys. */
  rooms: [depth: number, ticks: number, merit: number][];
}

/** A room whose fight was won under earlier rules. It is entered as that fight left it. */
interface WonRoom extends Vec {
  /** Null once its card is taken. */
  offer: Offer | null;
  atVictory: boolean;
}

/** A run as plain data. Its value on entering a room is that room's checkpoint. */
export interface RunState extends Door {
  seed: string;
  threat: number;
  invulnerable: boolean;
  tick: number;
  sector: number;
  room: number;
  mech: Build;
  /** The weapon and the core system that it began with. */
  issued: { weapon: string; system: string };
  assists: Assists;
  lastBossType: string | null;
  /** How often each machine has been met, by its id. */
  bossesMet: Record<string, number>;
  /** The machine that replaces the next boss draw. The three original machines have their types as ids. */
  forcedBoss: string | null;
  /** Bosses in a row from which no new rare was taken. */
  pity: number;
  contractWon: boolean;
  wonRoom: WonRoom | null;
  tally: Tally;
  scored: Scored;
  /** Counts of what the pilot has done, by `Deed`, which licences ask for. */
  deeds: Record<string, number>;
}
