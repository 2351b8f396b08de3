import { AIM_STEPS_PER_METRE, type Command, MOVE_STEPS } from '../command';
import { seconds, TICK_SECONDS } from '../math/scalar';
import { length, normalize } from '../math/vector';
import type { World } from '../run/world';
import { FRAMES } from './mech';
import { addFuel } from './resources';

export const DASH = { fuel: 25, ticks: seconds(0.2), speed: 21 } as const;
const BOOST = { fuelPerSecond: 30, speedFactor: 1.55 } as const;
const FUEL = { walkingPerSecond: 12, standingPerSecond: 30, restart: 25 } as const;
/** The share of the gap to the wanted speed that one tick closes. */
const GRIP = 0.3;

export function walkSpeed(world: World): number {
  return FRAMES[world.run.mech.frame].speed * (1 + world.loadout.mods.servos);
}

export function dashCost(world: World): number {
  return DASH.fuel - world.loadout.mods.leanBurn;
}

function spendFuel(world: World, amount: number): void {
  const { mech, tick } = world.run;
  mech.fuel = Math.max(0, mech.fuel - amount);
  if (mech.fuel > 0) return;
  world.player.fuelLocked = true;
  world.events.push({ tick, type: 'fuelEmpty' });
}

function startDash(world: World): void {
  const { player, run } = world;
  if (!player.moving) Object.assign(player.heading, player.facing);
  player.dashTicks = DASH.ticks;
  player.dashTick = run.tick;
  player.rammed.length = 0;
  world.events.push({ tick: run.tick, type: 'dashStarted', x: player.x, z: player.z });
  spendFuel(world, dashCost(world));
}

export function stepMovement(world: World, command: Readonly<Command>): void {
  const { player, run } = world;
  if (command.aimX !== 0 || command.aimZ !== 0) {
    normalize(player.facing, command.aimX, command.aimZ);
    player.aimMetres = length(command.aimX, command.aimZ) / AIM_STEPS_PER_METRE;
  }
  if (player.dashTicks > 0 && --player.dashTicks === 0) {
    world.events.push({ tick: run.tick, type: 'dashEnded', x: player.x, z: player.z });
  }
  const throttle = Math.min(1, length(command.moveX, command.moveZ) / MOVE_STEPS);
  const tapped = command.boost && !player.boostHeld;
  player.boostHeld = command.boost;
  player.moving = throttle > 0;
  if (run.mech.fuel >= FUEL.restart) player.fuelLocked = false;
  if (player.dashTicks === 0) {
    if (player.moving) normalize(player.heading, command.moveX, command.moveZ);
    if (tapped && !player.fuelLocked && run.mech.fuel >= dashCost(world)) startDash(world);
  }
  const dashing = player.dashTicks > 0;
  player.boosting = !dashing && command.boost && player.moving && !player.fuelLocked;
  if (player.boosting) spendFuel(world, BOOST.fuelPerSecond * TICK_SECONDS);
  else if (!dashing) {
    const rate = player.moving ? FUEL.walkingPerSecond : FUEL.standingPerSecond;
    addFuel(run.mech, rate * (1 + world.loadout.mods.turbine) * TICK_SECONDS);
  }
  const speed = dashing ? DASH.speed : walkSpeed(world) * throttle * (player.boosting ? BOOST.speedFactor : 1);
  const grip = dashing ? 1 : GRIP;
  player.drive.x += (player.heading.x * speed - player.drive.x) * grip;
  player.drive.z += (player.heading.z * speed - player.drive.z) * grip;
}
