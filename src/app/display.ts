import type { Scene } from '@babylonjs/core/scene';
import type { Speakers } from '../audio/speakers';
import { fitCanvas } from '../render/engine';
import { QUALITY_STEPS, QualityGovernor } from '../render/quality';
import type { Stage } from '../render/stage';
import { at } from '../sim/core/math/lists';
import type { Room } from '../sim/view';
import type { Settings } from '../storage/settings';
import type { Gui } from '../ui/gui';
import { currentLanguage, type Language, pickLanguage, setLanguage, t } from '../ui/i18n';
import type { Page } from '../ui/page';
import type { Rect } from '../ui/toolkit/widget';
import { forgetLinkedLanguage } from './address';
import type { Notices } from './notices';
import { playfieldOf } from './playfield';

interface Needs {
  readonly scene: Scene;
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly gui: Gui;
  readonly notices: Notices;
  readonly speakers: Speakers;
  readonly settings: () => Settings;
  /** The screen has turned from upright to its side, or back. */
  readonly onTurn: () => void;
}

const FIXED_QUALITY = { high: 0, medium: 2, low: 3 } as const;

/** Keeps the canvas, camera, language and options in step with the window and the settings. */
export class Display {
  readonly governor = new QualityGovernor();
  private readonly prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');
  private applied: Settings | null = null;
  private outdated = true;
  private fitted = { width: 0, height: 0, pixelRatio: 0 };
  private framed: { floor: Rect | undefined; room: Room } | null = null;

  constructor(
    private readonly needs: Needs,
    /** The URL's language, which holds until the player picks one. */
    private forcedLanguage: Language | undefined,
  ) {
    const { outdate } = this;
    // Turning a phone over keeps its size but moves its notch.
    screen.orientation?.addEventListener('change', outdate);
    window.addEventListener('resize', outdate);
    this.prefersCalm.addEventListener('change', outdate);
    needs.scene.getEngine().onContextRestoredObservable.add(outdate);
  }

  readonly outdate = (): void => {
    this.outdated = true;
  };

  /** Call before laying anything out. Returns whether the picture is out of date. */
  update(): boolean {
    const { scene, canvas, gui, onTurn } = this.needs;
    const settings = this.needs.settings();
    // The size is read rather than waited for, since its events can come a frame after it has changed.
    const { clientWidth: width, clientHeight: height } = canvas;
    const { fitted } = this;
    const fits = width === fitted.width && height === fitted.height && window.devicePixelRatio === fitted.pixelRatio;
    if (fits && !this.outdated && settings === this.applied) return false;
    this.outdated = false;
    this.fitted = { width, height, pixelRatio: window.devicePixelRatio };
    this.applySettings(settings);
    const wasUpright = gui.layout.form === 'upright';
    fitCanvas(scene);
    gui.refresh();
    if ((gui.layout.form === 'upright') !== wasUpright) onTurn();
    this.framed = null;
    return true;
  }

  /** Fits the room into the place that the open page leaves it. */
  frame(room: Room, page: Page | null): void {
    const { framed } = this;
    const { quality, hangar } = this.needs.settings();
    this.needs.stage.setQuality(at(QUALITY_STEPS, quality === 'auto' ? this.governor.step : FIXED_QUALITY[quality]));
    this.needs.stage.options.showpiece = page?.closeUp ?? hangar;
    const floor = page?.floor;
    const samePlace =
      floor?.x === framed?.floor?.x && floor?.width === framed?.floor?.width && floor?.height === framed?.floor?.height;
    if (samePlace && room.width === framed?.room.width && room.depth === framed.room.depth) return;
    this.framed = { floor, room };
    this.needs.stage.camera[page?.closeUp === undefined ? 'fit' : 'fitCloseUp'](playfieldOf(this.needs.gui.layout, floor), room);
    this.needs.gui.revision++;
  }

  private applySettings(settings: Settings): void {
    const { canvas, stage, notices, speakers } = this.needs;
    if (this.applied && settings.language !== this.applied.language) {
      this.forcedLanguage = undefined;
      forgetLinkedLanguage();
    }
    this.applied = settings;
    setLanguage(this.forcedLanguage ?? (settings.language === 'auto' ? pickLanguage(navigator.languages) : settings.language));
    document.documentElement.lang = currentLanguage();
    canvas.role = 'application';
    canvas.ariaLabel = t('boot.canvas');
    notices.refresh();
    const isOn = (value: Settings['reducedMotion']): boolean => (value === 'auto' ? this.prefersCalm.matches : value === 'on');
    stage.options.shake = isOn(settings.reducedMotion) ? 0 : settings.shake / 100;
    stage.options.reducedMotion = isOn(settings.reducedMotion);
    stage.options.reducedFlashes = isOn(settings.reducedFlashes);
    stage.paintEnemies(settings.enemyColor);
    speakers.setVolumes(settings.effectsVolume / 100, settings.musicVolume / 100);
  }
}
