import type { Build, Handling, MechStats, Resource } from './build';
import { type Command, idleCommand } from './command';
import { Fighter } from './fighter';
import { expectFractions } from './math/shapes';
import type { Vec } from './math/vector';
import { NEVER } from './unit';
import type { WeaponStats } from './weapon';

export interface FrameDefinition extends Readonly<Record<Resource, number>> {
  readonly radius: number;
  readonly mass: number;
  /** Smaller than the body and the model, so that a near miss is a miss. */
  readonly shotRadius: number;
  readonly handling: Readonly<Handling>;
  readonly legs: 'biped' | 'reverseJoint' | 'tank' | 'tetrapod';
  /** Its dash leaves the floor, and ends in a blow to everything within `radius`. */
  readonly leap?: { readonly radius: number; readonly damage: number; readonly knock: number };
  /** Running into a foe under boost or dash hurts it. */
  readonly ram?: { readonly damage: number; readonly knock: number };
  /** It passes over pits and floor hazards. */
  readonly hovers?: true;
  /** After standing for `ticks` on the floor, its weapons deal this share more. */
  readonly plant?: { readonly ticks: number; readonly bonus: number };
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
  /** Ticks until the hand can fire again, whatever it then holds, with their fractions. */
  reload = 0;
  /** Ticks until the weapon in hand is drawn. Nothing reloads meanwhile. */
  drawTicks = 0;
  /** Until this tick, one switch of weapons is instant. A stagger earns it. */
  freeSwapTick = NEVER;
  /** How far a weapon that charges has come, from 0 to 1. */
  charged = 0;
  /** How long the trigger has been held. */
  triggerTicks = 0;
  /** Where it last stood on the floor, and during a leap where it will land. */
  readonly footing: Vec;
  airborne = false;
  /** The share of its walking speed that its upgrades leave it just now. */
  pace = 1;
  stillTicks = 0;
  planted = false;
  closeCallTick = NEVER;
  systemTick = NEVER;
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
    readonly frame: FrameDefinition,
    readonly build: Build,
    public loadout: Loadout,
  ) {
    super(id, place, frame.radius, frame.mass, hostile);
    this.shotRadius = frame.shotRadius;
    this.blastRadius = frame.shotRadius / 2;
    this.facing.z = 1;
    this.hovers = frame.hovers === true;
    this.footing = { x: place.x, z: place.z };
    expectFractions(this, ['aimMetres', 'reload', 'charged', 'pace']);
    expectFractions(build, ['hull', 'armor', 'fuel', 'charge']);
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
