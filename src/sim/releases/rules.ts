import type { Havok } from '../core/physics';
import { RULES_VERSION } from '../core/run';
import { Game } from '../game';
import type { RunView, Simulation, View } from '../view';
import { fromRelease1, type RunState1 } from './release1/state';

/** A room's checkpoint, in the shape of the rules that it was played under. */
export type RoomStart =
  { readonly rules: 1; readonly checkpoint: RunState1 } | { readonly rules: typeof RULES_VERSION; readonly checkpoint: RunView };

let release1: typeof import('./release1/adapter') | null = null;

export function hasRulesFor(rooms: readonly RoomStart[]): boolean {
  return release1 !== null || rooms.every(({ rules }) => rules === RULES_VERSION);
}

/** Fetches the frozen releases that these rooms were played under. Call it before `startRoom`. */
export async function loadRulesFor(rooms: readonly RoomStart[]): Promise<void> {
  if (!hasRulesFor(rooms)) release1 = await import('./release1/adapter');
}

export function startRoom(havok: Havok, start: RoomStart): Simulation {
  if (start.rules === RULES_VERSION) return new Game(havok, start.checkpoint);
  if (!release1) throw new Error("Release 1's rules have not been loaded");
  return new release1.Release1Game(havok, start.checkpoint);
}

/** A room's checkpoint in today's shape. */
export function checkpointOf(start: RoomStart): RunView {
  return start.rules === RULES_VERSION ? start.checkpoint : fromRelease1(start.checkpoint);
}

/**
 * Where today's rules go on from a game under earlier ones: at `entry`, the room's checkpoint, if its fight is still on,
 * and otherwise in that same room with the fight won and all that it has paid.
 */
export function carryOver(entry: RunView, { run, phase, offer, atVictory, player }: View): RunView {
  if (phase === 'combat') return entry;
  return {
    ...run,
    forcedBoss: run.kind === 'boss' ? run.lastBossType : run.forcedBoss,
    wonRoom: { offer, atVictory, x: player.x, z: player.z },
  };
}
