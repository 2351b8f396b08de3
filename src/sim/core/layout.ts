import type { Vec } from './math/vector';

/** One kind of cell. */
export interface Tile {
  readonly id: string;
  readonly stopsBodies?: true;
  readonly stopsShots?: true;
  /** Too high to leap over. */
  readonly tall?: true;
  /** Lies beyond the room's outline. */
  readonly outside?: true;
  /** The prop that starts on it. */
  readonly prop?: string;
  /** The kind of hazard that it is part of. */
  readonly patch?: string;
  /** The way that a belt runs. */
  readonly runs?: Readonly<Vec>;
  /** A body can cross it or break it, but a machine that picks its way goes round. */
  readonly shunned?: true;
  readonly marks?: 'spawn' | 'anchor' | 'door';
}

export interface Layout {
  readonly id: string;
  readonly columns: number;
  readonly rows: number;
  /** One symbol for each cell, row by row from the north-west corner. */
  readonly cells: string;
}

const turned = (symbols: string, [a, b]: readonly [string, string]): string =>
  Array.from(symbols, (symbol) => (symbol === a ? b : symbol === b ? a : symbol)).join('');

/** Arrows turn with the room. */
export function mirrored(layout: Layout, eastWest: boolean, northSouth: boolean): Layout {
  const { columns } = layout;
  const across = eastWest ? turned(layout.cells, ['<', '>']) : layout.cells;
  const cells = northSouth ? turned(across, ['^', 'v']) : across;
  const rows = Array.from({ length: layout.rows }, (_, row) => [...cells.slice(row * columns, (row + 1) * columns)]);
  if (northSouth) rows.reverse();
  return { ...layout, cells: rows.map((row) => (eastWest ? row.reverse() : row).join('')).join('') };
}
