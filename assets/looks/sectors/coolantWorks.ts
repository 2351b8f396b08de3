import { joint, pair, spin, still } from '../../../src/render/models/model';
import { GUNMETAL, hazard, IRON, lamp, matte, painted, STEEL } from '../../../src/render/models/paint';
import { around, axle, barrel, block, both, box, cable, drum, join, repeat } from '../../../src/render/models/solids';
import type { SectorKit } from '../../../src/render/room/kit';
import { PLATE, PLATING_PIXELS } from '../../../src/render/room/plating';
import { duct } from '../limbs';
import { FLOOR_TILE, girders, ledge, plinth, pound, wallLamp } from './shared';

const ENAMEL = painted(0x55686c);
const DEEP = painted(0x2c383c);
const COOLANT = lamp(0x073a36);
const MINT = 0x4df0c0;

/** Drain grates and enamelled tanks over glowing coolant, among fans and pumps. */
export const COOLANT_WORKS: SectorKit = {
  colors: {
    key: 0xd4e0ea,
    sky: 0x485e70,
    rim: 0x7cd0d0,
    haze: 0x0a1a1e,
    floor: 0x444e54,
    stripe: 0x84905c,
    lamp: 0x40c0a8,
    overhead: 0xdcecf8,
  },
  grade: { lift: 0x00080a, gain: 0xf2fffc, saturation: 1.04 },
  plate(floor) {
    for (let x = 0; x < PLATING_PIXELS; x += PLATE) {
      for (let y = 0; y < PLATING_PIXELS; y += PLATE) {
        floor.panel(x, y, PLATE, PLATE);
        if (y % (4 * PLATE) === 0) floor.grate(x, y + 30, PLATE, PLATE - 60, 16);
        else if (floor.random.int(0, 11) === 0) {
          floor.disc(x + PLATE / 2, y + PLATE / 2, 42, { shade: 60, height: 90 });
          floor.disc(x + PLATE / 2, y + PLATE / 2, 37, { shade: 124, height: 130 });
          floor.grate(x + 40, y + 42, 50, 44, 12);
        }
      }
    }
    floor.scratch(70);
  },
  pieces: {
    floor: FLOOR_TILE,
    wall: still(
      box(IRON, [1.6, 0.3, 1.6], [0, 0.15, 0]),
      block(ENAMEL, [1.56, 1.15, 1.56], [0, 0.87, 0]),
      axle(STEEL, 0.14, 1.6, [0, 1.52, 0.3]),
      axle(GUNMETAL, 0.2, 1.6, [0, 1.52, -0.2]),
    ),
    wallTop: still(
      box(DEEP, [1.6, 0.8, 1.6], [0, 0.4, 0]),
      drum(ENAMEL, 0.78, 0.8, [0, 1.2, 0]),
      drum(lamp(0x28b890), 0.79, 0.06, [0, 1.1, 0]),
      drum(GUNMETAL, 0.5, 0.16, [0, 1.66, 0], 0.8),
      around(3, 45, box(STEEL, [0.6, 0.06, 0.08], [0, 1.8, 0])),
    ),
    cover: still(
      box(IRON, [1.56, 0.16, 1.5], [0, 0.08, 0]),
      ...[0.36, -0.36].map((z) => axle(painted(0x66726f), 0.36, 1.52, [0, 0.5, z])),
      both(box(hazard(0x8c9c50), [0.2, 0.8, 1.5], [0.5, 0.5, 0])),
    ),
    ledge: ledge(DEEP, axle(ENAMEL, 0.3, 1.6, [0, -0.4, 0.85]), axle(STEEL, 0.36, 0.14, [0, -0.4, 0.85])),
    backWall: still(
      box(DEEP, [1.6, 2.1, 0.5], [0, 1.05, 0.6]),
      drum(ENAMEL, 0.42, 2.5, [0, 1.25, 0.42]),
      box(lamp(0x1c9078), [0.08, 1.1, 0.06], [0, 1.2, 0]),
      axle(GUNMETAL, 0.16, 1.6, [0, 2.2, 0.2]),
      box(IRON, [1.6, 3.3, 0.7], [0, -1.35, 0.4]),
    ),
    lamp: wallLamp(MINT),
    depths: still(
      box(matte(0x101c1e), [16, 0.4, 16], [0, -9.4, 0]),
      both(repeat(3, (i) => box(COOLANT, [5.4, 0.1, 3.2], [4, -9.1, i * 5.3 - 5.3]))),
      axle(DEEP, 0.9, 16, [0, -7, -3]),
      barrel(DEEP, 0.6, 16, [2, -5.6, 0]),
      girders(-4.6),
    ),
    machine: {
      parts: [
        {
          solids: join(
            plinth(DEEP, -1.6),
            drum(COOLANT, 1.8, 0.1, [0, -1.5, 0]),
            duct(ENAMEL, 2.1, [0, -1.1, 0]),
            around(3, 45, box(IRON, [0.14, 0.14, 4.2], [0, -0.7, 0])),
          ),
        },
        {
          copies: [joint([0, -1.1, 0])],
          motion: spin(1.8),
          solids: join(
            drum(STEEL, 0.45, 0.6, [0, 0, 0], 0.6),
            around(6, 0, box(GUNMETAL, [0.7, 0.06, 1.5], [0, 0, 1.1], { turn: [0, 0, 20] })),
          ),
        },
      ],
    },
    tower: {
      parts: [
        {
          solids: join(
            plinth(DEEP, -2.4),
            drum(ENAMEL, 1.5, 3.4, [0, -0.7, 0.8]),
            drum(DEEP, 1.5, 0.6, [0, 1.3, 0.8], 0.45),
            drum(lamp(0x1c9078), 1.52, 0.14, [0, 0.2, 0.8]),
            both(drum(DEEP, 0.5, 1.2, [1.3, -1.8, -1.4]), cable(0.16, [0.3, 1.4, 0.6], [1.9, -2.2, -0.6], -1.2, GUNMETAL)),
          ),
        },
        {
          copies: pair([1.3, -1.5, -1.4]),
          motion: pound(0.9, 2.2),
          solids: join(drum(STEEL, 0.24, 1.2, [0, 0, 0]), drum(GUNMETAL, 0.46, 0.24, [0, 0.6, 0])),
        },
      ],
    },
  },
};
