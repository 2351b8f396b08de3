import { kick, type Model, pair, untilDamage } from '../../../src/render/models/model';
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
} from '../../../src/render/models/paint';
import { around, axle, barrel, block, both, box, cable, drum, join, repeat, rod, slab } from '../../../src/render/models/solids';
import { spiderLegs } from '../limbs';
import { PLATES_LAST, partOf } from './kit';

/** A walking gun fortress. */
export const TURRET: Model = {
  parts: [
    {
      onLegs: true,
      solids: join(
        drum(IRON, 0.7, 0.6, [0, 0.8, 0], 1.7, 8),
        drum(CRIMSON, 1.35, 0.44, [0, 1.3, 0], 0.95, 12),
        drum(HOSTILE_EYE, 1.08, 0.1, [0, 1.56, 0], 1, 12),
        around(6, 0, box(STRIPES, [0.5, 0.06, 0.2], [0, 1.54, 1.14]), cable(0.06, [0.3, 1.2, 1.2], [0.1, 0.6, 0.5], 0.3)),
      ),
    },
    {
      motion: kick(0.1),
      solids: join(
        slab(
          OXIDE,
          [
            [-1.4, 1.7],
            [-1.5, 2.4],
            [-1, 2.7],
            [0.4, 2.7],
            [1.3, 2.1],
            [1.05, 1.64],
          ],
          1.7,
          [0, 0, 0],
          { top: 0.75 },
        ),
        box(FURNACE, [0.8, 0.06, 1], [0, 2.7, -0.3]),
        repeat(4, (i) => box(IRON, [0.95, 0.1, 0.1], [0, 2.75, i * 0.26 - 0.7])),
        barrel(IRON, 0.38, 0.6, [0, 2.26, 1.05], 1, 8),
        barrel(HOSTILE_EYE, 0.24, 0.1, [0, 2.26, 1.36]),
        box(BONE, [0.9, 0.14, 0.8], [0, 2.66, 0.95], { turn: [14, 0, 0] }),
        both(
          axle(IRON, 0.3, 0.5, [1, 2.1, -0.1]),
          drum(IRON, 0.2, 1.1, [0.45, 3, -1.25], 0.85, 0, [-12, 0, 0]),
          drum(FURNACE, 0.13, 0.05, [0.45, 3.55, -1.37], 1, 0, [-12, 0, 0]),
          cable(0.07, [0.5, 2.4, -1.45], [1.3, 2.2, -0.85], 0.4),
          rod(STEEL, 0.02, [0.7, 2.6, -0.8], [0.85, 4.1, -1]),
        ),
      ),
    },
    {
      motion: kick(0.5),
      solids: both(
        barrel(GUNMETAL, 0.15, 0.8, [0.3, 1.86, 1.4]),
        barrel(STEEL, 0.1, 1.1, [0.3, 1.86, 2.2]),
        block(IRON, [0.3, 0.3, 0.3], [0.3, 1.86, 2.7]),
      ),
    },
    ...['leftBattery', 'rightBattery'].map((name) =>
      partOf(
        'TURRET',
        name,
        2.1,
        kick(0.1),
        block(OXIDE_MARKED, [0.8, 0.8, 1.5], [0.05, 0, -0.2]),
        axle(BONE, 0.44, 0.3, [0.5, 0, -0.5]),
        both(barrel(STEEL, 0.12, 0.9, [0.2, 0.1, 0.9])),
        box(HOSTILE_EYE, [0.5, 0.06, 0.12], [0, 0.43, 0.3]),
      ),
    ),
    {
      motion: untilDamage(PLATES_LAST.inner, kick(0.1)),
      solids: block(CRIMSON, [1.2, 0.26, 1.4], [0, 2.86, -0.3], { taper: [0.75, 0.85] }),
    },
    {
      copies: pair([0.62, 2.72, -0.1]),
      motion: untilDamage(PLATES_LAST.outer, kick(0.1)),
      solids: slab(
        OXIDE_MARKED,
        [
          [-1, -0.1],
          [-0.85, 0.16],
          [0.6, 0.16],
          [1.15, -0.14],
        ],
        0.5,
        [0, 0, 0],
        { turn: [0, 0, -14] },
      ),
    },
  ],
  legs: spiderLegs(OXIDE_MARKED, 2.5, [
    { hip: [0.7, 1.2, 0.85], foot: [1.7, 2] },
    { hip: [1.1, 1.2, 0], foot: [2.6, 0] },
    { hip: [0.7, 1.2, -0.85], foot: [1.7, -2] },
  ]),
};
