import type { Controls } from '../input/controls';
import type { Device } from '../input/intent';
import type { QualityGovernor } from '../render/quality';
import type { Settings } from '../storage/settings';
import type { Timings } from '../ui/hud/debugPanel';
import type { PageInput } from '../ui/pageInput';
import type { ScreenStack } from '../ui/screenStack';
import type { Autosave } from './autosave';
import type { RunFlow } from './flow/runFlow';
import type { Notices } from './notices';
import type { Presenter } from './presenter';
import type { Session } from './session';
import type { Sessions } from './sessions';
import { TickClock } from './tickClock';
import { WakeLock } from './wakeLock';

interface Needs {
  readonly sessions: Sessions;
  readonly screens: ScreenStack;
  readonly pageInput: Pick<PageInput, 'tick'>;
  readonly controls: Controls;
  readonly presenter: Presenter;
  readonly autosave: Autosave;
  readonly runFlow: RunFlow;
  readonly notices: Notices;
  readonly governor: QualityGovernor;
  readonly device: () => Device;
  readonly settings: () => Settings;
}

const SMOOTHING = 0.1;

/** Turns real time into ticks of the run, and hands each tick on to whatever shows or stores it. */
export class Loop {
  /** Hears how long each real frame took, and how much of that was script. */
  onFrame: ((frameMs: number, scriptMs: number) => void) | null = null;
  private readonly clock = new TickClock();
  private readonly wakeLock = new WakeLock();
  private introduced: Session | null = null;
  private lastFrameMs = 0;

  constructor(private readonly needs: Needs) {}

  get timings(): Timings {
    return this.needs.presenter.timings;
  }

  /** One frame of real time. */
  frame(nowMs: number): void {
    const { sessions, screens, governor } = this.needs;
    const frameMs = this.lastFrameMs ? nowMs - this.lastFrameMs : 0;
    this.lastFrameMs = nowMs;
    const speed = screens.top || sessions.playback ? 1 : sessions.current.view.run.assists.speed / 100;
    this.advance(this.clock.ticksFor(frameMs * speed));
    if (!this.draw(this.clock.blend, frameMs)) return;
    this.timings.frameMs += (frameMs - this.timings.frameMs) * SMOOTHING;
    governor.record(frameMs);
    this.onFrame?.(frameMs, performance.now() - nowMs);
  }

  advance(ticks: number): void {
    const { controls, sessions, screens } = this.needs;
    controls.gamepads.poll();
    for (let i = 0; i < ticks; i++) this.tick();
    const { playback } = sessions;
    this.wakeLock.hold(!document.hidden && (!screens.hasMenu || (playback?.playing === true && !playback.loopsEnding)));
  }

  draw(blend: number, frameMs = Infinity): boolean {
    this.introduceSession();
    return this.needs.presenter.draw(blend, frameMs);
  }

  private tick(): void {
    const { sessions, screens, pageInput, controls, presenter, autosave, runFlow, notices, device, settings } = this.needs;
    const { current, playback } = sessions;
    this.introduceSession();
    screens.guard.tick();
    pageInput.tick();
    notices.tick();
    const input = controls.read(current.view, device());
    const startMs = performance.now();
    const stepped = sessions.takeTurn() && current.step(input, settings());
    if (stepped) this.timings.tickMs += (performance.now() - startMs - this.timings.tickMs) * SMOOTHING;
    if (playback) playback.advance((moved) => presenter.tick(playback.view, moved));
    else if (stepped || !sessions.isHeld) presenter.tick(current.view, stepped);
    autosave.tick(stepped);
    runFlow.tick(stepped);
  }

  /** A new session has announced its first room before any tick; this passes that on. */
  private introduceSession(): void {
    const { sessions, presenter, runFlow, autosave } = this.needs;
    if (sessions.current === this.introduced) return;
    this.introduced = sessions.current;
    presenter.tick(sessions.current.view, true);
    runFlow.begin();
    autosave.tick(false);
  }
}
