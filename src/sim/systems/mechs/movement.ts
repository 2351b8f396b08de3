import { AIM_STEPS_PER_METRE, MOVE_STEPS } from '../../core/command';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import { length, normalize, pointAt, turnToward, type Vec } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import type { World } from '../../core/world';
import { speedScaleOf } from '../combat/statuses';
import { report } from '../hooks';
import { land, soar, takeOff } from './leap';

/** A ram that goes on can hit the same foe again this often. */
const RAM_GAP_TICKS = seconds(0.75);
/** Tracks reverse, rather than turn, toward a direction this far behind: the cosine of the angle. */
const REVERSE_COSINE = -0.6;
/** How fast a hovering mech that is left over a pit slides back to the floor, in m/s. */
const SLIDE_SPEED = 3;

const wish: Vec = { x: 0, z: 1 };

export function spendFuel(world: World, mech: Mech, amount: number): void {
  mech.build.fuel = Math.max(0, mech.build.fuel - amount);
  if (mech.build.fuel > 0) return;
  mech.fuelLocked = true;
  report(world, mech, { tick: world.run.tick, type: 'fuelEmpty' });
}

function startDash(world: World, mech: Mech): void {
  const { stats } = mech.loadout;
  if (!mech.moving) Object.assign(mech.heading, mech.facing);
  else Object.assign(mech.heading, wish);
  if (mech.frame.leap) takeOff(world, mech);
  mech.dashTicks = stats.dashTicks;
  mech.dashTick = world.run.tick;
  mech.dashedInto.length = 0;
  report(world, mech, { tick: world.run.tick, type: 'dashStarted', x: mech.x, z: mech.z });
  spendFuel(world, mech, stats.dashFuel);
}

function steer({ heading, loadout }: Mech): void {
  const { turnRate } = loadout.stats;
  if (heading.x * wish.x + heading.z * wish.z < REVERSE_COSINE) normalize(heading, -heading.x, -heading.z);
  turnToward(heading, wish, turnRate > 0 ? turnRate * TICK_SECONDS : Math.PI);
}

/** Notes where the mech stands, and for how long. */
function stand(world: World, mech: Mech): void {
  const onFloor = !world.room.walls.isSolidAt(mech);
  if (onFloor) {
    mech.footing.x = mech.x;
    mech.footing.z = mech.z;
  } else if (!mech.moving) {
    pointAt(wish, mech, mech.footing);
    mech.push.x = wish.x * SLIDE_SPEED;
    mech.push.z = wish.z * SLIDE_SPEED;
  }
  mech.stillTicks = onFloor && !mech.moving && mech.dashTicks === 0 ? mech.stillTicks + 1 : 0;
  const planted = mech.stillTicks >= (mech.frame.plant?.ticks ?? Infinity);
  if (planted && !mech.planted) report(world, mech, { tick: world.run.tick, type: 'planted', x: mech.x, z: mech.z });
  mech.planted = planted;
}

export function stepMovement(world: World, mech: Mech): void {
  const { command, build } = mech;
  const { stats } = mech.loadout;
  if (command.aimX !== 0 || command.aimZ !== 0) {
    normalize(mech.facing, command.aimX, command.aimZ);
    mech.aimMetres = length(command.aimX, command.aimZ) / AIM_STEPS_PER_METRE;
  }
  if (mech.dashTicks > 0 && --mech.dashTicks === 0) {
    if (mech.frame.leap) land(world, mech, mech.frame.leap);
    report(world, mech, { tick: world.run.tick, type: 'dashEnded', x: mech.x, z: mech.z });
  }
  const throttle = Math.min(1, length(command.moveX, command.moveZ) / MOVE_STEPS);
  const tapped = command.boost && !mech.boostHeld;
  mech.boostHeld = command.boost;
  mech.moving = throttle > 0;
  if (build.fuel >= stats.restartFuel) mech.fuelLocked = false;
  if (mech.dashTicks === 0) {
    normalize(wish, command.moveX, command.moveZ);
    if (mech.moving) steer(mech);
    if (world.roomTick % RAM_GAP_TICKS === 0) mech.dashedInto.length = 0;
    if (tapped && !mech.fuelLocked && build.fuel >= stats.dashFuel) startDash(world, mech);
    else if (tapped) report(world, mech, { tick: world.run.tick, type: 'dashRefused' });
  }
  const dashing = mech.dashTicks > 0;
  mech.boosting = !dashing && command.boost && mech.moving && !mech.fuelLocked;
  if (mech.boosting) spendFuel(world, mech, stats.boostFuelPerSecond * TICK_SECONDS);
  else if (!dashing) {
    const rate = mech.moving ? stats.walkingFuelPerSecond : stats.standingFuelPerSecond;
    build.fuel = Math.min(
      stats.fuelMax,
      build.fuel + rate * stats.refuelScale * (mech.hostile ? 1 : world.threat.refuel) * TICK_SECONDS,
    );
  }
  if (mech.airborne) {
    mech.stillTicks = 0;
    soar(mech);
    return;
  }
  stand(world, mech);
  const walking = stats.speed * mech.pace * speedScaleOf(mech) * throttle * (mech.boosting ? stats.boostSpeedScale : 1);
  const speed = dashing ? stats.dashSpeed : walking;
  const grip = dashing ? 1 : stats.grip;
  mech.drive.x += (mech.heading.x * speed - mech.drive.x) * grip;
  mech.drive.z += (mech.heading.z * speed - mech.drive.z) * grip;
}
