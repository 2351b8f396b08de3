import type { Blast } from './hit';
import { expectFractions } from './math/shapes';
import type { Vec } from './math/vector';
import { Unit } from './unit';

export interface PropDefinition {
  readonly hp: number;
  readonly radius: number;
  readonly mass: number;
  /** The parts that it drops. */
  readonly parts: number;
  /** It is lit by a mech that comes this near. */
  readonly senseMetres?: number;
  /** A cleared room leaves it standing. */
  readonly stays?: true;
  /** Present if it flashes and explodes rather than breaks. */
  readonly charge: (Blast & { readonly fuseTicks: number }) | null;
}

export class Prop extends Unit {
  hp: number;
  /** Ticks until it goes off; 0 while it is not lit. */
  fuse = 0;
  gone = false;

  constructor(
    id: number,
    readonly kind: string,
    readonly definition: PropDefinition,
    place: Readonly<Vec>,
  ) {
    super(id, place, definition.radius, definition.mass);
    this.hp = definition.hp;
    expectFractions(this, ['hp']);
  }
}
