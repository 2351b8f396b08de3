import type { Tag } from './synergy';

export interface UpgradeDefinition {
  /** Room cards, or core talents from MECH OVERCLOCK. */
  readonly tier: 'room' | 'talent';
  /** What one stack adds to the value that the rules read from `loadout.mods`. */
  readonly step: number;
  readonly unit: 'percent' | 'number';
  readonly maxStacks: number;
  /** What it brings to a build, and what it profits from. */
  readonly gives?: readonly Tag[];
  readonly likes?: readonly Tag[];
  /** It would do nothing without this, so it is not offered. */
  readonly needs?: Tag;
}

type Links = Pick<UpgradeDefinition, 'gives' | 'likes' | 'needs'>;

const percent = (step: number, maxStacks: number, links: Links = {}): UpgradeDefinition => ({
  tier: 'room',
  step: step / 100,
  unit: 'percent',
  maxStacks,
  ...links,
});
const amount = (step: number, maxStacks: number, links: Links = {}): UpgradeDefinition => ({
  tier: 'room',
  step,
  unit: 'number',
  maxStacks,
  ...links,
});
const talent = (definition: UpgradeDefinition): UpgradeDefinition => ({ ...definition, tier: 'talent' });

export const UPGRADES = {
  hotLoads: percent(10, 5),
  autoloader: percent(10, 5),
  servos: percent(7, 3),
  longBarrel: percent(20, 2, { likes: ['close'] }),
  turbine: percent(35, 3, { gives: ['fuel'] }),
  leanBurn: amount(5, 2, { gives: ['fuel'] }),
  wideBlast: percent(20, 2, { needs: 'blast' }),
  heavyRounds: percent(60, 2, { gives: ['knock'], likes: ['knock'] }),
  ablative: percent(7, 3),

  ricochet: amount(1, 2, { needs: 'projectile' }),
  piercing: amount(1, 2, { needs: 'solidShot' }),
  ram: amount(45, 2, { gives: ['dash', 'knock'], likes: ['fuel', 'dash'] }),
  reactive: amount(70, 2, { gives: ['blast', 'armorBreak'] }),
  siphon: amount(12, 2, { gives: ['fuel', 'kill'] }),
  incendiary: amount(6, 3, { gives: ['status'] }),
  cryo: percent(18, 2, { gives: ['status'] }),
  chainReaction: amount(20, 2, { gives: ['blast', 'kill'], likes: ['kill'] }),
  shrapnel: amount(4, 2, { gives: ['kill', 'projectile', 'solidShot'], likes: ['kill'] }),
  dashMine: amount(40, 2, { gives: ['dash', 'blast'], likes: ['fuel', 'dash'] }),
  afterburner: amount(20, 2, { gives: ['status', 'dash'], likes: ['fuel', 'dash'] }),
  deflector: amount(30, 2, { gives: ['dash'], likes: ['fuel', 'dash'] }),
  brace: percent(35, 2),
  quickdraw: percent(30, 2, { needs: 'twoWeapons' }),
  momentum: percent(30, 2, { gives: ['dash'], likes: ['fuel', 'dash'] }),
  executioner: percent(12, 2, { gives: ['kill'] }),
  staticCharge: amount(16, 2, { likes: ['rapid'] }),
  wrecker: percent(150, 2, { needs: 'knock' }),
  pointBlank: percent(22, 2, { likes: ['close'] }),
  tailGun: percent(60, 1, { likes: ['projectile'] }),
  thermalShock: percent(18, 2, { needs: 'status' }),

  twinLink: talent(percent(35, 1, { needs: 'twoWeapons' })),
  secondWind: talent(amount(3, 1)),
  aegis: talent(amount(1, 1)),
  wingman: talent(amount(9, 1, { gives: ['rapid'] })),
  novaDash: talent(amount(45, 1, { gives: ['dash', 'blast'], likes: ['fuel', 'dash'] })),
  redline: talent(percent(60, 1, { likes: ['armorBreak'] })),
  injection: talent(percent(30, 1, { likes: ['fuel'] })),
  nanoforge: talent(amount(4, 1)),
};

export type UpgradeId = keyof typeof UPGRADES;
/** Each upgrade's total value on a mech: 0 when it is not owned. */
export type Mods = Readonly<Record<UpgradeId, number>>;
