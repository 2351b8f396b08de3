import { at } from '../math/lists';

export interface ThreatRules {
  readonly shotSpeed: number;
  readonly extraElites: number;
  readonly bossesStartFierce: boolean;
  readonly budget: number;
  readonly repairKits: boolean;
}

const DEFAULT_RULES: ThreatRules = { shotSpeed: 1, extraElites: 0, bossesStartFierce: false, budget: 1, repairKits: true };

/** Each level adds one rule to those below it. */
const ADDED_RULES: readonly Partial<ThreatRules>[] = [
  { shotSpeed: 1.2 },
  { extraElites: 1 },
  { bossesStartFierce: true },
  { budget: 1.25 },
  { repairKits: false },
];

export const MAX_THREAT = ADDED_RULES.length;

const RULES = [DEFAULT_RULES];
for (const added of ADDED_RULES) RULES.push({ ...at(RULES, RULES.length - 1), ...added });

export function threatRules(level: number): ThreatRules {
  return at(RULES, level);
}
