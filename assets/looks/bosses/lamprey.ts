import { joint, type Model, type Motion, TAIL_SWAY, untilDamage } from '../../../src/render/models/model';
import { BONE, CRIMSON, FURNACE, HOSTILE_EYE, IRON, OXIDE, OXIDE_MARKED, STEEL, STRIPES } from '../../../src/render/models/paint';
import {
  around,
  axle,
  barrel,
  block,
  both,
  box,
  drum,
  join,
  placed,
  repeat,
  rod,
  type Solid,
  slab,
} from '../../../src/render/models/solids';
import { clamp } from '../../../src/sim/core/math/scalar';
import { PLATES_LAST, partOf } from './kit';

/** Nose first, it goes under the floor. */
const dig: Motion = (piece, pose) => {
  piece.y -= pose.away * 4;
  piece.pitch += pose.away * 0.6;
  piece.z -= pose.windup * 0.3;
};

/** How far short of a wall the tail starts to dip. */
const DIP_LENGTH = 1.5;

/** The tail dips into the floor where it would cross a wall. */
const writhe: Motion = (segment, pose) => {
  const dip = clamp(1 - (pose.wallBehind + segment.z) / DIP_LENGTH, 0, 1);
  segment.y -= dip * dip * 1.6;
  segment.pitch -= dip * 0.9;
  segment.size *= 1 - dip ** 4;
  segment.x += Math.sin(pose.stride * 0.9 + pose.seconds * 1.5 + segment.z * 1.3) * segment.z * TAIL_SWAY * (1 - dip);
  dig(segment, pose);
};

/** A cone of teeth that points forward. */
function auger(radius: number, length: number): Solid[] {
  const teeth = repeat(4, (i) =>
    around(
      5,
      i * 20,
      box(BONE, [radius * 0.2, length * 0.14, radius * 0.35], [0, (i / 4 - 0.4) * length, radius * (0.95 - i * 0.22)], {
        turn: [0, 0, 25],
      }),
    ),
  );
  return placed(join(drum(STEEL, radius, length, [0, 0, 0], 0.05, 8), teeth), [0, 0, 0], [90, 0, 0]);
}

const ring = (radius: number): Solid[] =>
  join(
    barrel(OXIDE, radius * 0.85, 0.75, [0, 0, 0], 1.18, 8),
    barrel(FURNACE, radius * 0.75, 0.4, [0, 0, -0.45], 1, 8),
    barrel(IRON, radius * 0.7, 0.5, [0, 0.05, 0.55], 1, 8),
    slab(
      BONE,
      [
        [0.3, 0],
        [-0.5, 0.6],
        [-0.2, 0],
      ],
      0.14,
      [0, radius * 0.85, 0],
    ),
    both(rod(IRON, 0.1, [radius * 0.7, -0.2, 0], [radius * 1.35, -radius, -0.3], 0.2, 4)),
  );

/** A segmented worm behind a drill. */
export const lamprey: Model = {
  parts: [
    {
      copies: [joint([0, 1.2, 0])],
      motion: dig,
      solids: join(
        barrel(CRIMSON, 1.1, 1.3, [0, 0, 0], 1.05, 8),
        barrel(FURNACE, 1, 0.12, [0, 0, 0.7], 1, 8),
        barrel(STRIPES, 1.18, 0.2, [0, 0, 0.5], 1, 8),
        both(box(HOSTILE_EYE, [0.2, 0.1, 0.3], [0.35, 1.06, 0.1]), axle(IRON, 0.24, 0.6, [1, 0, 0.2])),
      ),
    },
    { copies: [joint([0, 1.2, 1.65])], motion: dig, solids: auger(0.95, 1.8) },
    ...[0.95, 0.8, 0.62, 0.45].map((radius, i) => ({
      copies: [joint([0, radius + 0.12, -1.1 - i * 0.85])],
      motion: writhe,
      solids: ring(radius),
    })),
    {
      copies: [joint([0, 2.25, -0.35])],
      motion: untilDamage(PLATES_LAST.inner, dig),
      solids: block(OXIDE_MARKED, [1, 0.2, 0.8], [0, 0, 0]),
    },
    ...['leftAuger', 'rightAuger'].map((name) =>
      partOf(
        'lamprey',
        name,
        1.1,
        dig,
        barrel(OXIDE_MARKED, 0.42, 0.7, [0.1, 0, -0.3], 1, 8),
        placed(auger(0.42, 1.1), [0.1, 0, 0.6]),
        box(HOSTILE_EYE, [0.14, 0.06, 0.4], [0.1, 0.42, -0.3]),
      ),
    ),
  ],
};
