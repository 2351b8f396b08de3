import type { Frozen } from './math/data';
import type { ShotMods } from './shot';

export const RESOURCES = ['hull', 'armor', 'fuel'] as const;
export type Resource = (typeof RESOURCES)[number];

export const LEVEL_MAX = 5;
export const SLOTS = 4;
export const FIRST_SYSTEM = 'pulse';

export interface Weapon {
  id: string;
  level: number;
}

/** What a mech carries from room to room. Its maxima and handling follow from this; see `MechStats`. */
export interface Build extends Record<Resource, number> {
  frame: string;
  /** What cards have added to each maximum. */
  refits: Record<Resource, number>;
  parts: number;
  weapons: Weapon[];
  /** The index of the weapon in hand. */
  slot: number;
  /** In the order taken. */
  upgrades: { id: string; stacks: number }[];
  /** The core system, and how full it is from 0 to 1. */
  system: string;
  charge: number;
  /** The synergies that have been announced. Which ones work follows from the gear alone. */
  synergies: string[];
  /** Each upgrade's own state, by its id. */
  memory: Record<string, Record<string, number>>;
}

export type Maxima = Record<`${Resource}Max`, number>;

/** How a mech moves. Speeds are m/s. */
export interface Handling {
  speed: number;
  /** The share of the gap to the wanted speed that one tick closes. */
  grip: number;
  /** Radians a second that its legs turn; 0 if they turn at once. */
  turnRate: number;
  /** The share of a weapon's recoil that moves it. */
  recoilTaken: number;
  dashFuel: number;
  dashTicks: number;
  dashSpeed: number;
  boostFuelPerSecond: number;
  boostSpeedScale: number;
  walkingFuelPerSecond: number;
  standingFuelPerSecond: number;
  /** After running dry, dash and boost are off until fuel is back at this. */
  restartFuel: number;
}

/** Every figure that follows from a build. A scale is 1 when nothing has changed it. */
export interface MechStats extends Maxima, Handling, ShotMods {
  refuelScale: number;
  damageScale: number;
  rateScale: number;
  rangeScale: number;
  blastScale: number;
  knockScale: number;
  /** Of the damage to enemies that are knocked into a wall. */
  slamScale: number;
  impactScale: number;
  /** Of how long its targets reel, and of how long their gauges wait before they drain. */
  reelScale: number;
  holdScale: number;
  droneRateScale: number;
  /** How many times each pull of a trigger fires, and the degrees between them. They share the weapon's damage. */
  barrels: number;
  barrelDegrees: number;
  /** Added to projectiles. Each pierce or bounce gives a chain one more jump. */
  pierce: number;
  bounces: number;
  homing: number;
  magnetMetres: number;
  freeRerolls: number;
}

const LOW_HULL_SHARE = 0.35;

export function isHullLow({ hull }: Frozen<Build>, { hullMax }: Readonly<Maxima>): boolean {
  return hull < hullMax * LOW_HULL_SHARE;
}

/** The whole number to show. Hull rounds up, so that a living mech never shows 0. */
export function shownAmount(build: Frozen<Build>, resource: Resource): number {
  return resource === 'hull' ? Math.ceil(build.hull) : Math.floor(build[resource]);
}

export function stacksOf(build: Frozen<Build>, id: string): number {
  return build.upgrades.find((upgrade) => upgrade.id === id)?.stacks ?? 0;
}

/** The ids of its weapons, its upgrades and its core system. */
export function gearOf({ weapons, upgrades, system }: Frozen<Build>): string[] {
  return [...weapons, ...upgrades].map(({ id }) => id).concat(system);
}

/** 0 for a weapon that is not owned. */
export function levelOf(build: Frozen<Build>, id: string): number {
  return build.weapons.find((weapon) => weapon.id === id)?.level ?? 0;
}

export function isResource(id: string): id is Resource {
  return RESOURCES.some((resource) => resource === id);
}
