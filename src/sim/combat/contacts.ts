import { endAttack } from '../enemies/attacks';
import { Enemy } from '../enemies/enemy';
import { seconds } from '../math/scalar';
import { length, pointAt, type Vec } from '../math/vector';
import { knock, type Unit } from '../physics/unit';
import { Prop } from '../rooms/prop';
import type { World } from '../run/world';
import { hurtEnemy, hurtPlayer, knockEnemyFrom } from './damage';

const CONTACT_PAUSE_TICKS = seconds(0.6);
const SLAM = { minSpeed: 7, damagePerSpeed: 1.6 } as const;
const RAM_KNOCK = 16;
const BOWL_KNOCK = 20;
/** How far past its own radius a wall must be for a body to count as heading into it. */
const HEAD_ON_METRES = 0.7;
const along: Vec = { x: 0, z: 1 };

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
  if (world.grid.trace(enemy, along, reach) >= reach) return;
  enemy.push.x = 0;
  enemy.push.z = 0;
  world.events.push({ tick: world.run.tick, type: 'slammed', heavy: false, x: enemy.x, z: enemy.z });
  hurtEnemy(world, enemy, speed * SLAM.damagePerSpeed * (1 + world.loadout.mods.wrecker), 'slam');
}

function meetPlayer(world: World, enemy: Enemy): void {
  const { player } = world;
  const { attack } = enemy;
  const ram = world.loadout.mods.ram;
  if (ram > 0 && player.dashTicks > 0 && !player.rammed.includes(enemy.id)) {
    player.rammed.push(enemy.id);
    hurtEnemy(world, enemy, ram, 'ram');
    knockEnemyFrom(enemy, player, RAM_KNOCK);
  }
  if (enemy.state !== 'attack' || !attack?.contact || enemy.hp <= 0) return;
  if (world.run.tick >= enemy.contactReadyTick) {
    enemy.contactReadyTick = world.run.tick + CONTACT_PAUSE_TICKS;
    hurtPlayer(world, attack.damage * enemy.damageScale, { source: enemy.kind, attack: attack.name, unit: enemy.id });
    knock(player, pointAt(along, enemy, player), attack.contact.knock);
  }
  // Ending here makes one attack one hit, and keeps a heavy body from pressing a pinned mech into the wall.
  endAttack(enemy);
}

function meet(world: World, unit: Unit, other: Unit | null): void {
  if (!(unit instanceof Enemy)) return;
  if (other === null) meetWall(world, unit);
  else if (other === world.player) meetPlayer(world, unit);
  else if (unit === world.boss && other instanceof Prop) {
    other.hp = 0;
    knock(other, pointAt(along, unit, other), unit.state === 'attack' ? BOWL_KNOCK : 1);
  }
}

/** Acts on the contacts that Havok reported for this tick. */
export function stepContacts(world: World): void {
  world.physics.forEachContact(world, meet);
}
