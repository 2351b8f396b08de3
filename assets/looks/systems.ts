import missilePod from '~icons/game-icons/missile-pod';
import overdrive from '~icons/game-icons/overdrive';
import radialBalance from '~icons/game-icons/radial-balance';
import surroundedShield from '~icons/game-icons/surrounded-shield';
import targetDummy from '~icons/game-icons/target-dummy';
import turret from '~icons/game-icons/turret';
import type { SystemId } from '../../src/sim/catalog';

export const SYSTEM_ICONS: Record<SystemId, string> = {
  pulse: radialBalance,
  barrier: surroundedShield,
  decoy: targetDummy,
  salvo: missilePod,
  sentry: turret,
  overdrive,
};
