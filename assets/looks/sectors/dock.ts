import { breakable, joint, type Motion, still } from '../../../src/render/models/model';
import { BLACK, FINISH, IRON, lamp, matte, type Paint, painted, STEEL, STRIPES } from '../../../src/render/models/paint';
import {
  around,
  axle,
  barrel,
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
  type Triple,
} from '../../../src/render/models/solids';
import type { SectorKit } from '../../../src/render/room/kit';
import { PLATE, PLATING_PIXELS } from '../../../src/render/room/plating';
import { brink, FLOOR_TILE } from './shared';

const HULL = painted(0x2f3c48);
const CONCRETE = painted(0x6a7076);
const TIMBER = matte(0x3a342c);
const BOXES = [painted(0x2f6070), painted(0x4c6a48), painted(0x7a7458), painted(0x3c4c78)] as const;
const FLOODLIGHT = 0xcfe4ff;
const SEA_LEVEL = -2.4;

/** A ribbed freight container, with its length along x. */
function container(paint: Paint, [width, height, depth]: Triple, place: Triple, yaw = 0): Solid[] {
  const ribs = Math.round(width / 0.4);
  const shell = join(
    box(paint, [width, height, depth], [0, 0, 0]),
    repeat(ribs, (i) => box(paint, [0.16, height + 0.07, depth + 0.07], [((i + 0.5) / ribs - 0.5) * width, 0, 0])),
  );
  return placed(shell, place, [0, yaw, 0]);
}

const pitch: Motion = (ship, { seconds }) => {
  ship.y += Math.sin(seconds * 0.9) * 0.18;
  ship.pitch += Math.sin(seconds * 0.7) * 0.04;
};

const slew: Motion = (jib, { seconds }) => {
  jib.yaw += Math.sin(seconds * 0.25) * 0.3;
};

/** Wet planks over a heavy sea, among barges and cranes, in the rain. */
export const DOCK: SectorKit = {
  colors: {
    key: 0xb8cce4,
    sky: 0x56708c,
    rim: 0x8cc0e8,
    haze: 0x16222e,
    floor: 0x50524e,
    stripe: 0xb0a860,
    lamp: 0x8cb4e0,
    overhead: FLOODLIGHT,
  },
  grade: { lift: 0x00060e, gain: 0xf0f8ff, saturation: 1 },
  weather: 'rain',
  plate(floor) {
    const width = PLATE / 3;
    floor.rect(0, 0, PLATING_PIXELS, PLATING_PIXELS, { shade: 34, height: 60 });
    for (let row = 0; row < 24; row++) {
      const [y, first] = [row * width, floor.random.int(0, 7) * 64];
      for (let x = first; x < first + PLATING_PIXELS; x += 4 * PLATE) {
        const shade = floor.random.int(100, 146);
        floor.rect(x + 3, y + 3, 4 * PLATE - 5, width - 6, { shade, height: 128 });
        for (let i = 0; i < 9; i++)
          floor.rect(x + floor.random.int(4, 330), Math.round(y) + floor.random.int(5, 35), floor.random.int(60, 170), 2, {
            shade: shade - 22,
            height: 122,
          });
        for (const end of [18, 4 * PLATE - 18]) floor.bolt(x + end, y + width / 2);
      }
    }
  },
  barricade: breakable(
    box(TIMBER, [1.4, 0.14, 1.4], [0, 0.07, 0]),
    around(4, 0, box(painted(0x8c7c58), [0.62, 0.6, 0.62], [0.34, 0.44, 0.34])),
    box(painted(0x9c8c64), [0.8, 0.5, 0.8], [0.05, 1, 0], { turn: [0, 20, 0] }),
    box(BLACK, [1.36, 0.66, 0.08], [0, 0.44, 0.3]),
  ),
  pieces: {
    floor: FLOOR_TILE,
    wall: still(container(BOXES[0], [1.6, 1.45, 1.5], [0, 0.73, 0])),
    wallTop: still(container(BOXES[3], [1.6, 1.6, 1.5], [0, 0.8, 0])),
    cover: still(
      box(CONCRETE, [1.56, 0.3, 1.5], [0, 0.15, 0]),
      repeat(2, (i) =>
        both(
          drum(BLACK, 0.37, 0.26, [0.39, 0.44 + i * 0.28, i * 0.3 - 0.3]),
          drum(IRON, 0.2, 0.28, [0.39, 0.44 + i * 0.28, i * 0.3 - 0.3]),
        ),
      ),
    ),
    brink: brink(TIMBER),
    ledge: still(
      box(CONCRETE, [1.58, 0.5, 0.5], [0, 0, 0.25]),
      box(TIMBER, [1.6, 0.7, 0.2], [0, -0.6, 0.2]),
      drum(TIMBER, 0.22, 3.2, [0.8, -1.2, 0.6]),
      barrel(BLACK, 0.36, 0.24, [0, -0.5, 0.6]),
      barrel(IRON, 0.18, 0.26, [0, -0.5, 0.6]),
    ),
    backWall: still(
      box(CONCRETE, [1.6, 3.4, 0.7], [0, -1, 0.4]),
      repeat(2, (i) => axle(STEEL, 0.04, 1.6, [0, 1.1 + i * 0.4, 0.2])),
      drum(IRON, 0.06, 0.9, [0.8, 1.1, 0.2]),
      box(STRIPES, [1.3, 0.2, 0.04], [0, 0.4, 0.04]),
    ),
    lamp: still(
      drum(IRON, 0.26, 0.6, [0, 0.5, 0.26], 0.7),
      drum(IRON, 0.32, 0.14, [0, 0.86, 0.26]),
      drum(lamp(0x8cb4e0), 0.2, 0.12, [0, 0.98, 0.26]),
    ),
    depths: still(box({ color: 0x1c3644, finish: FINISH.sea }, [16, 0.1, 16], [0, SEA_LEVEL, 0])),
    machine: {
      parts: [
        {
          motion: pitch,
          solids: join(
            block(HULL, [5.2, 1.1, 2.6], [0, SEA_LEVEL + 0.4, 0], { taper: [1.15, 1.15] }),
            container(BOXES[1], [3.6, 1.1, 1.1], [-0.4, -0.9, 0.6]),
            container(BOXES[2], [3.6, 1.1, 1.1], [-0.4, -0.9, -0.6]),
            container(BOXES[0], [2.8, 1.1, 1.1], [-0.6, 0.25, 0.3], 6),
            block(CONCRETE, [0.8, 1.6, 1.4], [2.1, -0.6, 0]),
            box(lamp(0xe0c070), [0.86, 0.14, 1.1], [2.1, -0.1, 0]),
          ),
        },
      ],
    },
    tower: {
      parts: [
        {
          solids: join(
            drum(CONCRETE, 1.5, 1.2, [0, SEA_LEVEL + 0.4, 0], 0.9, 8),
            around(
              4,
              45,
              rod(HULL, 0.12, [0, -1.4, 1.1], [0, 1.4, 0.5]),
              rod(IRON, 0.05, [-0.7, -1.2, 0.75], [0.45, 0.6, 0.5], 1, 4),
            ),
          ),
        },
        {
          copies: [joint([0, 1.5, 0])],
          motion: slew,
          solids: join(
            block(painted(0x8c8450), [1.3, 0.8, 1.1], [-0.2, 0.3, 0]),
            box(lamp(0xe0c070), [0.5, 0.2, 1.14], [0.1, 0.4, 0]),
            ...[-0.25, 0.25].map((z) => rod(painted(0x8c8450), 0.08, [0.4, 0.4, z], [3.6, 1.6, z / 3])),
            repeat(6, (i) => box(IRON, [0.06, 0.06, 0.5], [0.8 + i * 0.5, 0.55 + i * 0.19, 0])),
            cable(0.03, [-0.6, 1.4, 0], [3.6, 1.6, 0], 0.1, STEEL),
            rod(STEEL, 0.03, [3.6, 1.6, 0], [3.6, -1, 0]),
            block(STRIPES, [0.4, 0.5, 0.3], [3.6, -1.2, 0]),
          ),
        },
      ],
    },
  },
};
