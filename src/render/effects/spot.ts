import type { Vec } from '../../sim/core/math/vector';

/** Where a particle starts. One on a machine starts at its `top`, in metres, since the body would hide it at its kind's height. */
export interface Spot extends Vec {
  readonly top?: number;
}

export const under = ({ x, z }: Spot): Spot => ({ x, z });

export function near({ x, z, top }: Spot, metres: number): Spot {
  return { x: x + (Math.random() - 0.5) * 2 * metres, z: z + (Math.random() - 0.5) * 2 * metres, top };
}
