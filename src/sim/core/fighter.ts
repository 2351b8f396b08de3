import { type Cause, NO_CAUSE, type Strike } from './hit';
import { FRACTION } from './math/scalar';
import { expectFractions } from './math/shapes';
import type { Vec } from './math/vector';
import { Unit } from './unit';

/** A state that any fighter can be put in for a while. */
export interface StatusDefinition {
  readonly ticks: number;
  /** Health lost in a second for each point of strength. */
  readonly drainPerSecond?: number;
  /** Strengths add up, and what it drains is taken from its strength. */
  readonly pools?: true;
  /** The carrier's walking speed, as a share of its own. */
  readonly speedScale?: (strength: number, carrier: Fighter) => number;
  /** Sees each hit on the carrier first. A status whose strength falls to 0 ends. */
  readonly taking?: (strike: Strike, status: Status) => void;
}

export interface Status {
  readonly id: string;
  readonly definition: StatusDefinition;
  ticksLeft: number;
  strength: number;
  cause: Cause;
}

/** A machine's impact gauge. The parts of a boss share their boss's. */
export class Poise {
  impact = 0;
  /** Ticks until the gauge starts to drain. */
  holdTicks = 0;
  reelTicks = 0;
  /** Ticks for which it takes no impact, counted from the end of a reel. */
  resistTicks = 0;
  /** Ticks left of an opening, in which it takes more impact and does not resist. */
  openTicks = 0;

  constructor(
    readonly body: Fighter,
    /** The impact that fills the gauge. */
    readonly stability: number,
  ) {}

  get resists(): boolean {
    return this.resistTicks > 0 && this.openTicks === 0;
  }
}

/** A unit that takes a side: a mech, an enemy, or a part of a boss. */
export abstract class Fighter extends Unit {
  readonly statuses: Status[] = [];
  /** How near its centre a blast must reach. */
  blastRadius: number;
  damageTaken = 1;
  /** Damage that a frontal shield stops before it breaks. */
  shield = 0;
  /** What a weapon held on it has added to its damage. */
  heat = 0;
  lastCause = NO_CAUSE;
  /** The room's hazards spare it until this tick. */
  patchReadyTick = 0;
  isBoss = false;
  /** Null for what cannot be staggered, as the pilot's mech cannot. */
  poise: Poise | null = null;
  /** Whether floor hazards pass under it. */
  hovers = false;
  /** Nothing can hit it or aim at it, as under the floor. */
  hidden = false;
  /** At 0 it falls. A mech's is its hull. */
  abstract hp: number;
  abstract readonly hpMax: number;

  constructor(
    id: number,
    place: Readonly<Vec>,
    radius: number,
    mass: number,
    /** Whether it fights against the pilot. */
    readonly hostile: boolean,
  ) {
    super(id, place, radius, mass);
    this.blastRadius = radius;
    expectFractions(this, ['blastRadius', 'damageTaken', 'shield', 'heat']);
  }

  get reeling(): boolean {
    return this.poise !== null && this.poise.reelTicks > 0;
  }

  status(id: string): Status | undefined {
    return this.statuses.find((status) => status.id === id);
  }
}

/** A fighter with one pool of health. */
export class Machine extends Fighter {
  hp = FRACTION;
  hpMax = FRACTION;
}
