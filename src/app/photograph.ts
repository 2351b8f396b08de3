import type { Scene } from '@babylonjs/core/scene';
import { QUALITY_STEPS } from '../render/quality';
import type { Stage } from '../render/stage';
import { at } from '../sim/core/math/lists';
import type { BuildView } from '../sim/view';
import { PHOTOGRAPH } from '../ui/resultPicture';
import type { Display } from './display';
import type { Sessions } from './sessions';

interface Needs {
  readonly scene: Scene;
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly display: Pick<Display, 'outdate'>;
  readonly sessions: Pick<Sessions, 'view'>;
  readonly redraw: () => void;
}

/** It is drawn this much larger than it is shown, which smooths it. */
const OVERSIZE = 1.5;

/** A mech on the gantry, at the best quality. It borrows the game's canvas, and gives it back before the browser shows it. */
export function photograph({ scene, canvas, stage, display, sessions, redraw }: Needs, build: BuildView): HTMLCanvasElement {
  const { view } = sessions;
  const [width, height] = [PHOTOGRAPH.screenWidth * OVERSIZE, PHOTOGRAPH.screenHeight * OVERSIZE];
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  scene.getEngine().setSize(width, height);
  stage.setQuality(at(QUALITY_STEPS, 0));
  stage.camera.fitCloseUp(PHOTOGRAPH, view.room);
  // Whatever is going on in the room behind must not sway, flash or fade it.
  Object.assign(stage.options, { reducedMotion: true, reducedFlashes: true });
  stage.options.showpiece = { ...stage.options.showpiece, build };
  stage.draw(view, 1, true, null);
  for (const layer of scene.layers) layer.isEnabled = false;
  scene.render();
  for (const layer of scene.layers) layer.isEnabled = true;
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  display.outdate();
  redraw();
  return copy;
}
