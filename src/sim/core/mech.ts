import type { Build, Handling, MechStats, Resource } from './build';
import { type Command, idleCommand } from './command';
import { Fighter } from './fighter';
import type { Vec } from './math/vector';
import { NEVER } from './unit';
import type { WeaponStats } from './weapon';

export interface FrameDefinition extends Readonly<Record<Resource, number>> {
  readonly radius: number;
  readonly mass: number;
  /** Smaller than the body and the model, so that a near miss is a miss. */
  readonly shotRadius: number;
  readonly handling: Readonly<Handling>;
}

/** The figures that follow from a build. */
export interface Loadout {
  readonly stats: Readonly<MechStats>;
  /** By slot. */
  readonly guns: readonly Readonly<WeaponStats>[];
}

/** A mech in one room, on either side. It does what its `command` says, and `facing` is where its torso aims. */
export class Mech extends Fighter {
  command: Readonly<Command> = idleCommand();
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
  /** The ids of the foes that this dash has run into. */
  readonly dashedInto: number[] = [];
  dashTick = NEVER;
  swapTick = NEVER;
  /** Starts true, so that a mech already standing there when the room clears has not touched it. */
  atConsole = true;

  constructor(
    id: number,
    place: Readonly<Vec>,
    hostile: boolean,
    frame: FrameDefinition,
    readonly build: Build,
    public loadout: Loadout,
  ) {
    super(id, place, frame.radius, frame.mass, hostile);
    this.shotRadius = frame.shotRadius;
    this.blastRadius = frame.shotRadius / 2;
    this.facing.z = 1;
  }

  get hp(): number {
    return this.build.hull;
  }

  set hp(hull: number) {
    this.build.hull = hull;
  }

  get hpMax(): number {
    return this.loadout.stats.hullMax;
  }
}
