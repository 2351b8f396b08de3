import { jet, joint, type Legs, type Model, type Motion, pair, roll } from '../../src/render/models/model';
import {
  FRIENDLY_LAMP,
  GUNMETAL,
  IRON,
  lamp,
  marked,
  type Paint,
  painted,
  STEEL,
  STRIPES,
  VENT,
} from '../../src/render/models/paint';
import {
  axle,
  barrel,
  block,
  both,
  box,
  cable,
  drum,
  flame,
  join,
  piston,
  placed,
  rod,
  type Solid,
  slab,
  thruster,
} from '../../src/render/models/solids';
import type { FrameId } from '../../src/sim/catalog';
import { spiderLegs, track } from './limbs';

export const sway: Motion = (torso, pose) => {
  torso.y += Math.abs(Math.sin(pose.stride * 1.9)) * 0.06 * pose.pace + Math.sin(pose.seconds * 2) * 0.012;
  torso.z -= pose.recoil * 0.08;
};

const JET = [0x50b4ff, 0x1c6ce8, 0x1438c0].map(lamp);

function legs(plate: Paint, trim: Paint): Legs {
  return {
    stance: [{ hip: [0.3, 1.08, 0], foot: [0.42, 0] }],
    knees: 'forward',
    step: 0.95,
    thigh: {
      length: 0.56,
      solids: join(
        axle(IRON, 0.16, 0.3, [0, 0, 0]),
        slab(
          plate,
          [
            [-0.17, -0.42],
            [-0.2, 0.06],
            [0.12, 0.12],
            [0.24, -0.08],
            [0.14, -0.46],
          ],
          0.3,
          [0.02, 0, 0],
        ),
        piston(0.045, [0, -0.08, -0.22], [0, -0.54, -0.12]),
        box(trim, [0.05, 0.26, 0.22], [0.19, -0.16, 0]),
      ),
    },
    shin: {
      length: 0.6,
      solids: join(
        axle(STEEL, 0.11, 0.3, [0, 0, 0]),
        slab(
          trim,
          [
            [0.04, -0.22],
            [0.02, 0.1],
            [0.2, 0.2],
            [0.25, 0],
            [0.18, -0.26],
          ],
          0.22,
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
          0.28,
          [0, 0, 0],
        ),
        box(VENT, [0.16, 0.18, 0.06], [0, -0.38, -0.19], { turn: [-24, 0, 0] }),
      ),
    },
    foot: {
      ankle: 0.16,
      solids: join(
        axle(IRON, 0.1, 0.32, [0, 0.16, 0]),
        slab(
          plate,
          [
            [-0.04, 0],
            [-0.02, 0.2],
            [0.2, 0.16],
            [0.46, 0.05],
            [0.46, 0],
          ],
          0.3,
          [0, 0, 0],
          { top: 0.75 },
        ),
        box(GUNMETAL, [0.2, 0.1, 0.28], [0, 0.05, -0.2], { taper: [0.8, 0.5] }),
      ),
    },
  };
}

/** `bulk` widens the armor; the height and the gun mount stay where they are. */
function frame(plate: Paint, trim: Paint, bulk: number, base: Model, ...extras: Solid[][]): Model {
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
      { copies: pair([0.24, 1.58, -0.92]), motion: jet(0.14), solids: flame(JET, 0.13, [0, -0.3, -1.1]) },
      ...base.parts,
    ],
    legs: base.legs,
  };
}

const WHITE = painted(0xd3dae0);
const BLUE = painted(0x1c7fd6);
const MINT = painted(0xd6e0d8);
const TEAL = painted(0x14b096);
const SLATE = painted(0xbcc7d6);
const NAVY = painted(0x3352c4);
const SAND = painted(0xe0dcd0);
const PLUM = painted(0x7a58d8);

/** Long legs that fold backward, with springs behind the knee and a toe for a foot. */
const SPRING_LEGS: Legs = {
  stance: [{ hip: [0.3, 1.12, 0.05], foot: [0.44, 0.1] }],
  knees: 'back',
  step: 1.35,
  thigh: {
    length: 0.75,
    solids: join(
      axle(IRON, 0.15, 0.24, [0, 0, 0]),
      block(MINT, [0.22, 0.72, 0.3], [0, -0.36, 0], { taper: [1.2, 1.4] }),
      rod(TEAL, 0.08, [0, -0.7, 0], [0, -1.1, 0.12], 0.1, 4),
    ),
  },
  shin: {
    length: 0.85,
    solids: join(
      axle(STEEL, 0.1, 0.26, [0, 0, 0]),
      box(TEAL, [0.12, 0.8, 0.14], [0, -0.42, 0]),
      piston(0.05, [0, -0.05, -0.14], [0, -0.75, -0.08]),
    ),
  },
  foot: {
    ankle: 0.1,
    solids: both(
      rod(GUNMETAL, 0.06, [0, 0.1, 0], [0.12, 0.02, 0.42], 0.3, 4),
      rod(GUNMETAL, 0.05, [0, 0.1, 0], [0, 0.02, -0.24], 0.3, 4),
    ),
  },
};

const TRACKS: Model = {
  parts: [
    {
      onLegs: true,
      solids: join(
        block(SLATE, [1, 0.5, 1.7], [0, 0.72, 0], { taper: [0.8, 0.7] }),
        drum(IRON, 0.42, 0.16, [0, 1.02, 0]),
        both(
          placed(track(), [0.7, 0, 0]),
          box(SLATE, [0.05, 0.16, 1.5], [0.97, 0.54, 0]),
          block(NAVY, [0.5, 0.12, 1.6], [0.7, 0.64, 0]),
          box(STRIPES, [0.6, 0.4, 0.12], [0.32, 0.4, 1.12], { turn: [-24, 16, 0] }),
          box(FRIENDLY_LAMP, [0.2, 0.04, 0.08], [0.7, 0.72, 0.7]),
        ),
      ),
    },
    {
      onLegs: true,
      copies: [-0.66, -0.22, 0.22, 0.66].flatMap((z) => pair([0.92, 0.25, z])),
      motion: roll(0.2),
      solids: join(
        axle(GUNMETAL, 0.2, 0.07, [0, 0, 0]),
        axle(STEEL, 0.07, 0.14, [0, 0, 0], 6),
        box(IRON, [0.1, 0.32, 0.05], [0, 0, 0]),
      ),
    },
  ],
};

const HOVER_LEGS: Model = {
  parts: [
    { onLegs: true, solids: join(drum(SAND, 0.5, 0.24, [0, 0.98, 0], 0.8, 8), drum(IRON, 0.3, 0.16, [0, 0.79, 0], 0.75)) },
    { onLegs: true, copies: [joint([0, 0.86, 0])], motion: jet(0.55), solids: flame(JET, 0.3, [0, -0.9, 0]) },
  ],
  legs: spiderLegs(marked(PLUM.color), 1.5, [
    { hip: [0.36, 1, 0.3], foot: [1.05, 0.95] },
    { hip: [0.36, 1, -0.3], foot: [1.05, -0.95] },
  ]),
};

export const FRAME_MODELS: Record<FrameId, Model> = {
  standard: frame(WHITE, BLUE, 1, { parts: [], legs: legs(WHITE, BLUE) }),
  light: frame(
    MINT,
    TEAL,
    0.78,
    { parts: [], legs: SPRING_LEGS },
    both(
      slab(
        TEAL,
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
    SLATE,
    NAVY,
    1.3,
    TRACKS,
    both(block(NAVY, [0.34, 0.3, 0.6], [0.46, 1.9, -0.52]), box(VENT, [0.24, 0.18, 0.04], [0.46, 1.9, -0.21])),
    block(GUNMETAL, [0.8, 0.2, 0.3], [0, 1.36, 0.34]),
  ),
  tetrapod: frame(
    SAND,
    PLUM,
    0.92,
    HOVER_LEGS,
    drum(PLUM, 0.3, 0.08, [0, 2.13, 0.04], 0.8),
    barrel(FRIENDLY_LAMP, 0.07, 0.1, [0, 1.62, 0.7]),
  ),
};
