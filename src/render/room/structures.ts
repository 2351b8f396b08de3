import { Random } from '../../sim/core/math/random';
import type { Vec } from '../../sim/core/math/vector';
import { type Box, CELL_METRES, type Room } from '../../sim/view';
import { SURFACE } from '../materials/solid';
import { DARK, GUNMETAL, STEEL } from '../models/paints';
import { around, axle, barrel, both, box, drum, join, lamp, metal, placed, repeat, type Solid } from '../models/solids';
import type { Theme } from './themes';

const DECK = metal(0x1d222b);
const PLOT_METRES = 4.4;
const sconceMetres = ({ width }: Room): number[] => [width * 0.132, width * 0.421];

/** Just in front of each lamp on the north wall. */
export function sconcesOf(room: Room): Vec[] {
  return sconceMetres(room).flatMap((x) => [-x, x].map((side) => ({ x: side, z: room.depth / 2 - 0.45 })));
}

function wall({ x, z, width, depth }: Box, theme: Theme): Solid[] {
  return join(
    box(DARK, [width, 0.3, depth], [x, 0.15, z]),
    box(lamp(theme.lamp), [width - 0.14, 0.07, depth - 0.14], [x, 0.95, z]),
    box(metal(theme.wall), [width - 0.16, 1, depth - 0.16], [x, 0.6, z]),
    box(metal(theme.wall), [width, 0.36, depth], [x, 1.2, z]),
  );
}

function wallCap(theme: Theme, cell: number): Solid[] {
  if (cell % 3 === 0)
    return join(drum(DARK, 0.52, 0.08, [0, 0, 0], 1, 10), around(4, 20, box(STEEL, [0.2, 0.05, 0.36], [0, 0.05, 0.24])));
  if (cell % 3 === 1)
    return join(
      box(DARK, [1.1, 0.06, 1], [0, 0, 0]),
      repeat(4, (i) => box(GUNMETAL, [0.95, 0.07, 0.1], [0, 0.04, i * 0.22 - 0.33])),
    );
  return join(
    box(metal(theme.trim), [1.05, 0.16, 1.05], [0, 0.04, 0]),
    box(lamp(theme.lamp), [0.4, 0.04, 0.1], [0, 0.13, -0.25]),
  );
}

function barrier({ x, z, width, depth }: Box, theme: Theme): Solid[] {
  return join(
    box(DARK, [width, 0.2, depth], [x, 0.1, z]),
    box(metal(theme.trim), [width - 0.08, 0.7, depth - 0.08], [x, 0.52, z], { taper: [1 - 0.36 / width, 1 - 0.36 / depth] }),
  );
}

function barrierCap(theme: Theme): Solid[] {
  return join(
    box(DARK, [0.9, 0.05, 0.8], [0, 0, 0]),
    repeat(3, (i) => box(metal(theme.stripe), [0.13, 0.04, 0.66], [i * 0.27 - 0.27, 0.03, 0], { turn: [0, 22, 0] })),
  );
}

/** The floor, and a layout's walls and cover. */
export function interiorOf(room: Room, theme: Theme): Solid[] {
  const boxesOf = (id: string): Box[] => room.gridOf((tile) => tile.id === id).innerBoxes();
  return join(
    box({ color: 0, surface: SURFACE.floor }, [room.width + 1, 0.2, room.depth + 1], [0, -0.1, 0]),
    ...[...boxesOf('wall'), ...boxesOf('outside')].map((area) => wall(area, theme)),
    ...boxesOf('cover').map((area) => barrier(area, theme)),
    ...boxesOf('pit').map(({ x, z, width, depth }) => box(lamp(0), [width, 0.04, depth], [x, 0.02, z])),
    ...room.walls.centres.map(({ x, z }, cell) => {
      if (room.tiles[cell]?.id === 'wall') return placed(wallCap(theme, cell), [x, 1.4, z]);
      return room.tiles[cell]?.id === 'cover' ? placed(barrierCap(theme), [x, 0.88, z]) : [];
    }),
  );
}

function northWall(theme: Theme, room: Room): Solid[] {
  const z = room.depth / 2 + 0.3;
  const sconce = (x: number): Solid[] =>
    join(box(DARK, [1.3, 0.4, 0.3], [x, 1.9, z - 0.05]), box(lamp(theme.lamp), [1.1, 0.2, 0.2], [x, 1.86, z - 0.16]));
  return join(
    box(metal(theme.wall), [room.width + 2.4, 2.5, 1.1], [0, 1.25, z + 0.55]),
    axle(metal(theme.trim), 0.22, room.width + 12, [0, 2.6, z + 0.85]),
    axle(GUNMETAL, 0.3, room.width + 12, [0, 2.3, z + 1.5]),
    both(
      ...[0.07, 0.19, 0.33, 0.49].map((x) => box(GUNMETAL, [0.4, 2.6, 0.6], [x * room.width, 1.3, z], { taper: [1, 0.5] })),
      ...sconceMetres(room).map((x) =>
        join(
          sconce(x),
          box(DARK, [2.6, 0.8, 0.12], [x, 0.75, z]),
          repeat(6, (i) => box(GUNMETAL, [0.14, 0.7, 0.1], [x - 1 + i * 0.4, 0.75, z - 0.08])),
        ),
      ),
      ...sconceMetres(room).map((x) => axle(STEEL, 0.3, 0.3, [x, 2.6, z + 0.85])),
    ),
  );
}

/** A low rim of `cells` cells, along x, so that it hides no floor. */
function rim(theme: Theme, cells: number): Solid[] {
  const length = cells * CELL_METRES;
  return join(
    box(metal(theme.wall), [length + 2, 0.6, 1], [0, 0.3, 0], { taper: [1, 0.6] }),
    axle(metal(theme.trim), 0.18, length + 2, [0, 0.5, -0.8]),
    repeat(Math.ceil(cells / 2), (i) => {
      const x = (2 * i + 0.5) * CELL_METRES - length / 2;
      return join(box(GUNMETAL, [0.7, 0.72, 1.3], [x, 0.36, -0.25]), box(lamp(theme.lamp), [0.4, 0.05, 0.16], [x, 0.73, -0.05]));
    }),
  );
}

function plant(theme: Theme, random: Random): Solid[] {
  const hull = metal(random.chance(0.3) ? theme.trim : theme.wall);
  const glow = lamp(theme.lamp);
  const kinds = [
    () =>
      join(
        drum(hull, 1.5, 1.3, [0, 0.65, 0], 0.9, 12),
        drum(glow, 0.85, 0.05, [0, 1.31, 0], 1, 12),
        drum(GUNMETAL, 0.75, 0.3, [0, 1.42, 0], 0.7, 12),
      ),
    () =>
      join(
        box(hull, [3.4, 1.1, 2], [0, 0.55, 0]),
        repeat(6, (i) => box(DARK, [0.14, 1.16, 2.06], [i * 0.54 - 1.35, 0.56, 0])),
      ),
    () =>
      join(
        box(GUNMETAL, [3, 0.5, 3], [0, 0.25, 0]),
        drum(DARK, 1.25, 0.1, [0, 0.52, 0], 1, 12),
        around(6, 0, box(hull, [0.5, 0.06, 0.9], [0, 0.6, 0.68], { turn: [0, 0, 14] })),
      ),
    () =>
      join(
        repeat(3, (i) => barrel(hull, 0.36, PLOT_METRES, [i * 0.9 - 0.9, 0.45, 0])),
        box(DARK, [3, 0.9, 0.4], [0, 0.45, 0]),
        box(glow, [0.5, 0.04, 0.14], [0, 0.92, 0]),
      ),
    () =>
      join(
        box(DARK, [3.4, 0.2, 2.6], [0, 0.1, 0]),
        box(glow, [2.8, 0.04, 0.5], [0, 0.21, 0]),
        repeat(7, (i) => box(GUNMETAL, [0.26, 0.14, 2.4], [i * 0.46 - 1.38, 0.27, 0])),
      ),
  ];
  return random.pick(kinds)();
}

/** The outer walls and the works beyond them, which fill any screen. */
export function surroundingsOf(theme: Theme, room: Room): Solid[] {
  const random = new Random('works', theme.lamp);
  const works: Solid[][] = [];
  for (let column = -7; column <= 7; column++) {
    for (let row = -4; row <= 4; row++) {
      const x = column * PLOT_METRES + Math.sign(column) * 1.1;
      const z = row * PLOT_METRES;
      if (Math.abs(x) < room.width / 2 + 3 && Math.abs(z) < room.depth / 2 + 3) continue;
      works.push(placed(plant(theme, random), [x, 0.1, z], [0, random.int(0, 1) * 90, 0]));
    }
  }
  return join(
    both(
      box(DECK, [50, 0.2, 100], [room.width / 2 + 25.4, 0, 0]),
      placed(rim(theme, room.depth / CELL_METRES), [room.width / 2 + 0.5, 0, 0], [0, -90, 0]),
    ),
    around(2, 0, box(DECK, [room.width + 1, 0.2, 40], [0, 0, room.depth / 2 + 20.4])),
    placed(rim(theme, room.width / CELL_METRES), [0, 0, -room.depth / 2 - 0.5]),
    northWall(theme, room),
    ...works,
  );
}
