import { at } from '../core/math/lists';
import type { ThreatRules } from '../core/world';

const DEFAULT_RULES: ThreatRules = { shotSpeed: 1, extraElites: 0, bossesStartFierce: false, budget: 1, repairKits: true };

/** Each level adds one rule to those below it. */
const ADDED_RULES: readonly Partial<ThreatRules>[] = [
  { shotSpeed: 1.2 },
  { extraElites: 1 },
  { bossesStartFierce: true },
  { budget: 1.25 },
  { repairKits: false },
];

/** By level. */
export const THREATS = [DEFAULT_RULES];
for (const added of ADDED_RULES) THREATS.push({ ...at(THREATS, THREATS.length - 1), ...added });

export const MAX_THREAT = ADDED_RULES.length;
