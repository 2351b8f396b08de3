import { hashData } from '../../sim/core/math/hash';
import { at } from '../../sim/core/math/lists';
import type { Havok } from '../../sim/core/physics';
import type { Outcome } from '../../sim/core/run';
import type { Stop } from '../../sim/core/sector';
import { carryOver, checkpointOf, type RoomStart, startRoom } from '../../sim/releases/rules';
import type { View } from '../../sim/view';
import { type RunResult, resultOf } from '../profile';
import { CommandLog } from './commandLog';
import type { Recording } from './recording';

export type Verdict =
  | { matches: true; outcome: Outcome | null; hash: string; ticks: number; result: RunResult | null }
  | { matches: false; room: Stop };

/**
 * Replays a recording from its first checkpoint, each room under its own rules, which must have been loaded.
 * It checks every later checkpoint, each room's hash and the result. It yields after each tick, and returns its verdict.
 */
export function* replay(havok: Havok, recording: Recording): Generator<View, Verdict> {
  let { rules } = at(recording.rooms, 0);
  let game = startRoom(havok, at(recording.rooms, 0));
  const here = (): Verdict => ({ matches: false, room: { sector: game.view.run.sector, room: game.view.run.room } });
  try {
    for (const room of recording.rooms) {
      const diverged = here();
      const entry = { rules, checkpoint: game.checkpoint } as RoomStart;
      const expected = room.rules > rules ? carryOver(checkpointOf(entry), game.view) : entry.checkpoint;
      if (room.rules < rules || hashData(expected) !== hashData(room.checkpoint)) return diverged;
      if (room.rules > rules) {
        game.dispose();
        game = startRoom(havok, room);
        rules = room.rules;
      }
      const log = CommandLog.decode(room);
      for (let tick = 0; tick < log.length; tick++) {
        game.step(log.at(tick));
        yield game.view;
      }
      if (game.hash() !== room.hash) return diverged;
    }
    const { run, outcome } = game.view;
    if (outcome !== recording.outcome || hashData(run) !== hashData(recording.final)) return here();
    return { matches: true, outcome, hash: game.hash(), ticks: run.tick, result: resultOf(run) };
  } finally {
    game.dispose();
  }
}

export function verifyRecording(havok: Havok, recording: Recording): Verdict {
  const ticks = replay(havok, recording);
  for (;;) {
    const { done, value } = ticks.next();
    if (done) return value;
  }
}
