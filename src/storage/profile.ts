import type * as v from 'valibot';
import { areTermsOpen } from '../sim/catalog';
import { licencesEarnedBy } from '../sim/content/unlocks';
import { hashData } from '../sim/core/math/hash';
import { GRADES, gradeOfRun, isAssisted } from '../sim/core/score';
import { depthOf } from '../sim/core/sector';
import { dailyOf, termsOf } from '../sim/newRun';
import type { RunView } from '../sim/view';
import type { Challenge } from './challenge';
import { type Format, migration } from './format';
import type { Recording, RoomRecord } from './recording/recording';
import { upgradeProfile } from './versions/upgrade1To2';
import { PROFILE_1 } from './versions/version1';
import { PROFILE_2 } from './versions/version2';

export type Profile = Omit<v.InferOutput<typeof PROFILE_2>, 'rematches'> & {
  rematches: Record<string, { ticks: number; room: RoomRecord }>;
};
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
  licences: [],
  scores: {},
  rematches: {},
};
/** Once the history is this long, each run that the player finishes takes the oldest one's place. An import takes nobody's. */
export const HISTORY_LIMIT = 30;

export type RunResult = Profile['scores'][string];

/** Null for a run with no scored room, as one of release 1. */
export function resultOf(run: RunView): RunResult | null {
  return run.scored.count === 0 ? null : { score: run.scored.score, grade: gradeOfRun(run), assisted: isAssisted(run) };
}

/** The player's own run with the highest score. It is never the one to make way. */
export function bestRunOf({ history }: Profile): HistoryEntry | undefined {
  const scoreOf = ({ result, imported }: HistoryEntry): number => (imported ? 0 : (result?.score ?? 0));
  return history.filter((entry) => scoreOf(entry) > 0).toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** For each key, the better of the two tables' entries. */
function bestOf<T>(own: Record<string, T>, added: Record<string, T>, beats: (a: T, b: T) => boolean): Record<string, T> {
  return { ...own, ...Object.fromEntries(Object.entries(added).filter(([key, entry]) => !own[key] || beats(entry, own[key]))) };
}

export function entryOf({ startedAt, outcome, final }: Recording, imported: boolean): HistoryEntry {
  const { seed, sector, room, tick: ticks, contractWon } = final;
  const id = hashData([startedAt, seed, ticks]);
  return {
    id,
    startedAt,
    seed,
    outcome: outcome ?? (contractWon ? 'won' : null),
    sector,
    room,
    ticks,
    imported,
    contractWon,
    result: resultOf(final),
    terms: { frame: final.mech.frame, threat: final.threat, isDaily: dailyOf(final) !== undefined },
  };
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
    licences: [...new Set([...profile.licences, ...added.licences])],
    scores: bestOf(
      profile.scores,
      added.scores,
      (a, b) => (a.score - b.score || GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade)) > 0,
    ),
    rematches: bestOf(profile.rematches, added.rematches, (a, b) => a.ticks < b.ticks),
  };
}

/** What a run has earned so far, as a profile to merge in. */
export function earnedBy(run: RunView, justWon: boolean, today: string): Profile {
  const bests = { depth: depthOf(run), kills: run.tally.kills, bosses: run.tally.bosses, winTicks: justWon ? run.tick : null };
  const result = resultOf(run);
  const scores = result ? Object.fromEntries(scoreKeysOf(run, today).map((key) => [key, result])) : {};
  return { ...EMPTY_PROFILE, bests, scores, licences: licencesEarnedBy(run), threatWon: run.contractWon ? run.threat : -1 };
}

/** The best scores that a run can set. */
function scoreKeysOf(run: RunView, today: string): string[] {
  const day = dailyOf(run);
  // Yesterday's too, for a run that began before midnight.
  const isRecent = day === today || day === dayBefore(today);
  return [`frame:${run.mech.frame}`, `threat:${run.threat}`, ...(isRecent ? [`daily:${day}`] : [])];
}

/** The keys of the best scores that stand at a run's own. */
export function bestsHeldBy({ scores }: Profile, run: RunView, today: string): string[] {
  return scoreKeysOf(run, today).filter(
    (key) => scores[key]?.score === run.scored.score && scores[key].assisted === isAssisted(run),
  );
}

/** A link's challenge is open to all, and so unlocks nothing. Nor does a race against a recording that lent its terms. */
export function mayUnlock(profile: Profile, run: RunView, challenge: Challenge | undefined): boolean {
  return !challenge || (challenge.recording !== null && areTermsOpen(profile, termsOf(run)));
}

/** A UTC day, as `2027-03-01`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function dayBefore(day: string): string {
  return dayOf(Date.parse(day) - 1);
}

/** The days in a row on which a room of the daily was cleared, up to today or, if today's is still to play, yesterday. */
export function dailyStreak({ scores }: Profile, today: string): number {
  let streak = 0;
  for (let day = scores[`daily:${today}`] ? today : dayBefore(today); scores[`daily:${day}`]; day = dayBefore(day)) streak++;
  return streak;
}
