/** The id of the pilot's mech. */
export const PILOT_ID = 0;

/** Who is behind a hurt. `source` is a boss type, or the id of an enemy, weapon, upgrade or prop; `unit` is the body's id. */
export interface Cause {
  readonly source: string;
  readonly attack: string;
  readonly unit: number;
}

export const NO_CAUSE: Cause = { source: '', attack: 'shot', unit: PILOT_ID };

/** A hit on its way in. Hooks may change it; the object is used again, so none may keep it. */
export interface Strike {
  amount: number;
  cause: Cause;
  blocked: boolean;
}

export interface Blast {
  readonly radius: number;
  /** Damage to the pilot's enemies, and to the pilot's side. */
  readonly toHostile: number;
  readonly toFriendly: number;
  readonly knock: number;
}
