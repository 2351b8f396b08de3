import { at } from '../../sim/core/math/lists';
import { distance, type Vec } from '../../sim/core/math/vector';
import { CELL_METRES, EXIT_WIDTH, type Room, type View } from '../../sim/view';
import type { Sight } from '../camera';
import { isFloored } from './floor';
import type { Piece } from './kit';

export interface Placement extends Vec {
  readonly yaw: number;
}

export interface RoomPlan {
  readonly pieces: Readonly<Record<Piece, readonly Placement[]>>;
  /** Just inside each lamp. */
  readonly lamps: readonly Vec[];
}

/** North first. Each is a step in columns and rows, and the turn that puts an edge piece's back to that side. */
const SIDES = [
  [0, -1, 0],
  [1, 0, Math.PI / 2],
  [0, 1, Math.PI],
  [-1, 0, -Math.PI / 2],
] as const;
const DEPTHS_METRES = 16;
const WORKS_METRES = 6.4;

/** The tiles that cover all the ground in sight. */
function depthsUnder({ west, east, south, north }: Sight): Placement[] {
  const tileAt = (metres: number): number => Math.round(metres / DEPTHS_METRES);
  const tiles: Placement[] = [];
  for (let x = tileAt(west); x <= tileAt(east); x++)
    for (let z = tileAt(south); z <= tileAt(north); z++) tiles.push({ x: x * DEPTHS_METRES, z: z * DEPTHS_METRES, yaw: 0 });
  return tiles;
}

/** The works stand in two rings round the room, machines before towers. */
function addWorks(pieces: Record<Piece, Placement[]>, { width, depth }: Room): void {
  for (const side of [-1, 1]) {
    for (let i = -1; i <= 2; i++) {
      const z = (i - 0.2) * WORKS_METRES;
      pieces[i % 2 ? 'machine' : 'tower'].push({ x: side * (width / 2 + 4.3), z, yaw: (side * Math.PI) / 2 });
      pieces[i % 2 ? 'tower' : 'machine'].push({ x: side * (width / 2 + 10.5), z, yaw: (side * Math.PI) / 2 });
    }
  }
  for (let i = -2; i <= 2; i++) {
    pieces[i % 2 ? 'tower' : 'machine'].push({ x: i * WORKS_METRES, z: depth / 2 + 5.2, yaw: 0 });
    if (i % 2) pieces.machine.push({ x: i * WORKS_METRES * 1.3, z: -depth / 2 - 6.5, yaw: Math.PI });
  }
}

/** Where each piece of a kit goes for a room: a tile for each cell, and an edge piece wherever the floor ends. */
export function layOutRoom({ room, exits }: View, sight: Sight): RoomPlan {
  const { columns, rows } = room.layout;
  const pieces: Record<Piece, Placement[]> = {
    floor: [],
    wall: [],
    wallTop: [],
    cover: [],
    brink: [],
    ledge: [],
    backWall: [],
    lamp: [],
    depths: depthsUnder(sight),
    machine: [],
    tower: [],
  };
  const lamps: Vec[] = [];
  const isOutside = (column: number, row: number): boolean =>
    column < 0 || column >= columns || row < 0 || row >= rows || room.tiles[row * columns + column]?.outside === true;
  room.tiles.forEach((tile, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const { x, z } = at(room.walls.centres, cell);
    if (tile.outside) return;
    if (isFloored(tile)) pieces.floor.push({ x, z, yaw: 0 });
    const inRow = room.tiles[cell + 1] === tile || room.tiles[cell - 1] === tile;
    if (tile.id === 'cover') pieces.cover.push({ x, z, yaw: inRow ? 0 : Math.PI / 2 });
    else if (tile.stopsShots) pieces[(column + row) % 2 ? 'wall' : 'wallTop'].push({ x, z, yaw: inRow ? 0 : Math.PI / 2 });
    for (const [across, down, yaw] of tile.id === 'pit' ? SIDES : []) {
      if (room.tiles[cell + across + down * columns] === tile || isOutside(column + across, row + down)) continue;
      pieces.brink.push({ x: x + (across * CELL_METRES) / 2, z: z - (down * CELL_METRES) / 2, yaw: yaw + Math.PI });
    }
    if (!(isOutside(column - 1, row) || isOutside(column + 1, row) || isOutside(column, row - 1) || isOutside(column, row + 1)))
      return;
    for (const [across, down, yaw] of SIDES) {
      if (!isOutside(column + across, row + down)) continue;
      const place = { x: x + (across * CELL_METRES) / 2, z: z - (down * CELL_METRES) / 2, yaw };
      const toDoor = Math.min(...exits.map((exit) => distance(exit, place)));
      if (down >= 0 || toDoor > EXIT_WIDTH / 4) pieces[down < 0 ? 'backWall' : 'ledge'].push(place);
      const fromMiddle = Math.round(across === 0 ? column - (columns - 1) / 2 : row - (rows - 1) / 2);
      if (Math.abs(fromMiddle) % 5 !== (across === 0 ? 2 : 3) || toDoor < EXIT_WIDTH) continue;
      pieces.lamp.push(place);
      lamps.push({ x: x - across * 0.4, z: z + down * 0.4 });
    }
  });
  addWorks(pieces, room);
  return { pieces, lamps };
}
