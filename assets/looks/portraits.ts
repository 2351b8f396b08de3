import type { Model } from '../../src/render/models/model';
import { PORTRAIT_PIXELS, paintPortrait } from '../../src/render/models/portrait';
import { Skeleton } from '../../src/render/models/skeleton';
import { BOSS_MODELS } from './bosses/models';
import { ELITE_LOOKS } from './enemies/elites';
import { ENEMY_MODELS } from './enemies/models';
import { FRAME_MODELS } from './frames';
import { WEAPON_LOOKS } from './weapons';

const paintedOnce = (model: Model, yaw: number, pitch: number, tilt = 0): (() => HTMLCanvasElement) => {
  let canvas: HTMLCanvasElement | null = null;
  return () => {
    if (canvas) return canvas;
    const pixels = paintPortrait(new Skeleton(model).atRest().flat(), yaw, pitch, tilt);
    canvas = Object.assign(document.createElement('canvas'), { width: PORTRAIT_PIXELS, height: PORTRAIT_PIXELS });
    canvas.getContext('2d')?.putImageData(new ImageData(pixels, PORTRAIT_PIXELS), 0, 0);
    return canvas;
  };
};

/** A picture of each weapon, frame, enemy, boss and elite's pack, painted from its model when it is first shown. */
export const PORTRAITS: Readonly<Record<string, () => HTMLCanvasElement>> = Object.fromEntries([
  ...Object.entries(WEAPON_LOOKS).map(([id, { model }]) => [id, paintedOnce(model, 118, 18, 30)]),
  ...Object.entries({ ...FRAME_MODELS, ...ENEMY_MODELS, ...BOSS_MODELS }).map(([id, model]) => [id, paintedOnce(model, 148, 20)]),
  ...Object.entries(ELITE_LOOKS).map(([id, { pack }]) => [id, paintedOnce(pack, 30, 35)]),
]);
