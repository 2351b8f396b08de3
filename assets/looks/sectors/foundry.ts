import { breakable, joint, type Model, still } from '../../../src/render/models/model';
import { bare, GUNMETAL, IRON, lamp, matte, painted, STEEL, STRIPES, VENT } from '../../../src/render/models/paint';
import {
  around,
  axle,
  block,
  both,
  box,
  cable,
  drum,
  join,
  placed,
  repeat,
  rod,
  type Solid,
  slab,
} from '../../../src/render/models/solids';
import type { SectorKit } from '../../../src/render/room/kit';
import { PLATE, PLATING_PIXELS } from '../../../src/render/room/plating';
import { brink, FLOOR_TILE, girders, ledge, plinth, pound, turnOver, wallLamp } from './shared';

const PLATED = painted(0x5b626c);
const SOOT = painted(0x3a3c42);
const MELT = lamp(0xe0600c);
const AMBER = 0xffa844;

const wall = (...top: Solid[][]): Model =>
  still(box(IRON, [1.6, 0.3, 1.6], [0, 0.15, 0]), block(PLATED, [1.56, 1.2, 1.56], [0, 0.9, 0], { taper: [0.94, 0.94] }), ...top);

/** Riveted plate over rivers of melt, among drop hammers and flywheels. */
export const FOUNDRY: SectorKit = {
  colors: {
    key: 0xd8dcf0,
    sky: 0x56647e,
    rim: 0x86a8d8,
    haze: 0x2c1a14,
    floor: 0x4b5058,
    stripe: 0xb08a28,
    lamp: AMBER,
    overhead: 0xffdcb0,
  },
  grade: { lift: 0x02060e, gain: 0xfff4e6, saturation: 1.08 },
  weather: 'embers',
  plate(floor) {
    for (let x = 0; x < PLATING_PIXELS; x += 2 * PLATE) {
      for (let y = 0; y < PLATING_PIXELS; y += 2 * PLATE) {
        const [top, kind] = [y + (x % (4 * PLATE)) / 2, floor.random.int(0, 7)];
        if (kind < 3) for (const across of [0, PLATE]) floor.panel(x + across, top, PLATE, 2 * PLATE);
        else floor.panel(x, top, 2 * PLATE, 2 * PLATE);
        if (kind === 0) floor.grate(x + 24, top + 28, PLATE - 48, 2 * PLATE - 56, 16);
        if (kind === 3) floor.stripes(x + 30, top + 26, 2 * PLATE - 60, 22);
        for (let i = 0; kind === 4 && i < 100; i++)
          floor.rect(x + 32 + (i % 10) * 20, top + 34 + Math.floor(i / 10) * 20, i % 2 ? 10 : 4, i % 2 ? 4 : 10, { height: 150 });
      }
    }
    floor.scratch(160);
  },
  barricade: breakable(
    box(IRON, [1.4, 0.12, 1.4], [0, 0.06, 0]),
    repeat(3, (layer) =>
      placed(
        repeat(3, (i) => box(bare(0x8a7c68), [0.4, 0.32, 1.3], [i * 0.45 - 0.45, 0, 0], { taper: [0.7, 0.92] })),
        [0, 0.28 + layer * 0.32, 0],
        [0, layer * 90, 0],
      ),
    ),
  ),
  pieces: {
    floor: FLOOR_TILE,
    wall: wall(box(VENT, [0.9, 0.08, 0.9], [0, 1.52, 0])),
    wallTop: wall(
      block(SOOT, [1, 0.16, 1], [0, 1.56, 0]),
      box(lamp(AMBER), [0.44, 0.03, 0.07], [0, 1.65, -0.2]),
      both(rod(GUNMETAL, 0.07, [0.3, 0.3, -0.8], [0.3, 1.4, -0.76])),
    ),
    cover: still(
      box(IRON, [1.56, 0.16, 1.5], [0, 0.08, 0]),
      slab(
        painted(0x7b7566),
        [
          [-0.7, 0.16],
          [-0.42, 0.9],
          [0.42, 0.9],
          [0.7, 0.16],
        ],
        1.5,
        [0, 0, 0],
      ),
      box(STRIPES, [1.2, 0.03, 0.32], [0, 0.91, 0]),
    ),
    brink: brink(SOOT),
    ledge: ledge(SOOT, axle(GUNMETAL, 0.16, 1.6, [0, -0.55, 0.62]), box(STRIPES, [1.3, 0.02, 0.2], [0, 0.26, 0.25])),
    backWall: still(
      box(SOOT, [1.56, 2.3, 0.6], [0, 1.15, 0.45]),
      slab(
        PLATED,
        [
          [-0.05, 0],
          [0.12, 2.5],
          [0.9, 2.5],
          [0.9, 0],
        ],
        0.3,
        [0.8, 0, 0],
      ),
      box(VENT, [0.9, 0.6, 0.06], [0, 0.6, 0.14]),
      axle(bare(0x7a6450), 0.13, 1.6, [0, 1.7, 0.04]),
      box(IRON, [1.6, 3, 0.5], [0, -1.5, 0.5]),
    ),
    lamp: wallLamp(AMBER),
    depths: still(
      box(matte(0x1c1a1a), [16, 0.4, 16], [0, -9.4, 0]),
      box(MELT, [1.3, 0.1, 16], [3, -9.1, 0]),
      box(MELT, [16, 0.1, 0.8], [0, -9.1, -4]),
      repeat(4, (i) => box(IRON, [2.4, 0.5, 0.8], [3, -8.9, i * 4 - 5.5])),
      drum(SOOT, 2.2, 2.4, [-2, -8, -0.5], 1.15),
      drum(MELT, 1.9, 0.1, [-2, -6.76, -0.5]),
      girders(-5),
    ),
    machine: {
      parts: [
        {
          solids: join(
            plinth(SOOT, -1.8),
            both(
              slab(
                PLATED,
                [
                  [-1.2, -1.8],
                  [-0.5, 1.5],
                  [0.5, 1.5],
                  [1.2, -1.8],
                ],
                0.7,
                [1.5, 0, 0],
              ),
              cable(0.1, [1.5, 1.2, 0.5], [2, -1.8, 2], 0.5),
            ),
            block(SOOT, [3.9, 0.7, 1.3], [0, 1.6, 0]),
            box(STRIPES, [3, 0.04, 0.4], [0, 1.97, 0]),
            block(IRON, [1.8, 0.5, 2.6], [0, -1.55, 0]),
            box(lamp(0x983808), [0.5, 0.16, 2], [0, -1.25, -0.2]),
          ),
        },
        {
          motion: pound(1.2, 3),
          solids: join(block(GUNMETAL, [1.7, 0.8, 1.4], [0, -0.75, 0]), drum(STEEL, 0.3, 2.6, [0, 0.9, 0])),
        },
      ],
    },
    tower: {
      parts: [
        {
          solids: join(
            plinth(SOOT, -2.4),
            drum(SOOT, 1.5, 3.2, [0.6, -0.8, 0.4], 0.85),
            repeat(2, (i) => drum(IRON, 1.58 - i * 0.14, 0.2, [0.6, i * 1.7 - 1.2, 0.4])),
            drum(IRON, 1.05, 0.3, [0.6, 0.9, 0.4]),
            drum(lamp(0x782804), 0.85, 0.1, [0.6, 1.03, 0.4]),
            placed(around(3, 20, box(IRON, [0.16, 0.12, 2], [0, 0, 0])), [0.6, 1.12, 0.4]),
            cable(0.2, [0.6, 0, -0.8], [0.6, -2.4, -2.2], -0.7, GUNMETAL),
          ),
        },
        {
          copies: [joint([-1.6, -1, 0])],
          motion: turnOver(0.9),
          solids: join(
            axle(GUNMETAL, 1.2, 0.4, [0, 0, 0]),
            repeat(5, (i) => box(IRON, [0.5, 3, 0.34], [0, 0, 0], { turn: [i * 36, 0, 0] })),
          ),
        },
      ],
    },
  },
};
