import type { Vec } from '../../sim/core/math/vector';
import type { MechView } from '../../sim/view';

/** Where the gun on the mech's right arm ends, in metres from its centre. */
export const MUZZLE = { ahead: 1.75, aside: 0.72 } as const;

export function muzzleOf({ x, z, facing }: Pick<MechView, 'x' | 'z' | 'facing'>): Vec {
  return { x: x + facing.x * MUZZLE.ahead + facing.z * MUZZLE.aside, z: z + facing.z * MUZZLE.ahead - facing.x * MUZZLE.aside };
}
