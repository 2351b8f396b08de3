import { hover, type Model, spin, spokes, untilDamage } from '../../../src/render/models/model';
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
} from '../../../src/render/models/paint';
import { around, barrel, block, box, drum, join } from '../../../src/render/models/solids';
import { PLATES_LAST, partOf } from './kit';

const pylon = (name: string): Model['parts'][number] =>
  partOf(
    'panopticon',
    name,
    0,
    hover(0.06),
    drum(IRON, 0.55, 0.4, [0, 0.5, 0], 0.8, 6),
    drum(BONE, 0.4, 1.8, [0, 1.5, 0], 0.55, 4),
    drum(OXIDE_MARKED, 0.46, 0.3, [0, 1.2, 0], 0.9, 4),
    drum(HOSTILE_EYE, 0.26, 0.6, [0, 2.8, 0], 0.05, 4),
    drum(HOSTILE_EYE, 0.02, 0.3, [0, 2.36, 0], 12, 4),
  );

/** A stepped tower with one eye, and a crown of lenses. */
export const panopticon: Model = {
  parts: [
    {
      onLegs: true,
      solids: join(
        drum(IRON, 1.55, 0.5, [0, 0.35, 0], 0.9, 6),
        drum(HOSTILE_EYE, 1.3, 0.08, [0, 0.64, 0], 1, 6),
        drum(CRIMSON, 1.25, 1, [0, 1.15, 0], 0.7, 6),
        drum(FURNACE, 0.7, 1, [0, 2, 0], 1, 6),
        around(6, 30, box(GUNMETAL, [0.22, 2, 0.3], [0, 1.5, 0.95], { turn: [-14, 0, 0] })),
      ),
    },
    {
      motion: hover(0.08),
      solids: join(
        drum(OXIDE, 0.7, 0.5, [0, 2.75, 0], 1.5, 8),
        drum(OXIDE, 1.05, 0.6, [0, 3.3, 0], 0.5, 8),
        barrel(BONE, 0.52, 0.5, [0, 3.1, 0.9], 0.9),
        barrel(HOSTILE_EYE, 0.38, 0.12, [0, 3.1, 1.16]),
        barrel(BLACK, 0.12, 0.04, [0, 3.1, 1.24]),
        drum(HOSTILE_EYE, 0.3, 0.06, [0, 3.63, 0]),
        drum(STEEL, 0.06, 1.2, [0, 4.2, 0], 0.1),
      ),
    },
    {
      motion: spin(0.6),
      solids: around(8, 0, box(BONE, [1, 0.16, 0.24], [0, 2.2, 1.45]), barrel(HOSTILE_EYE, 0.11, 0.3, [0, 2.2, 1.66])),
    },
    {
      onLegs: true,
      copies: spokes(3, 1.2, 1.1, 0),
      motion: untilDamage(PLATES_LAST.outer),
      solids: block(OXIDE_MARKED, [0.8, 1, 0.2], [0, 0, 0], { turn: [-18, 0, 0] }),
    },
    {
      onLegs: true,
      copies: spokes(3, 1.2, 1.1, 60),
      motion: untilDamage(PLATES_LAST.inner),
      solids: block(OXIDE_MARKED, [0.8, 1, 0.2], [0, 0, 0], { turn: [-18, 0, 0] }),
    },
    ...['leftPylon', 'rightPylon', 'rearPylon'].map(pylon),
  ],
};
