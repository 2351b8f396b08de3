// Legs, tracks and rotors that the hostile machines share.

import type { Legs } from '../../src/render/models/model';
import { BLACK, GUNMETAL, IRON, OXIDE_MARKED, type Paint, STEEL } from '../../src/render/models/paint';
import {
  around,
  axle,
  block,
  both,
  box,
  drum,
  join,
  piston,
  placed,
  repeat,
  rod,
  type Solid,
  slab,
  type Triple,
} from '../../src/render/models/solids';

/** Insect's legs with the knees above the body. `size` scales their girth and reach. */
export function spiderLegs(paint: Paint, size: number, stance: Legs['stance']): Legs {
  const scaled = (solids: Solid[]): Solid[] => placed(solids, [0, 0, 0], [0, 0, 0], size);
  const ram = size >= 1.5 ? join(piston(0.03, [0, -0.04, -0.08], [0, -0.46, -0.08]), axle(STEEL, 0.075, 0.2, [0, -0.5, 0])) : [];
  return {
    stance,
    knees: 'up',
    step: 0.5 * size,
    thigh: { length: 0.5 * size, solids: scaled(join(box(IRON, [0.13, 0.52, 0.12], [0, -0.25, 0]), ram)) },
    shin: {
      length: 0.8 * size,
      solids: scaled(
        slab(
          paint,
          [
            [-0.02, -0.8],
            [-0.08, -0.05],
            [0.04, 0.14],
            [0.15, -0.15],
            [0.02, -0.8],
          ],
          0.06,
          [0, 0, 0],
          { top: 3.6 },
        ),
      ),
    },
  };
}

/** Armored legs with feet. */
export function walkerLegs(paint: Paint, size: number, knees: Legs['knees'], stance: Legs['stance']): Legs {
  const scaled = (...solids: Solid[][]): Solid[] => placed(join(...solids), [0, 0, 0], [0, 0, 0], size);
  const claws =
    size > 1.5 ? repeat(3, (i) => rod(STEEL, 0.05, [(i - 1) * 0.1, 0.06, 0.2], [(i - 1) * 0.15, 0.01, 0.46], 0.1, 4)) : [];
  return {
    stance,
    knees,
    step: 0.7 * size,
    thigh: {
      length: 0.45 * size,
      solids: scaled(
        slab(
          paint,
          [
            [-0.08, -0.46],
            [-0.17, 0.04],
            [0, 0.16],
            [0.19, 0],
            [0.1, -0.48],
          ],
          0.2,
          [0, 0, 0],
          { top: 1.3 },
        ),
      ),
    },
    shin: {
      length: 0.5 * size,
      solids: scaled(box(IRON, [0.13, 0.52, 0.13], [0, -0.24, 0]), piston(0.04, [0, 0, 0.1], [0, -0.46, 0.08])),
    },
    foot: { ankle: 0.1 * size, solids: scaled(box(GUNMETAL, [0.28, 0.12, 0.42], [0, 0.06, 0.04], { taper: [0.6, 0.6] }), claws) },
  };
}

/** Two tracks, `aside` from the middle. */
export function tracks(aside: number, length: number): Solid[] {
  return both(
    block(BLACK, [0.28, 0.4, length], [aside, 0.2, 0]),
    box(OXIDE_MARKED, [0.32, 0.08, length * 0.8], [aside, 0.44, 0]),
  );
}

export function rotor(radius: number): Solid[] {
  return join(
    drum(STEEL, radius * 0.16, 0.1, [0, 0, 0]),
    around(3, 0, box(IRON, [radius * 0.22, 0.025, radius], [0, 0, radius / 2], { turn: [0, 0, 14] })),
  );
}

/** The ring round a rotor. */
export function duct(paint: Paint, radius: number, at: Triple): Solid[] {
  return placed(around(8, 22.5, box(paint, [radius * 0.88, radius * 0.34, radius * 0.15], [0, 0, radius])), at);
}
