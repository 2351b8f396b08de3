import { at } from '../math/lists';
import { distance, pointAt, type Vec } from '../math/vector';
import { FlowField } from './flowField';
import { CELL_CENTRES, CELL_COUNT, COLUMNS, DOOR_COLUMNS, ENTRY_CELL, Grid, ROWS } from './grid';

export interface Layout {
  readonly id: string;
  /** One symbol for each cell, row by row from the north-west corner. */
  readonly cells: string;
}

export type LayoutUse = 'combat' | 'arena';

const SYMBOLS: Record<LayoutUse, string> = { combat: '.#=cbs', arena: '.#=cbA' };
const MIN_SPAWN_POINTS = 4;
/** Wider than any boss, so that none starts in or drives into a wall. */
const ANCHOR_CLEARANCE_METRES = 1.8;

export function placesOf(layout: Layout, symbol: string): Readonly<Vec>[] {
  return CELL_CENTRES.filter((_, cell) => layout.cells[cell] === symbol);
}

export function mirrored(layout: Layout, eastWest: boolean, northSouth: boolean): Layout {
  const rows = Array.from({ length: ROWS }, (_, row) => [...layout.cells.slice(row * COLUMNS, (row + 1) * COLUMNS)]);
  if (northSouth) rows.reverse();
  return { id: layout.id, cells: rows.map((row) => (eastWest ? row.reverse() : row).join('')).join('') };
}

type Fault = [cell: number, cause: string];

function anchorFault(layout: Layout, grid: Grid): Fault | null {
  const anchors = placesOf(layout, 'A');
  if (anchors.length < 2 || anchors.length > 3) return [0, `an arena needs 2 or 3 anchors "A", found ${anchors.length}`];
  const along = { x: 0, z: 1 };
  for (const from of anchors) {
    for (const to of anchors) {
      pointAt(along, from, to);
      for (let metres = 0; metres <= distance(from, to); metres += 0.4) {
        const cramped = [-1, 0, 1].some((east) =>
          [-1, 0, 1].some((north) =>
            grid.isSolidAt({
              x: from.x + along.x * metres + east * ANCHOR_CLEARANCE_METRES,
              z: from.z + along.z * metres + north * ANCHOR_CLEARANCE_METRES,
            }),
          ),
        );
        if (cramped) return [CELL_CENTRES.indexOf(from), 'a boss would touch a wall at this anchor or on its way to the next'];
      }
    }
  }
  return null;
}

function findFault(layout: Layout, use: LayoutUse): Fault | null {
  // Both end rows, because a layout may be mirrored north to south.
  for (const cell of DOOR_COLUMNS.flatMap((column) => [column, CELL_COUNT - COLUMNS + column])) {
    if (layout.cells[cell] !== '.') return [cell, 'this cell is in front of a door and must be "."'];
  }
  const grid = new Grid(layout.cells);
  const field = new FlowField(grid);
  field.setGoal(ENTRY_CELL);
  const cutOff = CELL_CENTRES.findIndex((centre, cell) => !grid.isSolidAt(centre) && !field.reaches(cell));
  if (cutOff >= 0) return [cutOff, 'this floor cell cannot be reached from the entry'];
  if (use === 'arena') return anchorFault(layout, grid);
  const spawns = placesOf(layout, 's').length;
  return spawns < MIN_SPAWN_POINTS ? [0, `a room needs ${MIN_SPAWN_POINTS} spawn points "s", found ${spawns}`] : null;
}

/** Reads a layout file, or throws an error that names the file, the line and the cause. */
export function parseLayout(file: string, text: string, use: LayoutUse): Layout {
  const fail = (line: number, cause: string): never => {
    throw new Error(`${file}:${line}: ${cause}`);
  };
  if (text.includes('\0')) fail(1, 'the file is not UTF-8 text; save it as UTF-8');
  const rows = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ symbols: line.trim(), line: index + 1 }))
    .filter(({ symbols }) => symbols !== '' && !symbols.startsWith(';'));
  for (const { symbols, line } of rows) {
    [...symbols].forEach((symbol, column) => {
      if (!SYMBOLS[use].includes(symbol)) {
        fail(line, `column ${column + 1}: unknown symbol "${symbol}"; use one of ${[...SYMBOLS[use]].join(' ')}`);
      }
    });
    if (symbols.length !== COLUMNS) fail(line, `a row has ${COLUMNS} cells, found ${symbols.length}`);
  }
  if (rows.length !== ROWS) fail((rows[ROWS] ?? rows.at(-1))?.line ?? 1, `a room has ${ROWS} rows, found ${rows.length}`);
  const layout = { id: file.replace(/^.*\/|\.txt$/g, ''), cells: rows.map((row) => row.symbols).join('') };
  const fault = findFault(layout, use);
  if (fault) fail(at(rows, Math.floor(fault[0] / COLUMNS)).line, `column ${(fault[0] % COLUMNS) + 1}: ${fault[1]}`);
  return layout;
}
