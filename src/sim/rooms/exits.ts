import { at } from '../math/lists';
import { Random } from '../math/random';
import type { Vec } from '../math/vector';
import { BOSS_ROOM, type RoomKind, type RunState } from '../run/state';
import { CELL_CENTRES, DOOR_COLUMNS, ROOM_DEPTH } from './grid';

/** A door in the north wall, and the kind of room behind it. */
export interface Exit extends Vec {
  readonly kind: RoomKind;
}

export const EXIT_WIDTH = 2.8;
const THRESHOLD_DEPTH = 0.8;
const ALL_KINDS: readonly RoomKind[] = ['combat', 'elite', 'armory', 'workshop'];
/** Rooms whose exits always include a kind: a second weapon comes early, and a workshop comes before the gate. */
const PROMISED: Partial<Record<number, RoomKind>> = { 2: 'armory', 9: 'workshop' };
const THIRD_EXIT_CHANCE = 0.35;

function exitKinds(run: RunState): RoomKind[] {
  if (run.room === BOSS_ROOM) return ['combat'];
  if (run.room === BOSS_ROOM - 1) return ['boss'];
  const random = new Random(run.seed, 'exits', run.sector, run.room);
  const promised = PROMISED[run.room];
  // A special room is never offered straight after its own kind, so no route is all armories.
  const others = random.shuffled(ALL_KINDS).filter((kind) => kind !== promised && (kind === 'combat' || kind !== run.kind));
  const kinds = promised ? [promised, ...others] : others;
  return random.shuffled(kinds.slice(0, random.chance(THIRD_EXIT_CHANCE) ? 3 : 2));
}

export function drawExits(run: RunState): Exit[] {
  const kinds = exitKinds(run);
  const [west, middle, east] = DOOR_COLUMNS;
  const columns = at([[middle], [west, east], [west, middle, east]], kinds.length - 1);
  return kinds.map((kind, i) => ({ kind, x: at(CELL_CENTRES, at(columns, i)).x, z: ROOM_DEPTH / 2 }));
}

export function exitAt(exits: readonly Exit[], point: Vec): Exit | undefined {
  if (point.z < ROOM_DEPTH / 2 - THRESHOLD_DEPTH) return undefined;
  return exits.find((exit) => Math.abs(exit.x - point.x) < EXIT_WIDTH / 2);
}
