import { CELL_METRES, Grid } from './grid';
import type { Layout, Tile } from './layout';
import { at, bestBy, lookUp } from './math/lists';
import { length, type Vec } from './math/vector';
import type { Door } from './sector';

/** A door in a wall that faces south. */
export type Exit = Door & Vec;

export const EXIT_WIDTH = 2.8;

/** A layout laid out on the floor, centred on the origin. Nothing in it changes. */
export class Room {
  /** Metres from west to east, and from south to north. */
  readonly width: number;
  readonly depth: number;
  readonly tiles: readonly Tile[];
  /** What stops bodies, and what stops shots and sight. */
  readonly walls: Grid;
  readonly cover: Grid;
  /** What stops a leap, and a shot that passes through cover. */
  readonly tall: Grid;
  /** What a machine that picks its way goes round. */
  readonly paths: Grid;
  /** The centres of the cells that a body can stand on, and of those among them that hold no hazard or barricade. */
  readonly floor: readonly Readonly<Vec>[];
  readonly safeFloor: readonly Readonly<Vec>[];
  /** The console rises from the floor cell nearest the centre. */
  readonly console: Readonly<Vec>;
  /** The cells in front of the doors on each side, from west to east. */
  readonly northDoors: readonly number[];
  readonly southDoors: readonly number[];

  constructor(
    readonly layout: Layout,
    table: Readonly<Record<string, Tile>>,
  ) {
    const { columns, rows } = layout;
    this.width = columns * CELL_METRES;
    this.depth = rows * CELL_METRES;
    this.tiles = Array.from(layout.cells, (symbol) => lookUp(table, symbol));
    this.walls = this.gridOf((tile) => tile.stopsBodies);
    this.cover = this.gridOf((tile) => tile.stopsShots);
    this.tall = this.gridOf((tile) => tile.tall);
    this.floor = this.placesOf((tile) => !tile.stopsBodies);
    this.paths = this.gridOf((tile) => tile.stopsBodies ?? tile.shunned);
    this.safeFloor = this.placesOf((tile) => !(tile.stopsBodies || tile.shunned || tile.patch));
    this.console = this.safeFloor.length > 0 ? bestBy(this.safeFloor, ({ x, z }) => -length(x, z)) : { x: 0, z: 0 };
    const marked = [...this.tiles.keys()].filter((cell) => at(this.tiles, cell).marks === 'door');
    const quarter = Math.floor(columns / 4);
    const usual = [quarter, Math.floor(columns / 2), columns - 1 - quarter];
    const doors = marked.length > 0 ? marked : [...usual, ...usual.map((column) => (rows - 1) * columns + column)];
    const facing = (step: number): number[] =>
      doors
        .filter((cell) => (this.tiles[cell + step] ?? { outside: true }).outside)
        .sort((a, b) => (a % columns) - (b % columns));
    this.northDoors = facing(-columns);
    this.southDoors = facing(columns);
  }

  /** The mech comes in by the middle door on the south side. */
  get entry(): Readonly<Vec> {
    return at(this.walls.centres, at(this.southDoors, this.southDoors.length >> 1));
  }

  /** The middle of the doorway behind one of `northDoors`. */
  doorway(cell: number): Vec {
    const row = Math.floor(cell / this.layout.columns);
    return { x: at(this.walls.centres, cell).x, z: this.depth / 2 - row * CELL_METRES };
  }

  gridOf(test: (tile: Tile) => boolean | undefined): Grid {
    return new Grid(this.layout.columns, this.layout.rows, (cell) => test(at(this.tiles, cell)) === true);
  }

  placesOf(test: (tile: Tile) => boolean): Readonly<Vec>[] {
    return this.walls.centres.filter((_, cell) => test(at(this.tiles, cell)));
  }
}
