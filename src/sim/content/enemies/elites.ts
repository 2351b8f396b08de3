import { type EnemyTraits, PLAIN_TRAITS } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';

const ELITE: EnemyTraits = { ...PLAIN_TRAITS, hp: 2, parts: 10 };

export const ELITES = {
  bulwark: { ...ELITE, damageTaken: 0.65, knockTaken: 0 },
  swift: { ...ELITE, speed: 1.45 },
  frenzied: { ...ELITE, haste: 2 },
  volatile: { ...ELITE, deathBlast: { radius: 3, damage: 20, knock: 12, ticks: seconds(0.9) } },
} satisfies Record<string, EnemyTraits>;
