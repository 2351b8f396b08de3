import { EnemyIn, Part, PLAIN_TRAITS } from '../../core/enemy';
import { Poise } from '../../core/fighter';
import { lookUp } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { pointAt, rotate, type Vec } from '../../core/math/vector';
import { nearestOf } from '../../core/targeting';
import type { Enemy, World } from '../../core/world';
import { enterPhase } from './phases';

/** Puts each part where it rides on its boss. */
export function carryParts({ parts, facing, x, z }: Enemy): void {
  for (const part of parts) {
    const [right, ahead] = part.definition.at;
    part.previous.x = part.x;
    part.previous.z = part.z;
    part.x = x + facing.z * right + facing.x * ahead;
    part.z = z - facing.x * right + facing.z * ahead;
    Object.assign(part.facing, facing);
  }
}

/** `kind` is an enemy's id or a boss type. */
export function spawnEnemy(world: World, kind: string, place: Readonly<Vec>, elite: string | null = null): Enemy {
  const { content } = world;
  const definition = content.enemies[kind] ?? lookUp(content.bosses, kind);
  const traits = elite ? lookUp(content.elites, elite) : PLAIN_TRAITS;
  const target = nearestOf(world.friendlies, place, Infinity) ?? world.player;
  const enemy: Enemy = new EnemyIn(world.nextId++, kind, definition, place, elite, traits, target);
  const growth = definition.growth(world.run.sector - 1);
  enemy.hp = enemy.hpMax = definition.hp * growth.hp * traits.hp;
  enemy.damageScale = growth.damage;
  enemy.shield = definition.shield * growth.hp;
  enemy.poise = new Poise(enemy, definition.stability * growth.hp * traits.hp);
  // Nothing is staggered before it has arrived.
  enemy.poise.resistTicks = enemy.timer;
  enterPhase(enemy, 0);
  pointAt(enemy.facing, enemy, target);
  enemy.side = world.random.chance(0.5) ? 1 : -1;
  // So that the members of a squad do not all attack on one tick.
  if (definition.recruit) enemy.cooldowns.fill(world.random.int(0, seconds(1)));
  for (const [name, piece] of Object.entries(definition.parts)) {
    const part = new Part(world.nextId++, name, piece, place);
    part.hp = part.hpMax = piece.hp * growth.hp;
    part.poise = enemy.poise;
    enemy.parts.push(part);
  }
  carryParts(enemy);
  world.enemies.push(enemy);
  world.hostiles.push(enemy, ...enemy.parts);
  world.physics.add(enemy, definition.boss);
  world.events.push({ tick: world.run.tick, type: 'enemySpawned', kind, x: enemy.x, z: enemy.z });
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
