import { CATALOG, FAMILIES } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import type { Havok } from '../../sim/core/physics';
import { type BuildResult, tryBuild } from './builds';
import { type SwitchingResult, trySwitching } from './switching';
import { playTrial, type Trial, type TrialResult } from './trial';

export type Job = Trial | { group: 'switching' | 'builds'; seed: string };
export type Result = TrialResult | SwitchingResult | BuildResult;

const BUILDS_PER_SEED = 5;

/** Everything that is played on one seed. */
export function jobsFor(seed: string): Job[] {
  return [
    ...(['idle', 'novice', 'regular', 'expert'] as const).map((bot): Job => ({ group: 'contracts', bot, seed })),
    ...keysOf(CATALOG.bosses).map((boss): Job => ({ group: 'bosses', bot: 'expert', seed, boss })),
    ...keysOf(CATALOG.weapons).map((weapon): Job => ({ group: 'weapons', bot: 'regular', seed, weapon })),
    ...keysOf(CATALOG.frames).map((frame): Job => ({ group: 'frames', bot: 'regular', seed, frame })),
    ...FAMILIES.map((family): Job => ({ group: 'families', bot: 'regular', seed, family })),
    { group: 'switching', seed },
    ...Array.from({ length: BUILDS_PER_SEED }, (_, i): Job => ({ group: 'builds', seed: `${seed}-${i + 1}` })),
    { group: 'random', bot: 'random', seed },
  ];
}

export function runJob(havok: Havok, job: Job): Result {
  if ('bot' in job) return playTrial(havok, job);
  return job.group === 'switching' ? trySwitching(havok, job.seed) : tryBuild(havok, job.seed);
}

export const isTrial = (result: Result): result is TrialResult => 'bot' in result;
