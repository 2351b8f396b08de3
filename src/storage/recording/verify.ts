import { hashData } from '../../sim/math/hash';
import { at } from '../../sim/math/lists';
import type { Havok } from '../../sim/physics/physics';
import { Game } from '../../sim/run/game';
import type { Outcome, RunState } from '../../sim/run/state';
import { CommandLog } from './commandLog';
import type { Recording } from './recording';

export type Verdict =
  { matches: true; outcome: Outcome | null; hash: string; ticks: number } | { matches: false; room: RunState };

/** Replays a recording from its first checkpoint, checking every later checkpoint, each room's hash and the result. */
export function verifyRecording(havok: Havok, recording: Recording): Verdict {
  const game = new Game(havok, at(recording.rooms, 0).checkpoint);
  try {
    for (const room of recording.rooms) {
      const diverged = { matches: false, room: game.checkpoint } as const;
      if (hashData(game.checkpoint) !== hashData(room.checkpoint)) return diverged;
      const log = CommandLog.decode(room.commands, room.ticks);
      for (let tick = 0; tick < log.length; tick++) game.step(log.at(tick));
      if (game.hash() !== room.hash) return diverged;
    }
    const { run, outcome } = game.world;
    if (outcome !== recording.outcome || hashData(run) !== hashData(recording.final))
      return { matches: false, room: game.checkpoint };
    return { matches: true, outcome, hash: game.hash(), ticks: run.tick };
  } finally {
    game.dispose();
  }
}
