import { seconds } from '../sim/core/math/scalar';

/** The game never writes past these: a run retires on reaching one, and a large backup is cut into several files. */
export const LIMITS = { fileMegabytes: 200, hours: 72, rooms: 5000 } as const;

export const MAX_FILE_BYTES = LIMITS.fileMegabytes * 1e6;
export const MAX_TICKS = seconds(LIMITS.hours * 60 * 60);
