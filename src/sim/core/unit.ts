import { FRACTION } from './math/scalar';
import { expectFractions } from './math/shapes';
import type { Vec } from './math/vector';
import type { Mover } from './physics';

/** Long before any tick. */
export const NEVER = -1000;

/** Anything that stands in a room and can be hit. */
export class Unit implements Mover {
  x = FRACTION;
  z = FRACTION;
  /** The position one tick ago. */
  readonly previous: Vec;
  /** What Havok is asked for this tick: `drive` plus `push`, in m/s. */
  readonly velocity: Vec = { x: 0, z: 0 };
  /** The unit's own movement. */
  readonly drive: Vec = { x: 0, z: 0 };
  /** Knock-back, which fades. */
  readonly push: Vec = { x: 0, z: 0 };
  readonly facing: Vec = { x: 0, z: -1 };
  hitTick = NEVER;
  firedTick = NEVER;
  knockTaken = 1;
  /** How near its centre a shot must pass. */
  shotRadius: number;

  constructor(
    readonly id: number,
    place: Readonly<Vec>,
    readonly radius: number,
    readonly mass: number,
  ) {
    this.shotRadius = radius;
    this.x = place.x;
    this.z = place.z;
    this.previous = { x: place.x, z: place.z };
    expectFractions(this, ['radius', 'shotRadius', 'knockTaken']);
  }
}

const REFERENCE_MASS_KG = 10;
const MAX_PUSH_SPEED = 28;

/** Knocks a unit along a unit vector. `speed` is what a 10 kg body gains, in m/s. */
export function knock(unit: Unit, along: Readonly<Vec>, speed: number): void {
  const gain = (speed * unit.knockTaken * REFERENCE_MASS_KG) / unit.mass;
  const x = unit.push.x + along.x * gain;
  const z = unit.push.z + along.z * gain;
  const scale = Math.min(1, MAX_PUSH_SPEED / Math.sqrt(x * x + z * z));
  unit.push.x = x * scale;
  unit.push.z = z * scale;
}
