import type { GameEvent } from '../../core/events';
import { lookUp, retain } from '../../core/math/lists';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import { distance } from '../../core/math/vector';
import type { Exit } from '../../core/room';
import { COMBAT_ROOMS, depthOf, nextStop } from '../../core/sector';
import type { World } from '../../core/world';
import { runHooks } from '../hooks';
import { restore } from '../mechs/loadout';
import { openOffer } from '../rewards/offers';
import { exitAt, settleExits } from './exits';
import { endExtraWave } from './extraWave';
import { collectAllPickups, dropPickup } from './pickups';
import { salvageProps } from './props';
import { scoreRoom } from './scoring';

const ARMOR_REGEN_PER_SECOND = 5;
const ARMOR_REGEN_DELAY_TICKS = seconds(3);
const OUTRO_TICKS = { room: seconds(0.4), boss: seconds(2.6) } as const;
const CONSOLE_REACH_METRES = 1.3;

/** What a `repair` door pays. */
export const REPAIR_ROOM_HULL = 40;
/** The last room before a gate leaves this, so that the boss decides the fight and not the wear of ten rooms. */
const GATE_HULL = 50;
/** The first rooms of a run teach other things. */
const FIRST_EXTRA_WAVE_ROOM = 3;

export function stepObjective(world: World): void {
  const { objective, content } = world;
  objective.done ||= lookUp(content.objectives, objective.kind).step?.(world) ?? true;
}

export function isRoomBeaten(world: World): boolean {
  return world.objective.done && world.hostiles.length === 0 && world.spawnMarks.length === 0 && world.waves.length === 0;
}

/** From the last kill to the cards. */
export function outroTicks({ boss }: { readonly boss: object | null }): number {
  return boss ? OUTRO_TICKS.boss : OUTRO_TICKS.room;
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
  if (world.ticksSinceBeaten > outroTicks(world)) {
    clearRoom(world);
    settleExits(world);
  }
}

function clearRoom(world: World): void {
  const { run } = world;
  world.phase = 'reward';
  if (world.waitingOffer) {
    collectAllPickups(world);
    endExtraWave(world);
    return;
  }
  world.result = scoreRoom(world);
  if (run.kind === 'repair') dropPickup(world, 'repair', REPAIR_ROOM_HULL, world.player);
  if (run.room === COMBAT_ROOMS && world.threat.repairKits) dropPickup(world, 'repair', GATE_HULL, world.player);
  collectAllPickups(world);
  for (const mech of world.mechs) runHooks(world, mech, 'cleared', null);
  if (world.boss) run.tally.bosses++;
  world.extraWaveOpen = !world.boss && depthOf(run) >= FIRST_EXTRA_WAVE_ROOM;
  world.events.push({ tick: run.tick, type: 'roomCleared', sector: run.sector, room: run.room, ...world.result });
  openOffer(world, 0);
}

const changesPurse = ({ type }: GameEvent): boolean => type === 'purchased' || type === 'cardTaken' || type === 'pickedUp';

export function stepClearedRoom(world: World): void {
  const { player, run } = world;
  if (++world.ticksSinceClear > ARMOR_REGEN_DELAY_TICKS) {
    restore(player.build, player.loadout.stats, 'armor', ARMOR_REGEN_PER_SECOND * TICK_SECONDS);
  }
  if (world.events.some(changesPurse)) settleExits(world);
  const atClosedExit = (world.phase === 'reward' || world.atVictory) && exitAt(world.exits, player) !== undefined;
  const touching = atClosedExit || distance(player, world.room.console) < CONSOLE_REACH_METRES;
  if (touching && !player.atConsole) world.events.push({ tick: run.tick, type: 'consoleTouched' });
  player.atConsole = touching;
}

/** Moves the run through an exit. The trip completes armor and fuel, so nobody gains by waiting. */
export function advanceRun({ run, player }: World, { kind, objective, terms }: Exit): void {
  Object.assign(run, nextStop(run), { kind, objective, terms });
  restore(player.build, player.loadout.stats, 'armor');
  restore(player.build, player.loadout.stats, 'fuel');
}
