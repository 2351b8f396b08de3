import type { Vec } from '../math/vector';
import type { World } from '../run/world';
import type { Enemy } from './enemy';

export const ATTACK_NAMES = ['volley', 'dash', 'bump', 'deploy', 'shot', 'lunge', 'blast', 'shell', 'shockwave', 'mend'] as const;
export type AttackName = (typeof ATTACK_NAMES)[number];
export type TelegraphLabel = 'LOCK-ON' | 'CHARGE' | 'DEPLOY' | 'BUMP' | 'AIM' | 'LUNGE' | 'FUSE' | 'SHELL' | 'SHOCKWAVE' | 'MEND';

/** What a wind-up shows on the floor, in metres. Lines and lasers run along the enemy's facing. */
export interface Mark {
  readonly shape: 'line' | 'laser' | 'circle' | 'reticle' | 'puff';
  /** A line's length, or a circle's radius. */
  readonly size: number;
}

type Act = (world: World, enemy: Enemy) => void;

/** One attack: a telegraphed wind-up, the attack itself, then a pause. Durations are ticks. */
export interface Attack {
  readonly name: AttackName;
  readonly label: TelegraphLabel;
  readonly mark: Mark;
  readonly damage: number;
  readonly windup: number;
  /** The last ticks of the wind-up, during which the aim is fixed. */
  readonly lock: number;
  readonly duration: number;
  readonly recovery: number;
  /** From the end of the attack until its next wind-up can start. */
  readonly cooldown: number;
  /** Whether the enemy keeps moving throughout. */
  readonly mobile: boolean;
  /** Present when the body is the weapon: it travels at `speed`, and touching the player hurts. */
  readonly contact: { readonly speed: number; readonly knock: number } | null;
  /** Where a contact attack points as its telegraph starts; straight at the player if null. */
  readonly aim: ((world: World, enemy: Enemy) => Vec) | null;
  readonly ready: (world: World, enemy: Enemy) => boolean;
  /** Runs as the attack starts, and returns how many shots or drones it brings. */
  readonly release: ((world: World, enemy: Enemy, attack: Attack) => number) | null;
  readonly during: ((world: World, enemy: Enemy, attack: Attack) => void) | null;
  readonly onWall: Act | null;
}

type RequiredAttackFields = 'name' | 'label' | 'mark' | 'damage' | 'windup' | 'cooldown' | 'ready';

export function defineAttack(fields: Pick<Attack, RequiredAttackFields> & Partial<Attack>): Attack {
  return {
    lock: fields.windup,
    duration: 0,
    recovery: 0,
    mobile: false,
    contact: null,
    aim: null,
    release: null,
    during: null,
    onWall: null,
    ...fields,
  };
}

export interface EnemyDefinition {
  readonly hp: number;
  /** m/s */
  readonly speed: number;
  readonly radius: number;
  readonly mass: number;
  /** Radians per second. */
  readonly turnRate: number;
  /** Writes where it wants to go; a vector of length 1 is full speed. */
  readonly steer: (out: Vec, world: World, enemy: Enemy) => void;
  /** In order of preference. */
  readonly attacks: readonly Attack[];
  /** Present on types that encounters may use: the first room counted from the run's start, threat cost, and squad size. */
  readonly recruit?: { readonly firstRoom: number; readonly cost: number; readonly squad: number; readonly canBeElite: boolean };
  readonly boss?: true;
  /** Damage that a frontal shield stops before it breaks. */
  readonly shield?: number;
  /** How many times it can mend. */
  readonly charges?: number;
  readonly onDeath?: Act;
}
