import { SceneInstrumentation } from '@babylonjs/core/Instrumentation/sceneInstrumentation';
import { moodOf, playCues } from '../audio/cues';
import type { World } from '../sim/run/world';
import { bossOnShow } from '../ui/hud/bars';
import type { Timings } from '../ui/hud/debugPanel';
import type { App } from './app';
import { Autosave } from './autosave';
import type { Display } from './display';
import { RunFlow } from './flow/runFlow';
import type { Session } from './session';
import { TickClock } from './tickClock';

const VIBRATION_MS = { armor: 30, hull: 90 } as const;
const SMOOTHING = 0.1;

/** Steps the run, hands each tick to everything that shows or stores it, and draws. */
export class Loop {
  readonly timings: Timings = { tickMs: 0, frameMs: 0, drawCalls: 0 };
  readonly autosave: Autosave;
  /** Hears how long each real frame took, and how much of that was script. */
  onFrame: ((frameMs: number, scriptMs: number) => void) | null = null;
  private readonly flow: RunFlow;
  private readonly clock = new TickClock();
  private readonly instrumentation: SceneInstrumentation;
  private greeted: Session | null = null;
  private lastFrameMs = 0;
  private wasStill = false;
  private wasFading = false;

  constructor(
    private readonly app: App,
    private readonly display: Display,
  ) {
    this.autosave = new Autosave(app);
    this.flow = new RunFlow(app);
    this.instrumentation = new SceneInstrumentation(app.scene);
    app.pages.inputs = () => ({
      screen: app.screen,
      lowestBar: app.hudWorld && (bossOnShow(app.hudWorld) ? 'boss' : 'bars'),
      notice: app.notices.text,
      device: app.device,
      textScale: app.vault.settings.textSize / 100,
      content: this.flow.content(),
    });
  }

  /** One frame of real time. */
  frame(nowMs: number): void {
    const { app, timings } = this;
    const frameMs = this.lastFrameMs ? nowMs - this.lastFrameMs : 0;
    this.lastFrameMs = nowMs;
    const speed = app.screen || app.playback ? 1 : app.session.world.run.assists.speed / 100;
    const ticks = this.clock.ticksFor(frameMs * speed);
    app.controls.gamepads.poll();
    for (let i = 0; i < ticks; i++) this.tick();
    if (!this.draw(this.clock.blend, frameMs)) return;
    timings.frameMs += (frameMs - timings.frameMs) * SMOOTHING;
    this.display.governor.record(frameMs);
    this.onFrame?.(frameMs, performance.now() - nowMs);
  }

  tick(): void {
    const { app } = this;
    const { session, playback } = app;
    this.greet();
    app.clock++;
    app.notices.tick();
    const input = app.controls.read(session.world, app.device);
    const stepped = !playback && !app.paused && !session.world.outcome;
    if (stepped) {
      const startMs = performance.now();
      session.step(input, app.vault.settings);
      this.timings.tickMs += (performance.now() - startMs - this.timings.tickMs) * SMOOTHING;
    }
    if (playback) playback.advance((moved) => this.present(playback.world, moved));
    else if (!app.paused) this.present(session.world, stepped);
    this.autosave.tick(stepped);
    this.flow.tick(stepped);
  }

  /**
   * Returns whether it drew. On the real clock, a picture that stands still is drawn only when something in it has changed.
   * Off it, without `frameMs`, the picture is always drawn and nothing in it is left half faded in.
   */
  draw(blend: number, frameMs = Infinity): boolean {
    const { app } = this;
    const { playback, session, scene } = app;
    this.greet();
    const reframed = this.display.update();
    app.pages.sync();
    const relaid = app.pages.takeChanged();
    this.display.followPage();
    const still = playback ? !playback.playing : app.paused;
    const unchanged = still && this.wasStill && !reframed && !relaid && !this.wasFading;
    this.wasStill = still;
    app.speakers.setMood(app.hudWorld && !still ? moodOf(app.hudWorld) : 'calm');
    if (unchanged && frameMs !== Infinity && !app.inspector.isOpen) return false;
    const viewing = playback !== null && !playback.loopsEnding && app.pages.page?.name === 'viewer';
    app.hud.draw(
      app.hudWorld,
      app.screen !== null && !viewing,
      !session.bot && !playback,
      app.device,
      app.vault.settings,
      app.showsDebug ? this.timings : null,
    );
    this.wasFading = app.gui.animate(frameMs);
    const between = playback ? Math.min(1, playback.phase + (still ? 0 : blend * playback.speed)) : still ? 1 : blend;
    app.stage.draw(playback?.world ?? session.world, between);
    scene.render();
    this.timings.drawCalls = this.instrumentation.drawCallsCounter.current;
    return true;
  }

  /** A new session has announced its first room before any tick; this passes that on. */
  private greet(): void {
    const { session } = this.app;
    if (session === this.greeted) return;
    this.greeted = session;
    this.present(session.world, true);
    this.flow.begin();
    this.autosave.tick(false);
  }

  private present(world: World, stepped: boolean): void {
    const { app } = this;
    app.stage.tick(world, stepped);
    if (world !== app.hudWorld || !stepped) return;
    app.hud.tick(world, app.screen !== null && !app.playback);
    playCues(world, app.speakers.play);
    if (world.player.hitTick === world.run.tick && !app.session.bot && !app.playback) this.vibrate(world);
  }

  private vibrate(world: World): void {
    const { device, vault, controls } = this.app;
    if (!vault.settings.vibration) return;
    const milliseconds = world.run.mech.armor > 0 ? VIBRATION_MS.armor : VIBRATION_MS.hull;
    if (device === 'gamepad') controls.gamepads.rumble(milliseconds * 2);
    // Browsers log an error if a page that was never tapped asks to vibrate.
    else if (device === 'touch' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
  }
}
