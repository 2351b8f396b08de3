import type { Frozen } from './math/data';
import { at } from './math/lists';
import { clamp } from './math/scalar';
import type { RunState } from './run';
import { CONTRACT_SECTORS } from './sector';

export const GRADES = ['S', 'A', 'B', 'C', 'D'] as const;
export type Grade = (typeof GRADES)[number];

/** A room's merit is the sum of three shares, and at most 1,000. The game states these figures. */
export const SCORING = {
  /** All of it within par, and none from this many times par. */
  time: 400,
  slowest: 2.5,
  /** Less `perDamage` for each point taken; half of that against a boss. */
  damage: 400,
  perDamage: 4,
  staggers: 200,
  perStagger: 40,
  /** Clearing a room adds this to its merit, and the sum is multiplied. */
  clear: 200,
  boss: 3,
  percentPerThreat: 10,
} as const;

/** The least merit for each grade. */
export const GRADE_FLOORS: Readonly<Record<Grade, number>> = { S: 900, A: 750, B: 600, C: 400, D: 0 };

/** What one room's fight came to. */
export interface Showing {
  readonly ticks: number;
  readonly parTicks: number;
  readonly damage: number;
  readonly staggers: number;
  readonly boss: boolean;
}

export function meritOf({ ticks, parTicks, damage, staggers, boss }: Showing): number {
  const pace = clamp((SCORING.slowest - ticks / parTicks) / (SCORING.slowest - 1), 0, 1);
  const care = Math.max(0, SCORING.damage - (damage * SCORING.perDamage) / (boss ? 2 : 1));
  return Math.floor(SCORING.time * pace + care + Math.min(SCORING.staggers, staggers * SCORING.perStagger));
}

export function scoreOf(merit: number, boss: boolean, threat: number): number {
  return Math.round(((SCORING.clear + merit) * (boss ? SCORING.boss : 1) * (100 + SCORING.percentPerThreat * threat)) / 100);
}

export function gradeOf(merit: number): Grade {
  return GRADES.find((grade) => merit >= GRADE_FLOORS[grade]) ?? 'D';
}

/** The grade of its rooms' mean merit. */
export function meanGradeOf({ scored }: Frozen<RunState>): Grade {
  return gradeOf(scored.merit / Math.max(1, scored.count));
}

/** Its mean grade, but no better than C before the first boss falls, and one step better for each that does. */
export function gradeOfRun(run: Frozen<RunState>): Grade {
  return at(GRADES, Math.max(GRADES.indexOf(meanGradeOf(run)), CONTRACT_SECTORS - run.tally.bosses));
}

export function isAssisted({ tally: { assists }, invulnerable }: Frozen<RunState>): boolean {
  return invulnerable || assists.damage < 100 || assists.speed < 100;
}
