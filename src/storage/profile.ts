import * as v from 'valibot';
import { hashData } from '../sim/math/hash';
import type { FrameId } from '../sim/mech/mech';
import { depthOf, OUTCOMES, type RunState } from '../sim/run/state';
import { MAX_THREAT } from '../sim/run/threat';
import { type Format, text, whole } from './format';
import { type Recording, TIMESTAMP } from './recording/recording';
import { COUNT, SEED } from './recording/runSchema';

const ENTRY = v.object({
  id: text(40),
  startedAt: TIMESTAMP,
  seed: SEED,
  outcome: v.nullable(v.picklist(OUTCOMES)),
  sector: COUNT,
  room: COUNT,
  ticks: COUNT,
  imported: v.boolean(),
});

const SCHEMA = v.object({
  /** Newest first. */
  history: v.array(ENTRY),
  /** The ids of the weapons, upgrades, enemies and bosses met. */
  seen: v.array(text(40)),
  bests: v.object({ depth: COUNT, kills: COUNT, bosses: COUNT, winTicks: v.nullable(COUNT) }),
  /** The highest threat level at which a contract was won, or -1. */
  threatWon: whole(-1, MAX_THREAT),
});

export type HistoryEntry = v.InferOutput<typeof ENTRY>;
export type Profile = v.InferOutput<typeof SCHEMA>;

export const PROFILE: Format<Profile> = { name: 'tenth-gate-profile', migrations: [], schema: SCHEMA };
export const EMPTY_PROFILE: Profile = {
  history: [],
  seen: [],
  bests: { depth: 0, kills: 0, bosses: 0, winTicks: null },
  threatWon: -1,
};
/** Keeps a whole backup under the import limit. */
export const HISTORY_LIMIT = 30;

/** How many bosses one run must beat to earn each frame. */
export const FRAME_UNLOCKS: Record<FrameId, number> = { standard: 0, light: 1, heavy: 2 };

export function isFrameUnlocked(profile: Profile, frame: FrameId): boolean {
  return profile.bests.bosses >= FRAME_UNLOCKS[frame];
}

export function highestThreat(profile: Profile): number {
  return Math.min(MAX_THREAT, profile.threatWon + 1);
}

export function entryOf({ startedAt, outcome, final }: Recording, imported: boolean): HistoryEntry {
  const { seed, sector, room, tick: ticks } = final;
  return {
    id: hashData([startedAt, seed, ticks]),
    startedAt,
    seed,
    outcome: outcome ?? (final.contractWon ? 'won' : null),
    sector,
    room,
    ticks,
    imported,
  };
}

/** Everything that either profile holds. `added`'s runs go in front, and the oldest beyond the limit drop out. */
export function mergeProfiles(profile: Profile, added: Profile): Profile {
  const fresh = added.history.filter((entry) => !profile.history.some(({ id }) => id === entry.id));
  const winTimes = [profile.bests.winTicks, added.bests.winTicks].filter((ticks) => ticks !== null);
  return {
    history: [...fresh, ...profile.history].slice(0, HISTORY_LIMIT),
    seen: [...new Set([...profile.seen, ...added.seen])],
    bests: {
      depth: Math.max(profile.bests.depth, added.bests.depth),
      kills: Math.max(profile.bests.kills, added.bests.kills),
      bosses: Math.max(profile.bests.bosses, added.bests.bosses),
      winTicks: winTimes.length > 0 ? Math.min(...winTimes) : null,
    },
    threatWon: Math.max(profile.threatWon, added.threatWon),
  };
}

/** What a run has earned so far, as a profile to merge in. */
export function progressOf(run: RunState, justWon: boolean): Profile {
  const bests = { depth: depthOf(run), kills: run.tally.kills, bosses: run.tally.bosses, winTicks: justWon ? run.tick : null };
  return { ...EMPTY_PROFILE, bests, threatWon: run.contractWon ? run.threat : -1 };
}
