import { CATALOG, loadoutFor } from '../../sim/catalog';
import { MAX_THREAT } from '../../sim/content/threats';
import { isResource, RESOURCES } from '../../sim/core/build';
import { at } from '../../sim/core/math/lists';
import type { Card } from '../../sim/core/offer';
import { type Outcome, RULES_VERSION } from '../../sim/core/run';
import { checkpointOf, type RoomStart } from '../../sim/releases/rules';
import type { RunView } from '../../sim/view';
import type { Challenge } from '../challenge';
import { DataError } from '../dataError';
import { type Format, isOfFormat, migration, unwrap } from '../format';
import { LIMITS, MAX_TICKS } from '../limits';
import { upgradeRecording } from '../versions/upgrade1To2';
import { RECORDING_1 } from '../versions/version1';
import { RECORDING_2 } from '../versions/version2';
import { CommandLog } from './commandLog';

export type RoomRecord = RoomStart & {
  readonly ticks: number;
  /** A `CommandLog`, encoded in one or more blocks. */
  readonly commands: readonly string[];
  /** The state's hash after the room's last recorded tick. */
  readonly hash: string;
};

/** A whole run. One without an outcome is a save. */
export interface Recording {
  /** Milliseconds since 1970, UTC. */
  readonly startedAt: number;
  readonly outcome: Outcome | null;
  /** In today's shape, whatever rules it was reached under. */
  readonly final: RunView;
  readonly rooms: readonly RoomRecord[];
  /** The run that this one set out to beat. */
  readonly challenge?: Challenge;
}

/** In ticks. */
export function lengthOf({ rooms }: Pick<Recording, 'rooms'>): number {
  return rooms.reduce((sum, room) => sum + room.ticks, 0);
}

/** The checkpoint that it begins with, under today's rules. */
export function startOf({ rooms }: Pick<Recording, 'rooms'>): RunView {
  return checkpointOf(at(rooms, 0));
}

function unknownIdIn({ mech, forcedBoss, wonRoom, kind, objective, terms, issued }: RunView): string | undefined {
  const offered = (...kinds: Card['kind'][]): string[] =>
    wonRoom?.offer?.cards.flatMap((card) => (kinds.includes(card.kind) ? [card.id] : [])) ?? [];
  const uses: [object, string[]][] = [
    [CATALOG.frames, [mech.frame]],
    [CATALOG.objectives, [objective]],
    [CATALOG.handicaps, kind === 'wager' && terms !== null ? [terms] : []],
    [CATALOG.systems, [issued.system, mech.system, ...offered('system')]],
    [CATALOG.bosses, forcedBoss === null ? [] : [forcedBoss]],
    [CATALOG.weapons, [issued.weapon, ...mech.weapons.map(({ id }) => id), ...offered('weapon', 'newRare')]],
    [
      CATALOG.upgrades,
      [...mech.upgrades.map(({ id }) => id), ...offered('upgrade', 'overclock').filter((id) => !isResource(id))],
    ],
  ];
  return uses.flatMap(([table, ids]) => ids.filter((id) => !Object.hasOwn(table, id)))[0];
}

/** Ids and levels are never taken away, so one that this build lacks comes from a later build. */
function checkPlayable({ final, rooms }: Recording): void {
  for (const run of [final, ...rooms.flatMap((room) => (room.rules === RULES_VERSION ? [room.checkpoint] : []))]) {
    const unknown = run.threat > MAX_THREAT ? `threat ${run.threat}` : unknownIdIn(run);
    if (unknown !== undefined) throw new DataError('newer', JSON.stringify(unknown));
    const { stats } = loadoutFor(run.mech);
    if (RESOURCES.some((resource) => stats[`${resource}Max`] <= 0))
      throw new DataError('invalid', 'refits', { document: 'recording' });
  }
}

export const RECORDING: Format<Recording> = {
  kind: 'recording',
  migrations: [migration(RECORDING_1, upgradeRecording)],
  schema: RECORDING_2,
  check: checkPlayable,
};

/** Reads a recording from outside, down to every Command. Throws `DataError`. */
export function importRecording(document: unknown): Recording {
  const listed =
    isOfFormat(RECORDING, document) && 'rooms' in document && Array.isArray(document.rooms) ? document.rooms.length : 0;
  if (listed > LIMITS.rooms) throw new DataError('tooManyRooms');
  const recording = unwrap(RECORDING, document);
  if (lengthOf(recording) > MAX_TICKS) throw new DataError('tooLong');
  for (const room of recording.rooms) CommandLog.decode(room);
  return recording;
}

/** Such a run had no core system or synergy, and its gear had other figures. */
export function endedUnderEarlierRules(rooms: readonly RoomRecord[]): boolean {
  return rooms.slice(-1).some(({ rules }) => rules !== RULES_VERSION);
}
