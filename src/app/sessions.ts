import { createBot } from '../bots/bot';
import { seconds } from '../sim/core/math/scalar';
import type { Havok } from '../sim/core/physics';
import { Game } from '../sim/game';
import { createRun } from '../sim/newRun';
import { hasRulesFor } from '../sim/releases/rules';
import type { RunView, View } from '../sim/view';
import { Ghost } from '../storage/recording/ghost';
import { Playback } from '../storage/recording/playback';
import { Recorder } from '../storage/recording/recorder';
import type { Recording, RoomRecord } from '../storage/recording/recording';
import { resume } from '../storage/recording/resume';
import { Survey } from '../storage/recording/survey';
import type { ScreenStack } from '../ui/screenStack';
import { type Mode, type Opponent, Session } from './session';

const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 8;
/** The title screen opens on a fight that is already under way. */
const ATTRACT_HEAD_START_TICKS = seconds(2.8);

export function randomSeed(): string {
  const draws = crypto.getRandomValues(new Uint32Array(SEED_LENGTH));
  return Array.from(draws, (value) => SEED_LETTERS[value % SEED_LETTERS.length]).join('');
}

/** Whether a seed looks drawn, rather than picked by someone as the daily's or a typed one is. */
export function isRandomSeed(seed: string): boolean {
  return seed.length === SEED_LENGTH && [...seed].every((letter) => SEED_LETTERS.includes(letter));
}

/** The run that is being played, and the recording, if any, that is shown in its place. It disposes of each one's game. */
export class Sessions {
  private session: Session;
  private shown: Playback | null = null;
  private surveyed: { recording: Recording; survey: Survey } | null = null;
  private stepsOwed = 0;

  constructor(
    private readonly havok: Havok,
    private readonly screens: ScreenStack,
    private readonly reducedMotion: () => boolean,
  ) {
    this.session = this.attractSession();
  }

  get current(): Session {
    return this.session;
  }

  get playback(): Playback | null {
    return this.shown;
  }

  get paused(): boolean {
    return this.screens.hasMenu && this.session.mode !== 'attract' && !this.session.view.outcome;
  }

  /** Whether the run stands still: it is paused, or it is the fight behind the title under reduced motion. */
  get isHeld(): boolean {
    return this.session.mode === 'attract' ? this.reducedMotion() : this.paused;
  }

  /** The room on the screen. */
  get view(): View {
    return (this.shown ?? this.session).view;
  }

  /** The room that the HUD describes; null on the title screen. */
  get hudView(): View | null {
    if (this.shown && !this.shown.loopsEnding) return this.shown.view;
    return this.session.mode === 'attract' ? null : this.session.view;
  }

  start(mode: Mode, run: RunView, { challenge, ghost }: Opponent = {}): void {
    this.begin(mode, Object.assign(this.record(run), { challenge }));
    if (ghost) this.haunt(ghost);
  }

  /** Plays a part of the run in play, or of a recording, as practice: from a checkpoint, or on from where a recorder stands. */
  practise(from: RunView | Recorder): void {
    const { isStaged, opponent } = this.session;
    this.begin('practice', from instanceof Recorder ? from : this.record(from));
    this.session.cutFrom = isStaged ? null : opponent;
  }

  /** Runs these rooms beside the run in play. */
  haunt(rooms: readonly RoomRecord[]): void {
    this.session.ghost?.dispose();
    this.session.ghost = new Ghost(this.havok, rooms);
    this.session.ghost.follow(this.session.view);
  }

  /** Returns to a save. Its rules must have been loaded. Returns whether its fight had to start over. */
  resume(save: Recording): boolean {
    const { recorder, fightRestarted } = resume(this.havok, save);
    this.begin('live', recorder);
    return fightRestarted;
  }

  /** Leaves the run and every screen for a bot's run. */
  leave(): void {
    if (this.session.mode !== 'attract') this.renewAttract();
    this.clear();
  }

  renewAttract(): void {
    this.replace(this.attractSession());
  }

  /** The recording's rules must have been loaded. Under reduced motion an ending is one picture, from just before it. */
  watch(recording: Recording, loopsEnding: boolean): Playback {
    this.stopWatching();
    this.shown = new Playback(this.havok, recording, loopsEnding);
    if (loopsEnding && this.reducedMotion()) this.shown.holdEnding();
    return this.shown;
  }

  /** The survey of a recording, which goes on until another is asked for or a session begins. Null without its rules. */
  readonly surveyOf = (recording: Recording): Survey | null => {
    if (recording !== this.surveyed?.recording) {
      this.surveyed?.survey.dispose();
      this.surveyed = hasRulesFor(recording.rooms) ? { recording, survey: new Survey(this.havok, recording) } : null;
    }
    return this.surveyed?.survey ?? null;
  };

  stopWatching(): void {
    this.shown?.dispose();
    this.shown = null;
  }

  /** Lets a paused run take one more tick. */
  stepOnce(): void {
    this.stepsOwed++;
  }

  /** Whether the run takes this tick. Call it once for each. */
  takeTurn(): boolean {
    const owed = this.stepsOwed > 0;
    if (owed) this.stepsOwed--;
    return !this.shown && !this.session.view.outcome && (owed || !this.isHeld);
  }

  /** Ends whatever is on the screen and shows a new session. */
  private begin(mode: Mode, recorder: Recorder): void {
    this.replace(new Session(mode, recorder));
    this.clear();
  }

  private record(run: RunView): Recorder {
    return new Recorder(new Game(this.havok, run), Date.now());
  }

  private replace(session: Session): void {
    this.session.dispose();
    this.session = session;
  }

  private clear(): void {
    this.surveyed?.survey.dispose();
    this.surveyed = null;
    this.screens.closeMenus();
    this.screens.showPanel(null);
    this.stopWatching();
  }

  private attractSession(): Session {
    const session = new Session(
      'attract',
      this.record(createRun({ seed: randomSeed(), room: 7, objective: 'clear', invulnerable: true })),
    );
    const bot = createBot('regular');
    session.bot = bot;
    while (session.view.roomTick < ATTRACT_HEAD_START_TICKS) session.recorder.step(bot(session.view));
    return session;
  }
}
