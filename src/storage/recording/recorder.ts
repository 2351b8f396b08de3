import { type Command, choice, idleCommand } from '../../sim/core/command';
import { seconds } from '../../sim/core/math/scalar';
import { RULES_VERSION } from '../../sim/core/run';
import type { Game } from '../../sim/game';
import { checkpointOf } from '../../sim/releases/rules';
import type { RunView } from '../../sim/view';
import type { Challenge } from '../challenge';
import { LIMITS, MAX_TICKS } from '../limits';
import { CommandLog } from './commandLog';
import { type Progress, recordingOf } from './progress';
import { lengthOf, type Recording, type RoomRecord } from './recording';

/** A save packs only the newest stretch, so this bounds its cost. Shorter ones would pack less well. */
const STRETCH_TICKS = seconds(30);
const RETIRE: Command = { ...idleCommand(), ...choice('retire') };

interface Stretch {
  readonly checkpoint: RunView;
  readonly log: CommandLog;
  readonly hash: string;
}

function packed({ checkpoint, log, hash }: Stretch): RoomRecord {
  return { rules: RULES_VERSION, checkpoint, ticks: log.length, commands: [log.encode()], hash };
}

/** Steps a game and keeps all that it takes to play it again. */
export class Recorder {
  challenge: Challenge | undefined;
  private readonly stretches: RoomRecord[];
  private log = new CommandLog();
  /** Stretches that have ended. They are packed when they are next needed, which keeps that work out of a frame. */
  private readonly unpacked: Stretch[] = [];
  private roomCount: number;
  private tickCount: number;

  /** `earlier` are the rooms before the game's checkpoint. */
  constructor(
    readonly game: Game,
    private readonly startedAt: number,
    earlier: readonly RoomRecord[] = [],
  ) {
    this.stretches = [...earlier];
    this.roomCount = earlier.length + 1;
    this.tickCount = lengthOf({ rooms: earlier });
  }

  /** The checkpoint that it began with. Asking for it packs nothing. */
  get start(): RunView {
    const [first] = this.stretches;
    return first ? checkpointOf(first) : (this.unpacked[0] ?? this.game).checkpoint;
  }

  /** The limit of a recording that the run has come to. Its next step retires it. */
  get limitReached(): 'rooms' | 'hours' | null {
    if (this.roomCount >= LIMITS.rooms) return 'rooms';
    return this.tickCount + 1 >= MAX_TICKS ? 'hours' : null;
  }

  step(wanted: Readonly<Command>): void {
    const { game } = this;
    const { checkpoint, world } = game;
    const command = this.limitReached ? RETIRE : wanted;
    if (!world.outcome) {
      if (this.log.length === STRETCH_TICKS) this.seal(checkpoint);
      this.log.push(command);
      this.tickCount++;
    }
    game.step(command);
    if (game.world === world) return;
    this.seal(checkpoint);
    this.roomCount++;
  }

  progress(): Progress {
    const { startedAt, stretches, game } = this;
    const { run, hash } = game.snapshot();
    for (const stretch of this.unpacked.splice(0)) stretches.push(packed(stretch));
    return {
      startedAt,
      outcome: game.world.outcome,
      final: run,
      ...(this.challenge && { challenge: this.challenge }),
      stretches,
      sealed: stretches.length,
      newest: packed({ checkpoint: game.checkpoint, log: this.log, hash }),
    };
  }

  recording(): Recording {
    return recordingOf(this.progress());
  }

  private seal(checkpoint: RunView): void {
    this.unpacked.push({ checkpoint, log: this.log, hash: this.game.hash() });
    this.log = new CommandLog();
  }
}
