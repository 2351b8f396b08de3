import { at } from '../core/math/lists';
import { sharedShape } from '../core/math/shapes';
import type { Content, ThreatRules } from '../core/world';

const DEFAULT_RULES: ThreatRules = {
  shotSpeed: 1,
  extraElites: 0,
  bossesStartFierce: false,
  budget: 1,
  repairKits: true,
  haste: 1,
  hazardDamage: 1,
  salvageSeconds: 6,
  entryArmor: 1,
  bossTraits: false,
  refuel: 1,
};

/** Each level adds one rule to those below it. */
const ADDED_RULES: readonly Partial<ThreatRules>[] = [
  { shotSpeed: 1.2 },
  { extraElites: 1 },
  { bossesStartFierce: true },
  { budget: 1.25 },
  { repairKits: false },
  { hazardDamage: 2 },
  { salvageSeconds: 2 },
  { haste: 1.25 },
  { entryArmor: 0.6 },
  { bossTraits: true },
];

/** By level. */
export const THREATS = [sharedShape(DEFAULT_RULES)];
for (const added of ADDED_RULES) THREATS.push(sharedShape({ ...at(THREATS, THREATS.length - 1), ...added }));

export const MAX_THREAT = ADDED_RULES.length;

/** What a wager does to one room, on top of the threat level. */
export const HANDICAPS = {
  stripped: ({ entryArmor }) => ({ entryArmor: entryArmor / 4 }),
  dry: () => ({ refuel: 0 }),
  relentless: ({ haste }) => ({ haste: haste * 2 }),
} satisfies Content['handicaps'];

export type HandicapId = keyof typeof HANDICAPS;
