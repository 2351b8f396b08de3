import type { Havok } from '../../sim/core/physics';
import { RULES_VERSION } from '../../sim/core/run';
import { depthOf } from '../../sim/core/sector';
import { Game } from '../../sim/game';
import type { View } from '../../sim/view';
import { CommandLog } from './commandLog';
import type { RoomRecord } from './recording';

/** A ghost that is behind, as after a resume, catches up by this many ticks for each of the run's. */
const CATCH_UP_TICKS = 30;

/** A recording played beside a run, room by room, in a world of its own. It reads the run and never touches it. */
export class Ghost {
  private followed: View | null = null;
  private room: { game: Game; view: View; log: CommandLog; cursor: number } | null = null;

  constructor(
    private readonly havok: Havok,
    readonly rooms: readonly RoomRecord[],
  ) {}

  /** Null where it did not come, and once it has left the room or fallen. */
  get view(): View | null {
    const { room } = this;
    return room && room.game.view === room.view && room.view.roomTick === this.followed?.roomTick ? room.view : null;
  }

  /** Call after each of the run's ticks. */
  follow(run: View): void {
    if (run !== this.followed) this.enter(run);
    const { room } = this;
    for (let i = 0; room && i < CATCH_UP_TICKS && room.cursor < run.roomTick; i++) {
      if (room.cursor === room.log.length || room.game.view !== room.view) {
        this.dispose();
        return;
      }
      room.game.step(room.log.at(room.cursor++));
    }
  }

  dispose(): void {
    this.room?.game.dispose();
    this.room = null;
  }

  private enter(run: View): void {
    this.dispose();
    this.followed = run;
    const record = this.rooms.find(({ checkpoint }) => depthOf(checkpoint) === depthOf(run.run));
    if (record?.rules !== RULES_VERSION) return;
    const game = new Game(this.havok, record.checkpoint);
    this.room = { game, view: game.view, log: CommandLog.decode(record), cursor: 0 };
    if (game.view.room.layout.id !== run.room.layout.id) this.dispose();
  }
}
