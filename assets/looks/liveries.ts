import { type Livery, NO_LIVERY } from '../../src/render/models/model';
import { BONE, HOSTILE_EYE, OXIDE } from '../../src/render/models/paint';
import type { PaintId } from '../../src/sim/catalog';

export const LIVERIES: Record<PaintId, Livery> = {
  factory: NO_LIVERY,
  arctic: [0xf2f8ff, 0x8fd8f0, 0],
  hornet: [0xf0cc3a, 0x22252b, 0],
  viper: [0x7fd070, 0x1c4a34, 0],
  orchid: [0xe8c0f4, 0x8a3cc0, 0],
  gilded: [0x3c4048, 0xf0c860, 0],
};

/** A rival wears the hostile family's colours. */
export const RIVAL_LIVERY: Livery = [OXIDE.color, BONE.color, HOSTILE_EYE.color];
