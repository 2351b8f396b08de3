import type { Command } from '../../sim/command';
import { at } from '../../sim/math/lists';
import type { Havok } from '../../sim/physics/physics';
import { Game } from '../../sim/run/game';
import { copyOf, RULES_VERSION, type RunState } from '../../sim/run/state';
import { CommandLog } from './commandLog';
import type { Recording, RoomRecord } from './recording';

/** Steps a game and keeps all that it takes to play it again. */
export class Recorder {
  private readonly finishedRooms: RoomRecord[] = [];
  private log = new CommandLog();
  private olderRooms = 0;

  constructor(
    readonly game: Game,
    private readonly startedAt: number,
  ) {}

  /** Returns to a save's tick. Where its last room does not replay exactly, that room starts over. */
  static resume(havok: Havok, save: Recording): { recorder: Recorder; roomRestarted: boolean } {
    const last = at(save.rooms, save.rooms.length - 1);
    const atCheckpoint = (): Recorder => {
      const recorder = new Recorder(new Game(havok, last.checkpoint), save.startedAt);
      recorder.finishedRooms.push(...save.rooms.slice(0, -1));
      recorder.olderRooms = save.rules === RULES_VERSION ? save.olderRooms : save.rooms.length - 1;
      return recorder;
    };
    if (save.rules === RULES_VERSION) {
      const log = CommandLog.decode(last.commands, last.ticks);
      const recorder = atCheckpoint();
      for (let tick = 0; tick < log.length; tick++) recorder.step(log.at(tick));
      if (recorder.game.hash() === last.hash) return { recorder, roomRestarted: false };
      recorder.game.dispose();
    }
    return { recorder: atCheckpoint(), roomRestarted: true };
  }

  step(command: Readonly<Command>): void {
    const { game } = this;
    const { checkpoint, world } = game;
    if (!world.outcome) this.log.push(command);
    game.step(command);
    if (game.world === world) return;
    this.finishedRooms.push(this.roomRecord(checkpoint));
    this.log = new CommandLog();
  }

  recording(): Recording {
    const { run, outcome } = this.game.world;
    const rooms = [...this.finishedRooms, this.roomRecord(this.game.checkpoint)];
    return { rules: RULES_VERSION, olderRooms: this.olderRooms, startedAt: this.startedAt, outcome, final: copyOf(run), rooms };
  }

  private roomRecord(checkpoint: RunState): RoomRecord {
    return { checkpoint, ticks: this.log.length, commands: this.log.encode(), hash: this.game.hash() };
  }
}
