import type { Deed } from '../systems/rooms/scoring';
import type { FRAMES } from './frames';
import type { SYSTEMS } from './systems';
import type { WEAPONS } from './weapons/weapons';

export const PAINTS = ['factory', 'arctic', 'hornet', 'viper', 'orchid', 'gilded'] as const;
export type PaintId = (typeof PAINTS)[number];

type Prize = keyof typeof FRAMES | keyof typeof WEAPONS | keyof typeof SYSTEMS | PaintId;

/** A feat to do within one run. It unlocks a choice in the hangar, and is named by that. */
interface Licence {
  readonly feat: Deed | 'bosses' | 'synergies' | 'threat';
  readonly count: number;
}

const licence = (feat: Licence['feat'], count: number): Licence => ({ feat, count });

/** By what each unlocks. What is not here is open from the start. */
export const LICENCES = {
  light: licence('bosses', 1),
  heavy: licence('bosses', 2),
  tetrapod: licence('bosses', 3),
  scattergun: licence('rivals', 1),
  pulseLaser: licence('bossStaggers', 6),
  rocketPod: licence('barrelKills', 8),
  flamer: licence('hazardKills', 30),
  mineLayer: licence('convoys', 2),
  cutterBeam: licence('fastRooms', 8),
  harpoon: licence('pitKills', 3),
  discThrower: licence('partsBroken', 3),
  flak: licence('bestMultiKill', 6),
  railgun: licence('fastBosses', 1),
  arcCoil: licence('synergies', 3),
  seekerSwarm: licence('extraWaves', 6),
  pileBunker: licence('slamKills', 12),
  gravityMortar: licence('wagers', 4),
  chargeLance: licence('unhitRivals', 1),
  mirrorBlade: licence('closeCalls', 25),
  needler: licence('topGrades', 10),
  barrier: licence('lastStands', 1),
  decoy: licence('unhitRooms', 5),
  salvo: licence('staggers', 150),
  sentry: licence('caches', 2),
  overdrive: licence('systemsUsed', 15),
  arctic: licence('bestStreak', 6),
  hornet: licence('rivals', 3),
  viper: licence('unhitBosses', 1),
  orchid: licence('threat', 3),
  gilded: licence('threat', 10),
} satisfies Partial<Record<Prize, Licence>>;

export type LicenceId = keyof typeof LICENCES;
