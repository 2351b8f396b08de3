// These types are written for any world `W`, because the world holds upgrades and their hooks change the world.
// `world.ts` names them for the real one.

import type { MechStats } from './build';
import type { EventHandlers } from './events';
import type { Fighter } from './fighter';
import type { Cause, Strike } from './hit';
import type { Mech } from './mech';
import type { Shot } from './shot';
import type { Tag } from './weapon';

export interface Hit extends Strike {
  target: Fighter;
}

/** What each hook is given first. They are listed in the order in which they come in a tick. */
export interface HookSubjects {
  /** The mech has entered a room, or has just taken this upgrade. */
  entered: null;
  /** A dash has run into a foe, for the first time in that dash. */
  dashedInto: Fighter;
  /** A weapon is about to fire. */
  aiming: { rateScale: number; damageScale: number };
  /** The trigger is held. `fired` is whether the weapon in hand went off on this tick. */
  triggered: { readonly fired: boolean };
  /** A dash has passed through a foe's shot. */
  dashedThrough: Shot;
  /** The mech's hit is about to land. */
  dealing: Hit;
  /** A hit is about to land on the mech. */
  taking: Hit;
  /** A hit has taken the mech's last hull. */
  falling: { readonly hullBefore: number };
  /** The mech's hit has landed. */
  dealt: Readonly<Hit>;
  /** The room's fight is won. */
  cleared: null;
}

export type HookName = keyof HookSubjects;
type Numbers = Record<string, number>;

/** One upgrade on one mech: what each of its hooks is given second. */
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
}

export interface UpgradeFigures {
  /** Room cards, or core talents from MECH OVERCLOCK. */
  readonly tier: 'room' | 'talent';
  /** What one stack adds to its amount. It is `{n}` in its text. */
  readonly perStack: number;
  readonly unit: 'percent' | 'number';
  readonly maxStacks: number;
  /** What it brings to a build, and what it profits from. */
  readonly gives?: readonly Tag[];
  readonly likes?: readonly Tag[];
  /** It would do nothing without this, so it is not offered. */
  readonly needs?: Tag;
}

export interface UpgradeDefinitionIn<W, Figures = Numbers, Memory = Numbers> extends UpgradeFigures {
  /** The figures that stacks do not change. Its text can name each one. */
  readonly figures?: Figures;
  /** Its own state, as it starts. */
  readonly memory?: Memory;
  /** Hooks of a lower order run first; the default is 0. */
  readonly order?: number;
  readonly stats?: (stats: MechStats, amount: number) => void;
  readonly hooks?: { readonly [H in HookName]?: (subject: HookSubjects[H], held: HeldIn<W, Figures, Memory>) => void };
  /** These two run at the end of the tick. `on` hears the mech's own events. */
  readonly everyTick?: (held: HeldIn<W, Figures, Memory>) => void;
  readonly on?: EventHandlers<HeldIn<W, Figures, Memory>>;
}
