import { jet, type Legs, type Model, type Motion, pair } from '../../src/render/models/model';
import { FRIENDLY_LAMP, GUNMETAL, IRON, lamp, marked, type Paint, painted, STEEL, VENT } from '../../src/render/models/paint';
import {
  axle,
  block,
  both,
  box,
  cable,
  drum,
  join,
  piston,
  rod,
  type Solid,
  slab,
  thruster,
} from '../../src/render/models/solids';
import type { FrameId } from '../../src/sim/catalog';

export const sway: Motion = (torso, pose) => {
  torso.y += Math.abs(Math.sin(pose.stride * 1.9)) * 0.06 * pose.pace + Math.sin(pose.seconds * 2) * 0.012;
  torso.z -= pose.recoil * 0.08;
};

const JET = lamp(0x5fd0ff);

function legs(plate: Paint, trim: Paint, bulk: number, knees: Legs['knees']): Legs {
  return {
    stance: [{ hip: [0.3 * bulk, 1.08, 0], foot: [0.42 * bulk, 0] }],
    knees,
    step: 0.95,
    thigh: {
      length: 0.56,
      solids: join(
        axle(IRON, 0.16, 0.3 * bulk, [0, 0, 0]),
        slab(
          plate,
          [
            [-0.17, -0.42],
            [-0.2, 0.06],
            [0.12, 0.12],
            [0.24, -0.08],
            [0.14, -0.46],
          ],
          0.3 * bulk,
          [0.02, 0, 0],
        ),
        piston(0.045, [0, -0.08, -0.22], [0, -0.54, -0.12]),
        box(trim, [0.05, 0.26, 0.22], [0.17 * bulk + 0.02, -0.16, 0]),
      ),
    },
    shin: {
      length: 0.6,
      solids: join(
        axle(STEEL, 0.11, 0.3 * bulk, [0, 0, 0]),
        slab(
          trim,
          [
            [0.04, -0.22],
            [0.02, 0.1],
            [0.2, 0.2],
            [0.25, 0],
            [0.18, -0.26],
          ],
          0.22 * bulk,
          [0, 0, 0],
        ),
        slab(
          plate,
          [
            [-0.1, -0.56],
            [-0.24, -0.26],
            [-0.1, -0.08],
            [0.13, -0.1],
            [0.12, -0.56],
          ],
          0.28 * bulk,
          [0, 0, 0],
        ),
        box(VENT, [0.16, 0.18, 0.06], [0, -0.38, -0.19], { turn: [-24, 0, 0] }),
      ),
    },
    foot: {
      ankle: 0.16,
      solids: join(
        axle(IRON, 0.1, 0.32 * bulk, [0, 0.16, 0]),
        slab(
          plate,
          [
            [-0.04, 0],
            [-0.02, 0.2],
            [0.2, 0.16],
            [0.46, 0.05],
            [0.46, 0],
          ],
          0.3 * bulk,
          [0, 0, 0],
          { top: 0.75 },
        ),
        box(GUNMETAL, [0.2, 0.1, 0.28], [0, 0.05, -0.2], { taper: [0.8, 0.5] }),
      ),
    },
  };
}

/** `bulk` widens the armor; the height and the gun mount stay where they are. */
function frame(plate: Paint, trim: Paint, bulk: number, knees: Legs['knees'], ...extras: Solid[][]): Model {
  const torso = join(
    drum(IRON, 0.22, 0.3, [0, 1.26, 0]),
    slab(
      plate,
      [
        [-0.3, 1.34],
        [-0.38, 1.82],
        [0.1, 1.88],
        [0.4, 1.66],
        [0.22, 1.34],
      ],
      0.56 * bulk,
      [0, 0, 0],
      { top: 1.35 },
    ),
    slab(
      trim,
      [
        [0.2, 1.42],
        [0.12, 1.8],
        [0.44, 1.72],
        [0.72, 1.52],
        [0.6, 1.44],
      ],
      0.3,
      [0, 0, 0],
      { top: 0.8 },
    ),
    slab(
      plate,
      [
        [-0.14, 1.86],
        [-0.16, 2.08],
        [0.12, 2.08],
        [0.36, 1.95],
        [0.3, 1.86],
      ],
      0.28,
      [0, 0, 0],
      { top: 0.7 },
    ),
    box(FRIENDLY_LAMP, [0.25, 0.045, 0.16], [0, 1.95, 0.27]),
    rod(STEEL, 0.015, [-0.12, 2.02, -0.08], [-0.17, 2.5, -0.36]),
    block(GUNMETAL, [0.62 * bulk, 0.56, 0.36], [0, 1.62, -0.5]),
    box(VENT, [0.36 * bulk, 0.04, 0.24], [0, 1.91, -0.5]),
    both(
      axle(IRON, 0.14, 0.4, [0.48, 1.68, 0]),
      slab(
        marked(plate.color),
        [
          [-0.3, -0.1],
          [-0.36, 0.14],
          [0.16, 0.18],
          [0.4, 0],
          [0.32, -0.14],
        ],
        0.36 * bulk,
        [0.5 + 0.16 * bulk, 1.76, 0],
        { turn: [0, 0, -12] },
      ),
      box(trim, [0.07, 0.2, 0.5], [0.52 + 0.35 * bulk, 1.68, 0], { turn: [0, 0, -8] }),
      box(FRIENDLY_LAMP, [0.05, 0.03, 0.26], [0.3 * bulk, 1.87, -0.12]),
      box(VENT, [0.14, 0.14, 0.05], [0.25 * bulk, 1.55, 0.33], { turn: [30, 0, 0] }),
      rod(IRON, 0.09, [0.66, 1.62, 0], [0.7, 1.26, -0.08]),
      piston(0.04, [0.66, 1.6, 0.14], [0.7, 1.28, 0.26]),
      cable(0.03, [0.3, 1.5, -0.56], [0.68, 1.26, -0.14], 0.2),
      thruster(0.16, [0.24, 1.58, -0.76], FRIENDLY_LAMP),
    ),
    block(GUNMETAL, [0.2, 0.2, 0.6], [-0.7, 1.2, 0.2]),
    slab(
      plate,
      [
        [-0.3, -0.1],
        [-0.2, 0.2],
        [0.3, 0.2],
        [0.66, -0.02],
        [0.3, -0.2],
      ],
      0.15,
      [-0.84, 1.2, 0.2],
    ),
    box(FRIENDLY_LAMP, [0.04, 0.03, 0.36], [-0.84, 1.41, 0.24]),
    ...extras,
  );
  return {
    parts: [
      { solids: torso, motion: sway },
      {
        onLegs: true,
        solids: join(
          block(IRON, [0.46 * bulk, 0.22, 0.36], [0, 1.08, 0]),
          slab(
            trim,
            [
              [0.12, 0.9],
              [0.1, 1.18],
              [0.3, 1.14],
              [0.24, 0.92],
            ],
            0.18,
            [0, 0, 0],
          ),
        ),
      },
      { copies: pair([0.24, 1.58, -0.92]), motion: jet(0.14), solids: rod(JET, 0.13, [0, 0, 0], [0, -0.3, -1.1], 0.05, 6) },
    ],
    legs: legs(plate, trim, bulk, knees),
  };
}

export const FRAME_MODELS: Record<FrameId, Model> = {
  standard: frame(painted(0xd3dae0), painted(0x1c7fd6), 1, 'forward'),
  light: frame(
    painted(0xd6e0d8),
    painted(0x14b096),
    0.78,
    'back',
    both(
      slab(
        painted(0x14b096),
        [
          [0, 0],
          [-0.75, 0.62],
          [-0.5, 0.66],
          [0.24, 0.12],
        ],
        0.07,
        [0.34, 1.78, -0.5],
        { turn: [0, -16, -24] },
      ),
    ),
  ),
  heavy: frame(
    painted(0xbcc7d6),
    painted(0x3352c4),
    1.3,
    'forward',
    both(block(painted(0x3352c4), [0.34, 0.3, 0.6], [0.46, 2.06, -0.42]), box(VENT, [0.24, 0.18, 0.04], [0.46, 2.06, -0.11])),
    block(GUNMETAL, [0.8, 0.2, 0.3], [0, 1.36, 0.34]),
  ),
};
