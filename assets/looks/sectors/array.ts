import { breakable, joint, type Motion, still } from '../../../src/render/models/model';
import { bare, FINISH, GUNMETAL, IRON, lamp, painted, STEEL } from '../../../src/render/models/paint';
import {
  around,
  axle,
  barrel,
  both,
  box,
  drum,
  join,
  placed,
  repeat,
  rod,
  type Solid,
  type Triple,
} from '../../../src/render/models/solids';
import type { SectorKit } from '../../../src/render/room/kit';
import { PLATING_PIXELS } from '../../../src/render/room/plating';
import { brink, FLOOR_TILE, wallLamp } from './shared';

const CERAMIC = painted(0x8c90a4);
const DARK = painted(0x2c2e3e);
const FOIL = bare(0x8c7434);
const CELLS = bare(0x1c2c5c);
const CHARGE = lamp(0x3c2c88);
const VIOLET = 0xa584ff;

/** An open girder along z. */
function truss(length: number, place: Triple): Solid[] {
  const bays = Math.round(length / 0.8);
  return placed(
    join(
      both(barrel(CERAMIC, 0.06, length, [0.3, 0, 0])),
      repeat(bays, (i) =>
        box(GUNMETAL, [0.06, 0.06, 0.95], [0, 0, (i + 0.5) * 0.8 - length / 2], { turn: [0, i % 2 ? 38 : -38, 0] }),
      ),
    ),
    place,
  );
}

const track: Motion = (dish, { seconds }) => {
  dish.yaw += Math.sin(seconds * 0.2) * 0.9;
};

const feather: Motion = (wing, { seconds }) => {
  wing.pitch += Math.sin(seconds * 0.3) * 0.25;
};

/** Pale hexagons over the stars, among dishes and solar wings, in hard sunlight. */
export const ARRAY: SectorKit = {
  colors: {
    key: 0xf0ecff,
    sky: 0x4c4e6c,
    rim: 0xa090f0,
    haze: 0x05050c,
    floor: 0x5c5e70,
    stripe: 0xa8a4cc,
    lamp: 0x8c78d8,
    overhead: 0xb0acd0,
  },
  grade: { lift: 0x020108, gain: 0xfaf6ff, saturation: 1.06 },
  weather: 'drift',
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
  barricade: breakable(
    drum(DARK, 0.76, 0.16, [0, 0.08, 0], 1, 6),
    drum(FOIL, 0.5, 0.35, [0, 0.33, 0], 1.35, 8),
    drum(FOIL, 0.68, 0.3, [0, 0.66, 0], 1, 8),
    drum(FOIL, 0.68, 0.35, [0, 0.98, 0], 0.5, 8),
    around(3, 0, box(CERAMIC, [0.14, 1.1, 0.1], [0, 0.6, 0.68])),
  ),
  pieces: {
    floor: FLOOR_TILE,
    wall: still(
      box(IRON, [1.6, 0.3, 1.6], [0, 0.15, 0]),
      box(CHARGE, [1.36, 0.08, 1.36], [0, 0.34, 0]),
      box(CERAMIC, [1.58, 1.1, 1.58], [0, 0.93, 0], { taper: [0.86, 0.86] }),
    ),
    wallTop: still(
      box(DARK, [1.6, 1.1, 1.6], [0, 0.55, 0], { taper: [0.92, 0.92] }),
      drum(CHARGE, 0.56, 0.1, [0, 1.15, 0], 1, 6),
      drum(CERAMIC, 0.76, 0.55, [0, 1.47, 0], 0.5, 6),
    ),
    cover: still(
      box(IRON, [1.56, 0.2, 1.5], [0, 0.1, 0]),
      repeat(3, (i) => box(CERAMIC, [0.42, 0.7, 1.4], [i * 0.52 - 0.52, 0.55, 0], { taper: [1, 0.4] })),
      box(CHARGE, [1.3, 0.4, 0.3], [0, 0.5, 0]),
    ),
    brink: brink(DARK),
    ledge: still(
      box(CERAMIC, [1.5, 0.4, 0.4], [0, -0.04, 0.2]),
      box(CHARGE, [1, 0.03, 0.06], [0, 0.17, 0.24]),
      rod(GUNMETAL, 0.06, [-0.8, -0.2, 0.2], [0, -1.1, 0.1]),
      rod(GUNMETAL, 0.06, [0.8, -0.2, 0.2], [0, -1.1, 0.1]),
      axle(CERAMIC, 0.07, 1.6, [0, -1.1, 0.1]),
    ),
    backWall: still(
      box(CERAMIC, [1.6, 0.6, 0.5], [0, 0.1, 0.3]),
      rod(CERAMIC, 0.08, [-0.8, 0.4, 0.3], [0, 2, 0.5]),
      rod(CERAMIC, 0.08, [0.8, 0.4, 0.3], [0, 2, 0.5]),
      axle(DARK, 0.12, 1.6, [0, 2, 0.5]),
      box(CHARGE, [0.9, 0.06, 0.06], [0, 0.25, 0.04]),
    ),
    lamp: wallLamp(VIOLET),
    depths: still(box({ color: 0x020208, finish: FINISH.space }, [16, 0.1, 16], [0, -9.4, 0])),
    machine: {
      parts: [
        { solids: join(truss(4, [0, -0.9, -2.2]), drum(FOIL, 0.6, 1, [0, -0.9, 0], 1, 8)) },
        {
          copies: [joint([0, -0.3, 0])],
          motion: track,
          solids: placed(
            join(
              drum(CERAMIC, 0.4, 0.5, [0, 0.25, 0], 4.6),
              drum(DARK, 1.5, 0.03, [0, 0.51, 0]),
              drum(CERAMIC, 0.9, 0.04, [0, 0.52, 0]),
              around(3, 0, rod(STEEL, 0.04, [0, 0.5, 1.6], [0, 1.9, 0])),
              drum(lamp(VIOLET), 0.14, 0.26, [0, 1.9, 0]),
            ),
            [0, 0, 0],
            [-24, 0, 0],
          ),
        },
      ],
    },
    tower: {
      parts: [
        { solids: truss(7.2, [0, -1.2, -0.6]) },
        {
          copies: [joint([0, -1, -1.2]), joint([0, -1, 1.4])],
          motion: feather,
          solids: join(
            axle(STEEL, 0.06, 5.6, [0, 0, 0]),
            both(
              repeat(4, (i) =>
                join(
                  box(CELLS, [0.52, 0.04, 1], [0.8 + i * 0.58, 0.06, 0.55]),
                  box(CELLS, [0.52, 0.04, 1], [0.8 + i * 0.58, 0.06, -0.55]),
                ),
              ),
              box(FOIL, [2.4, 0.03, 2.24], [1.67, 0.02, 0]),
            ),
          ),
        },
      ],
    },
  },
};
