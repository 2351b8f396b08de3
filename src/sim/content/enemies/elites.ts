import { type EnemyTraits, PLAIN_TRAITS } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import { uniformTable } from '../../core/math/shapes';

const ELITE: EnemyTraits = { ...PLAIN_TRAITS, hp: 2, parts: 10 };

export const ELITES = uniformTable({
  bulwark: { ...ELITE, damageTaken: 0.65, knockTaken: 0 },
  swift: { ...ELITE, speed: 1.45 },
  frenzied: { ...ELITE, haste: 2 },
  volatile: { ...ELITE, deathBlast: { radius: 3, damage: 20, knock: 12, ticks: seconds(0.9) } },
}) satisfies Record<string, EnemyTraits>;

/** A boss keeps the health that its formula gives it. A wreck that explodes would find the room already safe. */
export const BOSS_TRAITS = uniformTable({
  bulwark: { ...ELITES.bulwark, hp: 1 },
  swift: { ...ELITES.swift, hp: 1 },
  frenzied: { ...ELITES.frenzied, hp: 1 },
}) satisfies Record<string, EnemyTraits>;
