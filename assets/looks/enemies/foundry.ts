import { crouch, jet, joint, kick, type Model, type Motion, pair, roll } from '../../../src/render/models/model';
import {
  BLACK,
  BONE,
  CRIMSON,
  EXHAUST,
  FURNACE,
  HOSTILE_EYE,
  IRON,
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
  repeat,
  rod,
  thruster,
} from '../../../src/render/models/solids';
import { duct, spiderLegs, walkerLegs } from '../limbs';
import { whileShielded } from './shared';

const tip: Motion = (bucket, { windup, recoil }) => {
  bucket.pitch += recoil * 0.9 - windup * 0.5;
};

const stamp: Motion = (weight, { windup }) => {
  weight.y += windup * 0.75;
};

export const FOUNDRY_MODELS = {
  stoker: {
    parts: [
      {
        motion: kick(0.1),
        solids: join(
          barrel(CRIMSON, 0.36, 0.6, [0, 1.1, 0.02], 0.85),
          barrel(FURNACE, 0.22, 0.04, [0, 1.1, 0.34]),
          repeat(3, (i) => box(BLACK, [0.05, 0.46, 0.05], [i * 0.13 - 0.13, 1.1, 0.37])),
          drum(IRON, 0.1, 0.5, [0, 1.62, 0.05], 1.4),
          both(
            drum(STRIPES, 0.22, 0.8, [0.24, 1.25, -0.46]),
            drum(BONE, 0.22, 0.14, [0.24, 1.72, -0.46], 0.4),
            cable(0.04, [0.4, 1, -0.46], [0.52, 0.9, 0.2], 0.25),
            barrel(OXIDE, 0.1, 0.6, [0.52, 0.95, 0.4], 1.9),
            barrel(HOSTILE_EYE, 0.13, 0.04, [0.52, 0.95, 0.71]),
          ),
        ),
      },
    ],
    legs: walkerLegs(OXIDE, 1, 'forward', [{ hip: [0.26, 0.76, -0.08], foot: [0.4, -0.05] }]),
  },
  ladle: {
    parts: [
      {
        solids: join(
          drum(IRON, 0.42, 0.22, [0, 0.66, 0], 1.1, 6),
          both(
            box(OXIDE_MARKED, [0.14, 0.9, 0.5], [0.62, 1.1, 0], { taper: [1, 0.4] }),
            piston(0.05, [0.3, 0.7, -0.3], [0.5, 1.4, -0.2]),
          ),
          box(HOSTILE_EYE, [0.4, 0.07, 0.08], [0, 0.7, 0.44]),
        ),
      },
      {
        copies: [joint([0, 1.4, 0])],
        motion: tip,
        solids: join(
          drum(CRIMSON, 0.36, 0.7, [0, -0.1, 0], 1.45),
          drum(BONE, 0.57, 0.1, [0, 0.27, 0]),
          drum(FURNACE, 0.44, 0.04, [0, 0.33, 0]),
          box(BONE, [0.24, 0.1, 0.3], [0, 0.3, 0.6]),
          axle(STEEL, 0.08, 1.44, [0, 0, 0]),
        ),
      },
    ],
    legs: spiderLegs(CRIMSON, 1.05, [
      { hip: [0.3, 0.62, 0.24], foot: [0.8, 0.66] },
      { hip: [0.3, 0.62, -0.24], foot: [0.8, -0.66] },
    ]),
  },
  bull: {
    parts: [
      {
        motion: crouch(0.3),
        solids: join(
          block(CRIMSON, [0.8, 0.6, 1.2], [0, 0.72, -0.16], { taper: [0.8, 0.7] }),
          box(VENT, [0.44, 0.06, 0.4], [0, 1.04, -0.34]),
          block(OXIDE_MARKED, [0.56, 0.4, 0.5], [0, 0.94, 0.34]),
          both(
            box(HOSTILE_EYE, [0.14, 0.07, 0.08], [0.15, 1.04, 0.58]),
            rod(BONE, 0.11, [0.24, 1.08, 0.36], [0.72, 1.22, 0.5], 0.8),
            rod(BONE, 0.09, [0.72, 1.22, 0.5], [0.66, 1.36, 1.1], 0.05),
            thruster(0.16, [0.24, 0.8, -0.82], FURNACE),
          ),
        ),
      },
      { motion: whileShielded, solids: both(box(STRIPES, [0.86, 0.62, 0.14], [0.36, 0.38, 0.82], { turn: [-24, 28, 0] })) },
      {
        copies: [-0.5, 0.2].flatMap((z) => pair([0.56, 0.34, z])),
        motion: roll(0.34),
        solids: join(axle(BLACK, 0.34, 0.26, [0, 0, 0], 7), axle(OXIDE, 0.18, 0.32, [0, 0, 0], 5)),
      },
      { copies: pair([0.24, 0.8, -0.98]), motion: jet(0), solids: flame(EXHAUST, 0.14, [0, 0, -1.2]) },
    ],
  },
  tamper: {
    parts: [
      {
        solids: join(
          duct(OXIDE, 0.58, [0, 0.85, 0]),
          around(3, 60, rod(CRIMSON, 0.08, [0, 0.85, 0.58], [0, 2, 0.22])),
          drum(OXIDE, 0.34, 0.22, [0, 2.05, 0], 0.8, 6),
          drum(HOSTILE_EYE, 0.16, 0.08, [0, 2.19, 0]),
        ),
      },
      {
        motion: stamp,
        solids: join(
          drum(BONE, 0.5, 0.3, [0, 0.2, 0], 0.85),
          drum(STRIPES, 0.38, 0.5, [0, 0.6, 0]),
          drum(STEEL, 0.1, 0.9, [0, 1.3, 0]),
        ),
      },
    ],
    legs: spiderLegs(CRIMSON, 1.15, [
      { hip: [0.5, 0.85, 0.3], foot: [0.92, 0.56] },
      { hip: [0, 0.85, -0.58], foot: [0, -1.05] },
    ]),
  },
} satisfies Record<string, Model>;
