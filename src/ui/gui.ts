import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { type Layout, layOut, type Viewport } from './layout';
import { Label, Plate } from './toolkit/controls';
import { Layer } from './toolkit/layer';
import { uploadOnlyChanges } from './toolkit/partialUpload';

/** From back to front. The bars come after the panel, so nothing ever covers them. */
const LAYER_NAMES = [
  'signs',
  'banner',
  'lesson',
  'touch',
  'status',
  'labels',
  'page',
  'debug',
  'notice',
  'boss',
  'bars',
] as const;

/** One visible control, in CSS pixels. */
export interface ControlReport {
  name: string;
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  kind: 'text' | 'button' | 'shape';
  fontSize?: number;
}

function readViewport(canvas: HTMLCanvasElement): Viewport {
  const style = getComputedStyle(canvas);
  const side = (name: string): number => Number.parseFloat(style.getPropertyValue(`--safe-${name}`)) || 0;
  return {
    width: canvas.clientWidth || 1,
    height: canvas.clientHeight || 1,
    safe: { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') },
  };
}

function wordsOf(control: Control): string {
  if (control instanceof Label) return control.text;
  return control instanceof Container ? control.children.map(wordsOf).filter(Boolean).join('\n') : '';
}

/** The Babylon GUI and its layers, and the live region that speaks for it. */
export class Gui {
  readonly layers: Readonly<Record<(typeof LAYER_NAMES)[number], Layer>>;
  layout: Layout;
  /** Device pixels for each layout unit. */
  unit = 1;
  /** Changes with anything that outdates every layer: size, language, settings or device. */
  revision = 0;
  private readonly texture: AdvancedDynamicTexture;
  private readonly redrawAll: () => void;
  private readonly liveRegion = document.createElement('div');

  constructor(
    scene: Scene,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.texture = AdvancedDynamicTexture.CreateFullscreenUI('gui', true, scene);
    this.redrawAll = uploadOnlyChanges(this.texture, scene.getEngine() as Engine);
    if (this.texture.layer) this.texture.layer.applyPostProcess = false;
    this.layers = Object.fromEntries(
      LAYER_NAMES.map((name) => [name, new Layer(`${name}-layer`, this.texture)]),
    ) as Gui['layers'];
    this.layout = layOut(readViewport(canvas));
    this.liveRegion.className = 'spoken';
    this.liveRegion.role = 'status';
    this.liveRegion.ariaLive = 'polite';
    document.body.append(this.liveRegion);
  }

  refresh(): void {
    this.layout = layOut(readViewport(this.canvas));
    this.unit = this.canvas.width / this.layout.screen.width;
    this.revision++;
    this.redrawAll();
  }

  /** Returns whether a page or banner is still fading in. */
  animate(elapsedMs: number): boolean {
    const paging = this.layers.page.animate(elapsedMs);
    return this.layers.banner.animate(elapsedMs) || paging;
  }

  /** Says something to screen readers. */
  announce(text: string): void {
    if (this.liveRegion.textContent !== text) this.liveRegion.textContent = text;
  }

  /** Every visible control, as Babylon last laid it out. A button's text is that of the labels on it. */
  report(): ControlReport[] {
    const scale = this.layout.zoom / this.unit;
    return this.texture
      .getDescendants()
      .filter((control) => control.parent !== this.texture.rootContainer && control.parent !== null)
      .map((control) => {
        const { left, top, width, height } = control._currentMeasure;
        const kind = control instanceof Label ? 'text' : control instanceof Plate && control.pressable ? 'button' : 'shape';
        const area = { x: left * scale, y: top * scale, width: width * scale, height: height * scale };
        const font = kind === 'text' ? { fontSize: control.fontSizeInPixels * scale } : {};
        return { name: control.name ?? '', text: kind === 'shape' ? '' : wordsOf(control), ...area, kind, ...font };
      });
  }
}
