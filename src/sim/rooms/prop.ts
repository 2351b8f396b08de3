import type { Vec } from '../math/vector';
import { Unit } from '../physics/unit';

const PROPS = {
  crate: { hp: 25, radius: 0.62, mass: 14 },
  barrel: { hp: 12, radius: 0.5, mass: 9 },
} as const;
export type PropKind = keyof typeof PROPS;

export class Prop extends Unit {
  hp: number;
  /** Ticks until a lit barrel goes off; 0 while it is not lit. */
  fuse = 0;
  gone = false;

  constructor(
    id: number,
    readonly kind: PropKind,
    place: Vec,
  ) {
    super(id, place, PROPS[kind].radius, PROPS[kind].mass);
    this.hp = PROPS[kind].hp;
  }
}
