import { hover, joint, kick, type Model, type Motion, pair, spin } from '../../../src/render/models/model';
import {
  BLACK,
  BONE,
  CRIMSON,
  HOSTILE_EYE,
  IRON,
  lamp,
  OXIDE,
  OXIDE_MARKED,
  STEEL,
  VENT,
} from '../../../src/render/models/paint';
import { around, barrel, block, both, box, drum, join, rod } from '../../../src/render/models/solids';
import { spiderLegs, walkerLegs } from '../limbs';
import { MEND_LAMP } from './shared';

const fade: Motion = (part, { away }) => {
  part.size = 1 - away;
};

/** Its leaves close in front as it winds up. */
const close: Motion = (leaf, { windup }) => {
  leaf.yaw += leaf.beat * (1 - windup) * 1.25;
  leaf.z += windup * 0.2;
};

export const ARRAY_MODELS = {
  wraith: {
    parts: [
      {
        motion: hover(0.08, fade),
        solids: join(
          drum(CRIMSON, 0.05, 1, [0, 0.85, 0], 7, 5),
          drum(OXIDE, 0.42, 0.6, [0, 1.62, -0.04], 0.1, 5, [-14, 0, 0]),
          box(BLACK, [0.3, 0.22, 0.14], [0, 1.48, 0.26]),
          box(HOSTILE_EYE, [0.2, 0.06, 0.06], [0, 1.5, 0.34]),
          both(
            rod(IRON, 0.05, [0.3, 1.3, 0], [0.72, 1.4, -0.1]),
            rod(BONE, 0.12, [0.72, 1.45, -0.25], [0.5, 0.9, 0.95], 0.05, 3),
          ),
        ),
      },
    ],
  },
  prism: {
    parts: [
      { onLegs: true, solids: join(drum(IRON, 0.4, 0.24, [0, 0.62, 0], 0.7, 6), drum(CRIMSON, 0.16, 0.4, [0, 0.9, 0], 1, 6)) },
      {
        motion: kick(0.1),
        solids: join(
          barrel(OXIDE_MARKED, 0.12, 0.34, [0, 1.3, -0.4], 5.2, 8),
          rod(IRON, 0.07, [0, 1, 0], [0, 1.15, -0.3], 1, 4),
          barrel(BONE, 0.52, 0.04, [0, 1.3, -0.21], 1, 8),
          barrel(HOSTILE_EYE, 0.2, 0.7, [0, 1.3, 0.3], 0.05, 3),
          both(rod(STEEL, 0.03, [0.52, 1.3, -0.22], [0.1, 1.3, 0.6])),
          rod(STEEL, 0.03, [0, 1.85, -0.22], [0, 1.4, 0.6]),
        ),
      },
    ],
    legs: spiderLegs(OXIDE, 0.95, [
      { hip: [0.26, 0.6, 0.2], foot: [0.72, 0.56] },
      { hip: [0.26, 0.6, -0.2], foot: [0.72, -0.56] },
    ]),
  },
  warden: {
    parts: [
      {
        motion: hover(0.06),
        solids: join(
          drum(OXIDE, 0.36, 0.44, [0, 1.5, 0], 0.15, 4),
          drum(CRIMSON, 0.05, 0.6, [0, 0.9, 0], 7, 4),
          drum(MEND_LAMP, 0.3, 0.1, [0, 1.24, 0], 1, 4),
          box(HOSTILE_EYE, [0.14, 0.1, 0.1], [0, 1.42, 0.22]),
        ),
      },
      {
        copies: [joint([0, 1.25, 0])],
        motion: hover(0.06, spin(2.2)),
        solids: around(3, 0, barrel(BONE, 0.3, 0.08, [0, 0, 0.72], 1, 6), box(MEND_LAMP, [0.2, 0.05, 0.14], [0, 0.29, 0.72])),
      },
    ],
  },
  mirror: {
    parts: [
      {
        motion: kick(0.1),
        solids: join(
          block(OXIDE, [0.44, 0.6, 0.5], [0, 1.1, -0.05], { taper: [1.3, 1] }),
          drum(BONE, 0.16, 0.3, [0, 1.55, -0.05], 0.3, 4),
          box(HOSTILE_EYE, [0.12, 0.3, 0.06], [0, 1.2, 0.22]),
          box(VENT, [0.3, 0.3, 0.1], [0, 1.1, -0.34]),
        ),
      },
      {
        copies: pair([0.14, 1.1, 0.3]),
        motion: close,
        solids: join(
          box(CRIMSON, [0.74, 1.3, 0.06], [0.3, 0, 0], { turn: [-14, 0, 0], taper: [0.7, 1] }),
          box(lamp(0xa88078), [0.58, 1.12, 0.04], [0.3, 0, 0.05], { turn: [-14, 0, 0], taper: [0.7, 1] }),
        ),
      },
    ],
    legs: walkerLegs(CRIMSON, 1.05, 'back', [{ hip: [0.22, 0.82, -0.05], foot: [0.32, 0] }]),
  },
} satisfies Record<string, Model>;
