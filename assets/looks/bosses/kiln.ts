import { kick, type Model, pair, roll, untilDamage } from '../../../src/render/models/model';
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
  STRIPES,
} from '../../../src/render/models/paint';
import { around, axle, block, both, box, cable, drum, join, piston, rod } from '../../../src/render/models/solids';
import { PLATES_LAST, partOf } from './kit';

const mortar = (name: string): Model['parts'][number] =>
  partOf(
    'kiln',
    name,
    1.5,
    kick(0.1),
    block(GUNMETAL, [0.9, 0.5, 1.1], [0, 0, 0]),
    drum(OXIDE_MARKED, 0.4, 1.3, [0, 0.75, 0.15], 1.2, 8, [16, 0, 0]),
    drum(FURNACE, 0.34, 0.06, [0, 1.4, 0.33], 1, 8, [16, 0, 0]),
    both(piston(0.07, [0.4, 0.2, -0.4], [0.3, 1, 0])),
  );

/** A kiln on tracks, with a siege gun through it. */
export const kiln: Model = {
  parts: [
    {
      onLegs: true,
      solids: join(
        block(IRON, [2, 0.7, 3], [0, 0.7, 0]),
        both(
          block(BLACK, [0.8, 0.8, 3.8], [1.35, 0.4, 0]),
          block(CRIMSON, [0.9, 0.18, 3.2], [1.35, 0.9, 0]),
          box(STRIPES, [0.9, 0.6, 0.14], [1.35, 0.5, 1.98], { turn: [-25, 0, 0] }),
        ),
      ),
    },
    {
      solids: join(
        drum(OXIDE, 1.3, 1.1, [0, 1.6, -0.3], 0.85, 8),
        drum(FURNACE, 0.85, 0.1, [0, 2.18, -0.4], 1, 8),
        around(8, 0, box(IRON, [0.14, 0.14, 0.9], [0, 2.24, 0.3])),
        both(
          drum(IRON, 0.28, 2, [0.6, 2.5, -1.4], 0.8),
          drum(FURNACE, 0.18, 0.06, [0.6, 3.52, -1.4]),
          box(HOSTILE_EYE, [0.3, 0.1, 0.1], [0.7, 1.9, 0.62]),
          cable(0.08, [0.6, 2.2, -1.2], [1.4, 1.4, -0.6], 0.3),
        ),
      ),
    },
    {
      motion: kick(0.6),
      solids: join(
        rod(GUNMETAL, 0.48, [0, 1.9, 0.2], [0, 2.7, 1.5]),
        rod(BONE, 0.34, [0, 2.7, 1.5], [0, 3.5, 2.8]),
        rod(IRON, 0.46, [0, 3.4, 2.64], [0, 3.7, 3.12]),
        rod(HOSTILE_EYE, 0.3, [0, 3.7, 3.12], [0, 3.72, 3.15]),
        both(piston(0.11, [0.55, 1.5, 0.8], [0.35, 2.8, 1.7])),
      ),
    },
    { motion: untilDamage(PLATES_LAST.inner), solids: drum(CRIMSON, 1, 0.36, [0, 2.42, -0.45], 0.55, 8) },
    {
      copies: pair([0.85, 1.7, 0.9]),
      motion: untilDamage(PLATES_LAST.outer),
      solids: block(OXIDE_MARKED, [0.8, 1.1, 0.22], [0, 0, 0], { turn: [-20, 25, 0] }),
    },
    {
      onLegs: true,
      copies: [-1.3, 0, 1.3].flatMap((z) => pair([1.78, 0.4, z])),
      motion: roll(0.36),
      solids: axle(GUNMETAL, 0.36, 0.12, [0, 0, 0], 6),
    },
    mortar('leftMortar'),
    mortar('rightMortar'),
  ],
};
