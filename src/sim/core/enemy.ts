// These types are written for any world `W`, because the world holds enemies and their behaviour reads the world.
// `world.ts` names them for the real one.

import type { AttackFigures, Lane } from './attack';
import { type Fighter, Machine } from './fighter';
import { seconds } from './math/scalar';
import type { Vec } from './math/vector';
import type { Cue, Pattern } from './pattern';

export type EnemyState = 'arriving' | 'move' | 'windup' | 'attack' | 'recover' | 'stunned';

export const BOSS_ENTRANCE_TICKS = seconds(2);
export const ARRIVAL_TICKS = seconds(0.3);

export interface EnemyTraits {
  readonly hp: number;
  readonly speed: number;
  readonly damageTaken: number;
  readonly knockTaken: number;
  /** How fast cooldowns run. Telegraphs never shorten. */
  readonly haste: number;
  /** The parts that it drops. */
  readonly parts: number;
  /** A marked blast where it falls. */
  readonly deathBlast: {
    readonly radius: number;
    readonly damage: number;
    readonly knock: number;
    readonly ticks: number;
  } | null;
}

export const PLAIN_TRAITS: EnemyTraits = { hp: 1, speed: 1, damageTaken: 1, knockTaken: 1, haste: 1, parts: 0, deathBlast: null };

export interface PartDefinition {
  readonly hp: number;
  readonly radius: number;
  /** Metres to the right of the body's centre, and ahead of it. */
  readonly at: readonly [number, number];
  /** The parts that shooting it off pays. */
  readonly parts: number;
}

/** A piece of a boss that can be shot off. It rides on its boss, and has no body in Havok. */
export class Part extends Machine {
  gone = false;

  constructor(
    id: number,
    readonly name: string,
    readonly definition: PartDefinition,
    place: Readonly<Vec>,
  ) {
    super(id, place, definition.radius, 1, true);
    this.knockTaken = 0;
    this.isBoss = true;
  }
}

export interface AttackIn<W> extends AttackFigures {
  /** The part that it comes from, and that it is lost with. */
  readonly from: string | null;
  readonly pattern: Pattern | null;
  /** Where a contact attack points as its telegraph starts; straight at the target if null. */
  readonly aim: ((world: W, enemy: EnemyIn<W>) => Vec) | null;
  readonly ready: (world: W, enemy: EnemyIn<W>) => boolean;
  /** Runs as the attack starts, and returns what it adds to the `attack` event. */
  readonly release: ((world: W, enemy: EnemyIn<W>, attack: AttackIn<W>) => { count: number } | undefined) | null;
  readonly onWall: ((world: W, enemy: EnemyIn<W>) => void) | null;
}

interface PhaseIn<W> {
  /** It lasts until health falls under this share. */
  readonly untilHp: number;
  /** In order of preference. Attacks of one name share a cooldown from phase to phase. */
  readonly attacks: readonly AttackIn<W>[];
}

export interface EnemyFigures {
  readonly hp: number;
  /** m/s */
  readonly speed: number;
  readonly radius: number;
  readonly mass: number;
  /** Radians per second. */
  readonly turnRate: number;
  readonly boss: boolean;
  /** The impact that staggers it. It grows as its health does. */
  readonly stability: number;
  /** Damage that a frontal shield stops before it breaks. */
  readonly shield: number;
  /** How many times it can use an attack that spends a charge. */
  readonly charges: number;
  /** Present on types that encounters may use: the first room counted from the run's start, threat cost, and squad size. */
  readonly recruit: {
    readonly firstRoom: number;
    readonly cost: number;
    readonly squad: number;
    readonly canBeElite: boolean;
  } | null;
  readonly parts: Readonly<Record<string, PartDefinition>>;
}

export interface EnemyDefinitionIn<W> extends EnemyFigures {
  readonly phases: readonly PhaseIn<W>[];
  /** Multiples of the base figures, `steps` sectors after the first. */
  readonly growth: (steps: number) => { readonly hp: number; readonly damage: number };
  /** Writes where it wants to go; a vector of length 1 is full speed. */
  readonly steer: (out: Vec, world: W, enemy: EnemyIn<W>) => void;
  readonly onDeath: ((world: W, enemy: EnemyIn<W>) => void) | null;
}

/** An enemy, drone or boss. */
export class EnemyIn<W> extends Machine {
  damageScale = 1;
  state: EnemyState = 'arriving';
  /** Ticks left in the current state. */
  timer: number;
  /** The index of its phase. */
  phase = 0;
  /** The attacks of its phase, and the ticks until each is ready. */
  attacks: readonly AttackIn<W>[] = [];
  cooldowns: number[] = [];
  attack: AttackIn<W> | null = null;
  /** The salvos still to come in this attack, and its age in ticks. */
  cues: Cue[] = [];
  attackTick = 0;
  readonly lane: Lane = { x: 0, z: 0, along: { x: 0, z: 1 }, length: 0, halfWidth: 0 };
  readonly parts: Part[] = [];
  /** Where it wants to go, as its last look decided. */
  readonly wish: Vec = { x: 0, z: 0 };
  seesTarget = false;
  /** Which way it strafes: 1 or -1. */
  side = 1;
  anchor = 0;
  stuckTicks = 0;
  contactReadyTick = 0;
  /** Whether its killer's upgrades have seen it fall. */
  claimed = false;
  charges: number;

  constructor(
    id: number,
    readonly kind: string,
    readonly definition: EnemyDefinitionIn<W>,
    place: Readonly<Vec>,
    readonly elite: string | null,
    readonly traits: EnemyTraits,
    public target: Fighter,
  ) {
    super(id, place, definition.radius, definition.mass, true);
    this.damageTaken = traits.damageTaken;
    this.knockTaken = traits.knockTaken;
    this.isBoss = definition.boss;
    this.timer = definition.boss ? BOSS_ENTRANCE_TICKS : ARRIVAL_TICKS;
    this.charges = definition.charges;
  }

  /** Ticks until the attack of this name is ready. */
  cooldownOf(name: string): number {
    for (let i = 0; i < this.attacks.length; i++) if (this.attacks[i]?.name === name) return this.cooldowns[i] as number;
    return 0;
  }
}
