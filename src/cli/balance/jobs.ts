import { SKILLS } from '../../bots/skill';
import { CATALOG, FAMILIES, MAX_THREAT } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import type { Havok } from '../../sim/core/physics';
import { ROOM_KINDS } from '../../sim/core/sector';
import { type BuildResult, tryBuild } from './builds';
import { type SwitchingResult, trySwitching } from './switching';
import { type TrapResult, tryTraps } from './traps';
import { FIRST_BOSSES, playTrial, type Trial, type TrialResult } from './trial';

export type Job = Trial | { group: 'switching' | 'builds'; seed: string } | { group: 'traps'; seed: string; boss: string };
export type Result = TrialResult | SwitchingResult | BuildResult | TrapResult;

const BUILDS_PER_SEED = 5;
const STREAMS = [0, 1, 2];

/** Everything that is played on one seed. */
export function jobsFor(seed: string): Job[] {
  return [
    ...(['idle', 'novice', 'regular', 'expert'] as const).map((bot): Job => ({ group: 'contracts', bot, seed })),
    ...FIRST_BOSSES.map((boss): Job => ({ group: 'bosses', bot: 'expert', seed, boss })),
    ...keysOf(CATALOG.weapons).map((weapon): Job => ({ group: 'weapons', bot: 'regular', seed, weapon })),
    ...keysOf(CATALOG.frames).map((frame): Job => ({ group: 'frames', bot: 'regular', seed, frame })),
    ...FAMILIES.map((family): Job => ({ group: 'families', bot: 'regular', seed, family })),
    ...ROOM_KINDS.map((door): Job => ({ group: 'doors', bot: 'regular', seed, door })),
    ...Array.from({ length: MAX_THREAT + 1 }, (_, threat): Job => ({ group: 'threats', bot: 'regular', seed, threat })),
    ...keysOf(SKILLS).flatMap((bot) => STREAMS.map((stream): Job => ({ group: 'luck', bot, seed, stream }))),
    { group: 'switching', seed },
    ...Array.from({ length: BUILDS_PER_SEED }, (_, i): Job => ({ group: 'builds', seed: `${seed}-${i + 1}` })),
    ...keysOf(CATALOG.bosses).map((boss): Job => ({ group: 'traps', seed, boss })),
    { group: 'random', bot: 'random', seed },
  ];
}

export function runJob(havok: Havok, job: Job): Result {
  if ('bot' in job) return playTrial(havok, job);
  if (job.group === 'traps') return tryTraps(havok, job.seed, job.boss);
  return job.group === 'switching' ? trySwitching(havok, job.seed) : tryBuild(havok, job.seed);
}

export const isTrial = (result: Result): result is TrialResult => 'bot' in result;
