import { type Model, still } from '../../src/render/models/model';
import { BLACK, bare, GUNMETAL, lamp, matte, type Paint, painted, STEEL, STRIPES } from '../../src/render/models/paint';
import { around, barrel, block, both, box, drum, repeat, rod, type Solid, slab } from '../../src/render/models/solids';
import type { PatchId } from '../../src/sim/catalog';
import { CELL_METRES } from '../../src/sim/view';

const CELL = CELL_METRES;
const deck = (paint: Paint, size = CELL): Solid[] => box(paint, [size, 0.04, size], [0, 0.005, 0]);

// biome-ignore format: three corners read best on one line
const HALF_BOLT = [[0.58, 0.2], [-0.09, -0.28], [-0.09, 0.07]] as const;

/** One cell of each hazard at rest, running along z. They lie flat, since a mech walks over them. */
export const PATCH_MODELS: Record<PatchId, Model> = {
  surge: still(
    deck(matte(0x0c2028)),
    repeat(5, (i) => box(bare(0x4a6068), [0.12, 0.04, CELL], [i * 0.3 - 0.6, 0.02, 0])),
    both(box(STRIPES, [0.1, 0.05, CELL], [0.75, 0.02, 0])),
  ),
  lightning: still(
    deck(STRIPES),
    box(bare(0x7a5232), [1.4, 0.04, 1.4], [0, 0.012, 0]),
    around(2, 0, slab(lamp(0x2c5070), HALF_BOLT, 0.03, [0, 0.025, 0], { turn: [0, 0, -90] })),
  ),
  press: still(
    deck(STRIPES),
    box(bare(0x3c3f46), [1.36, 0.04, 1.36], [0, 0.012, 0]),
    around(2, 45, box(BLACK, [0.1, 0.03, 1.2], [0, 0.022, 0], { turn: [0, 45, 0] })),
    box(BLACK, [0.1, 0.03, 1.2], [0, 0.022, 0], { turn: [0, 0, 0] }),
  ),
  melt: still(deck(lamp(0x4c1402)), both(box(BLACK, [0.12, 0.07, CELL], [0.76, 0.02, 0]))),
  belt: still(deck(BLACK), both(box(GUNMETAL, [0.14, 0.1, CELL], [0.73, 0.04, 0]))),
  laserGate: still(
    box(BLACK, [0.7, 0.04, CELL], [0, 0.005, 0]),
    both(box(STRIPES, [0.12, 0.05, CELL], [0.36, 0.01, 0])),
    box(lamp(0x601018), [0.08, 0.03, 0.9], [0, 0.02, 0]),
  ),
  airlock: still(
    drum(STRIPES, 0.98, 0.04, [0, 0.005, 0], 1, 8),
    drum(BLACK, 0.78, 0.04, [0, 0.012, 0], 1, 8),
    around(6, 0, box(GUNMETAL, [0.36, 0.02, 0.6], [0.14, 0.03, 0.4], { turn: [0, 24, 0] })),
  ),
};

/** What sets on one cell of melt once the fight is over. The heat shows only in its cracks. */
export const CRUST = still(
  box(matte(0x26201e), [0.86, 0.05, 0.62], [-0.27, 0.03, -0.48], { turn: [0, 2, 0] }),
  box(matte(0x1c1817), [0.5, 0.05, 0.9], [0.45, 0.03, -0.34], { turn: [0, -2, 0] }),
  box(matte(0x1f1a19), [0.52, 0.05, 0.92], [-0.44, 0.03, 0.33], { turn: [0, -1.5, 0] }),
  box(matte(0x2b2321), [0.3, 0.05, 0.26], [0.01, 0.03, 0], { turn: [0, 5, 0] }),
  box(matte(0x231d1b), [0.84, 0.05, 0.62], [0.28, 0.03, 0.48], { turn: [0, 2, 0] }),
);

/** What comes down on one cell of a press. */
export const HAMMER = still(
  box(STRIPES, [1.58, 0.4, 1.58], [0, 0.2, 0]),
  box(painted(0x24262b), [1.56, 0.6, 1.56], [0, 0.7, 0], { taper: [0.92, 0.92] }),
  box(STRIPES, [0.5, 0.16, CELL], [0, 1.03, 0]),
);

/** Long enough to leave any screen from the room's nearest row. */
const ROPE_METRES = 40;

/** The one hook block from which all the cells of a press hang. */
export const HOIST = still(
  block(painted(0xb08420), [1.3, 0.5, 1.3], [0, 1.3, 0], { taper: [0.75, 0.75] }),
  box(GUNMETAL, [0.7, 0.7, 0.5], [0, 1.8, 0], { taper: [0.4, 1] }),
  barrel(STEEL, 0.42, 0.3, [0, 2, 0]),
  both(rod(GUNMETAL, 0.04, [0.38, 2, 0], [0.38, ROPE_METRES, 0])),
);
