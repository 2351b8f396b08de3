// The shots and shot attacks that bosses are made of. Times are seconds.

import type { TelegraphLabel } from '../../core/attack';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import type { Bullet, Step } from '../../core/pattern';
import type { Attack } from '../../core/world';
import { type AttackFields, defineAttack } from '../../systems/enemies/define';
import { fire, repeat, turn } from '../../systems/enemies/patterns';
import { bullet } from '../enemies/attacks';

const FAR = 36;

export const SLOW = bullet({ speed: 7.5, range: FAR, knock: 2 });
export const STEADY = bullet({ speed: 11, range: FAR, knock: 2 });
export const QUICK = bullet({ speed: 19, range: FAR, knock: 2 });
export const DART = bullet({ speed: 24, range: FAR, knock: 3 });
/** It hangs for a moment, then darts. */
export const RISING = bullet({ speed: 4, range: FAR, knock: 2 }, { acceleration: 12 });

export function curving(degreesPerSecond: number): Bullet {
  return bullet({ speed: 9.5, range: 26, knock: 2 }, { curve: degreesPerSecond });
}

/** It bursts into a ring after `metres`. */
export function splitting(metres: number, count: number): Bullet {
  return bullet({ speed: 9, range: metres, knock: 2 }, { splits: { ...bullet({ speed: 7, range: 18, knock: 2 }), count } });
}

export function fanOf(shot: Bullet, count: number, degrees: number): Step {
  return fire(shot, { count, stepDegrees: degrees / (count - 1) });
}

/** A ring with a gap of `gapDegrees`, whose middle lies `atDegrees` from the aim. Later steps are turned with it. */
export function ringOf(shot: Bullet, count: number, gapDegrees = 360 / count, atDegrees = 180): Step[] {
  return [turn(atDegrees - 180), fanOf(shot, count, 360 - gapDegrees)];
}

export function spiralOf(shot: Bullet, arms: number, span: number, degreesPerSecond: number, gapTicks = 8): Step {
  const salvo = fire(shot, { count: arms, stepDegrees: 360 / arms });
  return repeat(Math.round(seconds(span) / gapTicks), gapTicks, salvo, turn(degreesPerSecond * gapTicks * TICK_SECONDS));
}

export interface Timing extends Omit<AttackFields, 'windup' | 'cooldown' | 'recovery'> {
  readonly damage: number;
  readonly windup: number;
  readonly cooldown: number;
  readonly recovery?: number;
}

export function bossAttack(
  name: string,
  label: TelegraphLabel,
  mark: Attack['mark'],
  { windup, cooldown, recovery = 0, ...rest }: Timing,
): Attack {
  const ticks = { windup: seconds(windup), cooldown: seconds(cooldown), recovery: seconds(recovery) };
  return defineAttack({ name, label, mark, lock: Math.min(ticks.windup, seconds(0.4)), ready: () => true, ...ticks, ...rest });
}

/** Shots along a fixed aim. */
export function barrage(name: string, label: TelegraphLabel, timing: Timing, ...pattern: Step[]): Attack {
  return bossAttack(name, label, { shape: 'fan', size: 3 }, { ...timing, pattern });
}

/** Shots that follow their target. */
export function pursuit(name: string, label: TelegraphLabel, timing: Timing, ...pattern: Step[]): Attack {
  return bossAttack(name, label, { shape: 'reticle', size: 1.3 }, { lock: 0, mobile: true, ...timing, pattern });
}

export function sweep(name: string, timing: Timing, span: number, beams: NonNullable<Attack['beams']>): Attack {
  return bossAttack(
    name,
    timing.opens === 'windup' ? 'OVERLOAD' : 'BEAM',
    { shape: 'fan', size: FAR },
    { answer: 'dash', ...timing, beams, duration: seconds(span) },
  );
}

/** What makes a long wind-up an opening, to be answered with a stagger. */
export const OVERLOAD = { opens: 'windup', answer: 'stagger' } as const;
