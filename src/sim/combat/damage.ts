import type { Enemy } from '../enemies/enemy';
import type { Cause } from '../events';
import { seconds } from '../math/scalar';
import { distance, pointAt, type Vec } from '../math/vector';
import { takeDamage } from '../mech/resources';
import { knock } from '../physics/unit';
import type { World } from '../run/world';

const STATUS_TICKS = seconds(2);
const POINT_BLANK_METRES = 5;
const SECOND_WIND_HULL = 1;
const away: Vec = { x: 0, z: 1 };

export function hurtPlayer(world: World, baseAmount: number, cause: Cause): void {
  const { run, player } = world;
  const { mech, tally, tick } = run;
  const { mods } = world.loadout;
  if (player.hitsBlocked < mods.aegis) {
    player.hitsBlocked++;
    world.events.push({ tick, type: 'hitBlocked', x: player.x, z: player.z });
    return;
  }
  const amount = baseAmount * (1 - mods.ablative) * (run.assists.damage / 100);
  const { armor: armorBefore, hull: hullBefore } = mech;
  takeDamage(mech, amount);
  if (run.invulnerable) mech.hull = Math.max(mech.hull, Math.min(1, hullBefore));
  else if (mech.hull <= 0 && mods.secondWind > 0 && run.secondWindSector !== run.sector) {
    run.secondWindSector = run.sector;
    mech.hull = Math.min(SECOND_WIND_HULL, hullBefore);
    player.hitsBlocked -= mods.secondWind;
  }
  player.hitTick = tick;
  tally.taken[cause.source] = (tally.taken[cause.source] ?? 0) + amount;
  if (hullBefore > 0) tally.lastHit = { source: cause.source, attack: cause.attack };
  world.events.push({ tick, type: 'playerHit', ...cause, amount, armorBefore, armor: mech.armor, hullBefore, hull: mech.hull });
}

/** Takes health from an enemy and credits `source`, with no bonus, status or feedback. */
export function drainEnemy(world: World, enemy: Enemy, amount: number, source: string): void {
  if (enemy.hp <= 0) return;
  const { dealt } = world.run.tally;
  const lost = Math.min(enemy.hp, amount);
  enemy.hp -= lost;
  enemy.lastSource = source;
  dealt[source] = (dealt[source] ?? 0) + lost;
}

export function hurtEnemy(world: World, enemy: Enemy, baseAmount: number, source: string): void {
  if (enemy.hp <= 0) return;
  const { mods } = world.loadout;
  let amount = baseAmount * enemy.traits.damageTaken;
  if (mods.pointBlank > 0 && distance(enemy, world.player) < POINT_BLANK_METRES + enemy.radius) amount *= 1 + mods.pointBlank;
  if (enemy.burnTicks > 0 || enemy.slowTicks > 0) amount *= 1 + mods.thermalShock;
  drainEnemy(world, enemy, amount, source);
  if (enemy !== world.boss && enemy.hp < enemy.hpMax * mods.executioner) drainEnemy(world, enemy, enemy.hp, 'executioner');
  if (mods.incendiary > 0) ignite(enemy, mods.incendiary, 'incendiary');
  if (mods.cryo > 0) enemy.slowTicks = STATUS_TICKS;
  enemy.hitTick = world.run.tick;
  world.events.push({ tick: world.run.tick, type: 'unitHit', unit: enemy.id, amount, source, x: enemy.x, z: enemy.z });
}

/** The hottest fire wins; any fire renews the time. */
export function ignite(enemy: Enemy, damagePerSecond: number, source: string): void {
  if (enemy.burnTicks === 0 || damagePerSecond > enemy.burnPerSecond) {
    enemy.burnPerSecond = damagePerSecond;
    enemy.burnSource = source;
  }
  enemy.burnTicks = STATUS_TICKS;
}

export function knockEnemy(enemy: Enemy, along: Vec, speed: number): void {
  knock(enemy, along, speed * enemy.traits.knockTaken);
}

export function knockEnemyFrom(enemy: Enemy, origin: Vec, speed: number): void {
  knockEnemy(enemy, pointAt(away, origin, enemy), speed);
}
