import { joint, kick, type Model, type Motion, spin } from '../../../src/render/models/model';
import { BONE, CRIMSON, FURNACE, HOSTILE_EYE, IRON, OXIDE, painted, STEEL, STRIPES } from '../../../src/render/models/paint';
import { around, barrel, block, box, drum, join, placed, repeat, rod } from '../../../src/render/models/solids';
import { tracks } from '../limbs';

const rock: Motion = (board, { damage, seconds }) => {
  board.pitch -= damage * 0.3 + Math.sin(seconds * 2) * 0.02;
};

export const GOAL_MODELS = {
  generator: {
    parts: [
      {
        onLegs: true,
        solids: join(
          drum(STRIPES, 0.74, 0.2, [0, 0.1, 0], 0.95, 8),
          drum(CRIMSON, 0.62, 0.5, [0, 0.45, 0], 0.8, 8),
          drum(FURNACE, 0.26, 1, [0, 1.2, 0]),
          repeat(3, (i) => drum(IRON, 0.44, 0.1, [0, 0.9 + i * 0.3, 0])),
          drum(OXIDE, 0.5, 0.2, [0, 1.8, 0], 0.6, 8),
          drum(HOSTILE_EYE, 0.16, 0.14, [0, 1.96, 0]),
        ),
      },
      { copies: [joint([0, 1.2, 0])], motion: spin(3), solids: around(4, 0, block(BONE, [0.3, 0.8, 0.14], [0, 0, 0.6])) },
    ],
  },
  hauler: {
    parts: [
      {
        onLegs: true,
        solids: join(
          tracks(0.5, 1.7),
          block(CRIMSON, [0.9, 0.6, 0.5], [0, 0.76, 0.62], { taper: [0.85, 0.7] }),
          box(HOSTILE_EYE, [0.6, 0.08, 0.06], [0, 0.9, 0.83]),
          box(painted(0xc79a28), [1, 0.8, 1.2], [0, 0.9, -0.3]),
          repeat(3, (i) => box(IRON, [1.06, 0.86, 0.08], [0, 0.9, i * 0.5 - 0.8])),
        ),
      },
      {
        motion: kick(0.12),
        solids: join(drum(OXIDE, 0.22, 0.2, [0, 1.42, 0], 0.8, 6), barrel(STEEL, 0.05, 0.6, [0, 1.44, 0.4])),
      },
    ],
  },
  dummy: {
    parts: [
      { solids: join(drum(IRON, 0.7, 0.16, [0, 0.08, 0], 0.9, 8), drum(STRIPES, 0.14, 0.8, [0, 0.5, 0])) },
      {
        copies: [joint([0, 0.8, 0])],
        motion: rock,
        solids: join(
          rod(IRON, 0.08, [0, 0, 0], [0, 0.46, 0.05]),
          placed(
            join(
              drum(BONE, 0.7, 0.12, [0, 0, 0]),
              drum(OXIDE, 0.5, 0.14, [0, 0.01, 0]),
              drum(BONE, 0.3, 0.16, [0, 0.02, 0]),
              drum(HOSTILE_EYE, 0.13, 0.18, [0, 0.03, 0]),
            ),
            [0, 0.5, 0.1],
            [55, 0, 0],
          ),
        ),
      },
    ],
  },
} satisfies Record<string, Model>;
