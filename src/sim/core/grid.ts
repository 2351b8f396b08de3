import { FRACTION } from './math/scalar';
import type { Vec } from './math/vector';
import type { Box } from './physics';

export const CELL_METRES = 1.6;
const OUTER_WALL_METRES = 6;

const CENTRES_BY_SIZE = new Map<string, readonly Readonly<Vec>[]>();

function centresOf(columns: number, rows: number): readonly Readonly<Vec>[] {
  const size = `${columns} ${rows}`;
  const centres =
    CENTRES_BY_SIZE.get(size) ??
    Array.from({ length: columns * rows }, (_, cell) => ({
      x: ((cell % columns) - (columns - 1) / 2) * CELL_METRES,
      z: ((rows - 1) / 2 - Math.floor(cell / columns)) * CELL_METRES,
    }));
  CENTRES_BY_SIZE.set(size, centres);
  return centres;
}

/** Some of a room's cells, such as those that stop bodies. Everything outside the room counts as solid. */
export class Grid {
  /** Whether the last ray that hit something hit an east or west face. */
  hitSideFace = false;
  /** Row by row from the north-west corner, as in a layout file. */
  readonly centres: readonly Readonly<Vec>[];
  private readonly solid: Uint8Array;
  private readonly along: Vec = { x: 0, z: 1 };
  private readonly ray = { length: FRACTION };

  constructor(
    readonly columns: number,
    readonly rows: number,
    isSolid: (cell: number) => boolean,
  ) {
    this.centres = centresOf(columns, rows);
    this.solid = new Uint8Array(columns * rows);
    for (let cell = 0; cell < this.solid.length; cell++) if (isSolid(cell)) this.solid[cell] = 1;
  }

  columnAt(x: number): number {
    return Math.floor(x / CELL_METRES + this.columns / 2);
  }

  rowAt(z: number): number {
    return Math.floor(this.rows / 2 - z / CELL_METRES);
  }

  cellAt(point: Readonly<Vec>): number {
    return this.rowAt(point.z) * this.columns + this.columnAt(point.x);
  }

  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= this.columns || this.solid[row * this.columns + column] !== 0;
  }

  isSolidAt(point: Readonly<Vec>): boolean {
    return this.isSolid(this.columnAt(point.x), this.rowAt(point.z));
  }

  /** How many of the nine cells at and round a point are not solid. */
  openAround(point: Readonly<Vec>): number {
    const column = this.columnAt(point.x);
    const row = this.rowAt(point.z);
    let open = 0;
    for (let east = -1; east <= 1; east++)
      for (let south = -1; south <= 1; south++) if (!this.isSolid(column + east, row + south)) open++;
    return open;
  }

  /** How far a ray runs from `start` along a unit vector before it meets a wall, at most `reach`. */
  trace(start: Readonly<Vec>, along: Readonly<Vec>, reach: number): number {
    this.ray.length = reach;
    this.clip(start, along, this.ray);
    return this.ray.length;
  }

  /** As `trace`, but shortens `ray` in place, which makes no garbage. Returns whether it met a wall. */
  clip(start: Readonly<Vec>, along: Readonly<Vec>, ray: { length: number }): boolean {
    const u = start.x / CELL_METRES + this.columns / 2;
    const v = this.rows / 2 - start.z / CELL_METRES;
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

  sees(from: Readonly<Vec>, to: Readonly<Vec>): boolean {
    const x = to.x - from.x;
    const z = to.z - from.z;
    const gap = Math.sqrt(x * x + z * z);
    if (gap < 1e-6) return true;
    this.along.x = x / gap;
    this.along.z = z / gap;
    return this.trace(from, this.along, gap) >= gap;
  }

  /** Covers the solid cells with few boxes, so that sliding bodies meet few seams. */
  innerBoxes(): Box[] {
    const open = Array.from(this.solid, Boolean);
    const boxes: Box[] = [];
    this.centres.forEach((centre, cell) => {
      if (!open[cell]) return;
      let columns = 1;
      while ((cell % this.columns) + columns < this.columns && open[cell + columns]) columns++;
      let rows = 0;
      for (let start = cell; start < open.length && open.slice(start, start + columns).every(Boolean); start += this.columns) {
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

  /** The inner walls, then four outer ones too thick for anything to be pushed through. */
  wallBoxes(): Box[] {
    const thick = OUTER_WALL_METRES;
    const width = this.columns * CELL_METRES;
    const depth = this.rows * CELL_METRES;
    return [
      ...this.innerBoxes(),
      ...[-1, 1].flatMap((side) => [
        { x: (side * (width + thick)) / 2, z: 0, width: thick, depth: depth + 2 * thick },
        { x: 0, z: (side * (depth + thick)) / 2, width: width + 2 * thick, depth: thick },
      ]),
    ];
  }
}
