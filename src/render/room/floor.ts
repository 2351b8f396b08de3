import type { Vec } from '../../sim/core/math/vector';
import type { Room, Tile } from '../../sim/view';

/** What falls this far below the floor is out of sight in every sector. */
export const DROP_METRES = 12;

/** Floor lies under walls too, but not in a pit or past the room's outline. */
export function isFloored(tile: Tile): boolean {
  return !tile.outside && (tile.stopsShots === true || !tile.stopsBodies);
}

export function hasFloorAt({ walls, tiles }: Room, place: Vec): boolean {
  const column = walls.columnAt(place.x);
  const row = walls.rowAt(place.z);
  return (
    column >= 0 &&
    column < walls.columns &&
    row >= 0 &&
    row < walls.rows &&
    isFloored(tiles[row * walls.columns + column] as Tile)
  );
}
