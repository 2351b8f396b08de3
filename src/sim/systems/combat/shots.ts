import type { Fighter } from '../../core/fighter';
import { CELL_METRES } from '../../core/grid';
import { DEGREES, FRACTION, TICK_SECONDS } from '../../core/math/scalar';
import { pointAt, rotate, turnToward, type Vec } from '../../core/math/vector';
import { Prop } from '../../core/prop';
import type { Shot } from '../../core/shot';
import { MAX_SWEEP, type Target } from '../../core/targetIndex';
import { nearestOf } from '../../core/targeting';
import type { World } from '../../core/world';
import { expireShot, finishShot, hitFighter, hitProp, hitWall } from './impacts';
import { foesOf } from './sides';

const WALL_GAP = 0.01;
const HOMING_REACH = 9;
const CRAWL_SPEED = 4;
const toward: Vec = { x: 0, z: 1 };
/** The sweep in hand. Its lengths live in fields because numbers passed between functions would become garbage. */
const sweep = { length: FRACTION, targetRadius: FRACTION };

/** Shortens the sweep to where it first touches a circle, if it does. */
function touches(shot: Shot, centre: Target): boolean {
  const x = centre.x - shot.x;
  const z = centre.z - shot.z;
  const reach = sweep.targetRadius + shot.radius;
  const ahead = x * shot.along.x + z * shot.along.z;
  const outside = x * x + z * z - reach * reach;
  const depth = ahead * ahead - outside;
  if (outside > 0 && (ahead <= 0 || depth < 0)) return false;
  const entry = outside > 0 ? ahead - Math.sqrt(depth) : 0;
  if (entry > sweep.length || shot.hasStruck(centre.id)) return false;
  sweep.length = entry;
  return true;
}

function firstTarget(world: World, shot: Shot, cell: number): Target | null {
  const { props, hostiles } = world.targets;
  let first: Target | null = null;
  for (let i = (props.counts[cell] as number) - 1; i >= 0; i--) {
    const prop = (props.cells[cell] as Prop[])[i] as Prop;
    sweep.targetRadius = prop.shotRadius;
    if (touches(shot, prop)) first = prop;
  }
  for (let i = shot.hostile ? -1 : (hostiles.counts[cell] as number) - 1; i >= 0; i--) {
    const foe = (hostiles.cells[cell] as Fighter[])[i] as Fighter;
    sweep.targetRadius = foe.shotRadius;
    if (foe.hp > 0 && touches(shot, foe)) first = foe;
  }
  for (let i = 0; shot.hostile && i < world.friendlies.length; i++) {
    const friend = world.friendlies[i] as Fighter;
    sweep.targetRadius = friend.shotRadius;
    if (touches(shot, friend)) first = friend;
  }
  return first;
}

/** Moves a shot by `sweep.length` or up to the first thing in its way, which it then hits. */
function sweepOnce(world: World, shot: Shot): void {
  const { along } = shot;
  const grid = shot.mods.phases > 0 ? world.room.tall : world.room.cover;
  const column = Math.floor(shot.x / CELL_METRES + grid.columns / 2);
  const row = Math.floor(grid.rows / 2 - shot.z / CELL_METRES);
  if (grid.isSolid(column, row)) {
    finishShot(world, shot);
    return;
  }
  const toColumn = Math.floor((shot.x + along.x * sweep.length) / CELL_METRES + grid.columns / 2);
  const toRow = Math.floor(grid.rows / 2 - (shot.z + along.z * sweep.length) / CELL_METRES);
  const leavesCell = toColumn !== column || toRow !== row;
  const nearWall = leavesCell && (grid.isSolid(toColumn, toRow) || grid.isSolid(column, toRow) || grid.isSolid(toColumn, row));
  const wall = nearWall && grid.clip(shot, along, sweep);
  if (wall) sweep.length = Math.max(0, sweep.length - WALL_GAP);
  const target = firstTarget(world, shot, row * grid.columns + column);
  shot.x += along.x * sweep.length;
  shot.z += along.z * sweep.length;
  shot.rangeLeft -= sweep.length;
  shot.flown += sweep.length;
  if (target instanceof Prop) hitProp(world, shot, target);
  else if (target) hitFighter(world, shot, target);
  else if (wall) hitWall(world, shot, grid);
}

/** Bounds the work of a shot that pierces a crowd or rattles in a corner. */
const MAX_SWEEPS_PER_TICK = 32;

function fly(world: World, shot: Shot): void {
  let left = Math.min(shot.rangeLeft, shot.speed * TICK_SECONDS);
  let { x, z } = shot;
  for (let i = 0; i < MAX_SWEEPS_PER_TICK && left > 1e-6 && !shot.spent; i++) {
    const { bouncesLeft } = shot;
    sweep.length = Math.min(left, MAX_SWEEP);
    sweepOnce(world, shot);
    left = Math.min(left - sweep.length, shot.rangeLeft);
    if (shot.kind.beam && (left <= 1e-6 || shot.spent || bouncesLeft !== shot.bouncesLeft)) {
      world.events.push({
        tick: world.run.tick,
        type: 'beam',
        look: shot.kind.look,
        hostile: shot.hostile,
        x,
        z,
        toX: shot.x,
        toZ: shot.z,
      });
      ({ x, z } = shot);
    }
  }
  if (!shot.spent && shot.rangeLeft <= 1e-6) expireShot(world, shot);
}

function steer(world: World, shot: Shot): boolean {
  const target = nearestOf(foesOf(world, shot), shot, HOMING_REACH, (foe) => !shot.hasStruck(foe.id));
  if (target) turnToward(shot.along, pointAt(toward, shot, target), shot.stats.homing * DEGREES * TICK_SECONDS);
  return target !== null;
}

function lob(world: World, shot: Shot): void {
  if (shot.rangeLeft > 0) {
    const metres = Math.min(shot.rangeLeft, shot.speed * TICK_SECONDS);
    shot.x += shot.along.x * metres;
    shot.z += shot.along.z * metres;
    shot.rangeLeft -= metres;
    shot.flown += metres;
  } else if (shot.lingerLeft-- <= 0) finishShot(world, shot);
  else if (shot.stats.homing > 0 && steer(world, shot)) {
    const metres = Math.max(0, world.room.walls.trace(shot, shot.along, CRAWL_SPEED * TICK_SECONDS) - WALL_GAP);
    shot.x += shot.along.x * metres;
    shot.z += shot.along.z * metres;
  }
}

export function stepShots(world: World): void {
  const { shots } = world;
  if (shots.count === 0) return;
  world.targets.rebuild(world.hostiles, world.props);
  for (let i = 0, count = shots.count; i < count; i++) {
    const shot = shots.at(i);
    if (shot.spent) continue;
    const { kind } = shot;
    shot.age++;
    if (kind.lobbed) lob(world, shot);
    else {
      if (shot.stats.homing > 0) steer(world, shot);
      if (kind.curve !== 0) rotate(shot.along, shot.along, kind.curve * DEGREES * TICK_SECONDS);
      if (kind.acceleration !== 0) shot.speed = Math.max(CRAWL_SPEED, shot.speed + kind.acceleration * TICK_SECONDS);
      fly(world, shot);
    }
    const armed = kind.fuse > 0 && !shot.spent && (!kind.lobbed || shot.rangeLeft <= 0);
    const near = armed && nearestOf(foesOf(world, shot), shot, kind.fuse);
    if (near && kind.lobbed) finishShot(world, shot);
    else if (near && !shot.hasStruck(near.id)) hitFighter(world, shot, near);
  }
  shots.recycleSpent();
}
