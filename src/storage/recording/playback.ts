import { at } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import type { Havok } from '../../sim/core/physics';
import { RULES_VERSION } from '../../sim/core/run';
import { Game } from '../../sim/game';
import { checkpointOf, startRoom } from '../../sim/releases/rules';
import type { Simulation, View } from '../../sim/view';
import { CommandLog } from './commandLog';
import { Recorder } from './recorder';
import { lengthOf, type Recording } from './recording';

const LAST_MOMENTS_TICKS = seconds(3);
const HELD_ENDING_TICKS = 3;
const LOOP_PAUSE_TICKS = seconds(1);
/** Time for the last blasts to die down. */
const AFTERMATH_TICKS = seconds(3);

/** Plays a recording. Each room starts from its own checkpoint under its own rules, which must have been loaded. */
export class Playback {
  paused = false;
  speed = 1;
  index = 0;
  /** The fraction of a tick gathered toward the next. */
  phase = 0;
  private game: Simulation;
  private log = new CommandLog();
  private cursor = 0;

  constructor(
    private readonly havok: Havok,
    readonly recording: Recording,
    /** Shows only the last seconds, over and over. */
    readonly loopsEnding: boolean,
  ) {
    this.game = startRoom(havok, at(recording.rooms, 0));
    if (loopsEnding) this.seekEnding();
    else this.seek(0);
  }

  get view(): View {
    return this.game.view;
  }

  get hasEnded(): boolean {
    return this.cursor > this.log.length + AFTERMATH_TICKS;
  }

  get playing(): boolean {
    return !this.paused && !this.hasEnded;
  }

  /** Ticks from the recording's start. */
  get tick(): number {
    return lengthOf({ rooms: this.recording.rooms.slice(0, this.index) }) + Math.min(this.cursor, this.log.length);
  }

  /** Goes to any moment, in ticks from the recording's start. */
  seekTick(tick: number): void {
    const { rooms } = this.recording;
    let [index, left] = [0, Math.max(0, Math.round(tick))];
    for (; index < rooms.length - 1 && left >= at(rooms, index).ticks; index++) left -= at(rooms, index).ticks;
    this.seek(index, Math.min(left, at(rooms, index).ticks));
  }

  seek(index: number, tick = 0): void {
    const { rooms } = this.recording;
    this.index = Math.max(0, Math.min(rooms.length - 1, index));
    const room = at(rooms, this.index);
    this.log = CommandLog.decode(room);
    this.game.dispose();
    this.game = startRoom(this.havok, room);
    for (this.cursor = 0; this.cursor < tick; this.cursor++) this.game.step(this.log.at(this.cursor));
  }

  /** Moves on by one tick of real time. `onTick` hears of each recorded tick, and whether the world moved in it. */
  advance(onTick: (stepped: boolean) => void): void {
    if (!this.playing) return;
    for (this.phase += this.speed; this.phase >= 1; this.phase--) onTick(this.step());
  }

  /** A run that goes on from this moment; or from the room's start, if the run is over here or was played under earlier rules. */
  takeOver(): Recorder {
    const room = at(this.recording.rooms, this.index);
    const recorder = new Recorder(new Game(this.havok, checkpointOf(room)), Date.now());
    const ticks = room.rules === RULES_VERSION && !this.view.outcome ? Math.min(this.cursor, this.log.length) : 0;
    for (let tick = 0; tick < ticks; tick++) recorder.step(this.log.at(tick));
    return recorder;
  }

  dispose(): void {
    this.game.dispose();
  }

  seekEnding(ticks = LAST_MOMENTS_TICKS): void {
    const last = this.recording.rooms.length - 1;
    this.seek(last, at(this.recording.rooms, last).ticks - ticks);
  }

  /** Plays on to just before the room's end, and pauses there. */
  holdEnding(): void {
    while (this.cursor < this.log.length - HELD_ENDING_TICKS) this.step();
    this.paused = true;
  }

  private step(): boolean {
    const { view, checkpoint } = this.game;
    const running = this.cursor < this.log.length && !view.outcome;
    if (running) this.game.step(this.log.at(this.cursor));
    this.cursor++;
    const hasNext = this.index < this.recording.rooms.length - 1;
    if (hasNext && (!running || this.game.checkpoint !== checkpoint)) this.seek(this.index + 1);
    else if (this.loopsEnding && this.cursor > this.log.length + LOOP_PAUSE_TICKS) this.seekEnding();
    return running;
  }
}
