import type { Vec } from '../math/vector';
import { Unit } from '../physics/unit';

export const PLAYER_ID = 0;
const RADIUS_METRES = 0.55;
const MASS_KG = 10;
/** Smaller than the body and the model, so that a near miss is a miss. */
export const HURT_RADIUS = 0.4;

/** The mech's body in one room. `facing` is where the torso aims. */
export class Player extends Unit {
  /** Where the legs point. */
  readonly heading: Vec = { x: 0, z: 1 };
  aimMetres = 8;
  /** Ticks until each slot can fire, with their fractions. */
  readonly cooldowns = [0, 0, 0, 0];
  dashTicks = 0;
  boosting = false;
  boostHeld = false;
  moving = false;
  /** True from running dry until fuel is back at the restart level. */
  fuelLocked = false;
  /** The enemies that this dash has rammed. */
  readonly rammed: number[] = [];
  dashTick = -1000;
  swapTick = -1000;

  hitsLanded = 0;
  hitsBlocked = 0;
  /** Starts true, so that a mech already standing there when the room clears has not touched it. */
  atConsole = true;

  constructor(place: Vec) {
    super(PLAYER_ID, place, RADIUS_METRES, MASS_KG);
    this.facing.z = 1;
  }
}
