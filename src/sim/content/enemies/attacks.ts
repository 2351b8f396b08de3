import { seconds } from '../../core/math/scalar';
import type { Bullet } from '../../core/pattern';
import { type ShotKind, type ShotStats, shotKind, shotStats } from '../../core/shot';
import type { Attack } from '../../core/world';
import { leadTarget, withinSight } from '../../systems/enemies/aim';
import { defineAttack } from '../../systems/enemies/define';
import { fire } from '../../systems/enemies/patterns';

/** Shots this fast are drawn as darts. */
const FAST_SHOT_SPEED = 20;
/** A lunge's average speed, counting its wind-up. */
const LUNGE_LEAD_SPEED = 7;

/** A hostile shot. `path` may make it curve, change speed, split or trail a chain. */
export function bullet(
  stats: Pick<ShotStats, 'speed' | 'range' | 'knock'>,
  path: Partial<Pick<ShotKind, 'curve' | 'acceleration' | 'splits' | 'chained'>> = {},
): Bullet {
  const fast = stats.speed >= FAST_SHOT_SPEED || (path.acceleration ?? 0) > 0;
  return { kind: shotKind(fast ? 'hostileFast' : 'hostile', { radius: fast ? 0.18 : 0.22, ...path }), stats: shotStats(stats) };
}

export const SLUG = bullet({ speed: 12, range: 30, knock: 2 });

/** One shot straight down the line that the wind-up showed. */
export function singleShot(damage: number, cooldownSeconds: number, shot: Bullet, overrides: Partial<Attack> = {}): Attack {
  return defineAttack({
    name: 'shot',
    label: 'AIM',
    mark: { shape: 'laser', size: 4 },
    damage,
    windup: seconds(0.5),
    lock: seconds(0.1),
    cooldown: seconds(cooldownSeconds),
    ready: withinSight(shot.stats.range),
    pattern: [fire(shot)],
    ...overrides,
  });
}

/** A short, straight leap that hurts on contact. It starts when its target is within its length. */
export function lunge(damage: number, metres: number, speed: number, windupSeconds: number, cooldownSeconds: number): Attack {
  return defineAttack({
    name: 'lunge',
    label: 'LUNGE',
    mark: { shape: 'line', size: metres },
    damage,
    windup: seconds(windupSeconds),
    duration: seconds(metres / speed),
    recovery: seconds(0.4),
    cooldown: seconds(cooldownSeconds),
    contact: { speed, knock: damage * 0.7 },
    // Half of all lunges cut the player off, so that running in circles is not enough.
    aim: (world, enemy) => leadTarget(enemy, enemy.target, LUNGE_LEAD_SPEED, world.random.int(0, 1)),
    ready: withinSight(metres * 0.75),
  });
}
