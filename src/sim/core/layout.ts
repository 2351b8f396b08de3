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
  readonly marks?: 'spawn' | 'anchor' | 'door';
}

export interface Layout {
  readonly id: string;
  readonly columns: number;
  readonly rows: number;
  /** One symbol for each cell, row by row from the north-west corner. */
  readonly cells: string;
}

export function mirrored(layout: Layout, eastWest: boolean, northSouth: boolean): Layout {
  const { columns, cells } = layout;
  const rows = Array.from({ length: layout.rows }, (_, row) => [...cells.slice(row * columns, (row + 1) * columns)]);
  if (northSouth) rows.reverse();
  return { ...layout, cells: rows.map((row) => (eastWest ? row.reverse() : row).join('')).join('') };
}
