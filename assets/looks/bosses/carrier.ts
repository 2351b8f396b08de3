import { hover, type Model, pair, spin, spokes, untilDamage } from '../../../src/render/models/model';
import {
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
  VENT,
} from '../../../src/render/models/paint';
import { around, axle, barrel, block, both, box, cable, drum, join, repeat, rod, slab } from '../../../src/render/models/solids';
import { duct, rotor } from '../limbs';
import { PLATES_LAST, partOf } from './kit';

const float = hover(0.1);
const whirl = spin(22);
const FANS = [...pair([2, 2.5, 1.05]), ...pair([2, 2.5, -1.15], -1)];

/** A flying hive. */
export const CARRIER: Model = {
  parts: [
    {
      motion: float,
      solids: join(
        drum(IRON, 0.5, 0.8, [0, 1, 0], 2.6, 6),
        drum(FURNACE, 1.25, 0.5, [0, 1.65, 0], 1, 6),
        drum(OXIDE, 1.6, 0.6, [0, 2.2, 0], 0.78, 6),
        drum(FURNACE, 0.6, 0.1, [0, 2.52, 0], 1, 6),
        around(6, 0, box(VENT, [0.6, 0.08, 0.3], [0, 2.52, 0.82])),
        slab(
          BONE,
          [
            [1, 1.8],
            [1, 2.5],
            [1.7, 2.4],
            [2.4, 1.95],
            [2.1, 1.75],
          ],
          0.9,
          [0, 0, 0],
          { top: 0.6 },
        ),
        box(HOSTILE_EYE, [0.5, 0.08, 0.2], [0, 2.24, 2], { turn: [32, 0, 0] }),
        slab(
          CRIMSON,
          [
            [-1, 2],
            [-2.6, 2.3],
            [-2.8, 3.3],
            [-2.4, 3.2],
            [-1, 2.5],
          ],
          0.24,
          [0, 0, 0],
        ),
        both(
          barrel(STEEL, 0.08, 1, [0.25, 1.66, 2.1]),
          cable(0.06, [0.5, 1.2, 0.5], [1.9, 2.1, 1], 0.4),
          cable(0.06, [0.5, 1.2, -0.5], [1.9, 2.1, -1.1], 0.4),
        ),
        ...FANS.map(({ x, y, z }) =>
          join(
            duct(CRIMSON, 0.86, [x, y, z]),
            box(IRON, [1.7, 0.06, 0.1], [x, y - 0.13, z]),
            rod(GUNMETAL, 0.17, [x * 0.45, 2.1, z * 0.45], [x, 2.25, z], 1, 4),
            drum(HOSTILE_EYE, 0.26, 0.12, [x, 2.3, z]),
          ),
        ),
      ),
    },
    partOf(
      'CARRIER',
      'leftPod',
      1.7,
      float,
      barrel(BONE, 0.42, 1.2, [0, 0, 0], 0.7, 6),
      barrel(HOSTILE_EYE, 0.44, 0.1, [0, 0, 0], 1, 6),
      repeat(3, (i) => barrel(STEEL, 0.07, 0.8, [i * 0.2 - 0.2, 0, 0.9], 0.1, 4)),
      axle(IRON, 0.14, 0.8, [-0.6, 0.1, 0]),
    ),
    partOf(
      'CARRIER',
      'rightPod',
      1.7,
      float,
      block(BONE, [0.8, 0.5, 1.2], [0, 0.1, 0]),
      repeat(3, (i) => axle(FURNACE, 0.15, 0.9, [0, 0.36, i * 0.36 - 0.36])),
      axle(IRON, 0.14, 0.8, [-0.6, 0.1, 0]),
    ),
    {
      copies: FANS,
      motion(blade, pose) {
        float(blade, pose);
        whirl(blade, pose);
      },
      solids: rotor(0.76),
    },
    {
      copies: spokes(6, 1.3, 1.92, 0),
      motion(door, pose) {
        float(door, pose);
        door.pitch = -Math.max(pose.windup, pose.recoil) * 1.3;
      },
      solids: join(box(GUNMETAL, [1.05, 0.6, 0.12], [0, -0.3, 0]), box(STRIPES, [0.8, 0.14, 0.04], [0, -0.45, 0.07])),
    },
    {
      motion: untilDamage(PLATES_LAST.inner, float),
      solids: join(
        drum(OXIDE_MARKED, 0.7, 0.7, [0, 2.85, 0], 0.55, 6),
        drum(HOSTILE_EYE, 0.2, 0.12, [0, 3.24, 0], 1, 6),
        around(3, 60, rod(STEEL, 0.025, [0, 2.9, 0.4], [0, 4.1, 0.7])),
      ),
    },
  ],
};
