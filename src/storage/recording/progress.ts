import { at } from '../../sim/core/math/lists';
import type { Recording, RoomRecord } from './recording';

/**
 * A recording that is still growing. Play is cut into stretches, each a part of one room, and a sealed stretch never changes.
 * `stretches` is the recorder's own list, which only grows; the first `sealed` of them belong to this moment.
 */
export interface Progress extends Omit<Recording, 'rooms'> {
  readonly stretches: readonly RoomRecord[];
  readonly sealed: number;
  readonly newest: RoomRecord;
  /** The licences and the threat level that the run has opened. They are this player's, and no part of a recording. */
  readonly unlocked?: readonly (string | number)[];
}

export function joinStretches(stretches: readonly RoomRecord[]): RoomRecord[] {
  const rooms: RoomRecord[] = [];
  for (const stretch of stretches) {
    const last = rooms.at(-1);
    if (last?.rules !== stretch.rules || last.checkpoint.tick !== stretch.checkpoint.tick) rooms.push(stretch);
    else
      rooms[rooms.length - 1] = {
        ...stretch,
        ticks: last.ticks + stretch.ticks,
        commands: [...last.commands, ...stretch.commands],
      };
  }
  return rooms;
}

export function recordingOf({ stretches, sealed, newest, unlocked: _, ...rest }: Progress): Recording {
  return { ...rest, rooms: joinStretches([...stretches.slice(0, sealed), newest]) };
}

export function progressOf({ rooms, ...rest }: Recording): Progress {
  return { ...rest, stretches: rooms.slice(0, -1), sealed: rooms.length - 1, newest: at(rooms, rooms.length - 1) };
}
