import type * as v from 'valibot';
import { hashData } from '../sim/core/math/hash';
import { depthOf } from '../sim/core/sector';
import type { RunView } from '../sim/view';
import { type Format, migration } from './format';
import type { Recording } from './recording/recording';
import { upgradeProfile } from './versions/upgrade1To2';
import { PROFILE_1 } from './versions/version1';
import { PROFILE_2 } from './versions/version2';

export type Profile = v.InferOutput<typeof PROFILE_2>;
export type HistoryEntry = Profile['history'][number];

export const PROFILE: Format<Profile> = {
  kind: 'profile',
  migrations: [migration(PROFILE_1, upgradeProfile)],
  schema: PROFILE_2,
};
export const EMPTY_PROFILE: Profile = {
  history: [],
  seen: [],
  bests: { depth: 0, kills: 0, bosses: 0, winTicks: null },
  threatWon: -1,
};
/** Once the history is this long, each run that the player finishes takes the oldest one's place. An import takes nobody's. */
export const HISTORY_LIMIT = 30;

export function entryOf({ startedAt, outcome, final }: Recording, imported: boolean): HistoryEntry {
  const { seed, sector, room, tick: ticks, contractWon } = final;
  const id = hashData([startedAt, seed, ticks]);
  return { id, startedAt, seed, outcome: outcome ?? (contractWon ? 'won' : null), sector, room, ticks, imported, contractWon };
}

/** Everything that either profile holds, with the runs in order of date. */
export function mergeProfiles(profile: Profile, added: Profile): Profile {
  const listed = new Set(profile.history.map(({ id }) => id));
  const winTimes = [profile.bests.winTicks, added.bests.winTicks].filter((ticks) => ticks !== null);
  return {
    history: [...added.history.filter(({ id }) => !listed.has(id)), ...profile.history].sort((a, b) => b.startedAt - a.startedAt),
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
export function earnedBy(run: RunView, justWon: boolean): Profile {
  const bests = { depth: depthOf(run), kills: run.tally.kills, bosses: run.tally.bosses, winTicks: justWon ? run.tick : null };
  return { ...EMPTY_PROFILE, bests, threatWon: run.contractWon ? run.threat : -1 };
}
