import { joint, spin, still } from '../../../src/render/models/model';
import { IRON, lamp, matte, painted } from '../../../src/render/models/paint';
import { around, block, box, drum, join, repeat, slab } from '../../../src/render/models/solids';
import type { SectorKit } from '../../../src/render/room/kit';
import { PLATING_PIXELS } from '../../../src/render/room/plating';
import { FLOOR_TILE, ledge, plinth, pound, wallLamp } from './shared';

const OBSIDIAN = painted(0x35334a);
const SLATE = painted(0x5d5a78);
const CHARGE = lamp(0x3c2c88);
const VIOLET = 0xa584ff;

/** Black hexagons and pylons over a lattice of power lines, among turning rings. */
export const GATE_CORE: SectorKit = {
  colors: {
    key: 0xccc8f0,
    sky: 0x525474,
    rim: 0xa090f0,
    haze: 0x140f28,
    floor: 0x474656,
    stripe: 0x9a94c0,
    lamp: 0x8c78d8,
    overhead: 0xdcd4ff,
  },
  grade: { lift: 0x05020e, gain: 0xfaf6ff, saturation: 1.06 },
  plate(floor) {
    floor.rect(0, 0, PLATING_PIXELS, PLATING_PIXELS, { shade: 48, height: 70 });
    const [across, down] = [PLATING_PIXELS / 7, PLATING_PIXELS / 8];
    for (let i = 0; i < 56; i++) {
      const row = Math.floor(i / 7);
      const [x, y] = [((i % 7) + (row % 2) / 2) * across, row * down];
      floor.disc(x, y, 82, { shade: 150, height: 108 }, 6);
      floor.disc(x, y, 79, { shade: floor.random.int(108, 142), height: 128 }, 6);
      if (floor.random.int(0, 6) > 0) continue;
      floor.disc(x, y, 44, { coat: 200, height: 110 }, 6);
      floor.disc(x, y, 38, { coat: 0, shade: 96 }, 6);
    }
    floor.scratch(40);
  },
  pieces: {
    floor: FLOOR_TILE,
    wall: still(
      box(IRON, [1.6, 0.3, 1.6], [0, 0.15, 0]),
      box(CHARGE, [1.36, 0.08, 1.36], [0, 0.34, 0]),
      box(SLATE, [1.58, 1.1, 1.58], [0, 0.93, 0], { taper: [0.86, 0.86] }),
    ),
    wallTop: still(
      box(OBSIDIAN, [1.6, 1.1, 1.6], [0, 0.55, 0], { taper: [0.92, 0.92] }),
      drum(CHARGE, 0.56, 0.1, [0, 1.15, 0], 1, 6),
      drum(SLATE, 0.76, 0.55, [0, 1.47, 0], 0.5, 6),
    ),
    cover: still(
      box(IRON, [1.56, 0.2, 1.5], [0, 0.1, 0]),
      repeat(3, (i) =>
        slab(
          painted(0x74708c),
          [
            [-0.7, 0.2],
            [-0.3, 0.9],
            [0.3, 0.9],
            [0.7, 0.2],
          ],
          0.42,
          [i * 0.52 - 0.52, 0, 0],
        ),
      ),
      box(CHARGE, [1.3, 0.4, 0.3], [0, 0.5, 0]),
    ),
    ledge: ledge(
      OBSIDIAN,
      box(CHARGE, [1, 0.03, 0.06], [0, 0.26, 0.3]),
      slab(
        SLATE,
        [
          [0.4, -1.4],
          [0.4, 0.1],
          [1.2, -0.3],
        ],
        0.5,
        [0, 0, 0],
      ),
    ),
    backWall: still(
      slab(
        OBSIDIAN,
        [
          [0, 0],
          [0.3, 2.2],
          [0.8, 3],
          [1, 0],
        ],
        1.36,
        [0, 0, 0],
        { top: 0.7 },
      ),
      box(CHARGE, [0.06, 1.6, 0.06], [0.8, 0.9, 0.42]),
      box(IRON, [1.6, 4.8, 0.4], [0, -0.6, 0.66]),
    ),
    lamp: wallLamp(VIOLET),
    depths: still(
      box(matte(0x100e1a), [16, 0.4, 16], [0, -9.4, 0]),
      repeat(3, (i) =>
        join(box(CHARGE, [16, 0.1, 0.16], [0, -9.1, i * 5.3 - 5]), box(CHARGE, [0.16, 0.1, 16], [i * 5.3 - 5, -9.1, 0])),
      ),
      repeat(5, (i) => drum(OBSIDIAN, 1.5, 3 + (i % 3) * 1.6, [((i * 5.3) % 16) - 7.6, -8, ((i * 10.6) % 15) - 7.6], 1, 6)),
    ),
    machine: {
      parts: [
        {
          solids: join(
            plinth(OBSIDIAN, -1.8),
            drum(SLATE, 1.2, 0.8, [0, -1.4, 0], 0.6, 6),
            drum(CHARGE, 0.45, 2.2, [0, 0, 0], 0.2, 6),
          ),
        },
        {
          copies: [joint([0, -0.7, 0]), joint([0, 0.2, 0], -1)],
          motion: spin(0.7),
          solids: around(3, 0, block(SLATE, [1.9, 0.36, 0.5], [0, 0, 1.5]), box(CHARGE, [0.8, 0.1, 0.1], [0, 0.1, 1.22])),
        },
      ],
    },
    tower: {
      parts: [
        {
          solids: join(
            plinth(OBSIDIAN, -2.4),
            drum(CHARGE, 0.5, 3, [0, -0.9, 0], 1, 6),
            around(
              3,
              0,
              slab(
                OBSIDIAN,
                [
                  [0.6, -2.4],
                  [0.6, 1],
                  [1, 1.8],
                  [2, -2.4],
                ],
                0.9,
                [0, 0, 0],
              ),
            ),
          ),
        },
        { motion: pound(0.8, 5), solids: drum(SLATE, 0.6, 1.2, [0, 1.2, 0], 0.2, 6) },
      ],
    },
  },
};
