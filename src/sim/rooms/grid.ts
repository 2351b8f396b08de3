import type { Vec } from '../math/vector';
import type { Box } from '../physics/physics';

export const COLUMNS = 19;
export const ROWS = 11;
export const CELL_COUNT = COLUMNS * ROWS;
export const CELL_METRES = 1.6;
export const ROOM_WIDTH = COLUMNS * CELL_METRES;
export const ROOM_DEPTH = ROWS * CELL_METRES;
/** The columns of the north wall where a door can stand. The mech enters at the middle one of the south wall. */
export const DOOR_COLUMNS = [4, 9, 14] as const;
export const ENTRY_CELL = (ROWS - 1) * COLUMNS + DOOR_COLUMNS[1];
const OUTER_WALL_METRES = 6;

export function columnAt(x: number): number {
  return Math.floor(x / CELL_METRES + COLUMNS / 2);
}

/** Row 0 is the north one, as in a layout file. */
export function rowAt(z: number): number {
  return Math.floor(ROWS / 2 - z / CELL_METRES);
}

export function cellAt(point: Vec): number {
  return rowAt(point.z) * COLUMNS + columnAt(point.x);
}

export const CELL_CENTRES: readonly Readonly<Vec>[] = Array.from({ length: CELL_COUNT }, (_, cell) => ({
  x: ((cell % COLUMNS) - (COLUMNS - 1) / 2) * CELL_METRES,
  z: ((ROWS - 1) / 2 - Math.floor(cell / COLUMNS)) * CELL_METRES,
}));

/** Covers the cells that pass `test` with few boxes, so that sliding bodies meet few seams. */
export function mergeCells(test: (cell: number) => boolean): Box[] {
  const open = Array.from({ length: CELL_COUNT }, (_, cell) => test(cell));
  const boxes: Box[] = [];
  CELL_CENTRES.forEach((centre, cell) => {
    if (!open[cell]) return;
    let columns = 1;
    while ((cell % COLUMNS) + columns < COLUMNS && open[cell + columns]) columns++;
    let rows = 0;
    for (let start = cell; start < CELL_COUNT && open.slice(start, start + columns).every(Boolean); start += COLUMNS) {
      open.fill(false, start, start + columns);
      rows++;
    }
    boxes.push({
      x: centre.x + ((columns - 1) * CELL_METRES) / 2,
      z: centre.z - ((rows - 1) * CELL_METRES) / 2,
      width: columns * CELL_METRES,
      depth: rows * CELL_METRES,
    });
  });
  return boxes;
}

/** Which cells of a room stop bodies and shots. Everything outside the room does. */
export class Grid {
  /** Whether the last ray that hit something hit an east or west face. */
  hitSideFace = false;
  private readonly solid: Uint8Array;
  private readonly along: Vec = { x: 0, z: 1 };
  private readonly ray = { length: 0.5 };

  constructor(cells: string) {
    this.solid = Uint8Array.from(cells, (symbol) => (symbol === '#' || symbol === '=' ? 1 : 0));
  }

  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= COLUMNS || this.solid[row * COLUMNS + column] !== 0;
  }

  isSolidAt(point: Vec): boolean {
    return this.isSolid(columnAt(point.x), rowAt(point.z));
  }

  /** How far a ray runs from `start` along a unit vector before it meets a wall, at most `reach`. */
  trace(start: Vec, along: Vec, reach: number): number {
    this.ray.length = reach;
    this.clip(start, along, this.ray);
    return this.ray.length;
  }

  /** As `trace`, but shortens `ray` in place, which makes no garbage. Returns whether it met a wall. */
  clip(start: Vec, along: Vec, ray: { length: number }): boolean {
    const u = start.x / CELL_METRES + COLUMNS / 2;
    const v = ROWS / 2 - start.z / CELL_METRES;
    let column = Math.floor(u);
    let row = Math.floor(v);
    if (this.isSolid(column, row)) {
      ray.length = 0;
      return true;
    }
    const perColumn = CELL_METRES / (Math.abs(along.x) + 1e-12);
    const perRow = CELL_METRES / (Math.abs(along.z) + 1e-12);
    let nextColumn = (along.x > 0 ? column + 1 - u : u - column) * perColumn;
    let nextRow = (along.z < 0 ? row + 1 - v : v - row) * perRow;
    for (;;) {
      const side = nextColumn < nextRow;
      const travelled = side ? nextColumn : nextRow;
      if (travelled >= ray.length) return false;
      if (side) {
        column += along.x > 0 ? 1 : -1;
        nextColumn += perColumn;
      } else {
        row += along.z < 0 ? 1 : -1;
        nextRow += perRow;
      }
      if (this.isSolid(column, row)) {
        this.hitSideFace = side;
        ray.length = travelled;
        return true;
      }
    }
  }

  sees(from: Vec, to: Vec): boolean {
    const x = to.x - from.x;
    const z = to.z - from.z;
    const gap = Math.sqrt(x * x + z * z);
    if (gap < 1e-6) return true;
    this.along.x = x / gap;
    this.along.z = z / gap;
    return this.trace(from, this.along, gap) >= gap;
  }

  /** The inner walls, then four outer ones too thick for anything to be pushed through. */
  wallBoxes(): Box[] {
    const thick = OUTER_WALL_METRES;
    return [
      ...mergeCells((cell) => this.solid[cell] === 1),
      ...[-1, 1].flatMap((side) => [
        { x: (side * (ROOM_WIDTH + thick)) / 2, z: 0, width: thick, depth: ROOM_DEPTH + 2 * thick },
        { x: 0, z: (side * (ROOM_DEPTH + thick)) / 2, width: ROOM_WIDTH + 2 * thick, depth: thick },
      ]),
    ];
  }
}
