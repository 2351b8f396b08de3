import { type Model, pair, untilDamage } from '../../../src/render/models/model';
import {
  BLACK,
  BONE,
  CRIMSON,
  FURNACE,
  GUNMETAL,
  HOSTILE_EYE,
  IRON,
  OXIDE,
  OXIDE_MARKED,
  STEEL,
  STRIPES,
} from '../../../src/render/models/paint';
import { around, axle, block, both, box, cable, drum, join, placed, repeat, rod } from '../../../src/render/models/solids';
import { walkerLegs } from '../limbs';
import { PLATES_LAST, partOf } from './kit';

/** A furnace on four legs, with a crane and a ladle for arms. */
export const midwife: Model = {
  parts: [
    {
      solids: join(
        block(IRON, [2, 0.5, 2.6], [0, 1.45, -0.2]),
        block(OXIDE, [1.9, 1.1, 1.7], [0, 2.2, -0.5], { taper: [0.8, 0.8] }),
        box(FURNACE, [1.1, 0.08, 0.9], [0, 2.78, -0.45]),
        box(FURNACE, [1, 0.5, 0.1], [0, 2.05, 0.34]),
        box(BLACK, [0.9, 0.12, 1.6], [0, 1.62, 1.1], { turn: [12, 0, 0] }),
        repeat(3, (i) => box(FURNACE, [0.34, 0.14, 0.24], [0, 1.86 - i * 0.1, 0.65 + i * 0.45])),
        repeat(3, (i) =>
          join(
            drum(BONE, 0.2, 1.5 + (i % 2) * 0.6, [i * 0.55 - 0.55, 3 + (i % 2) * 0.3, -1.4], 0.8),
            drum(HOSTILE_EYE, 0.13, 0.05, [i * 0.55 - 0.55, 3.77 + (i % 2) * 0.6, -1.4]),
          ),
        ),
        both(
          box(STRIPES, [0.1, 0.22, 1.6], [0.52, 1.7, 1.1], { turn: [12, 0, 0] }),
          box(HOSTILE_EYE, [0.26, 0.1, 0.1], [0.45, 2.6, 0.24]),
          axle(IRON, 0.26, 0.7, [1.2, 1.9, 0.1]),
          cable(0.07, [0.7, 2.6, -1], [1.5, 2, 0], 0.3),
        ),
      ),
    },
    { motion: untilDamage(PLATES_LAST.inner), solids: block(CRIMSON, [1.3, 0.3, 1.1], [0, 2.95, -0.45], { taper: [0.6, 0.6] }) },
    {
      copies: pair([1, 2.3, -0.7]),
      motion: untilDamage(PLATES_LAST.outer),
      solids: block(OXIDE_MARKED, [0.2, 0.9, 1.2], [0, 0, 0], { turn: [0, 0, 12] }),
    },
    partOf(
      'midwife',
      'crane',
      1.9,
      (arm, pose) => {
        arm.yaw += Math.sin(pose.seconds * 0.8) * 0.4;
      },
      drum(GUNMETAL, 0.4, 0.5, [0, 0, 0]),
      rod(STRIPES, 0.16, [0, 0.2, 0], [0.1, 1.9, 0.3], 1, 4),
      rod(STRIPES, 0.12, [0.1, 1.9, 0.3], [0.1, 1.6, 1.8], 1, 4),
      rod(BLACK, 0.03, [0.1, 1.6, 1.8], [0.1, 0.7, 1.8]),
      placed(around(3, 0, rod(BONE, 0.08, [0, 0.7, 0], [0, 0.2, 0.4], 0.2, 4)), [0.1, 0, 1.8]),
      drum(HOSTILE_EYE, 0.12, 0.1, [0.1, 2.05, 0.3]),
    ),
    partOf(
      'midwife',
      'ladle',
      1.9,
      (pot, pose) => {
        pot.pitch += Math.sin(pose.seconds * 1.3) * 0.15;
      },
      drum(GUNMETAL, 0.42, 0.9, [0, 0, 0], 1.5, 8),
      drum(FURNACE, 0.52, 0.06, [0, 0.47, 0], 1, 8),
      box(BONE, [0.3, 0.14, 0.5], [0, 0.4, 0.75]),
      axle(STEEL, 0.09, 1.5, [0, 0.1, 0]),
    ),
  ],
  legs: walkerLegs(OXIDE_MARKED, 1.9, 'forward', [
    { hip: [1, 1.4, 0.7], foot: [1.4, 1.1] },
    { hip: [1, 1.4, -1.1], foot: [1.4, -1.4] },
  ]),
};
