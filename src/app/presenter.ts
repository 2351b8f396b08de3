import { SceneInstrumentation } from '@babylonjs/core/Instrumentation/sceneInstrumentation';
import type { Scene } from '@babylonjs/core/scene';
import { moodOf, playCues } from '../audio/cues';
import type { Speakers } from '../audio/speakers';
import type { Device } from '../input/intent';
import type { Stage } from '../render/stage';
import type { View } from '../sim/view';
import type { Settings } from '../storage/settings';
import type { Gui } from '../ui/gui';
import type { Schooling } from '../ui/hud/coach';
import type { Timings } from '../ui/hud/debugPanel';
import { type Hud, LAST_HUD_TURN } from '../ui/hud/hud';
import type { PageView } from '../ui/pageView';
import type { ScreenStack } from '../ui/screenStack';
import type { Display } from './display';
import type { Inspector } from './inspector';
import type { Sessions } from './sessions';

interface Needs {
  readonly scene: Scene;
  readonly stage: Stage;
  readonly gui: Gui;
  readonly hud: Hud;
  readonly pages: PageView;
  readonly display: Display;
  readonly speakers: Speakers;
  readonly inspector: Inspector;
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly device: () => Device;
  readonly settings: () => Settings;
  readonly seen: () => readonly string[];
  readonly rumble: (milliseconds: number) => void;
}

const VIBRATION_MS = { armor: 30, hull: 90 } as const;

/** Hands each tick to the scene, the HUD and the sound, and draws the frames. */
export class Presenter {
  readonly timings: Timings = { tickMs: 0, frameMs: 0, drawCalls: 0 };
  private readonly instrumentation: SceneInstrumentation;
  /** Whether the last frame showed all that a still picture has to show. */
  private settled = false;
  private lastDrawn: View | null = null;
  private sinceDoor = Infinity;

  private readonly schooling: Schooling = {
    has: (id) => this.needs.sessions.current.met.has(id) || this.needs.seen().includes(id),
    add: (id) => this.needs.sessions.current.met.add(id),
  };

  constructor(private readonly needs: Needs) {
    this.instrumentation = new SceneInstrumentation(needs.scene);
  }

  /** Whether the last frame left a part of the HUD as it was in the room before. */
  get hudIsBehind(): boolean {
    return this.sinceDoor < LAST_HUD_TURN;
  }

  readonly toggleDebug = (): void => {
    const { options } = this.needs.stage;
    options.showColliders = !options.showColliders;
    this.settled = false;
  };

  /** Without `stepped` the room stood still, and only the effects move on. */
  tick(view: View, stepped: boolean): void {
    const { stage, hud, speakers, screens, sessions } = this.needs;
    this.settled = false;
    stage.tick(view, stepped);
    if (view !== sessions.hudView || !stepped) return;
    const { current, playback } = sessions;
    const teaches = (current.mode === 'live' || current.mode === 'practice') && !current.bot && !playback;
    hud.tick(
      view,
      screens.top !== null && !playback,
      teaches ? this.schooling : null,
      playback ? undefined : current.recorder.challenge,
      playback ? 'replay' : current.mode,
    );
    playCues(view, stage.camera.right, speakers.play);
    if (view.player.hitTick === view.run.tick && !sessions.current.bot && !sessions.playback) this.vibrate(view);
  }

  /**
   * Returns whether it drew. On the real clock, a picture that stands still is drawn only when something in it has changed.
   * Off it, without `frameMs`, the picture is always drawn and nothing in it is left half faded in.
   */
  draw(blend: number, frameMs: number): boolean {
    const { scene, stage, gui, hud, pages, display, speakers, inspector, screens, sessions, device, settings } = this.needs;
    const reframed = display.update();
    const { playback, current, view, hudView } = sessions;
    pages.sync();
    const relaid = pages.takeChanged();
    display.frame(view.room, pages.page);
    const still = playback ? !playback.playing : sessions.isHeld;
    speakers.playMusic(moodOf(hudView ?? view, !hudView || still));
    if (still && this.settled && !reframed && !relaid && frameMs !== Infinity && !inspector.isOpen) return false;
    const debug = stage.options.showColliders ? this.timings : null;
    this.sinceDoor = still ? Infinity : this.framesSinceDoor(view);
    this.lastDrawn = view;
    hud.draw(hudView, pages.page, !current.bot && !playback && !screens.top, device(), settings(), debug, this.sinceDoor);
    const fading = gui.animate(frameMs);
    // A frame drawn while a shader still compiles, as after a lost context, lacks whatever uses that shader.
    this.settled = still && !fading && scene.getEngine().areAllEffectsReady();
    stage.draw(
      view,
      playback ? Math.min(1, playback.phase + (still ? 0 : blend * playback.speed)) : still ? 1 : blend,
      still,
      playback ? null : (current.ghost?.view ?? null),
    );
    inspector.update(view);
    scene.render();
    this.timings.drawCalls = this.instrumentation.drawCallsCounter.current;
    return true;
  }

  /** A slow device, whose frames hold several ticks, counts ticks instead. */
  private framesSinceDoor(view: View): number {
    if (view.run !== this.lastDrawn?.run) return Infinity;
    return view === this.lastDrawn ? Math.max(this.sinceDoor + 1, view.roomTick) : view.roomTick;
  }

  private vibrate({ player }: View): void {
    const { device, settings, rumble } = this.needs;
    if (!settings().vibration) return;
    const milliseconds = player.build.armor > 0 ? VIBRATION_MS.armor : VIBRATION_MS.hull;
    if (device() === 'gamepad') rumble(milliseconds * 2);
    // Browsers log an error if a page that was never tapped asks to vibrate.
    else if (device() === 'touch' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
  }
}
