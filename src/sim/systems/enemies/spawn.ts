import { CORE, EnemyIn, PartIn, PLAIN_TRAITS } from '../../core/enemy';
import { Poise } from '../../core/fighter';
import { lookUp } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { pointAt, rotate, type Vec } from '../../core/math/vector';
import { nearestOf } from '../../core/targeting';
import type { Enemy, World } from '../../core/world';
import { enterPhase } from './phases';

/** Puts each part where it rides on its boss. */
export function carryParts({ mounts, facing, x, z }: Enemy): void {
  for (const part of mounts) {
    const [right, ahead] = part.piece.at;
    part.previous.x = part.x;
    part.previous.z = part.z;
    part.x = x + facing.z * right + facing.x * ahead;
    part.z = z - facing.x * right + facing.z * ahead;
  }
}

function fitParts(world: World, boss: Enemy, hpScale: number): void {
  const core = { hp: Infinity, radius: boss.radius, at: [0, 0], parts: 0 } as const;
  for (const [name, piece] of Object.entries({ ...boss.definition.parts, [CORE]: core })) {
    const part = new PartIn(world.nextId++, name, piece, boss);
    part.hp = part.hpMax = piece.hp * hpScale;
    boss.mounts.push(part);
    if (piece !== core) boss.parts.push(part);
  }
  carryParts(boss);
}

/** `id` is an enemy's or a boss's. */
export function spawnEnemy(world: World, id: string, place: Readonly<Vec>, elite: string | null = null): Enemy {
  const { content } = world;
  const definition = content.enemies[id] ?? lookUp(content.bosses, id);
  const traits = elite ? lookUp(definition.boss ? content.bossTraits : content.elites, elite) : PLAIN_TRAITS;
  const target = nearestOf(world.friendlies, place, Infinity) ?? world.player;
  const enemy: Enemy = new EnemyIn(world.nextId++, id, definition, place, elite, traits, target);
  const growth = definition.growth(world.run.sector - 1);
  enemy.hp = enemy.hpMax = definition.hp * growth.hp * traits.hp;
  enemy.damageScale = growth.damage;
  enemy.shield = definition.shield * growth.hp;
  enemy.poise = new Poise(enemy, definition.stability * growth.hp * traits.hp);
  // Nothing is staggered before it has arrived.
  enemy.poise.resistTicks = enemy.timer;
  pointAt(enemy.facing, enemy, target);
  if (definition.boss) fitParts(world, enemy, growth.hp);
  enterPhase(enemy, 0);
  enemy.side = world.random.chance(0.5) ? 1 : -1;
  // So that the members of a squad do not all attack on one tick.
  if (definition.recruit) enemy.cooldowns.fill(world.random.int(0, seconds(1)));
  world.enemies.push(enemy);
  world.hostiles.push(enemy, ...enemy.parts);
  world.physics.add(enemy, definition.boss);
  world.events.push({ tick: world.run.tick, type: 'enemySpawned', kind: enemy.kind, x: enemy.x, z: enemy.z });
  return enemy;
}

/** Spawns `count` minions in a ring round a parent, drawn in wherever a wall is in the way. */
export function spawnAround(world: World, parent: Enemy, kind: string, count: number): void {
  const { radius } = lookUp(world.content.enemies, kind);
  for (let i = 0; i < count; i++) {
    const along = rotate({ x: 0, z: 0 }, parent.facing, (i * 2 * Math.PI) / count);
    const metres = Math.max(0, world.room.walls.trace(parent, along, parent.radius + 2 * radius) - radius);
    spawnEnemy(world, kind, { x: parent.x + along.x * metres, z: parent.z + along.z * metres });
  }
}
