import type { Cause } from './hit';
import type { Vec } from './math/vector';
import type { ShotKind, ShotStats } from './shot';

export type Rarity = 'common' | 'rare';

/** A `breaker` fills the impact gauge, and a `finisher` cashes a stagger in. */
type Role = 'breaker' | 'allRound' | 'finisher';

/** What a piece of gear brings to a build. Upgrades profit from these, and some need one. A `projectile` is a shot that is not lobbed. */
export type Tag =
  | 'projectile'
  | 'rapid'
  | 'close'
  | 'blast'
  | 'knock'
  | 'status'
  | 'burn'
  | 'shock'
  | 'drone'
  | 'armedDrone'
  | 'stagger'
  | 'parts'
  | 'shots'
  | 'dash'
  | 'fuel'
  | 'kill'
  | 'armorBreak'
  | 'twoWeapons';

export interface WeaponStats extends ShotStats {
  /** Shots per second. */
  rate: number;
  /** Projectiles per shot. */
  count: number;
  /** The whole cone, in degrees. */
  spread: number;
  chains: number;
  /** The speed that a shot gives the mech, in m/s. */
  recoil: number;
}

export interface WeaponFigures {
  readonly rarity: Rarity;
  readonly role: Role;
  /** It charges while the trigger is held, and fires when full or when let go. */
  readonly charges?: true;
  readonly shot: ShotKind;
  /** The figures at level 1; those left out are 0, and `count` is 1. */
  readonly stats: Readonly<Partial<WeaponStats>>;
  /** One figure that changes with each level, by a share of its level-1 value. */
  readonly trait?: { readonly stat: keyof WeaponStats; readonly perLevel: number };
  /** Added to the figures at the level cap. */
  readonly perk: Readonly<Partial<WeaponStats>>;
  /** What only its own mechanism reads, for its texts. */
  readonly figures?: Readonly<Record<string, number>>;
  readonly tags: readonly Tag[];
}

/** One pull of a trigger. `damage` is the weapon's, with the bonuses of the moment. */
export interface Trigger {
  readonly kind: ShotKind;
  readonly stats: Readonly<WeaponStats>;
  readonly cause: Cause;
  readonly damage: number;
  readonly from: Readonly<Vec>;
  readonly aim: Readonly<Vec>;
  /** How far off the aim point is. */
  readonly metres: number;
}
