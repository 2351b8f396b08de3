import { retain } from '../../core/math/lists';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import { distance } from '../../core/math/vector';
import type { Exit } from '../../core/room';
import { nextStop } from '../../core/sector';
import type { World } from '../../core/world';
import { runHooks } from '../hooks';
import { restore } from '../mechs/loadout';
import { openOffer } from '../rewards/offers';
import { exitAt } from './exits';
import { collectAllPickups } from './pickups';
import { salvageProps } from './props';

const ARMOR_REGEN_PER_SECOND = 5;
const ARMOR_REGEN_DELAY_TICKS = seconds(3);
const OUTRO_TICKS = { room: seconds(0.4), boss: seconds(2.6) } as const;
const CONSOLE_REACH_METRES = 1.3;

export function isRoomBeaten(world: World): boolean {
  return world.hostiles.length === 0 && world.spawnMarks.length === 0 && world.waves.length === 0;
}

/** Makes the room safe on the tick that its last enemy falls, and opens the console once the explosion has been seen. */
export function stepBeatenRoom(world: World): void {
  if (world.ticksSinceBeaten++ === 0) {
    // A mech that falls with the last enemy wins the room.
    if (world.run.mech.hull <= 0) world.run.mech.hull = 1;
    world.shots.count = 0;
    world.hazards.length = 0;
    world.delayed.length = 0;
    retain(world.companions, ({ ticksLeft }) => ticksLeft === Infinity);
    for (const mech of world.mechs) retain(mech.statuses, ({ definition }) => !definition.drainPerSecond);
    salvageProps(world);
  }
  if (world.ticksSinceBeaten > (world.boss ? OUTRO_TICKS.boss : OUTRO_TICKS.room)) clearRoom(world);
}

function clearRoom(world: World): void {
  const { run } = world;
  collectAllPickups(world);
  for (const mech of world.mechs) runHooks(world, mech, 'cleared', null);
  if (world.boss) run.tally.bosses++;
  world.phase = 'reward';
  world.events.push({ tick: run.tick, type: 'roomCleared', sector: run.sector, room: run.room });
  openOffer(world, 0);
}

export function stepClearedRoom(world: World): void {
  const { player, run } = world;
  if (++world.ticksSinceClear > ARMOR_REGEN_DELAY_TICKS) {
    restore(player.build, player.loadout.stats, 'armor', ARMOR_REGEN_PER_SECOND * TICK_SECONDS);
  }
  const atClosedExit = (world.phase === 'reward' || world.atVictory) && exitAt(world.exits, player) !== undefined;
  const touching = atClosedExit || distance(player, world.room.console) < CONSOLE_REACH_METRES;
  if (touching && !player.atConsole) world.events.push({ tick: run.tick, type: 'consoleTouched' });
  player.atConsole = touching;
}

/** Moves the run through an exit. The trip completes armor and fuel, so nobody gains by waiting. */
export function advanceRun({ run, player }: World, exit: Exit): void {
  Object.assign(run, nextStop(run), { kind: exit.kind });
  restore(player.build, player.loadout.stats, 'armor');
  restore(player.build, player.loadout.stats, 'fuel');
}
