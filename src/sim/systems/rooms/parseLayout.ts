import { FlowField } from '../../core/flowField';
import type { Layout } from '../../core/layout';
import { at, keysOf } from '../../core/math/lists';
import { distance, pointAt } from '../../core/math/vector';
import { Room } from '../../core/room';
import type { Content } from '../../core/world';

export type LayoutUse = 'combat' | 'arena';

/** The smallest has room for three doors and a fight; in the largest a phone can still tell the machines apart. */
const SIZES = { columns: [13, 21], rows: [9, 13] } as const;
const DOORS_A_SIDE = 3;
const MIN_SPAWN_POINTS = 4;
/** Wider than any boss, so that none starts in or drives into a wall. */
const ANCHOR_CLEARANCE_METRES = 1.8;

type Fault = [cell: number, cause: string];

function anchorFault(room: Room): Fault | null {
  const anchors = room.placesOf((tile) => tile.marks === 'anchor');
  if (anchors.length < 2 || anchors.length > 3) return [0, `an arena needs 2 or 3 anchors "A", found ${anchors.length}`];
  const along = { x: 0, z: 1 };
  for (const from of anchors) {
    for (const to of anchors) {
      pointAt(along, from, to);
      for (let metres = 0; metres <= distance(from, to); metres += 0.4) {
        const cramped = [-1, 0, 1].some((east) =>
          [-1, 0, 1].some((north) =>
            room.walls.isSolidAt({
              x: from.x + along.x * metres + east * ANCHOR_CLEARANCE_METRES,
              z: from.z + along.z * metres + north * ANCHOR_CLEARANCE_METRES,
            }),
          ),
        );
        if (cramped) return [room.walls.cellAt(from), 'a boss would touch a wall at this anchor or on its way to the next'];
      }
    }
  }
  return null;
}

function doorFault({ northDoors, southDoors, tiles, layout }: Room): Fault | null {
  const doors = [...northDoors, ...southDoors];
  const stray = tiles.findIndex((tile, cell) => tile.marks === 'door' && !doors.includes(cell));
  if (stray >= 0) return [stray, 'a door "D" must lie against the outline, on the north or south side'];
  // Both sides, because a layout may be mirrored north to south.
  for (const [side, cells] of Object.entries({ north: northDoors, south: southDoors })) {
    if (cells.length !== DOORS_A_SIDE)
      return [cells[0] ?? 0, `the ${side} side needs ${DOORS_A_SIDE} doors "D", found ${cells.length}`];
    const crowded = cells.find((cell, i) => i > 0 && (cell % layout.columns) - (at(cells, i - 1) % layout.columns) < 3);
    if (crowded !== undefined) return [crowded, 'doors must be at least 3 columns apart'];
  }
  const blocked = doors.find((cell) => at(tiles, cell).marks !== 'door' && at(tiles, cell).id !== 'floor');
  return blocked === undefined ? null : [blocked, 'this cell is in front of a door and must be "."'];
}

function findFault(room: Room, use: LayoutUse): Fault | null {
  const { walls } = room;
  const fault = doorFault(room);
  if (fault) return fault;
  // The way must not depend on breaking cover or crossing what burns.
  const field = new FlowField(room.paths);
  field.setGoal(walls.cellAt(room.entry));
  const cutOff = walls.centres.findIndex((centre, cell) => !room.paths.isSolidAt(centre) && !field.reaches(cell));
  if (cutOff >= 0) return [cutOff, 'this floor cell cannot be reached from the entry'];
  if (use === 'arena') return anchorFault(room);
  const spawns = room.placesOf((tile) => tile.marks === 'spawn').length;
  return spawns < MIN_SPAWN_POINTS ? [0, `a room needs ${MIN_SPAWN_POINTS} spawn points "s", found ${spawns}`] : null;
}

/** Reads a layout file, or throws an error that names the file, the line and the cause. */
export function parseLayout(file: string, text: string, use: LayoutUse, tiles: Content['tiles']): Layout {
  const fail = (line: number, cause: string): never => {
    throw new Error(`${file}:${line}: ${cause}`);
  };
  if (text.includes('\0')) fail(1, 'the file is not UTF-8 text; save it as UTF-8');
  const known = Object.keys(tiles).filter((symbol) => tiles[symbol]?.marks !== (use === 'arena' ? 'spawn' : 'anchor'));
  const rows = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ symbols: line.trim(), line: index + 1 }))
    .filter(({ symbols }) => symbols !== '' && !symbols.startsWith(';'));
  const size = { columns: rows[0]?.symbols.length ?? 0, rows: rows.length };
  for (const { symbols, line } of rows) {
    [...symbols].forEach((symbol, column) => {
      if (!known.includes(symbol)) fail(line, `column ${column + 1}: unknown symbol "${symbol}"; use one of ${known.join(' ')}`);
    });
    if (symbols.length !== size.columns) fail(line, `the first row has ${size.columns} cells, and this one ${symbols.length}`);
  }
  for (const key of keysOf(SIZES)) {
    const [min, max] = SIZES[key];
    if (size[key] < min || size[key] > max)
      fail(rows.at(-1)?.line ?? 1, `a room has ${min} to ${max} ${key}, found ${size[key]}`);
  }
  const layout = { id: file.replace(/^.*\/|\.txt$/g, ''), ...size, cells: rows.map((row) => row.symbols).join('') };
  const fault = findFault(new Room(layout, tiles), use);
  if (fault) fail(at(rows, Math.floor(fault[0] / size.columns)).line, `column ${(fault[0] % size.columns) + 1}: ${fault[1]}`);
  return layout;
}
