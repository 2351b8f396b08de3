export interface EnemyTraits {
  readonly hp: number;
  readonly speed: number;
  readonly damageTaken: number;
  readonly knockTaken: number;
  /** How fast cooldowns run. Telegraphs never shorten. */
  readonly haste: number;
  readonly burstsOnDeath: boolean;
}

export const PLAIN_TRAITS: EnemyTraits = { hp: 1, speed: 1, damageTaken: 1, knockTaken: 1, haste: 1, burstsOnDeath: false };
const ELITE: EnemyTraits = { ...PLAIN_TRAITS, hp: 2 };

export const ELITE_TRAITS = {
  bulwark: { ...ELITE, damageTaken: 0.65, knockTaken: 0 },
  swift: { ...ELITE, speed: 1.45 },
  frenzied: { ...ELITE, haste: 2 },
  volatile: { ...ELITE, burstsOnDeath: true },
} as const satisfies Record<string, EnemyTraits>;
export type EliteTrait = keyof typeof ELITE_TRAITS;

export const ELITE_PARTS = 10;
