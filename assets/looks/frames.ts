import { type Model, type Motion, pair, step } from '../../src/render/models/model';
import { DARK, FRIENDLY_LAMP, GUNMETAL, STEEL } from '../../src/render/models/paints';
import { axle, barrel, both, box, join, metal, type Paint } from '../../src/render/models/solids';
import type { FrameId } from '../../src/sim/catalog';

export const sway: Motion = (torso, pose) => {
  torso.y += Math.abs(Math.sin(pose.stride * 1.9)) * 0.07 * pose.pace + Math.sin(pose.seconds * 2) * 0.012;
  torso.z -= pose.recoil * 0.06;
};

/** `bulk` widens the armor; the height and the gun mount stay where they are. */
function frame(plate: Paint, trim: Paint, bulk: number): Model {
  return [
    {
      name: 'leg',
      onLegs: true,
      copies: pair([0.3 * bulk, 0.92, 0]),
      motion: step(1.9, 0.75),
      solids: join(
        axle(DARK, 0.15, 0.3, [0, 0, 0]),
        box(plate, [0.27 * bulk, 0.5, 0.34], [0, -0.2, 0.1], { turn: [-22, 0, 0] }),
        box(trim, [0.22, 0.2, 0.14], [0, -0.42, 0.32]),
        box(GUNMETAL, [0.18, 0.5, 0.2], [0, -0.6, 0.05], { turn: [28, 0, 0] }),
        box(plate, [0.32 * bulk, 0.16, 0.62], [0, -0.84, 0.08], { taper: [0.8, 0.6] }),
        both(box(DARK, [0.1, 0.08, 0.2], [0.1, -0.88, 0.44])),
      ),
    },
    {
      name: 'torso',
      motion: sway,
      solids: join(
        box(DARK, [0.5, 0.26, 0.4], [0, 0.98, 0]),
        box(plate, [0.56 * bulk, 0.48, 0.56], [0, 1.3, 0.04], { taper: [1.35, 1.3] }),
        box(trim, [0.4, 0.26, 0.36], [0, 1.36, 0.44], { taper: [0.7, 0.7], turn: [18, 0, 0] }),
        box(plate, [0.32, 0.24, 0.38], [0, 1.66, 0.14], { taper: [0.75, 0.7] }),
        box(FRIENDLY_LAMP, [0.27, 0.08, 0.12], [0, 1.68, 0.3]),
        box(STEEL, [0.03, 0.5, 0.03], [-0.2, 1.9, -0.1], { turn: [-18, 0, 0] }),
        box(GUNMETAL, [0.6 * bulk, 0.5, 0.3], [0, 1.36, -0.44]),
        both(
          box(trim, [0.36 * bulk, 0.26, 0.56], [0.56 * bulk, 1.56, 0], { taper: [0.8, 0.8], turn: [0, 0, -14] }),
          box(plate, [0.1, 0.04, 0.46], [0.58 * bulk, 1.7, 0], { turn: [0, 0, -14] }),
          box(DARK, [0.2, 0.36, 0.22], [0.56, 1.28, 0]),
          barrel(DARK, 0.13, 0.34, [0.2, 1.4, -0.68]),
          barrel(FRIENDLY_LAMP, 0.09, 0.06, [0.2, 1.4, -0.86]),
          box(FRIENDLY_LAMP, [0.07, 0.03, 0.2], [0.18, 1.62, -0.44]),
        ),
        box(plate, [0.14, 0.36, 0.72], [-0.68, 1.12, 0.28], { taper: [1, 0.7] }),
        box(GUNMETAL, [0.18, 0.18, 0.5], [-0.55, 1.1, 0.3]),
      ),
    },
  ];
}

export const FRAME_MODELS: Record<FrameId, Model> = {
  standard: frame(metal(0xcbd5df), metal(0x1f8fe8), 1),
  light: frame(metal(0xd0ddd5), metal(0x18c4a0), 0.8),
  heavy: frame(metal(0xb9c6d8), metal(0x3558d8), 1.25),
};
