// A trait shows in an outline as well as a colour, so that it can be read in greyscale.

import type { SpriteShape } from '../../../src/render/materials/spriteShapes';
import { type Model, still } from '../../../src/render/models/model';
import { BONE, CRIMSON, FURNACE, GUNMETAL, IRON, lamp, OXIDE, STEEL, STRIPES, VENT } from '../../../src/render/models/paint';
import { axle, barrel, both, box, flame, join, placed, repeat, rod, slab, thruster } from '../../../src/render/models/solids';
import type { EliteTrait } from '../../../src/sim/catalog';

interface EliteLook {
  /** It lies on the floor round the machine. */
  readonly ring: SpriteShape;
  readonly color: number;
  /** It rides on the machine's back, where its origin is. Its parts do not move. */
  readonly pack: Model;
}

const SADDLE = box(IRON, [0.3, 0.4, 0.3], [0, -0.08, 0]);
const GOLD = lamp(0xc08a28);
const VIOLET = lamp(0x4a34e0);
const PINK = lamp(0xd81668);

const PLATES = join(
  box(CRIMSON, [0.48, 0.14, 0.88], [0, 0, 0.1], { taper: [0.85, 0.85] }),
  box(BONE, [0.34, 0.14, 0.64], [0, 0.11, 0.08], { taper: [0.8, 0.85] }),
  box(GOLD, [0.05, 0.06, 0.5], [0.22, 0.03, 0.1]),
);
const STACK = join(rod(GUNMETAL, 0.07, [0, 0, 0], [0, 0.5, 0], 1.3), rod(PINK, 0.085, [0, 0.49, 0], [0, 0.86, 0], 0.05, 5));

export const ELITE_LOOKS: Record<EliteTrait, EliteLook> = {
  bulwark: {
    ring: 'ramparts',
    color: 0xffe9b0,
    pack: still(SADDLE, axle(STEEL, 0.08, 0.9, [0, 0.06, 0]), both(placed(PLATES, [0.52, 0.04, 0], [0, 0, -28]))),
  },
  swift: {
    ring: 'vanes',
    color: 0xc4a4ff,
    pack: still(
      SADDLE,
      axle(STEEL, 0.06, 0.6, [0, 0.06, 0]),
      both(
        barrel(OXIDE, 0.16, 0.56, [0.3, 0.12, -0.08], 0.6),
        thruster(0.15, [0.3, 0.12, -0.44], VIOLET),
        placed(flame([VIOLET, VIOLET], 0.11, [0, 0, -0.55]), [0.3, 0.12, -0.58]),
        // biome-ignore format: four corners read best on one line
        slab(BONE, [[-0.3, 0], [-0.56, 0.5], [-0.4, 0.5], [0.14, 0]], 0.05, [0.38, 0.16, 0], { turn: [0, 0, -62] }),
      ),
    ),
  },
  frenzied: {
    ring: 'spikes',
    color: 0xf060c8,
    pack: still(
      SADDLE,
      box(VENT, [0.46, 0.2, 0.34], [0, 0.1, 0]),
      repeat(5, (i) => placed(placed(STACK, [0, 0, 0], [0, 0, (i - 2) * 30]), [0, 0.08, -0.04], [-66, 0, 0])),
    ),
  },
  volatile: {
    ring: 'stripes',
    color: 0xff9a1e,
    pack: still(
      SADDLE,
      axle(STRIPES, 0.27, 0.62, [0, 0.24, -0.08]),
      both(
        axle(CRIMSON, 0.3, 0.08, [0.33, 0.24, -0.08]),
        rod(FURNACE, 0.24, [0.36, 0.24, -0.08], [0.58, 0.24, -0.08], 0.7),
        axle(IRON, 0.1, 0.1, [0.61, 0.24, -0.08]),
      ),
    ),
  },
};
