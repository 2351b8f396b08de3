import { fitCanvas } from '../render/engine';
import { QUALITY_STEPS, QualityGovernor } from '../render/quality';
import { at } from '../sim/math/lists';
import type { Settings } from '../storage/settings';
import { currentLanguage, type Language, pickLanguage, setLanguage, t } from '../ui/i18n';
import { bottomOf, rightOf } from '../ui/layout';
import type { Rect } from '../ui/toolkit/widget';
import type { App } from './app';

const FIXED_QUALITY = { high: 0, medium: 2, low: 3 } as const;

/** Keeps the canvas, camera, language and options in step with the window and the settings. */
export class Display {
  readonly governor = new QualityGovernor();
  private readonly prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');
  private applied: Settings | null = null;
  private outdated = true;
  private fitted = { width: 0, height: 0, pixelRatio: 0 };
  private floor: Rect | undefined;

  constructor(
    private readonly app: App,
    /** The URL's language, which holds until the player picks one. */
    private forcedLanguage: Language | undefined,
  ) {
    const outdate = (): void => {
      this.outdated = true;
    };
    // Turning a phone over keeps its size but moves its notch.
    screen.orientation?.addEventListener('change', outdate);
    window.addEventListener('resize', outdate);
    this.prefersCalm.addEventListener('change', outdate);
    app.scene.getEngine().onContextRestoredObservable.add(outdate);
  }

  /** Call before laying anything out. Returns whether the picture is out of date. */
  update(): boolean {
    const { app } = this;
    const { settings } = app.vault;
    app.stage.setQuality(at(QUALITY_STEPS, settings.quality === 'auto' ? this.governor.step : FIXED_QUALITY[settings.quality]));
    app.stage.options.showColliders = app.showsDebug;
    // The size is read rather than waited for, since its events can come a frame after it has changed.
    const { clientWidth: width, clientHeight: height } = app.canvas;
    const { fitted } = this;
    const fits = width === fitted.width && height === fitted.height && window.devicePixelRatio === fitted.pixelRatio;
    if (fits && !this.outdated && settings === this.applied) return false;
    this.outdated = false;
    this.fitted = { width, height, pixelRatio: window.devicePixelRatio };
    this.applySettings(settings);
    const { form } = app.gui.layout;
    fitCanvas(app.scene);
    app.gui.refresh();
    // After a rotation the fingers are no longer where their sticks are.
    if (app.gui.layout.form !== form) app.controls.pointers.release();
    this.frameRoom(this.floor);
    return true;
  }

  /** Fits the room into the place that the open page leaves it. */
  followPage(): void {
    const floor = this.app.pages.page?.floor;
    if (floor?.x === this.floor?.x && floor?.width === this.floor?.width && floor?.height === this.floor?.height) return;
    this.frameRoom(floor);
    this.app.gui.revision++;
  }

  private frameRoom(pageFloor: Rect | undefined): void {
    const { screen, zoom, form, floor, farFloor } = this.app.gui.layout;
    const near = pageFloor ?? floor;
    const far = pageFloor ?? farFloor;
    this.floor = pageFloor;
    this.app.stage.camera.fit({
      screenWidth: screen.width * zoom,
      screenHeight: screen.height * zoom,
      upright: form === 'upright' && (!pageFloor || pageFloor.height > pageFloor.width / 2),
      top: near.y * zoom,
      bottom: bottomOf(near) * zoom,
      left: near.x * zoom,
      right: rightOf(near) * zoom,
      farLeft: far.x * zoom,
      farRight: rightOf(far) * zoom,
    });
  }

  private applySettings(settings: Settings): void {
    const { app } = this;
    if (this.applied && settings.language !== this.applied.language) this.forcedLanguage = undefined;
    this.applied = settings;
    setLanguage(this.forcedLanguage ?? (settings.language === 'auto' ? pickLanguage(navigator.languages) : settings.language));
    document.documentElement.lang = currentLanguage();
    app.canvas.role = 'application';
    app.canvas.ariaLabel = t('boot.canvas');
    app.notices.refresh();
    const isOn = (value: Settings['reducedMotion']): boolean => (value === 'auto' ? this.prefersCalm.matches : value === 'on');
    app.stage.options.shake = isOn(settings.reducedMotion) ? 0 : settings.shake / 100;
    app.stage.options.reducedFlashes = isOn(settings.reducedFlashes);
    app.speakers.setVolumes(settings.effectsVolume / 100, settings.musicVolume / 100);
  }
}
