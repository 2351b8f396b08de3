import { AIM_STEPS_PER_METRE, MOVE_STEPS } from '../../core/command';
import { TICK_SECONDS } from '../../core/math/scalar';
import { length, normalize } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import type { World } from '../../core/world';
import { speedScaleOf } from '../combat/statuses';
import { report } from '../hooks';

function spendFuel(world: World, mech: Mech, amount: number): void {
  mech.build.fuel = Math.max(0, mech.build.fuel - amount);
  if (mech.build.fuel > 0) return;
  mech.fuelLocked = true;
  report(world, mech, { tick: world.run.tick, type: 'fuelEmpty' });
}

function startDash(world: World, mech: Mech): void {
  const { stats } = mech.loadout;
  if (!mech.moving) Object.assign(mech.heading, mech.facing);
  mech.dashTicks = stats.dashTicks;
  mech.dashTick = world.run.tick;
  mech.dashedInto.length = 0;
  report(world, mech, { tick: world.run.tick, type: 'dashStarted', x: mech.x, z: mech.z });
  spendFuel(world, mech, stats.dashFuel);
}

export function stepMovement(world: World, mech: Mech): void {
  const { command, build } = mech;
  const { stats } = mech.loadout;
  if (command.aimX !== 0 || command.aimZ !== 0) {
    normalize(mech.facing, command.aimX, command.aimZ);
    mech.aimMetres = length(command.aimX, command.aimZ) / AIM_STEPS_PER_METRE;
  }
  if (mech.dashTicks > 0 && --mech.dashTicks === 0) {
    report(world, mech, { tick: world.run.tick, type: 'dashEnded', x: mech.x, z: mech.z });
  }
  const throttle = Math.min(1, length(command.moveX, command.moveZ) / MOVE_STEPS);
  const tapped = command.boost && !mech.boostHeld;
  mech.boostHeld = command.boost;
  mech.moving = throttle > 0;
  if (build.fuel >= stats.restartFuel) mech.fuelLocked = false;
  if (mech.dashTicks === 0) {
    if (mech.moving) normalize(mech.heading, command.moveX, command.moveZ);
    if (tapped && !mech.fuelLocked && build.fuel >= stats.dashFuel) startDash(world, mech);
  }
  const dashing = mech.dashTicks > 0;
  mech.boosting = !dashing && command.boost && mech.moving && !mech.fuelLocked;
  if (mech.boosting) spendFuel(world, mech, stats.boostFuelPerSecond * TICK_SECONDS);
  else if (!dashing) {
    const rate = mech.moving ? stats.walkingFuelPerSecond : stats.standingFuelPerSecond;
    build.fuel = Math.min(stats.fuelMax, build.fuel + rate * stats.refuelScale * TICK_SECONDS);
  }
  const walking = stats.speed * speedScaleOf(mech) * throttle * (mech.boosting ? stats.boostSpeedScale : 1);
  const speed = dashing ? stats.dashSpeed : walking;
  const grip = dashing ? 1 : stats.grip;
  mech.drive.x += (mech.heading.x * speed - mech.drive.x) * grip;
  mech.drive.z += (mech.heading.z * speed - mech.drive.z) * grip;
}
