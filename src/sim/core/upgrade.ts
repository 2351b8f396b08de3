// These types are written for any world `W`, because the world holds upgrades and their hooks change the world.
// `world.ts` names them for the real one.

import type { MechStats } from './build';
import type { EventHandlers } from './events';
import { type Fighter, Machine } from './fighter';
import type { Blast, Cause, Force, Strike } from './hit';
import type { Vec } from './math/vector';
import type { Mech } from './mech';
import type { Shot } from './shot';
import type { Tag } from './weapon';

export interface Hit extends Strike {
  target: Fighter;
  force: Force;
  /** Whether a weapon dealt it, rather than an upgrade or the room. */
  byWeapon: boolean;
  /** Whether it gets its force's bonus against a target that reels. */
  direct: boolean;
}

/** What each hook is given first. They are listed in the order in which they come in a tick. */
export interface HookSubjects {
  /** The mech has entered a room, or has just taken this upgrade. */
  entered: null;
  /** A dash has run into a foe, for the first time in that dash. */
  dashedInto: Fighter;
  /** A weapon is about to fire. */
  aiming: { rateScale: number };
  /** The trigger is held. `share` is of the damage with which the weapon in hand went off on this tick: 0 if it did not. */
  triggered: { readonly share: number };
  /** A dash has passed through a foe's shot. */
  dashedThrough: Shot;
  /** One of its drones has stopped a foe's shot. */
  intercepted: Shot;
  /** One of its weapons' shots has bounced off a wall. */
  bounced: Shot;
  /** One of its blasts has gone off. */
  blasted: { readonly centre: Readonly<Vec>; readonly blast: Blast; readonly cause: Cause };
  /** The mech's hit is about to land. */
  dealing: Hit;
  /** A hit is about to land on the mech. */
  taking: Hit;
  /** A hit has taken the mech's last hull. */
  falling: { readonly hullBefore: number };
  /** The mech's hit has landed. */
  dealt: Readonly<Hit>;
  /** The mech has staggered a foe. */
  staggered: Fighter;
  /** A foe that it has killed is about to leave the room. */
  killed: Fighter;
  /** The room's fight is won. */
  cleared: null;
}

export type HookName = keyof HookSubjects;
type Numbers = Record<string, number>;

/** One upgrade, synergy or core system on one mech: what each of its hooks is given second. */
export interface HeldIn<W, Figures = Numbers, Memory = Numbers> {
  readonly world: W;
  readonly mech: Mech;
  /** `perStack` times the stacks. */
  readonly amount: number;
  readonly figures: Readonly<Figures>;
  /** Saved with the run. */
  readonly memory: Memory;
  /** Credits harm to this upgrade and this mech. */
  readonly cause: Cause;
  /** A timer and a count for its own use. Both start at 0 in each room. */
  readyTick: number;
  count: number;
  /** The tick at which it can next fire each slot's weapon, with its fraction. */
  readonly slotTicks: number[];
}

export const FAMILIES = ['fire', 'shock', 'impact', 'drones', 'dash', 'shot', 'armor', 'salvage'] as const;
export type Family = (typeof FAMILIES)[number];
/** A `prototype` has a price, which its card states. */
export type UpgradeRarity = 'common' | 'uncommon' | 'rare' | 'prototype';

export interface UpgradeFigures {
  /** Room cards, or core talents from MECH OVERCLOCK. */
  readonly tier: 'room' | 'talent';
  readonly family: Family;
  readonly rarity: UpgradeRarity;
  /** What one stack adds to its amount. It is `{n}` in its text. */
  readonly perStack: number;
  /** A `wait` is the seconds or rooms that pass before it acts. */
  readonly unit: 'percent' | 'number' | 'wait';
  readonly maxStacks: number;
  /** What it brings to a build, and what it profits from. */
  readonly gives?: readonly Tag[];
  readonly likes?: readonly Tag[];
  /** It would do nothing without this, so it is not offered. */
  readonly needs?: Tag;
}

/** What an upgrade, a synergy or a core system does. */
export interface EffectIn<W, Figures = Numbers, Memory = Numbers> {
  /** The figures that stacks do not change. Its text can name each one. */
  readonly figures?: Figures;
  /** Its own state, as it starts. */
  readonly memory?: Memory;
  /** Hooks of a lower order run first; the default is 0. */
  readonly order?: number;
  readonly stats?: (stats: MechStats, amount: number, figures: Readonly<Figures>) => void;
  /** The drones that fly with the mech for as long as it holds this. */
  readonly escorts?: readonly CompanionDefinitionIn<W, Figures>[];
  readonly hooks?: { readonly [H in HookName]?: (subject: HookSubjects[H], held: HeldIn<W, Figures, Memory>) => void };
  /** These two run at the end of the tick. `on` hears the mech's own events. */
  readonly everyTick?: (held: HeldIn<W, Figures, Memory>) => void;
  readonly on?: EventHandlers<HeldIn<W, Figures, Memory>>;
}

export type CompanionLook = 'gun' | 'saw' | 'plate' | 'mortar' | 'spotter' | 'mimic' | 'sentry' | 'decoy' | 'orb';

/** Something that fights for a mech, and cannot be hit. */
export interface CompanionDefinitionIn<W, Figures = Numbers> {
  readonly look: CompanionLook;
  /** Present if it circles the mech; otherwise it stays where it was put. */
  readonly orbit?: { readonly metres: number; readonly turnsPerSecond: number };
  /** Enemies attack it in the mech's place. */
  readonly lures?: true;
  /** Runs on each tick that it is ready, and returns the seconds until it is ready again. */
  readonly act?: (self: CompanionIn<W>, held: HeldIn<W, Figures>) => number;
}

export class CompanionIn<W> extends Machine {
  readyTick = 0;

  constructor(
    id: number,
    place: Readonly<Vec>,
    readonly definition: CompanionDefinitionIn<W>,
    readonly held: HeldIn<W>,
    /** Infinity for an escort. */
    public ticksLeft: number,
  ) {
    super(id, place, 0.5, 1, held.mech.hostile);
  }
}

export interface SynergyFigures {
  /** The weapons, upgrades and core systems that form it when held together. */
  readonly needs: readonly string[];
}

export interface SystemFigures {
  /** The damage that fills it in the first sector. */
  readonly cost: number;
}

export interface SystemIn<W, Figures = Numbers> extends SystemFigures, EffectIn<W, Figures> {
  readonly activate: (held: HeldIn<W, Figures>) => void;
}
