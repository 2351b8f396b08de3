import type { SectorKit } from '../../../src/render/room/kit';
import { ARRAY } from './array';
import { DOCK } from './dock';
import { FOUNDRY } from './foundry';

/** In the order of the sectors. After the last they start again. */
export const SECTOR_KITS: readonly SectorKit[] = [DOCK, FOUNDRY, ARRAY];
