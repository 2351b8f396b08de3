/** A sector is ten combat rooms, then its boss's. No other file knows that. */
export const COMBAT_ROOMS = 10;
export const ROOMS_PER_SECTOR = COMBAT_ROOMS + 1;
export const CONTRACT_SECTORS = 3;
export const MAX_START_SECTOR = 999;

export interface Stop {
  readonly sector: number;
  readonly room: number;
}

export type RoomKind = 'combat' | 'elite' | 'armory' | 'workshop' | 'boss';

/** A second weapon comes early, and a workshop comes before the gate. */
const PROMISED_EXITS: Partial<Record<number, RoomKind>> = { 2: 'armory', [COMBAT_ROOMS - 1]: 'workshop' };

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

/** The one way out of a room that offers no choice. */
export function onlyExit(stop: Stop): RoomKind | null {
  if (isBossRoom(stop)) return 'combat';
  return isBossRoom(nextStop(stop)) ? 'boss' : null;
}

/** A kind that is always among a room's exits. */
export function promisedExit({ room }: Stop): RoomKind | undefined {
  return PROMISED_EXITS[room];
}
