import type { Model } from '../../../src/render/models/model';
import type { EnemyId } from '../../../src/sim/catalog';
import { ARRAY_MODELS } from './array';
import { DOCK_MODELS } from './dock';
import { FOUNDRY_MODELS } from './foundry';
import { GOAL_MODELS } from './goals';
import { SHARED_MODELS } from './shared';

export const ENEMY_MODELS: Record<EnemyId, Model> = {
  ...SHARED_MODELS,
  ...DOCK_MODELS,
  ...FOUNDRY_MODELS,
  ...ARRAY_MODELS,
  ...GOAL_MODELS,
};

/** These come out of another machine or its wreck, so they unfold where they stand. The rest drop from above. */
export const UNFOLDING_ENEMIES: readonly string[] = ['splinter', 'drone', 'mote', 'gunNest'] satisfies EnemyId[];
