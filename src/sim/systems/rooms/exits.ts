import { at } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import type { Vec } from '../../core/math/vector';
import { EXIT_WIDTH, type Exit, type Room } from '../../core/room';
import type { RunState } from '../../core/run';
import { onlyExit, promisedExit, type RoomKind } from '../../core/sector';

const THRESHOLD_DEPTH = 0.8;
const ALL_KINDS: readonly RoomKind[] = ['combat', 'elite', 'armory', 'workshop'];
const THIRD_EXIT_CHANCE = 0.35;

export function exitKinds(run: RunState): RoomKind[] {
  const only = onlyExit(run);
  if (only) return [only];
  const random = new Random(run.seed, 'exits', run.sector, run.room);
  const promised = promisedExit(run);
  // A special room is never offered straight after its own kind, so no route is all armories.
  const others = random.shuffled(ALL_KINDS).filter((kind) => kind !== promised && (kind === 'combat' || kind !== run.kind));
  const kinds = promised ? [promised, ...others] : others;
  return random.shuffled(kinds.slice(0, random.chance(THIRD_EXIT_CHANCE) ? 3 : 2));
}

/** One exit takes the middle door, and two take the outer ones. */
export function placeExits(room: Room, kinds: readonly RoomKind[]): Exit[] {
  const doors = at([[1], [0, 2], [0, 1, 2]], kinds.length - 1);
  return kinds.map((kind, i) => ({ kind, ...room.doorway(at(room.northDoors, at(doors, i))) }));
}

export function exitAt(exits: readonly Exit[], point: Vec): Exit | undefined {
  return exits.find(({ x, z }) => point.z >= z - THRESHOLD_DEPTH && point.z <= z && Math.abs(x - point.x) < EXIT_WIDTH / 2);
}
