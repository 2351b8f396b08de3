import { idleCommand } from '../../sim/core/command';
import { at } from '../../sim/core/math/lists';
import type { Havok } from '../../sim/core/physics';
import { RULES_VERSION } from '../../sim/core/run';
import { Game } from '../../sim/game';
import { carryOver, checkpointOf, startRoom } from '../../sim/releases/rules';
import type { RunView } from '../../sim/view';
import { CommandLog } from './commandLog';
import { Recorder } from './recorder';
import type { Recording, RoomRecord } from './recording';

export interface Resumed {
  readonly recorder: Recorder;
  /** Whether a fight that was under way starts over. */
  readonly fightRestarted: boolean;
}

/** Plays a room of earlier rules to its saved tick. Null if its fight is not won there, or it does not replay as recorded. */
function finishOldRoom(havok: Havok, room: RoomRecord): { room: RoomRecord; next: RunView } | null {
  const game = startRoom(havok, room);
  const log = CommandLog.decode(room);
  try {
    for (let tick = 0; tick < log.length; tick++) game.step(log.at(tick));
    if (game.hash() !== room.hash || game.view.ticksSinceBeaten === 0 || game.view.outcome) return null;
    // Saved while the last enemy was still exploding: the old rules go on until they have dealt the cards.
    while (game.view.phase === 'combat') {
      log.push(idleCommand());
      game.step(idleCommand());
    }
    const finished =
      log.length === room.ticks ? room : { ...room, ticks: log.length, commands: [log.encode()], hash: game.hash() };
    return { room: finished, next: carryOver(checkpointOf(room), game.view) };
  } finally {
    game.dispose();
  }
}

/**
 * Returns to a save. Under today's rules that is its very tick. Under earlier ones, which must have been loaded, a won room
 * stays won with all that it paid. Otherwise, and wherever the last room does not replay exactly, that room starts over.
 */
export function resume(havok: Havok, { rooms, startedAt, challenge }: Recording): Resumed {
  const last = at(rooms, rooms.length - 1);
  const earlier = rooms.slice(0, -1);
  const from = (checkpoint: RunView, before: readonly RoomRecord[]): Recorder =>
    Object.assign(new Recorder(new Game(havok, checkpoint), startedAt, before), { challenge });
  if (last.rules === RULES_VERSION) {
    const log = CommandLog.decode(last);
    const recorder = from(last.checkpoint, earlier);
    for (let tick = 0; tick < log.length; tick++) recorder.step(log.at(tick));
    if (recorder.game.hash() === last.hash) return { recorder, fightRestarted: false };
    recorder.game.dispose();
  } else {
    const won = finishOldRoom(havok, last);
    if (won) return { recorder: from(won.next, [...earlier, won.room]), fightRestarted: false };
  }
  return { recorder: from(checkpointOf(last), earlier), fightRestarted: last.ticks > 0 };
}
