import type { PartIn } from '../../core/enemy';
import type { Fighter } from '../../core/fighter';
import { retain } from '../../core/math/lists';
import type { Enemy, World } from '../../core/world';
import { endAttack } from '../enemies/attacks';
import { report, runHooks } from '../hooks';
import { dropPickup, dropSalvage } from '../rooms/pickups';
import { markBlast } from './hazards';
import { ownerOf } from './sides';

const REPAIR_KIT = { chance: 0.032, hull: 15, hullFromBoss: 60 } as const;

const isStanding = (fighter: Fighter): boolean => fighter.hp > 0;

function announceKill(world: World, fighter: Fighter, kind: string, elite: string | null = null): void {
  const { radius, isBoss: boss, lastCause, x, z } = fighter;
  world.run.tally.kills++;
  const owner = ownerOf(world, lastCause, fighter);
  report(world, owner, { tick: world.run.tick, type: 'enemyKilled', kind, elite, radius, boss, source: lastCause.source, x, z });
}

function removeEnemy(world: World, enemy: Enemy): void {
  const { kind, definition, traits } = enemy;
  world.physics.remove(enemy);
  if (enemy.withdrawn) return;
  announceKill(world, enemy, kind, enemy.elite);
  if (definition.recruit) dropSalvage(world, definition.recruit.cost, enemy);
  for (const part of enemy.parts) part.hp = 0;
  for (const mount of enemy.mounts) endAttack(mount);
  if (world.boss) world.wrecks.push({ x: enemy.x, z: enemy.z });
  definition.onDeath?.(world, enemy);
  if (enemy.bounty > 0) dropPickup(world, 'parts', enemy.bounty, enemy);
  if (traits.deathBlast) {
    const { radius, damage, knock, ticks } = traits.deathBlast;
    const blast = { radius, toHostile: damage, toFriendly: damage * enemy.damageScale, knock };
    markBlast(world, enemy, blast, ticks, { source: kind, attack: 'blast' }, 'FUSE');
  }
  if (enemy.isBoss && world.threat.repairKits) dropPickup(world, 'repair', REPAIR_KIT.hullFromBoss, enemy);
  // Minions drop nothing, so a carrier cannot be farmed.
  if (definition.recruit && world.threat.repairKits && world.random.chance(REPAIR_KIT.chance)) {
    dropPickup(world, 'repair', REPAIR_KIT.hull, enemy);
  }
}

function removeBrokenParts(world: World, enemy: Enemy): void {
  for (let i = 0; i < enemy.parts.length; i++) {
    const part = enemy.parts[i] as PartIn<World>;
    if (part.hp > 0 || part.gone) continue;
    part.gone = true;
    world.events.push({ tick: world.run.tick, type: 'partDestroyed', part: part.name, x: part.x, z: part.z });
    dropPickup(world, 'parts', part.piece.parts, part);
    endAttack(part);
  }
}

/** Shows each fallen enemy to its killer's upgrades, and then those that these kill in turn. */
function claimKills(world: World): void {
  for (let claimed = true; claimed; ) {
    claimed = false;
    for (let i = 0; i < world.enemies.length; i++) {
      const enemy = world.enemies[i] as Enemy;
      if (enemy.hp > 0 || enemy.claimed || enemy.withdrawn) continue;
      claimed = enemy.claimed = true;
      const killer = ownerOf(world, enemy.lastCause, enemy);
      if (killer) runHooks(world, killer, 'killed', enemy);
    }
  }
}

/** Takes out every fighter whose health is gone, but for the pilot's mech. Returns whether there was one. */
export function removeFallen(world: World): boolean {
  const { mechs, player } = world;
  let mechFell = false;
  for (const mech of mechs) mechFell ||= mech !== player && mech.hp <= 0;
  if (!mechFell && world.hostiles.every(isStanding)) return false;
  claimKills(world);
  for (let i = 0; i < world.enemies.length; i++) {
    const enemy = world.enemies[i] as Enemy;
    removeBrokenParts(world, enemy);
    if (enemy.hp <= 0) removeEnemy(world, enemy);
  }
  for (const mech of mechs) {
    if (mech === player || mech.hp > 0) continue;
    world.physics.remove(mech);
    if (mech.hostile) announceKill(world, mech, mech === world.rival ? world.rival.name : mech.build.frame);
  }
  for (const list of [world.enemies, world.hostiles, world.friendlies, mechs] as Fighter[][]) {
    retain(list, (fighter) => fighter === player || isStanding(fighter));
  }
  return true;
}
