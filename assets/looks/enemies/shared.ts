// One family of colours, so the outline must say what each does: a wedge rams, a long barrel snipes, a ball bursts.

import {
  crouch,
  hover,
  jet,
  joint,
  kick,
  type Model,
  type Motion,
  pair,
  roll,
  spin,
  spokes,
} from '../../../src/render/models/model';
import {
  BLACK,
  BONE,
  CRIMSON,
  EXHAUST,
  FURNACE,
  HOSTILE_EYE,
  IRON,
  lamp,
  OXIDE,
  OXIDE_MARKED,
  STEEL,
  STRIPES,
  VENT,
} from '../../../src/render/models/paint';
import {
  around,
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
  type Triple,
  thruster,
} from '../../../src/render/models/solids';
import { duct, rotor, spiderLegs, walkerLegs } from '../limbs';

export const MEND_LAMP = lamp(0x40e878);

const swell: Motion = (charge, pose) => {
  charge.size = 1 + pose.windup * 0.3;
};

const recoilDown: Motion = (tube, pose) => {
  tube.y -= pose.recoil * 0.16;
  tube.pitch -= pose.windup * 0.25;
};

const brace = crouch(0.25);

export const whileShielded: Motion = (shield, pose) => {
  brace(shield, pose);
  if (!pose.shielded) shield.size = 0;
};

function pod(size: number, at: Triple, yaw: number): Solid[] {
  const shell = join(
    slab(
      OXIDE,
      [
        [-0.3, -0.14],
        [-0.24, 0.14],
        [0.1, 0.2],
        [0.4, -0.02],
        [0.3, -0.14],
      ],
      0.46,
      [0, 0, 0],
      { top: 0.55 },
    ),
    box(HOSTILE_EYE, [0.16, 0.05, 0.1], [0, 0.1, 0.27], { turn: [36, 0, 0] }),
    box(VENT, [0.16, 0.04, 0.22], [0, 0.18, -0.08], { turn: [-10, 0, 0] }),
    both(rod(BONE, 0.06, [0.14, -0.08, 0.26], [0.08, -0.1, 0.62], 0.1, 4)),
  );
  return placed(shell, at, [0, yaw, 0], size);
}

const flap: Motion = (wing, pose) => {
  wing.pitch += Math.sin(pose.seconds * 40) * 0.5;
};

export const SHARED_MODELS = {
  rusher: {
    parts: [
      {
        motion: crouch(0.35),
        solids: join(
          slab(
            OXIDE_MARKED,
            [
              [-0.56, 0.24],
              [-0.5, 0.7],
              [-0.1, 0.74],
              [0.6, 0.34],
              [0.56, 0.2],
            ],
            0.64,
            [0, 0, 0],
            { top: 0.7 },
          ),
          box(HOSTILE_EYE, [0.34, 0.05, 0.1], [0, 0.6, 0.18], { turn: [30, 0, 0] }),
          box(VENT, [0.3, 0.06, 0.26], [0, 0.74, -0.3]),
          both(
            slab(
              BONE,
              [
                [0.1, 0.1],
                [0.16, 0.52],
                [0.5, 0.4],
                [0.95, 0.1],
              ],
              0.14,
              [0.34, 0, 0],
              { turn: [0, -7, 0] },
            ),
            thruster(0.13, [0.17, 0.56, -0.6], FURNACE),
          ),
        ),
      },
      {
        copies: pair([0.47, 0.34, -0.26]),
        motion: roll(0.34),
        solids: join(axle(BLACK, 0.34, 0.24, [0, 0, 0], 7), axle(CRIMSON, 0.19, 0.3, [0, 0, 0], 5)),
      },
      { copies: pair([0.17, 0.56, -0.74]), motion: jet(0), solids: flame(EXHAUST, 0.11, [0, 0, -0.9]) },
    ],
  },
  gunner: {
    parts: [
      {
        motion: kick(0.08),
        solids: join(
          slab(
            OXIDE,
            [
              [-0.36, 0.78],
              [-0.42, 1.22],
              [0.1, 1.3],
              [0.46, 1.02],
              [0.3, 0.76],
            ],
            0.66,
            [0, 0, 0],
            { top: 0.8 },
          ),
          box(BONE, [0.3, 0.08, 0.4], [0, 1.3, -0.14]),
          box(HOSTILE_EYE, [0.4, 0.07, 0.1], [0, 1.15, 0.31], { turn: [38, 0, 0] }),
          axle(IRON, 0.17, 0.9, [0, 0.98, -0.1]),
          box(VENT, [0.44, 0.3, 0.16], [0, 1, -0.44]),
          rod(STEEL, 0.015, [0.2, 1.25, -0.3], [0.24, 1.75, -0.45]),
        ),
      },
      {
        copies: pair([0.5, 1, 0.05]),
        motion: kick(0.24),
        solids: join(
          box(CRIMSON, [0.24, 0.28, 0.56], [0, 0, 0]),
          barrel(STEEL, 0.07, 0.55, [0, 0, 0.5]),
          box(IRON, [0.16, 0.14, 0.16], [0, 0, 0.78]),
        ),
      },
    ],
    legs: walkerLegs(CRIMSON, 1, 'back', [{ hip: [0.3, 0.78, -0.05], foot: [0.38, 0] }]),
  },
  sniper: {
    parts: [
      { onLegs: true, solids: join(drum(IRON, 0.2, 0.5, [0, 0.92, 0], 0.6, 6), drum(CRIMSON, 0.26, 0.16, [0, 0.72, 0], 1, 6)) },
      {
        motion: kick(0.36),
        solids: join(
          slab(
            OXIDE_MARKED,
            [
              [-0.7, 1.16],
              [-0.6, 1.42],
              [0.2, 1.42],
              [0.6, 1.26],
              [0.5, 1.14],
            ],
            0.3,
            [0, 0, 0],
          ),
          barrel(STEEL, 0.055, 1.1, [0, 1.24, 1.05]),
          box(BONE, [0.22, 0.12, 0.24], [0, 1.24, 1.56]),
          barrel(IRON, 0.14, 0.44, [0.22, 1.48, 0.05]),
          barrel(HOSTILE_EYE, 0.11, 0.08, [0.22, 1.48, 0.29]),
          both(
            slab(
              BONE,
              [
                [-0.4, 0],
                [-0.9, 0.4],
                [-0.7, 0.42],
                [-0.1, 0.04],
              ],
              0.05,
              [0.14, 1.34, 0],
              { turn: [0, 0, -30] },
            ),
          ),
          cable(0.025, [-0.15, 1.25, -0.5], [-0.1, 0.8, 0], 0.2),
        ),
      },
    ],
    legs: spiderLegs(OXIDE, 1.15, [
      { hip: [0.16, 0.72, 0.1], foot: [0.7, 0.46] },
      { hip: [0, 0.72, -0.16], foot: [0, -0.8] },
    ]),
  },
  shield: {
    parts: [
      {
        motion: crouch(0.25),
        solids: join(
          block(CRIMSON, [0.74, 0.62, 0.62], [0, 1.08, -0.08], { taper: [1.2, 1.1] }),
          block(BONE, [0.3, 0.18, 0.34], [0, 1.46, 0.06], { taper: [0.8, 0.8] }),
          box(HOSTILE_EYE, [0.24, 0.06, 0.1], [0, 1.47, 0.2]),
          box(FURNACE, [0.36, 0.3, 0.06], [0, 1.1, -0.43]),
          both(
            box(OXIDE_MARKED, [0.34, 0.3, 0.56], [0.56, 1.34, -0.06], { taper: [0.8, 0.8], turn: [0, 0, -16] }),
            piston(0.08, [0.54, 1.14, 0], [0.36, 0.9, 0.56]),
          ),
        ),
      },
      {
        motion: whileShielded,
        solids: join(
          box(BONE, [0.66, 1.3, 0.16], [0, 0.8, 0.66], { turn: [-8, 0, 0] }),
          box(HOSTILE_EYE, [0.5, 0.05, 0.1], [0, 1.46, 0.57]),
          both(
            box(BONE, [0.48, 1.1, 0.15], [0.53, 0.74, 0.54], { turn: [-8, 30, 0] }),
            box(OXIDE, [0.12, 1.14, 0.2], [0.76, 0.74, 0.4], { turn: [-8, 30, 0] }),
          ),
          box(STRIPES, [0.6, 0.22, 0.04], [0, 0.34, 0.81], { turn: [-8, 0, 0] }),
        ),
      },
    ],
    legs: walkerLegs(OXIDE, 1.1, 'forward', [{ hip: [0.28, 0.82, -0.1], foot: [0.42, -0.1] }]),
  },
  mortar: {
    parts: [
      {
        onLegs: true,
        solids: join(
          block(CRIMSON, [0.76, 0.34, 1], [0, 0.42, 0]),
          both(
            slab(
              BLACK,
              [
                [-0.5, 0],
                [-0.68, 0.24],
                [-0.58, 0.42],
                [0.58, 0.42],
                [0.68, 0.24],
                [0.5, 0],
              ],
              0.28,
              [0.52, 0, 0],
            ),
            box(OXIDE_MARKED, [0.34, 0.1, 1.04], [0.52, 0.47, 0]),
            box(HOSTILE_EYE, [0.16, 0.06, 0.06], [0.22, 0.54, 0.5]),
          ),
        ),
      },
      {
        onLegs: true,
        copies: [-0.36, 0.36].flatMap((z) => pair([0.66, 0.21, z])),
        motion: roll(0.2),
        solids: axle(STEEL, 0.16, 0.05, [0, 0, 0], 5),
      },
      {
        copies: [joint([0, 0.66, -0.1])],
        motion: recoilDown,
        solids: join(
          axle(IRON, 0.22, 0.8, [0, 0.04, 0]),
          rod(OXIDE, 0.27, [0, -0.04, -0.1], [0, 0.72, 0.32]),
          rod(BONE, 0.33, [0, 0.66, 0.29], [0, 0.88, 0.41]),
          rod(FURNACE, 0.2, [0, 0.88, 0.41], [0, 0.9, 0.42]),
          both(piston(0.05, [0.34, 0, 0.34], [0.28, 0.6, 0.3])),
        ),
      },
    ],
  },
  bomber: {
    parts: [
      {
        copies: [joint([0, 0.62, 0])],
        motion: swell,
        solids: join(
          drum(CRIMSON, 0.26, 0.24, [0, -0.22, 0], 1.7),
          drum(FURNACE, 0.41, 0.12, [0, -0.04, 0]),
          drum(STRIPES, 0.46, 0.18, [0, 0.11, 0], 0.92),
          drum(OXIDE, 0.42, 0.2, [0, 0.3, 0], 0.5),
          drum(HOSTILE_EYE, 0.1, 0.1, [0, 0.44, 0]),
          around(5, 0, rod(BONE, 0.06, [0, 0.22, 0.3], [0, 0.46, 0.56], 0.1, 4)),
        ),
      },
    ],
    legs: spiderLegs(CRIMSON, 0.62, [
      { hip: [0.2, 0.36, 0.14], foot: [0.52, 0.42] },
      { hip: [0.2, 0.36, -0.14], foot: [0.52, -0.42] },
    ]),
  },
  splitter: {
    parts: [
      {
        motion: crouch(0.3),
        solids: join(
          drum(IRON, 0.44, 0.26, [0, 0.56, 0], 1.2, 6),
          drum(FURNACE, 0.2, 0.5, [0, 0.9, 0], 0.7, 6),
          drum(BONE, 0.22, 0.12, [0, 1.2, 0], 0.6, 6),
          around(3, 60, cable(0.04, [0, 1.15, 0.1], [0, 0.68, 0.5], -0.15)),
        ),
      },
      { copies: spokes(3, 0.42, 0.86, 0), motion: crouch(0.3), solids: pod(1.05, [0, 0, 0], 0) },
    ],
    legs: spiderLegs(CRIMSON, 0.95, [
      { hip: [0.3, 0.52, 0.26], foot: [0.76, 0.62] },
      { hip: [0.3, 0.52, -0.26], foot: [0.76, -0.62] },
    ]),
  },
  splinter: {
    parts: [{ motion: crouch(0.2), solids: pod(0.95, [0, 0.4, 0], 0) }],
    legs: spiderLegs(CRIMSON, 0.5, [
      { hip: [0.14, 0.3, 0.1], foot: [0.42, 0.3] },
      { hip: [0.14, 0.3, -0.14], foot: [0.42, -0.34] },
    ]),
  },
  mender: {
    parts: [
      {
        motion: hover(0.05, kick(0.1)),
        solids: join(
          block(BONE, [0.52, 0.4, 0.74], [0, 1.14, 0], { taper: [0.85, 0.85] }),
          box(MEND_LAMP, [0.32, 0.03, 0.1], [0, 1.35, 0]),
          box(MEND_LAMP, [0.1, 0.03, 0.32], [0, 1.35, 0]),
          box(HOSTILE_EYE, [0.22, 0.07, 0.06], [0, 1.18, 0.36]),
          barrel(CRIMSON, 0.16, 0.6, [0, 0.86, -0.14]),
          both(
            duct(OXIDE, 0.34, [0.62, 1.26, -0.05]),
            rod(IRON, 0.04, [0.18, 0.98, 0.2], [0.3, 0.66, 0.36]),
            rod(STEEL, 0.035, [0.3, 0.66, 0.36], [0.1, 0.62, 0.7], 0.3),
          ),
        ),
      },
      { copies: pair([0.62, 1.28, -0.05]), motion: hover(0.05, spin(28)), solids: rotor(0.3) },
    ],
  },
  drone: {
    parts: [
      {
        motion: hover(0.05, crouch(0.25)),
        solids: join(
          slab(
            OXIDE,
            [
              [-0.34, 0.84],
              [-0.24, 1.04],
              [0.1, 1.04],
              [0.5, 0.86],
              [0.1, 0.76],
            ],
            0.26,
            [0, 0, 0],
          ),
          box(HOSTILE_EYE, [0.14, 0.05, 0.14], [0, 0.99, 0.24], { turn: [24, 0, 0] }),
          both(box(BONE, [0.46, 0.05, 0.2], [0.28, 0.92, -0.06], { turn: [0, 28, 0] })),
          thruster(0.09, [0, 0.92, -0.38], FURNACE),
        ),
      },
      { copies: pair([0.46, 1, -0.16]), motion: hover(0.05, spin(34)), solids: rotor(0.26) },
    ],
  },
  gunNest: {
    parts: [
      {
        onLegs: true,
        solids: join(
          drum(IRON, 0.56, 0.4, [0, 0.2, 0], 0.7, 5),
          around(5, 0, box(CRIMSON, [0.42, 0.5, 0.1], [0, 0.25, 0.5], { turn: [-20, 0, 14] })),
          drum(FURNACE, 0.3, 0.06, [0, 0.44, 0]),
        ),
      },
      {
        motion: kick(0.15),
        solids: join(
          block(OXIDE, [0.5, 0.32, 0.56], [0, 0.7, 0]),
          box(HOSTILE_EYE, [0.3, 0.06, 0.1], [0, 0.86, 0.2]),
          both(barrel(STEEL, 0.06, 0.7, [0.14, 0.68, 0.55])),
          axle(BONE, 0.18, 0.7, [0, 0.72, -0.2]),
        ),
      },
    ],
  },
  mote: {
    parts: [
      {
        motion: hover(0.05, crouch(0.3)),
        solids: join(
          barrel(BONE, 0.17, 0.6, [0, 1, 0.2], 0.05, 4),
          barrel(HOSTILE_EYE, 0.14, 0.14, [0, 1, -0.16], 1, 4),
          box(CRIMSON, [0.04, 0.24, 0.3], [0, 1.18, -0.1]),
          barrel(OXIDE, 0.1, 0.24, [0, 1, -0.34], 1.7, 4),
        ),
      },
      {
        copies: pair([0.1, 1.04, -0.1]),
        motion: hover(0.05, flap),
        solids: box(OXIDE, [0.44, 0.03, 0.2], [0.22, 0, -0.06], { turn: [0, 30, 0] }),
      },
    ],
  },
} satisfies Record<string, Model>;
