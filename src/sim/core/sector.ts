/** A sector is ten combat rooms, then its boss's. No other file knows that. */
export const COMBAT_ROOMS = 10;
export const ROOMS_PER_SECTOR = COMBAT_ROOMS + 1;
export const CONTRACT_SECTORS = 3;
export const MAX_START_SECTOR = 999;

export interface Stop {
  readonly sector: number;
  readonly room: number;
}

/** What a room pays. */
export const ROOM_KINDS = ['combat', 'elite', 'armory', 'repair', 'workshop', 'market', 'wager'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number] | 'boss';

/** All that a door says of the room behind it. */
export interface Door {
  kind: RoomKind;
  objective: string;
  /** The family of a `combat` room's cards, and the handicap of a `wager`. */
  terms: string | null;
}

/** A shop's door has a spare, which stands in its place while the pilot could buy nothing there. */
export type DealtDoor = Door & { readonly spare?: Door };

export function isBossRoom({ room }: Pick<Stop, 'room'>): boolean {
  return room === ROOMS_PER_SECTOR;
}

/** The room's number counted from the start of the run. */
export function depthOf({ sector, room }: Stop): number {
  return (sector - 1) * ROOMS_PER_SECTOR + room;
}

export function stopAt(depth: number): Stop {
  return { sector: Math.ceil(depth / ROOMS_PER_SECTOR), room: ((depth - 1) % ROOMS_PER_SECTOR) + 1 };
}

export function nextStop(stop: Stop): Stop {
  return stopAt(depthOf(stop) + 1);
}

/** Which of the three places a sector is, from 0. The endless sectors go through them again. */
export function placeIndexOf(sector: number): number {
  return (sector - 1) % CONTRACT_SECTORS;
}
