import { crouch, hover, jet, joint, kick, type Model, type Motion, pair, roll } from '../../../src/render/models/model';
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
} from '../../../src/render/models/paint';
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
  placed,
  repeat,
  rod,
  thruster,
} from '../../../src/render/models/solids';
import { spiderLegs, tracks, walkerLegs } from '../limbs';

const lid: Motion = (shell, { windup, recoil }) => {
  shell.pitch -= Math.max(windup, recoil) * 1.1;
};

export const DOCK_MODELS = {
  winch: {
    parts: [
      {
        solids: join(
          block(CRIMSON, [0.6, 0.4, 0.7], [0, 0.9, -0.05]),
          both(
            box(OXIDE_MARKED, [0.1, 0.7, 0.6], [0.42, 1.25, -0.3], { taper: [1, 0.4] }),
            rod(OXIDE, 0.06, [0.3, 1.05, 0.1], [0.05, 1.75, 0.8]),
          ),
          box(HOSTILE_EYE, [0.36, 0.07, 0.08], [0, 1, 0.32]),
          axle(IRON, 0.13, 0.2, [0, 1.75, 0.8]),
          cable(0.025, [0, 1.6, -0.3], [0, 1.85, 0.8], -0.05, STEEL),
        ),
      },
      {
        copies: [joint([0, 1.35, -0.3])],
        motion: roll(0.3),
        solids: join(axle(BLACK, 0.28, 0.66, [0, 0, 0]), both(axle(BONE, 0.4, 0.06, [0.32, 0, 0], 6))),
      },
      {
        motion: kick(0.4),
        solids: join(
          barrel(STEEL, 0.05, 1.1, [0, 1.1, 0.65]),
          both(rod(BONE, 0.08, [0, 1.1, 1.3], [0.34, 1.1, 0.9], 0.1, 4)),
          barrel(BONE, 0.1, 0.3, [0, 1.1, 1.35], 0.05, 4),
        ),
      },
    ],
    legs: walkerLegs(CRIMSON, 0.95, 'back', [{ hip: [0.3, 0.74, -0.05], foot: [0.44, 0] }]),
  },
  hermit: {
    parts: [
      {
        motion: kick(0.12),
        solids: join(
          drum(IRON, 0.52, 0.26, [0, 0.5, 0], 1.1, 8),
          drum(FURNACE, 0.34, 0.16, [0, 0.7, 0], 0.7),
          repeat(5, (i) => placed(barrel(STEEL, 0.05, 0.4, [0, 0, 0.52]), [0, 0.66, 0], [0, i * 20 - 40, 0])),
          both(
            block(OXIDE, [0.26, 0.24, 0.46], [0.62, 0.42, 0.6], { turn: [0, -22, 0] }),
            rod(IRON, 0.07, [0.35, 0.48, 0.2], [0.66, 0.42, 0.46], 1, 4),
            rod(BONE, 0.09, [0.62, 0.42, 0.78], [0.3, 0.4, 1.1], 0.1, 4),
            box(HOSTILE_EYE, [0.1, 0.08, 0.08], [0.2, 0.52, 0.56]),
          ),
        ),
      },
      {
        copies: [joint([0, 0.66, -0.6])],
        motion: lid,
        solids: placed(
          join(
            drum(BONE, 0.74, 0.26, [0, 0.13, 0], 0.82, 8),
            drum(OXIDE, 0.56, 0.24, [0, 0.38, -0.04], 0.62, 8),
            drum(BONE, 0.3, 0.34, [0, 0.66, -0.1], 0.1, 8),
          ),
          [0, 0, 0.58],
        ),
      },
    ],
    legs: spiderLegs(CRIMSON, 0.8, [
      { hip: [0.42, 0.44, 0.1], foot: [0.95, 0.15] },
      { hip: [0.36, 0.44, -0.26], foot: [0.78, -0.62] },
    ]),
  },
  skimmer: {
    parts: [
      {
        motion: hover(0.08, crouch(0.2)),
        solids: join(
          block(OXIDE, [0.34, 0.26, 1.1], [0, 1.5, 0], { taper: [0.6, 0.7] }),
          barrel(HOSTILE_EYE, 0.1, 0.2, [0, 1.5, 0.62], 0.2),
          both(
            box(OXIDE_MARKED, [0.9, 0.06, 0.42], [0.52, 1.56, -0.14], { turn: [0, 26, 8] }),
            box(BONE, [0.06, 0.3, 0.4], [0.94, 1.72, -0.4]),
            barrel(STRIPES, 0.1, 0.5, [0.42, 1.44, 0.04], 0.5),
            thruster(0.1, [0.16, 1.52, -0.5], FURNACE),
          ),
        ),
      },
      {
        copies: pair([0.16, 1.52, -0.62]),
        motion: hover(0.08, jet(0.5)),
        solids: flame(EXHAUST, 0.08, [0, 0, -0.9]),
      },
    ],
  },
  trawler: {
    parts: [
      {
        onLegs: true,
        solids: join(
          tracks(0.5, 1.3),
          block(CRIMSON, [0.7, 0.44, 1.2], [0, 0.56, 0], { taper: [1.25, 1.2] }),
          box(BONE, [0.56, 0.48, 0.56], [0, 0.56, 0.6], { turn: [0, 45, 0] }),
          repeat(3, (i) =>
            join(
              drum(STRIPES, 0.2, 0.2, [i * 0.36 - 0.36, 0.9, -0.5], 0.6),
              drum(FURNACE, 0.07, 0.06, [i * 0.36 - 0.36, 1.03, -0.5]),
            ),
          ),
        ),
      },
      {
        motion: kick(0.12),
        solids: join(
          block(BONE, [0.46, 0.44, 0.44], [0, 1, 0.08], { taper: [0.85, 0.8] }),
          box(HOSTILE_EYE, [0.36, 0.08, 0.06], [0, 1.1, 0.29]),
          rod(STEEL, 0.03, [0, 1.2, 0], [0, 1.9, -0.05]),
          both(rod(OXIDE, 0.04, [0, 1.3, 0], [0.85, 1.6, -0.1]), cable(0.015, [0, 1.88, -0.05], [0.85, 1.6, -0.1], 0.05)),
        ),
      },
    ],
  },
} satisfies Record<string, Model>;
