/** The id of the pilot's mech. */
export const PILOT_ID = 0;

/** Who is behind a hurt. `source` is a boss type, or the id of an enemy, weapon, upgrade or prop; `unit` is the body's id. */
export interface Cause {
  readonly source: string;
  readonly attack: string;
  readonly unit: number;
}

export const NO_CAUSE: Cause = { source: '', attack: 'shot', unit: PILOT_ID };

/** What a hit does beside its damage. `impact` goes with `damage`, and grows as that does. */
export interface Force {
  readonly damage: number;
  readonly impact: number;
  /** Multiplies its damage to a target that reels. */
  readonly direct: number;
  /** Its damage is a share of another hit's, which has had its bonuses already. */
  readonly derived?: true;
}

export const PLAIN_FORCE: Force = { damage: 1, impact: 0.5, direct: 1.5 };
export const DERIVED_FORCE: Force = { damage: 1, impact: 0, direct: 1, derived: true };
/** Of walls, barrels and the weight of a mech. */
export const HEAVY_FORCE: Force = { ...PLAIN_FORCE, impact: 3 };

/** A hit on its way in. Hooks may change it; the object is used again, so none may keep it. */
export interface Strike {
  amount: number;
  /** The share of `amount` that is added. Bonuses add up here rather than multiply, so that no build runs away. */
  bonus: number;
  impact: number;
  cause: Cause;
  blocked: boolean;
}

export interface Blast {
  readonly radius: number;
  /** Damage to the pilot's enemies, and to the pilot's side. */
  readonly toHostile: number;
  readonly toFriendly: number;
  readonly knock: number;
  readonly force?: Force;
  /** It runs along the floor, and so passes under a mech that hovers. */
  readonly grounded?: true;
}
