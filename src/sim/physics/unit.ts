import type { Vec } from '../math/vector';
import type { Mover } from './physics';

/** Anything with a body: the mech, an enemy or a prop. */
export class Unit implements Mover {
  x = 0.5;
  z = 0.5;
  /** The position one tick ago. */
  readonly previous: Vec;
  /** What Havok is asked for this tick: `drive` plus `push`, in m/s. */
  readonly velocity: Vec = { x: 0, z: 0 };
  /** The unit's own movement. */
  readonly drive: Vec = { x: 0, z: 0 };
  /** Knock-back, which fades. */
  readonly push: Vec = { x: 0, z: 0 };
  readonly facing: Vec = { x: 0, z: -1 };
  hitTick = -1000;
  firedTick = -1000;

  constructor(
    readonly id: number,
    place: Vec,
    readonly radius: number,
    readonly mass: number,
  ) {
    this.x = place.x;
    this.z = place.z;
    this.previous = { x: place.x, z: place.z };
  }
}

const REFERENCE_MASS_KG = 10;
const MAX_PUSH_SPEED = 28;

/** Knocks a unit along a unit vector. `speed` is what a 10 kg body gains, in m/s. */
export function knock(unit: Unit, along: Vec, speed: number): void {
  const gain = (speed * REFERENCE_MASS_KG) / unit.mass;
  const x = unit.push.x + along.x * gain;
  const z = unit.push.z + along.z * gain;
  const scale = Math.min(1, MAX_PUSH_SPEED / Math.sqrt(x * x + z * z));
  unit.push.x = x * scale;
  unit.push.z = z * scale;
}
