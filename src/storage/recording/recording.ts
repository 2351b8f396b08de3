import * as v from 'valibot';
import { seconds } from '../../sim/math/scalar';
import { OUTCOMES, type Outcome, RULES_VERSION, type RunState } from '../../sim/run/state';
import { DataError } from '../dataError';
import { type Format, unwrap, whole } from '../format';
import { CommandLog } from './commandLog';
import { COUNT, RUN_STATE } from './runSchema';

export interface RoomRecord {
  checkpoint: RunState;
  ticks: number;
  /** A `CommandLog`, encoded. */
  commands: string;
  /** The state's hash after the room's last recorded tick. */
  hash: string;
}

/** A whole run. One without an outcome is a save. */
export interface Recording {
  /** The rules version that the rooms were played under, but for the first `olderRooms`. */
  rules: number;
  olderRooms: number;
  /** Milliseconds since 1970, UTC. */
  startedAt: number;
  outcome: Outcome | null;
  final: RunState;
  rooms: RoomRecord[];
}

export const MAX_REPLAY_TICKS = seconds(12 * 60 * 60);
const MAX_ROOMS = 5000;
export const TIMESTAMP = whole(0, 8e15);

const ROOM = v.object({
  checkpoint: RUN_STATE,
  ticks: COUNT,
  commands: v.string(),
  hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
});

export const RECORDING: Format<Recording> = {
  name: 'tenth-gate-recording',
  migrations: [],
  schema: v.object({
    rules: COUNT,
    olderRooms: COUNT,
    startedAt: TIMESTAMP,
    outcome: v.nullable(v.picklist(OUTCOMES)),
    final: RUN_STATE,
    rooms: v.pipe(v.array(ROOM), v.minLength(1), v.maxLength(MAX_ROOMS)),
  }),
};

/** Reads a recording from outside, down to every Command. Throws `DataError`. */
export function importRecording(document: unknown): Recording {
  const recording = unwrap(RECORDING, document);
  if (recording.rooms.reduce((sum, room) => sum + room.ticks, 0) > MAX_REPLAY_TICKS) throw new DataError('tooLong');
  for (const room of recording.rooms) CommandLog.decode(room.commands, room.ticks);
  return recording;
}

/** Whether this version can replay every room exactly. */
export function hasCurrentRules(recording: Recording): boolean {
  return recording.rules === RULES_VERSION && recording.olderRooms === 0;
}
