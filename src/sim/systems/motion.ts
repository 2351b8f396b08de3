import type { Grid } from '../core/grid';
import { TICKS_PER_SECOND } from '../core/math/scalar';
import type { Prop } from '../core/prop';
import type { Unit } from '../core/unit';
import type { Enemy, World } from '../core/world';
import { carryParts } from './enemies/spawn';

const PUSH_KEPT_PER_TICK = 0.88;
const PROP_SLIDE_KEPT_PER_TICK = 0.7;
const STILL_SPEED = 0.05;

function settle(speed: number): number {
  return Math.abs(speed) < STILL_SPEED ? 0 : speed;
}

function prepare(unit: Unit): void {
  unit.previous.x = unit.x;
  unit.previous.z = unit.z;
  unit.velocity.x = settle(unit.drive.x + unit.push.x);
  unit.velocity.z = settle(unit.drive.z + unit.push.z);
  unit.push.x = settle(unit.push.x * PUSH_KEPT_PER_TICK);
  unit.push.z = settle(unit.push.z * PUSH_KEPT_PER_TICK);
}

/** A heavy body can sink a light one into a wall. One whose centre gets in goes back to where it last stood. */
function contain(world: World, unit: Unit, walls: Grid): void {
  if (walls.isSolid(walls.columnAt(unit.x), walls.rowAt(unit.z))) world.physics.teleport(unit, unit.previous.x, unit.previous.z);
}

/** Lets Havok move every body by one tick. */
export function moveBodies(world: World): void {
  const { room, props, enemies, mechs } = world;
  for (let i = 0; i < props.length; i++) {
    const prop = props[i] as Prop;
    const coasting = prop.push.x === 0 && prop.push.z === 0 ? PROP_SLIDE_KEPT_PER_TICK * TICKS_PER_SECOND : 0;
    prop.drive.x = (prop.x - prop.previous.x) * coasting;
    prop.drive.z = (prop.z - prop.previous.z) * coasting;
    prepare(prop);
  }
  for (let i = 0; i < enemies.length; i++) prepare(enemies[i] as Enemy);
  for (const mech of mechs) prepare(mech);
  world.physics.step();
  for (let i = 0; i < props.length; i++) contain(world, props[i] as Prop, room.walls);
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i] as Enemy;
    if (!enemy.away) contain(world, enemy, room.walls);
    if (enemy.mounts.length > 0) carryParts(enemy);
  }
  for (const mech of mechs) if (!mech.airborne) contain(world, mech, mech.hovers ? room.cover : room.walls);
}
