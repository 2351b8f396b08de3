import type { Model, Pose } from '../../src/render/models/model';
import { PORTRAIT_PIXELS, paintPortrait } from '../../src/render/models/portrait';
import { Skeleton } from '../../src/render/models/skeleton';
import type { Solid } from '../../src/render/models/solids';
import { familyCounts } from '../../src/sim/catalog';
import { at, lookUp } from '../../src/sim/core/math/lists';
import type { BuildView } from '../../src/sim/view';
import { BOSS_MODELS } from './bosses/models';
import { ENEMY_MODELS } from './enemies/models';
import { FRAME_MODELS } from './frames';
import { HARDWARE } from './hardware';
import { WEAPON_LOOKS } from './weapons';

function paint(solids: readonly Solid[], size: number, yaw: number, pitch: number, tilt = 0): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  canvas.getContext('2d')?.putImageData(new ImageData(paintPortrait(solids, size, yaw, pitch, tilt), size), 0, 0);
  return canvas;
}

const atRest = (model: Model, pose?: Partial<Pose>): Solid[] => new Skeleton(model).atRest(pose).flat();

const paintedOnce = (model: Model, yaw: number, pitch: number, tilt = 0): (() => HTMLCanvasElement) => {
  let canvas: HTMLCanvasElement | null = null;
  return () => {
    canvas ??= paint(atRest(model), PORTRAIT_PIXELS, yaw, pitch, tilt);
    return canvas;
  };
};

/** A mech with every weapon on its mount, and the hardware of its families. */
export function portraitOfBuild(build: BuildView, size: number): HTMLCanvasElement {
  const { frame, weapons, slot } = build;
  const guns = weapons.flatMap((_, mount) =>
    atRest(lookUp(WEAPON_LOOKS, at(weapons, (slot + mount) % weapons.length).id).model, { mount }),
  );
  return paint(
    [...atRest(lookUp(FRAME_MODELS, frame)), ...guns, ...atRest(HARDWARE, { hardware: familyCounts(build) })],
    size,
    148,
    16,
  );
}

/** A picture of each weapon, frame, enemy and boss, painted from its model when it is first shown. */
export const PORTRAITS: Readonly<Record<string, () => HTMLCanvasElement>> = Object.fromEntries([
  ...Object.entries(WEAPON_LOOKS).map(([id, { model }]) => [id, paintedOnce(model, 118, 18, 30)]),
  ...Object.entries({ ...FRAME_MODELS, ...ENEMY_MODELS, ...BOSS_MODELS }).map(([id, model]) => [id, paintedOnce(model, 148, 20)]),
]);
