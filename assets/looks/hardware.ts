import type { Model } from '../../src/render/models/model';
import {
  BLACK,
  bare,
  EXHAUST,
  FRIENDLY_LAMP,
  FURNACE,
  GUNMETAL,
  IRON,
  lamp,
  painted,
  STEEL,
  STRIPES,
  VENT,
} from '../../src/render/models/paint';
import {
  around,
  axle,
  barrel,
  block,
  both,
  box,
  cable,
  drum,
  flame,
  join,
  mirror,
  piston,
  placed,
  repeat,
  rod,
  type Solid,
  thruster,
} from '../../src/render/models/solids';
import { FAMILIES, type Family } from '../../src/sim/catalog';
import { at } from '../../src/sim/core/math/lists';
import { sway } from './frames';

const COPPER = bare(0xc8804a);
const BRASS = bare(0xd0a84a);
const PLATE = painted(0x8794a3);
const SPARK = lamp(0x7ab4ff);
const GREEN = lamp(0x5be39a);

/** The number of upgrades of one family at which each of its pieces is bolted on. */
const TIERS = [1, 3, 5];

const MAGAZINE = join(
  axle(BRASS, 0.22, 0.2, [1.04, 1.55, -0.34]),
  axle(IRON, 0.1, 0.26, [1.04, 1.55, -0.34]),
  rod(IRON, 0.05, [0.66, 1.6, -0.04], [0.96, 1.55, -0.34]),
);

const PIECES: Record<Family, readonly [Solid[], Solid[], Solid[]]> = {
  fire: [
    join(axle(COPPER, 0.17, 0.8, [0, 1.95, -0.78]), axle(FURNACE, 0.18, 0.1, [0, 1.95, -0.78])),
    both(drum(IRON, 0.09, 0.7, [0.3, 2.3, -0.85], 1, 0, [-18, 0, 0]), drum(FURNACE, 0.08, 0.05, [0.3, 2.65, -0.96])),
    both(
      placed(flame(EXHAUST, 0.09, [0, 0.54, -0.29]), [0.3, 2.66, -0.96]),
      box(FURNACE, [0.3, 0.04, 0.06], [0.72, 1.98, -0.28]),
    ),
  ],
  shock: [
    join(
      rod(STEEL, 0.03, [0.16, 1.9, -0.4], [0.16, 2.7, -0.45]),
      repeat(3, (i) => drum(COPPER, 0.13 - i * 0.025, 0.04, [0.16, 2.3 + i * 0.12, -0.44])),
      drum(SPARK, 0.07, 0.12, [0.16, 2.74, -0.45]),
    ),
    both(rod(COPPER, 0.04, [0.72, 1.78, -0.14], [1.15, 2.35, -0.35]), drum(SPARK, 0.08, 0.14, [1.16, 2.4, -0.35])),
    placed(around(8, 0, box(SPARK, [0.26, 0.04, 0.05], [0, 0, 0.42])), [0, 2.95, -0.4]),
  ],
  impact: [
    join(block(STRIPES, [0.5, 0.24, 0.24], [0, 1.3, 0.62]), both(piston(0.06, [0.16, 1.3, 0.1], [0.16, 1.3, 0.6]))),
    both(
      axle(IRON, 0.06, 0.4, [0.88, 1.32, -0.06]),
      block(GUNMETAL, [0.2, 0.3, 0.5], [1.08, 1.3, 0]),
      rod(STEEL, 0.09, [1.08, 1.3, 0.2], [1.08, 1.3, 0.75], 0.1, 4),
    ),
    both(rod(STEEL, 0.12, [0.3, 1.5, 0.4], [0.42, 1.55, 1.25], 0.08, 4), block(STRIPES, [0.26, 0.26, 0.2], [0.3, 1.5, 0.5])),
  ],
  drones: [
    join(rod(STEEL, 0.03, [-0.3, 1.9, -0.5], [-0.3, 2.45, -0.6]), drum(PLATE, 0.06, 0.1, [-0.3, 2.5, -0.58], 4, 0, [35, 0, 0])),
    join(block(PLATE, [0.7, 0.1, 0.5], [0, 1.72, -1.15]), both(box(FRIENDLY_LAMP, [0.04, 0.03, 0.4], [0.26, 1.79, -1.15]))),
    both(rod(STEEL, 0.015, [0.3, 1.75, -1.35], [0.55, 2.9, -1.6]), drum(FRIENDLY_LAMP, 0.05, 0.08, [0.55, 2.92, -1.6])),
  ],
  dash: [
    both(
      rod(IRON, 0.04, [0.2, 1.7, -0.55], [0.6, 1.75, -0.75]),
      box(PLATE, [0.05, 0.3, 0.6], [0.6, 1.75, -0.75], { turn: [20, -20, -25] }),
    ),
    both(thruster(0.15, [0.72, 1.45, -0.6], FRIENDLY_LAMP), barrel(PLATE, 0.16, 0.4, [0.72, 1.45, -0.3], 0.6)),
    both(
      box(PLATE, [1.1, 0.05, 0.34], [1.15, 1.95, -0.95], { turn: [0, 32, 14] }),
      box(FRIENDLY_LAMP, [1, 0.03, 0.05], [1.1, 1.98, -1.1], { turn: [0, 32, 14] }),
    ),
  ],
  shot: [
    MAGAZINE,
    cable(0.07, [1.05, 1.6, -0.2], [0.86, 1.25, 0.4], -0.3, BRASS),
    join(
      barrel(GUNMETAL, 0.09, 0.6, [0.22, 2.1, 0.25]),
      barrel(GREEN, 0.08, 0.04, [0.22, 2.1, 0.56]),
      rod(IRON, 0.04, [0.22, 1.8, 0], [0.22, 2.1, 0.08]),
      mirror(MAGAZINE),
    ),
  ],
  armor: [
    both(block(PLATE, [0.42, 0.12, 0.72], [0.86, 1.94, 0.02], { turn: [0, 0, -22] })),
    both(block(PLATE, [0.12, 0.5, 0.7], [1.12, 1.62, 0], { turn: [0, 0, 8] })),
    join(
      block(PLATE, [0.8, 1.1, 0.14], [-0.85, 1.2, 0.95], { turn: [0, -25, 0] }),
      box(STRIPES, [0.7, 0.06, 0.17], [-0.85, 1.76, 0.95], { turn: [0, -25, 0] }),
    ),
  ],
  salvage: [
    join(
      box(VENT, [0.44, 0.3, 0.34], [-0.62, 1.4, -0.66]),
      repeat(3, (i) => drum(BRASS, 0.08, 0.08, [-0.74 + i * 0.12, 1.58, -0.62 - (i % 2) * 0.1], 1, 6)),
    ),
    join(rod(STRIPES, 0.05, [-0.6, 1.55, -0.7], [-0.95, 2.5, -0.9]), rod(STRIPES, 0.04, [-0.95, 2.5, -0.9], [-1.35, 2.35, -0.5])),
    join(
      rod(BLACK, 0.015, [-1.35, 2.35, -0.5], [-1.35, 1.95, -0.5]),
      drum(BRASS, 0.22, 0.12, [-1.35, 1.9, -0.5]),
      drum(GREEN, 0.1, 0.04, [-1.35, 1.98, -0.5]),
    ),
  ],
};

/** What each family of upgrades bolts onto any frame as it grows. */
export const HARDWARE: Model = {
  parts: FAMILIES.flatMap((family, index) =>
    PIECES[family].map((solids, tier) => ({
      solids,
      motion(piece, pose) {
        sway(piece, pose);
        if ((pose.hardware[index] ?? 0) < at(TIERS, tier)) piece.size = 0;
      },
    })),
  ),
};
