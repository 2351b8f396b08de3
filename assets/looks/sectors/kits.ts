import type { SectorKit } from '../../../src/render/room/kit';
import { COOLANT_WORKS } from './coolantWorks';
import { FOUNDRY } from './foundry';
import { GATE_CORE } from './gateCore';

/** In the order of the sectors. After the last they start again. */
export const SECTOR_KITS: readonly SectorKit[] = [FOUNDRY, COOLANT_WORKS, GATE_CORE];
