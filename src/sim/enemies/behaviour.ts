import { drainEnemy } from '../combat/damage';
import { markBlast } from '../combat/hazards';
import { retain } from '../math/lists';
import { seconds, TICK_SECONDS } from '../math/scalar';
import { distance, length, normalize, turnToward, type Vec } from '../math/vector';
import { dropPickup } from '../rooms/pickups';
import { threatRules } from '../run/threat';
import type { World } from '../run/world';
import { endAttack } from './attacks';
import type { Attack } from './definition';
import { ELITE_PARTS } from './elites';
import type { Enemy } from './enemy';

/** Enemies look about this often, each on its own tick. */
const THINK_TICKS = 6;
const GRIP = 0.14;
const STUCK_TICKS = seconds(1.2);
const SHOVE_SPEED = 5;
const BOSS_SLOW_SHARE = 0.4;
const DEATH_BURST = { radius: 3, damage: 20, ticks: seconds(0.9) } as const;
const REPAIR_KIT = { chance: 0.012, hull: 15 } as const;
/** An attack starts only when the enemy faces the player to within this cosine. */
const FACING_TO_ATTACK = 0.9;
const toPlayer: Vec = { x: 0, z: 1 };

function walk(world: World, enemy: Enemy, pace: number): void {
  const slow = enemy.slowTicks > 0 ? world.loadout.mods.cryo * (enemy === world.boss ? BOSS_SLOW_SHARE : 1) : 0;
  const speed = enemy.definition.speed * enemy.traits.speed * (1 - slow) * pace;
  enemy.drive.x += (enemy.wish.x * speed - enemy.drive.x) * GRIP;
  enemy.drive.z += (enemy.wish.z * speed - enemy.drive.z) * GRIP;
}

/** An enemy that pushes without moving breaks the props beside it and shoves itself sideways. */
function breakFree(world: World, enemy: Enemy): void {
  const { wish, previous } = enemy;
  const trying = wish.x * wish.x + wish.z * wish.z > 0.5;
  const blocked = length(enemy.x - previous.x, enemy.z - previous.z) < 0.15 * enemy.definition.speed * TICK_SECONDS;
  enemy.stuckTicks = trying && blocked ? enemy.stuckTicks + THINK_TICKS : 0;
  if (enemy.stuckTicks < STUCK_TICKS) return;
  enemy.stuckTicks = 0;
  enemy.side = -enemy.side;
  enemy.push.x = -wish.z * enemy.side * SHOVE_SPEED;
  enemy.push.z = wish.x * enemy.side * SHOVE_SPEED;
  for (const prop of world.props) if (distance(prop, enemy) < prop.radius + enemy.radius + 0.3) prop.hp = 0;
}

function startAttack(world: World, enemy: Enemy): void {
  const { attacks } = enemy.definition;
  for (let i = 0; i < attacks.length; i++) {
    const attack = attacks[i] as Attack;
    if ((enemy.cooldowns[i] as number) > 0 || !attack.ready(world, enemy)) continue;
    if (attack.contact) {
      if (enemy.facing.x * toPlayer.x + enemy.facing.z * toPlayer.z < FACING_TO_ATTACK) continue;
      Object.assign(enemy.facing, attack.aim?.(world, enemy) ?? toPlayer);
    }
    enemy.attack = attack;
    enemy.state = 'windup';
    enemy.timer = attack.windup;
    const { kind: source, id: unit, x, z } = enemy;
    world.events.push({ tick: world.run.tick, type: 'telegraph', source, label: attack.label, unit, x, z });
    return;
  }
}

function releaseAttack(world: World, enemy: Enemy, attack: Attack): void {
  const { kind: source, id: unit, x, z } = enemy;
  const event = { tick: world.run.tick, type: 'attack' as const, source, attack: attack.name, count: 1, unit, x, z };
  world.events.push(event);
  enemy.state = 'attack';
  enemy.firedTick = world.run.tick;
  enemy.timer = attack.duration;
  event.count = attack.release?.(world, enemy, attack) ?? 1;
  if (attack.name === 'deploy') Object.assign(event, { dronesAlive: dronesAlive(world) });
}

function continueAttack(world: World, enemy: Enemy, attack: Attack): void {
  if (enemy.state === 'windup' && --enemy.timer === 0) releaseAttack(world, enemy, attack);
  if (enemy.state === 'attack' && attack.contact) {
    enemy.drive.x = enemy.facing.x * attack.contact.speed;
    enemy.drive.z = enemy.facing.z * attack.contact.speed;
  } else walk(world, enemy, attack.mobile ? 1 : 0);
  if (enemy.state !== 'attack') return;
  attack.during?.(world, enemy, attack);
  if (enemy.timer-- <= 0) endAttack(enemy);
}

function stepStatus(world: World, enemy: Enemy): void {
  if (enemy.slowTicks > 0) enemy.slowTicks--;
  if (enemy.burnTicks > 0) {
    enemy.burnTicks--;
    drainEnemy(world, enemy, enemy.burnPerSecond * TICK_SECONDS, enemy.burnSource);
  }
  const bossType = world.run.lastBossType;
  if (enemy !== world.boss || enemy.fierce || !bossType) return;
  enemy.fierce = enemy.hp < enemy.hpMax / 2 || threatRules(world.run.threat).bossesStartFierce;
  if (enemy.fierce) world.events.push({ tick: world.run.tick, type: 'bossFierce', bossType });
}

function stepEnemy(world: World, enemy: Enemy): void {
  const { attack, cooldowns, definition } = enemy;
  stepStatus(world, enemy);
  if (enemy.hp <= 0) return;
  for (let i = 0; i < cooldowns.length; i++) cooldowns[i] = Math.max(0, (cooldowns[i] as number) - enemy.traits.haste);
  if ((world.roomTick + enemy.id) % THINK_TICKS === 0) {
    enemy.seesPlayer = world.grid.sees(enemy, world.player);
    definition.steer(enemy.wish, world, enemy);
    if (enemy.state === 'move') breakFree(world, enemy);
  }
  normalize(toPlayer, world.player.x - enemy.x, world.player.z - enemy.z);
  const aiming = attack ? enemy.state === 'windup' && enemy.timer > attack.lock : enemy.state !== 'stunned';
  if (aiming) turnToward(enemy.facing, toPlayer, definition.turnRate * TICK_SECONDS);
  if (attack) continueAttack(world, enemy, attack);
  else if (enemy.state === 'move') {
    walk(world, enemy, 1);
    startAttack(world, enemy);
  } else {
    walk(world, enemy, 0);
    if (--enemy.timer <= 0) enemy.state = 'move';
  }
}

export function dronesAlive(world: World): number {
  return world.enemies.reduce((count, enemy) => count + (enemy.kind === 'drone' ? 1 : 0), 0);
}

export function stepEnemies(world: World): void {
  for (let i = 0, count = world.enemies.length; i < count; i++) stepEnemy(world, world.enemies[i] as Enemy);
}

function bury(world: World, enemy: Enemy): void {
  const { run } = world;
  const { kind, radius, x, z, lastSource: source } = enemy;
  world.physics.remove(enemy);
  run.tally.kills++;
  world.events.push({ tick: run.tick, type: 'enemyKilled', kind, radius, boss: enemy === world.boss, source, x, z });
  enemy.definition.onDeath?.(world, enemy);
  if (enemy.elite) dropPickup(world, 'parts', ELITE_PARTS, enemy);
  if (enemy.traits.burstsOnDeath) {
    const blast = {
      radius: DEATH_BURST.radius,
      toEnemies: DEATH_BURST.damage,
      toPlayer: DEATH_BURST.damage * enemy.damageScale,
      knock: 12,
    };
    markBlast(world, enemy, blast, DEATH_BURST.ticks, { source: kind, attack: 'blast' }, 'FUSE');
  }
  // Minions drop nothing, so a carrier cannot be farmed.
  if (enemy.definition.recruit && threatRules(run.threat).repairKits && world.random.chance(REPAIR_KIT.chance)) {
    dropPickup(world, 'repair', REPAIR_KIT.hull, enemy);
  }
}

const isAlive = (enemy: Enemy): boolean => enemy.hp > 0;

export function removeDeadEnemies(world: World): void {
  if (world.enemies.every(isAlive)) return;
  // Drones die with their carrier.
  if (world.boss && world.boss.hp <= 0) for (const enemy of world.enemies) enemy.hp = 0;
  for (const enemy of world.enemies) if (enemy.hp <= 0) bury(world, enemy);
  retain(world.enemies, isAlive);
}
