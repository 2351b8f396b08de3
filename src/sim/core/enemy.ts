// These types are written for any world `W`, because the world holds enemies and their behaviour reads the world.
// `world.ts` names them for the real one.

import type { AttackFigures, Lane } from './attack';
import { type Fighter, Machine } from './fighter';
import { seconds } from './math/scalar';
import { expectFractions, sharedShape } from './math/shapes';
import type { Vec } from './math/vector';
import type { Cue, Pattern } from './pattern';
import { NEVER } from './unit';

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

export const PLAIN_TRAITS: EnemyTraits = sharedShape({
  hp: 1,
  speed: 1,
  damageTaken: 1,
  knockTaken: 1,
  haste: 1,
  parts: 0,
  deathBlast: null,
});

export interface PartDefinition {
  readonly hp: number;
  readonly radius: number;
  /** Metres to the right of the body's centre, and ahead of it. */
  readonly at: readonly [number, number];
  /** The parts that shooting it off pays. */
  readonly parts: number;
}

export const CORE = 'core';

export interface AttackIn<W> extends AttackFigures {
  /**
   * The part that it comes from, and that it is lost with. Each part attacks in its own time, and so does the `CORE`,
   * which cannot be shot off. Null is the body.
   */
  readonly from: string | null;
  /** It keeps its own beat, whatever else the boss does or is. */
  readonly signature: boolean;
  readonly pattern: Pattern | null;
  /** Where a contact attack points as its telegraph starts; straight at the target if null. */
  readonly aim: ((world: W, enemy: EnemyIn<W>) => Vec) | null;
  readonly ready: (world: W, enemy: EnemyIn<W>) => boolean;
  readonly onWindup: ((world: W, enemy: EnemyIn<W>) => void) | null;
  /** Runs as the attack starts, and returns what it adds to the `attack` event. */
  readonly release: ((world: W, enemy: EnemyIn<W>, attack: AttackIn<W>) => { count: number } | undefined) | null;
  readonly onWall: ((world: W, enemy: EnemyIn<W>) => void) | null;
  /** The form that it takes once the machine has lost every part. */
  readonly weakened: AttackIn<W> | null;
}

interface PhaseIn<W> {
  /** It lasts until health falls under this share. */
  readonly untilHp: number;
  /** How many attacks may be under way at once, beside a signature one. */
  readonly together?: number;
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
  /** Floor hazards pass under it, and it falls into no pit. */
  readonly flies: boolean;
  /** It is what a room asks the pilot to destroy, and no part of a wave. */
  readonly isGoal: boolean;
  /** The impact that staggers it. It grows as its health does. */
  readonly stability: number;
  /** Damage that a frontal shield stops before it breaks. */
  readonly shield: number;
  /** How many times it can use an attack that spends a charge. */
  readonly charges: number;
  /** Present on types that encounters may use: threat cost, squad size, and the one place that has it, if only one does. */
  readonly recruit: {
    readonly place?: string;
    readonly cost: number;
    readonly squad: number;
    readonly canBeElite: boolean;
  } | null;
  readonly parts: Readonly<Record<string, PartDefinition>>;
  /** A boss's type, and the sector whose gate it holds. */
  readonly bossType: string | null;
  readonly sector: number;
  /** How near its centre a shot must pass. A boss's limbs reach past the body that Havok moves. */
  readonly shotRadius: number;
}

export interface EnemyDefinitionIn<W> extends EnemyFigures {
  readonly phases: readonly PhaseIn<W>[];
  /** Multiples of the base figures, `steps` sectors after the first. */
  readonly growth: (steps: number) => { readonly hp: number; readonly damage: number };
  /** Writes where it wants to go; a vector of length 1 is full speed. */
  readonly steer: (out: Vec, world: W, enemy: EnemyIn<W>) => void;
  /** Runs as it enters each phase after the first. */
  readonly onPhase: ((world: W, enemy: EnemyIn<W>) => void) | null;
  /** The share of damage that reaches it just now. */
  readonly exposure: ((enemy: EnemyIn<W>) => number) | null;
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
  /** What can be shot off it, and those with its core: all that attack beside its body. */
  readonly parts: PartIn<W>[] = [];
  readonly mounts: PartIn<W>[] = [];
  /** The machine that it rides on, or itself. */
  body: EnemyIn<W> = this;
  /** Where it is going while it is under the floor or scattered, and the ticks until it is there. */
  away: { readonly to: Readonly<Vec>; ticksLeft: number } | null = null;
  /** When it or one of its parts last began a wind-up, and when it last came back from being away. */
  windupTick = NEVER;
  returnTick = NEVER;
  /** The radians that a boss's target has run round the outer room without turning back, and lately in each tick. */
  lap = 0;
  lapRate = 0;
  /** Where it wants to go, as its last look decided. */
  readonly wish: Vec = { x: 0, z: 0 };
  seesTarget = false;
  /** Which way it strafes: 1 or -1. */
  side = 1;
  anchor = 0;
  stuckTicks = 0;
  contactReadyTick = 0;
  /** It has left the room whole, or shut down, and so is nobody's kill. */
  withdrawn = false;
  /** Whether its killer's upgrades have seen it fall. */
  claimed = false;
  charges: number;
  /** The parts that it drops as an elite. */
  bounty: number;
  /** Its id, or for a boss its type. */
  readonly kind: string;

  constructor(
    id: number,
    /** The id of its definition. */
    readonly machine: string,
    readonly definition: EnemyDefinitionIn<W>,
    place: Readonly<Vec>,
    readonly elite: string | null,
    readonly traits: EnemyTraits,
    public target: Fighter,
  ) {
    super(id, place, definition.radius, definition.mass, true);
    this.kind = definition.bossType ?? machine;
    this.shotRadius = this.blastRadius = definition.shotRadius;
    this.damageTaken = traits.damageTaken;
    this.knockTaken = traits.knockTaken;
    this.isBoss = definition.boss;
    this.hovers = definition.flies;
    this.timer = definition.boss ? BOSS_ENTRANCE_TICKS : ARRIVAL_TICKS;
    this.charges = definition.charges;
    this.bounty = traits.parts;
    expectFractions(this, ['damageScale', 'lap', 'lapRate']);
  }

  /** Ticks until the attack of this name is ready. */
  cooldownOf(name: string): number {
    for (let i = 0; i < this.attacks.length; i++) if (this.attacks[i]?.name === name) return this.cooldowns[i] as number;
    return 0;
  }
}

/** A piece of a boss that attacks by itself. It rides on its boss, and has no body in Havok. */
export class PartIn<W> extends EnemyIn<W> {
  gone = false;

  constructor(
    id: number,
    readonly name: string,
    readonly piece: PartDefinition,
    boss: EnemyIn<W>,
  ) {
    const { radius } = piece;
    const definition = sharedShape({ ...boss.definition, radius, shotRadius: radius, steer() {} });
    super(id, boss.machine, definition, boss, null, boss.traits, boss.target);
    this.body = boss;
    this.poise = boss.poise;
    this.damageScale = boss.damageScale;
    this.knockTaken = 0;
    this.state = 'move';
  }
}
