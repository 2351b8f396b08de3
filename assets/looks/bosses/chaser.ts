import { crouch, jet, joint, type Model, pair, untilDamage } from '../../../src/render/models/model';
import {
  BONE,
  CRIMSON,
  EXHAUST,
  FURNACE,
  GUNMETAL,
  HOSTILE_EYE,
  IRON,
  OXIDE,
  OXIDE_MARKED,
  STEEL,
} from '../../../src/render/models/paint';
import {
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
  slab,
  thruster,
} from '../../../src/render/models/solids';
import { walkerLegs } from '../limbs';
import { PLATES_LAST, partOf } from './kit';

const gather = crouch(0.55);

/** A hound of a battering ram. */
export const CHASER: Model = {
  parts: [
    {
      motion: gather,
      solids: join(
        slab(
          CRIMSON,
          [
            [-0.5, 1.2],
            [-0.6, 2.3],
            [0.3, 2.55],
            [1, 2.1],
            [0.8, 1.1],
          ],
          1.6,
          [0, 0, 0],
          { top: 0.8 },
        ),
        block(IRON, [1.1, 0.8, 1.6], [0, 1.7, -1.1]),
        box(FURNACE, [0.6, 0.06, 1.9], [0, 2.34, -0.75], { turn: [-14, 0, 0] }),
        repeat(5, (i) =>
          slab(
            BONE,
            [
              [0.2, 0],
              [-0.5, 0.85 - i * 0.1],
              [-0.2, 0],
            ],
            0.16,
            [0, 2.5 - i * 0.12, 0.4 - i * 0.46],
          ),
        ),
        slab(
          BONE,
          [
            [0.8, 1.5],
            [0.85, 2.2],
            [1.5, 2.1],
            [2.3, 1.55],
            [2.2, 1.4],
          ],
          1.05,
          [0, 0, 0],
          { top: 0.65 },
        ),
        box(FURNACE, [0.6, 0.2, 0.9], [0, 1.34, 1.45]),
        both(
          box(HOSTILE_EYE, [0.14, 0.1, 0.44], [0.36, 1.92, 1.66], { turn: [34, -10, 0] }),
          rod(STEEL, 0.2, [0.55, 1.4, 1.1], [0.95, 1.15, 2], 0.7, 5),
          rod(STEEL, 0.14, [0.95, 1.15, 2], [0.7, 1.35, 2.8], 0.05, 5),
          thruster(0.34, [0.42, 2, -2], FURNACE),
          piston(0.1, [0.7, 2, -0.3], [0.55, 1.9, -1.6]),
          cable(0.07, [0.5, 1.7, 1.1], [0.75, 1.4, 0], 0.4),
        ),
      ),
    },
    {
      copies: [joint([0, 1.3, 0.9])],
      motion(jaw, pose) {
        gather(jaw, pose);
        jaw.pitch += pose.windup * 0.4;
      },
      solids: join(
        box(GUNMETAL, [0.8, 0.22, 1.2], [0, -0.14, 0.6]),
        both(repeat(3, (i) => drum(STEEL, 0.08, 0.24, [0.3, 0.06, 0.6 + i * 0.24], 0.1, 4))),
      ),
    },
    { copies: pair([0.42, 2, -2.36]), motion: jet(0.15), solids: flame(EXHAUST, 0.28, [0, 0, -2]) },
    partOf(
      'CHASER',
      'leftRack',
      2.6,
      gather,
      block(GUNMETAL, [0.7, 0.3, 1], [0.1, 0, 0]),
      repeat(3, (i) =>
        join(
          drum(BONE, 0.17, 0.7, [0.1, 0.4, i * 0.34 - 0.34], 1.15, 0, [20, 0, 0]),
          drum(HOSTILE_EYE, 0.12, 0.04, [0.1, 0.74, i * 0.34 - 0.22]),
        ),
      ),
    ),
    partOf(
      'CHASER',
      'rightRack',
      2.6,
      gather,
      block(GUNMETAL, [0.7, 0.3, 1], [0.1, 0, 0]),
      box(HOSTILE_EYE, [0.4, 0.06, 0.6], [0.1, 0.17, 0]),
      repeat(5, (i) => rod(BONE, 0.1, [0.1, 0.1, 0], [i * 0.25 - 0.3, 0.7, 0.9], 0.05, 4)),
    ),
    ...[0.2, -1.15].map((z) => ({
      copies: pair([0.72, z > 0 ? 2.42 : 2.14, z]),
      motion: untilDamage(z > 0 ? PLATES_LAST.outer : PLATES_LAST.inner, gather),
      solids: slab(
        OXIDE_MARKED,
        [
          [-0.85, 0.1],
          [-0.7, 0.24],
          [0.4, 0.18],
          [0.75, -0.16],
          [-0.4, -0.12],
        ],
        z > 0 ? 1.1 : 0.8,
        [0, 0, 0],
        { turn: [0, 0, -24] },
      ),
    })),
  ],
  legs: walkerLegs(OXIDE, 2.1, 'back', [
    { hip: [1.05, 1.7, 0.4], foot: [1.35, 0.8] },
    { hip: [0.85, 1.6, -1.3], foot: [1.25, -1.3] },
  ]),
};
