import type { Scene } from '@babylonjs/core/scene';
import { Speakers } from '../audio/speakers';
import { Controls } from '../input/controls';
import type { Device, InputHost, Intent } from '../input/intent';
import { SHOT_HEIGHT } from '../render/frame';
import { Stage } from '../render/stage';
import { choice } from '../sim/command';
import { seconds } from '../sim/math/scalar';
import type { Havok } from '../sim/physics/physics';
import type { World } from '../sim/run/world';
import type { Vault } from '../storage/vault';
import { Gui } from '../ui/gui';
import { Hud } from '../ui/hud/hud';
import { touchZones } from '../ui/hud/touch';
import type { Screen } from '../ui/page';
import { PageView } from '../ui/pageView';
import { Inspector } from './inspector';
import { Notices } from './notices';
import type { Playback } from './playback';
import type { Session } from './session';

/** The screens that lead to each other. Going through this table keeps their files free of import cycles. */
export interface Routes {
  title(app: App): void;
  pause(app: App): void;
}

/** A press this soon after a panel opens by itself was meant for the fight. */
const GUARD_TICKS = seconds(0.35);
const CHOOSING: readonly Intent[] = ['accept', 'slot1', 'slot2', 'slot3', 'slot4', 'again'];
const SLOT_INTENTS: readonly Intent[] = ['slot1', 'slot2', 'slot3', 'slot4'];

/** The parts of the running game, what is on the screen, and where input goes. */
export class App {
  readonly stage: Stage;
  readonly gui: Gui;
  readonly hud: Hud;
  readonly pages: PageView;
  readonly controls: Controls;
  readonly inspector: Inspector;
  readonly speakers = new Speakers();
  readonly notices = new Notices();
  /** Open menus, the top one last. Any menu pauses a run. */
  readonly menus: Screen[] = [];
  /** The console, workshop or victory panel. The run goes on behind it. */
  rewardScreen: Screen | null = null;
  /** Shown instead of the session while it is set. */
  playback: Playback | null = null;
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  showsDebug = false;
  /** Ticks of real time, which go on while the run is paused. */
  clock = 0;
  private guardedUntil = 0;

  constructor(
    readonly scene: Scene,
    readonly canvas: HTMLCanvasElement,
    readonly havok: Havok,
    readonly vault: Vault,
    public session: Session,
    readonly routes: Routes,
  ) {
    this.stage = new Stage(scene, session.world);
    this.gui = new Gui(scene, canvas);
    this.pages = new PageView(this.gui, canvas, this.speakers.play);
    this.inspector = new Inspector(scene, canvas, this.notices);
    const { camera } = this.stage;
    this.controls = new Controls(
      canvas,
      this.inputHost(),
      { right: camera.right, up: camera.up, aimPoint: (out, point) => camera.toFloor(out, point, SHOT_HEIGHT) },
      () => vault.settings,
      () => touchZones(this.gui.layout, vault.settings),
    );
    this.hud = new Hud(this.gui, this.controls.pointers, (point, height) => camera.toScreen(point, height), {
      pause: () => this.pause(),
      selectWeapon: (slot) => this.session.choose(choice('weapon', slot)),
      nextWeapon: () => this.session.cycleWeapon(1),
    });
  }

  get screen(): Screen | null {
    return this.menus[this.menus.length - 1] ?? this.rewardScreen;
  }

  get paused(): boolean {
    return this.menus.length > 0 && this.session.mode !== 'attract' && !this.session.world.outcome;
  }

  /** The world that the HUD describes; null on the title screen. */
  get hudWorld(): World | null {
    if (this.playback && !this.playback.loopsEnding) return this.playback.world;
    return this.session.mode === 'attract' ? null : this.session.world;
  }

  readonly open = (screen: Screen): void => {
    this.menus.push(screen);
  };

  readonly close = (): void => {
    this.menus.pop();
  };

  /** Ends whatever is on the screen and shows a new session. */
  begin(session: Session): void {
    if (session !== this.session) this.session.recorder.game.dispose();
    this.session = session;
    this.menus.length = 0;
    this.rewardScreen = null;
    this.controls.keyboard.capture = null;
    this.watch(null);
  }

  watch(playback: Playback | null): void {
    this.playback?.dispose();
    this.playback = playback;
  }

  pause(): void {
    if (this.menus.length === 0 && !this.session.world.outcome) this.routes.pause(this);
  }

  /** Makes presses choose nothing for a moment. */
  guard(): void {
    this.guardedUntil = this.clock + GUARD_TICKS;
  }

  private intend(intent: Intent): void {
    if (intent === 'debug') this.showsDebug = !this.showsDebug;
    else if (intent === 'inspector') this.inspector.toggle();
    else if (intent === 'pause' && this.menus.length === 0) this.pause();
    else if (this.screen) {
      if (this.clock >= this.guardedUntil || !CHOOSING.includes(intent)) this.pages.intend(intent);
    } else if (intent === 'back' && this.device === 'keyboard') this.pause();
    else if (intent === 'previous' || intent === 'next') this.session.cycleWeapon(intent === 'next' ? 1 : -1);
    else if (SLOT_INTENTS.includes(intent)) this.session.choose(choice('weapon', SLOT_INTENTS.indexOf(intent)));
  }

  private inputHost(): InputHost {
    return {
      isSteering: () => this.screen === null,
      useDevice: (device) => {
        if (device === this.device) return;
        this.device = device;
        this.gui.revision++;
        if (device === 'gamepad') this.speakers.wake();
      },
      intend: (intent) => this.intend(intent),
      pressAt: (pointerId, point) => this.pages.pressAt(pointerId, point, this.clock >= this.guardedUntil),
      releaseAt: (pointerId, point) => this.pages.releaseAt(pointerId, point),
      hoverAt: (point) => this.pages.hoverAt(point),
      interrupt: () => {
        this.controls.releaseAll();
        if (!this.session.bot) this.pause();
      },
    };
  }
}
