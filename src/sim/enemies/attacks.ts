import { type ShotStats, shotKind } from '../combat/shot';
import { DEGREES, seconds, TICKS_PER_SECOND } from '../math/scalar';
import { length, normalize, rotate, type Vec } from '../math/vector';
import { threatRules } from '../run/threat';
import type { World } from '../run/world';
import { type Attack, defineAttack } from './definition';
import type { Enemy } from './enemy';

const SLOW_SHOT = shotKind('hostile', { hostile: true, radius: 0.22 });
const FAST_SHOT = shotKind('hostileFast', { hostile: true, radius: 0.18 });
const FAST_SHOT_SPEED = 20;
/** A lunge's average speed, counting its wind-up. */
const LUNGE_LEAD_SPEED = 7;
const along: Vec = { x: 0, z: 1 };

/** Not `distance`, which sees so many kinds of object that its reads make garbage; this runs for every enemy. */
export function gapToPlayer({ player }: World, enemy: Enemy): number {
  return length(enemy.x - player.x, enemy.z - player.z);
}

/** A `ready` test: the player is in sight and within `metres`. */
export function withinSight(metres: number): Attack['ready'] {
  return (world, enemy) => enemy.seesPlayer && gapToPlayer(world, enemy) < metres;
}

/** Fires one shot along `aim`, up to `spreadDegrees` to either side. */
export function fireShot(world: World, enemy: Enemy, attack: Attack, stats: ShotStats, aim: Vec, spreadDegrees: number): void {
  rotate(along, aim, world.random.range(-spreadDegrees, spreadDegrees) * DEGREES);
  const cause = { source: enemy.kind, attack: attack.name, unit: enemy.id };
  const shot = world.shots.launch(stats.speed >= FAST_SHOT_SPEED ? FAST_SHOT : SLOW_SHOT, stats, cause, enemy, along);
  const muzzle = Math.max(0, world.grid.trace(enemy, along, enemy.radius) - 0.05);
  shot.x += along.x * muzzle;
  shot.z += along.z * muzzle;
  enemy.firedTick = world.run.tick;
  shot.damage = attack.damage * enemy.damageScale;
  shot.speed *= threatRules(world.run.threat).shotSpeed;
  world.events.push({ tick: world.run.tick, type: 'enemyFired', source: enemy.kind, x: shot.x, z: shot.z });
}

const lead: Vec = { x: 0, z: 1 };

/** The direction in which a shot at `speed` meets a player who keeps `share` of their present velocity. */
export function leadPlayer(world: World, enemy: Enemy, speed: number, share: number): Vec {
  const { player } = world;
  const ticks = (gapToPlayer(world, enemy) / speed) * TICKS_PER_SECOND * share;
  return normalize(
    lead,
    player.x + (player.x - player.previous.x) * ticks - enemy.x,
    player.z + (player.z - player.previous.z) * ticks - enemy.z,
  );
}

/** Ends the current attack and starts its cooldown. */
export function endAttack(enemy: Enemy): void {
  const { attack } = enemy;
  if (!attack) return;
  enemy.cooldowns[enemy.definition.attacks.indexOf(attack)] = attack.cooldown;
  enemy.state = attack.recovery > 0 ? 'recover' : 'move';
  enemy.timer = attack.recovery;
  enemy.attack = null;
  if (attack.contact) {
    enemy.drive.x = 0;
    enemy.drive.z = 0;
  }
}

/** A short, straight leap that hurts on contact. It starts when the player is within its length. */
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
    aim: (world, enemy) => leadPlayer(world, enemy, LUNGE_LEAD_SPEED, world.random.int(0, 1)),
    ready: withinSight(metres * 0.75),
  });
}

/** `count` unit vectors, evenly spaced and starting at `first`. */
export function ringOf(first: Vec, count: number): Vec[] {
  return Array.from({ length: count }, (_, i) => rotate({ x: 0, z: 0 }, first, (i * 2 * Math.PI) / count));
}
