import type { Model } from '../../../src/render/models/model';
import type { BossId } from '../../../src/sim/catalog';
import { CARRIER } from './carrier';
import { CHASER } from './chaser';
import { cutlass } from './cutlass';
import { kiln } from './kiln';
import { lamprey } from './lamprey';
import { legion } from './legion';
import { midwife } from './midwife';
import { panopticon } from './panopticon';
import { TURRET } from './turret';

export const BOSS_MODELS: Record<BossId, Model> = {
  TURRET,
  CHASER,
  CARRIER,
  kiln,
  lamprey,
  midwife,
  panopticon,
  cutlass,
  legion,
};

/** These never touch the floor. */
export const HOVERING_BOSSES: readonly string[] = ['CARRIER', 'legion'] satisfies BossId[];
