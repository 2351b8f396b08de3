// Legs, tracks and rotors that machines share.

import type { Legs } from '../../src/render/models/model';
import { BLACK, GUNMETAL, IRON, OXIDE_MARKED, type Paint, STEEL } from '../../src/render/models/paint';
import {
  around,
  axle,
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
import { at } from '../../src/sim/core/math/lists';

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

/** A track from the side, clockwise from its rear end. */
const TRACK = [
  [-1.02, 0.3],
  [-0.88, 0.56],
  [0.86, 0.56],
  [1.04, 0.34],
  [0.74, 0],
  [-0.76, 0],
] as const;

/** A track about 2 m long, with bars across its two ends. The rest lies on the floor or under its guard. */
export function track(): Solid[] {
  const cleats = [0, 2, 3, 5].flatMap((side) => {
    const [[z, y], [nextZ, nextY]] = [at(TRACK, side), at(TRACK, (side + 1) % TRACK.length)];
    return repeat(3, (i) => axle(GUNMETAL, 0.04, 0.46, [0, y + ((nextY - y) * i) / 3, z + ((nextZ - z) * i) / 3], 4));
  });
  return join(slab(BLACK, TRACK, 0.44, [0, 0.02, 0]), cleats);
}

/** Two tracks with their wheels and guards, `aside` from the middle. */
export function tracks(aside: number, length: number): Solid[] {
  const wheels = repeat(3, (i) => axle(STEEL, 0.17, 0.07, [0.22, 0.27, (i - 1) * 0.56], 6));
  const guard = box(OXIDE_MARKED, [0.48, 0.1, 1.4], [0, 0.63, 0]);
  return both(placed(join(track(), wheels, guard), [aside, 0, 0], [0, 0, 0], length / 2));
}

export function rotor(radius: number): Solid[] {
  return join(
    drum(STEEL, radius * 0.16, 0.1, [0, 0, 0]),
    around(3, 0, box(IRON, [radius * 0.22, 0.025, radius], [0, 0, radius / 2], { turn: [0, 0, 14] })),
  );
}

/** The ring round a rotor. */
export function duct(paint: Paint, radius: number, place: Triple): Solid[] {
  return placed(around(8, 22.5, box(paint, [radius * 0.88, radius * 0.34, radius * 0.15], [0, 0, radius])), place);
}
