import { type Cause, NO_CAUSE, PLAIN_FORCE } from './hit';
import { FRACTION } from './math/scalar';
import type { Vec } from './math/vector';

export type ShotLook =
  | 'tracer'
  | 'pellet'
  | 'laser'
  | 'rocket'
  | 'flame'
  | 'mine'
  | 'flak'
  | 'rail'
  | 'arc'
  | 'seeker'
  | 'punch'
  | 'gravity'
  | 'lance'
  | 'cutter'
  | 'blade'
  | 'harpoon'
  | 'disc'
  | 'needle'
  | 'mend'
  | 'hostile'
  | 'hostileFast';

/** How a kind of shot behaves, apart from its figures. */
export interface ShotKind {
  readonly look: ShotLook;
  readonly radius: number;
  /** Flies over everything to the aim point. */
  readonly lobbed: boolean;
  /** Too fast to draw as an object: its path is announced as `beam` events. */
  readonly beam: boolean;
  readonly ignoresShields: boolean;
  /** It trails a chain back to what fired it. */
  readonly chained: boolean;
  /** Bursts when an enemy comes this close, in metres. */
  readonly fuse: number;
  /** Ticks that a landed shot lies in wait. */
  readonly lingers: number;
  /** The status that it leaves on what it hits, at the strength of its `burn`. */
  readonly inflicts: string | null;
  /** Degrees per second that its path bends, counter-clockwise, and m/s that it gains each second. */
  readonly curve: number;
  readonly acceleration: number;
  /** The ring of shots that it breaks into at the end of its range. */
  readonly splits: { readonly kind: ShotKind; readonly stats: Readonly<ShotStats>; readonly count: number } | null;
}

export function shotKind(look: ShotLook, traits: Partial<ShotKind> = {}): ShotKind {
  return {
    look,
    radius: 0.16,
    lobbed: false,
    beam: false,
    ignoresShields: false,
    chained: false,
    fuse: 0,
    lingers: 0,
    inflicts: null,
    curve: 0,
    acceleration: 0,
    splits: null,
    ...traits,
  };
}

/** A shot's figures. Distances are metres, `speed` and `knock` m/s. */
export interface ShotStats {
  damage: number;
  /** See `Force`. */
  impact: number;
  direct: number;
  speed: number;
  range: number;
  knock: number;
  pierce: number;
  bounces: number;
  blast: number;
  shards: number;
  /** Damage per second to what it sets alight. */
  burn: number;
  /** The most that repeated hits on one target add to its damage. */
  ramp: number;
  /** Degrees per second that it turns toward an enemy. */
  homing: number;
  /** Seconds that it pulls bodies in before it bursts. */
  pull: number;
}

export function shotStats(stats: Partial<ShotStats>): ShotStats {
  return {
    damage: 1,
    impact: (stats.damage ?? 1) * PLAIN_FORCE.impact,
    direct: PLAIN_FORCE.direct,
    speed: 0,
    range: 0,
    knock: 0,
    pierce: 0,
    bounces: 0,
    blast: 0,
    shards: 0,
    burn: 0,
    ramp: 0,
    homing: 0,
    pull: 0,
    ...stats,
  };
}

/** What a mech's upgrades do to the flight of its weapons' shots. Each is 0 when nothing has changed it. */
export interface ShotMods {
  /** Metres added to a shot's radius. */
  girth: number;
  /** How many times over a shot splits in two as it hits, and the share of its damage that each half has. */
  forks: number;
  forkShare: number;
  /** How many times it turns round, and the share of its damage that it then keeps. */
  returns: number;
  returnShare: number;
  /** 1 if it passes through cover and shields. */
  phases: number;
  /** The share of its damage that it gains with each metre. */
  swell: number;
}

export const NO_MODS: Readonly<ShotMods> = { girth: 0, forks: 0, forkShare: 0, returns: 0, returnShare: 0, phases: 0, swell: 0 };
export const MAX_SHOT_RADIUS = 0.55;

const NO_KIND = shotKind('tracer');
const NO_STATS = shotStats({});
const REMEMBERED_HITS = 8;

export class Shot implements Vec {
  x = FRACTION;
  z = FRACTION;
  readonly along: Vec = { x: 0, z: 1 };
  kind = NO_KIND;
  stats: Readonly<ShotStats> = NO_STATS;
  mods = NO_MODS;
  cause = NO_CAUSE;
  /** Whether it flies against the pilot's side. */
  hostile = false;
  damage = FRACTION;
  speed = FRACTION;
  radius = FRACTION;
  flown = FRACTION;
  /** Metres to fly in all, and still to fly. */
  range = FRACTION;
  rangeLeft = FRACTION;
  pierceLeft = 0;
  bouncesLeft = 0;
  forksLeft = 0;
  returnsLeft = 0;
  lingerLeft = 0;
  age = 0;
  spent = false;
  /** The ids of the last few units hit, so that a piercing shot hits each once. */
  private readonly struck: number[] = [];
  private struckCount = 0;

  get fromWeapon(): boolean {
    return this.mods !== NO_MODS;
  }

  /** Makes it a weapon's shot, which its mech's upgrades shape. */
  modify(mods: Readonly<ShotMods>): void {
    this.mods = mods;
    this.radius = Math.min(MAX_SHOT_RADIUS, this.kind.radius + mods.girth);
    this.forksLeft = mods.forks;
    this.returnsLeft = this.kind.lobbed ? 0 : mods.returns;
  }

  remember(unit: number): void {
    this.struck[this.struckCount++ % REMEMBERED_HITS] = unit;
  }

  hasStruck(unit: number): boolean {
    for (let i = Math.min(this.struckCount, REMEMBERED_HITS) - 1; i >= 0; i--) if (this.struck[i] === unit) return true;
    return false;
  }

  forgetHits(): void {
    this.struckCount = 0;
  }

  copy(other: Shot): void {
    this.x = other.x;
    this.z = other.z;
    this.along.x = other.along.x;
    this.along.z = other.along.z;
    this.kind = other.kind;
    this.stats = other.stats;
    this.mods = other.mods;
    this.radius = other.radius;
    this.flown = other.flown;
    this.forksLeft = other.forksLeft;
    this.returnsLeft = other.returnsLeft;
    this.cause = other.cause;
    this.hostile = other.hostile;
    this.damage = other.damage;
    this.speed = other.speed;
    this.range = other.range;
    this.rangeLeft = other.rangeLeft;
    this.pierceLeft = other.pierceLeft;
    this.bouncesLeft = other.bouncesLeft;
    this.lingerLeft = other.lingerLeft;
    this.age = other.age;
    this.spent = other.spent;
    this.struckCount = other.struckCount;
    for (let i = 0; i < Math.min(other.struckCount, REMEMBERED_HITS); i++) this.struck[i] = other.struck[i] as number;
  }
}

/** The first `count` items are in flight; the rest wait to be used again. */
export class ShotPool {
  readonly items: Shot[] = [];
  count = 0;

  at(index: number): Shot {
    return this.items[index] as Shot;
  }

  launch(kind: ShotKind, stats: Readonly<ShotStats>, cause: Cause, hostile: boolean, from: Vec, along: Vec): Shot {
    if (this.count === this.items.length) this.items.push(new Shot());
    const shot = this.at(this.count++);
    shot.x = from.x;
    shot.z = from.z;
    shot.along.x = along.x;
    shot.along.z = along.z;
    shot.kind = kind;
    shot.stats = stats;
    shot.modify(NO_MODS);
    shot.flown = 0;
    shot.cause = cause;
    shot.hostile = hostile;
    shot.damage = stats.damage;
    shot.speed = stats.speed;
    shot.range = stats.range;
    shot.rangeLeft = stats.range;
    shot.pierceLeft = stats.pierce;
    shot.bouncesLeft = stats.bounces;
    shot.lingerLeft = kind.lingers;
    shot.age = 0;
    shot.spent = false;
    shot.forgetHits();
    return shot;
  }

  /** Copies rather than swaps, so that the items stay in the order of their memory: that makes a pass over them much faster. */
  recycleSpent(): void {
    for (let i = this.count - 1; i >= 0; i--) {
      const shot = this.at(i);
      if (shot.spent) shot.copy(this.at(--this.count));
    }
  }
}
