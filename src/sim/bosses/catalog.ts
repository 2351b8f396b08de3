import type { EnemyDefinition } from '../enemies/definition';
import { keysOf } from '../math/lists';
import { Random } from '../math/random';
import type { RunState } from '../run/state';
import { CARRIER } from './carrier';
import { CHASER } from './chaser';
import { TURRET } from './turret';

export type BossType = 'TURRET' | 'CHASER' | 'CARRIER';
export const BOSSES: Readonly<Record<BossType, EnemyDefinition>> = { TURRET, CHASER, CARRIER };

/** Draws evenly among the types other than the last one met. */
export function drawBossType(run: RunState): BossType {
  const choices = keysOf(BOSSES).filter((type) => type !== run.lastBossType);
  return run.forcedBoss ?? new Random(run.seed, 'boss', run.sector).pick(choices);
}
