import { isInLane } from '../../core/attack';
import { EnemyIn } from '../../core/enemy';
import { Fighter } from '../../core/fighter';
import { HEAVY_FORCE } from '../../core/hit';
import { at } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { length, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import { Prop } from '../../core/prop';
import type { Unit } from '../../core/unit';
import type { Enemy, World } from '../../core/world';
import { endAttack } from '../enemies/attacks';
import { runHooks } from '../hooks';
import { drain, hurt, knockFrom } from './hits';
import { ownerOf } from './sides';

const CONTACT_PAUSE_TICKS = seconds(0.6);
const SLAM = { minSpeed: 7, damagePerSpeed: 1.6 } as const;
const BOWL_KNOCK = 20;
/** How far past its own radius a wall must be for a body to count as heading into it. */
const HEAD_ON_METRES = 0.7;
const along: Vec = { x: 0, z: 1 };

/** A machine that is thrown at the edge of a pit, `metres` along its way, goes over it. */
function fallsIn(world: World, enemy: Enemy, metres: number): boolean {
  const { walls, cover } = world.room;
  const beyond = { x: enemy.x + along.x * (metres + 0.1), z: enemy.z + along.z * (metres + 0.1) };
  if (cover.isSolidAt(beyond) || enemy.isBoss || enemy.hovers || enemy.hp <= 0) return false;
  drain(world, enemy, enemy.hp, { source: 'pit', attack: 'slam', unit: enemy.id });
  const { kind, x, z } = enemy;
  const last = { kind, elite: enemy.elite, from: { x, z }, facing: { ...enemy.facing } };
  world.events.push({ tick: world.run.tick, type: 'fell', ...last, ...at(walls.centres, walls.cellAt(beyond)) });
  return true;
}

function meetWall(world: World, enemy: Enemy): void {
  const onWall = enemy.state === 'attack' && enemy.attack?.onWall;
  if (onWall) {
    onWall(world, enemy);
    return;
  }
  const speed = length(enemy.push.x, enemy.push.z);
  if (speed < SLAM.minSpeed) return;
  along.x = enemy.push.x / speed;
  along.z = enemy.push.z / speed;
  const reach = enemy.radius + HEAD_ON_METRES;
  const metres = world.room.walls.trace(enemy, along, reach);
  if (metres >= reach || fallsIn(world, enemy, metres)) return;
  enemy.push.x = 0;
  enemy.push.z = 0;
  world.events.push({ tick: world.run.tick, type: 'slammed', heavy: false, x: enemy.x, z: enemy.z });
  const cause = { source: 'slam', attack: 'slam', unit: enemy.id };
  hurt(
    world,
    enemy,
    speed * SLAM.damagePerSpeed * (ownerOf(world, cause, enemy)?.loadout.stats.slamScale ?? 1),
    cause,
    HEAVY_FORCE,
  );
}

function meetMech(world: World, fighter: Fighter, mech: Mech): void {
  const { ram } = mech.frame;
  if ((mech.dashTicks > 0 || (ram && mech.boosting)) && !mech.dashedInto.includes(fighter.id)) {
    mech.dashedInto.push(fighter.id);
    if (ram) {
      world.events.push({ tick: world.run.tick, type: 'slammed', heavy: false, x: fighter.x, z: fighter.z });
      hurt(world, fighter, ram.damage, { source: mech.build.frame, attack: 'ram', unit: mech.id }, HEAVY_FORCE);
      knockFrom(fighter, mech, ram.knock * mech.loadout.stats.knockScale);
    }
    runHooks(world, mech, 'dashedInto', fighter);
  }
  if (!isEnemy(fighter) || fighter.state !== 'attack' || !fighter.attack?.contact || fighter.hp <= 0) return;
  const { damage, name, contact } = fighter.attack;
  // A wall or a knock can carry the body out of the lane that it showed. There it does no harm.
  if (world.run.tick >= fighter.contactReadyTick && isInLane(fighter.lane, mech)) {
    fighter.contactReadyTick = world.run.tick + CONTACT_PAUSE_TICKS;
    hurt(world, mech, damage * fighter.damageScale, { source: fighter.kind, attack: name, unit: fighter.id });
    knockFrom(mech, fighter, contact.knock);
  }
  // Ending here makes one attack one hit, and keeps a heavy body from pressing a pinned mech into the wall.
  endAttack(fighter);
}

function isEnemy(unit: Unit): unit is Enemy {
  return unit instanceof EnemyIn;
}

function meet(world: World, unit: Unit, other: Unit | null): void {
  if (other instanceof Mech && unit instanceof Fighter && unit.hostile !== other.hostile) meetMech(world, unit, other);
  else if (!isEnemy(unit)) return;
  else if (other === null) meetWall(world, unit);
  else if (unit.isBoss && other instanceof Prop) {
    other.hp = 0;
    knockFrom(other, unit, unit.state === 'attack' ? BOWL_KNOCK : 1);
  }
}

/** Acts on the contacts that Havok reported for this tick. */
export function stepContacts(world: World): void {
  world.physics.forEachContact(world, meet);
}
