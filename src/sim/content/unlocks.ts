import type { Frozen } from '../core/math/data';
import { keysOf } from '../core/math/lists';
import type { RunState } from '../core/run';
import { LICENCES, type LicenceId } from './licences';
import { MAX_THREAT } from './threats';

/** What a player's runs have reached, as far as it earns anything. */
export interface Feats {
  readonly bests: { readonly bosses: number };
  readonly licences: readonly string[];
  /** The highest threat level at which a contract was won, or -1. */
  readonly threatWon: number;
}

/** A licence, or a threat level. */
export type Unlock = LicenceId | number;

export function licenceFor(id: string): LicenceId | undefined {
  return keysOf(LICENCES).find((prize) => prize === id);
}

/** Whether a frame, weapon, core system or paint may be chosen. Release 1 kept no licences, and so its bosses count too. */
export function isUnlocked({ bests, licences }: Feats, id: string): boolean {
  const licence = licenceFor(id);
  return !licence || licences.includes(id) || (LICENCES[licence].feat === 'bosses' && bests.bosses >= LICENCES[licence].count);
}

export function areTermsOpen(feats: Feats, terms: { frame: string; weapon: string; system: string; threat: number }): boolean {
  return [terms.frame, terms.weapon, terms.system].every((id) => isUnlocked(feats, id)) && terms.threat <= highestThreat(feats);
}

/** How much of each licence's count a run has done. */
export function featCounts({ deeds, tally, mech, contractWon, threat }: Frozen<RunState>): (id: LicenceId) => number {
  const done = {
    ...deeds,
    bosses: tally.bosses,
    synergies: mech.synergies.length,
    threat: contractWon ? threat : 0,
  } as RunState['deeds'];
  return (id) => Math.min(done[LICENCES[id].feat] ?? 0, LICENCES[id].count);
}

export function licencesEarnedBy(run: Frozen<RunState>): LicenceId[] {
  const countOf = featCounts(run);
  return keysOf(LICENCES).filter((id) => countOf(id) === LICENCES[id].count);
}

export function highestThreat({ threatWon }: Feats): number {
  return Math.min(MAX_THREAT, threatWon + 1);
}

/** Every licence that is held, and the highest threat level that is open. */
export function unlocksOf(feats: Feats): Unlock[] {
  return [...keysOf(LICENCES).filter((id) => isUnlocked(feats, id)), highestThreat(feats)];
}
