import { clamp, DEGREES, TICK_SECONDS } from './math/scalar';
import { length, rotate, type Vec } from './math/vector';
import type { Room } from './room';

export type TelegraphLabel =
  | 'LOCK-ON'
  | 'CHARGE'
  | 'DEPLOY'
  | 'BUMP'
  | 'AIM'
  | 'LUNGE'
  | 'FUSE'
  | 'SHELL'
  | 'SHOCKWAVE'
  | 'MEND'
  | 'RING'
  | 'SALVO'
  | 'SPIRAL'
  | 'BEAM'
  | 'OVERLOAD'
  | 'BURROW'
  | 'BUILD'
  | 'SLASH'
  | 'HAZARD';

/**
 * What a wind-up shows, in metres.
 * - `line`: a lane as wide as the body, along its facing
 * - `laser`: the line of its shots, along its facing
 * - `fan`: the wedge or the whole circle that its shots or beams will cross, with a spoke for each of the first
 * - `reticle`: a sight on its target, for shots that follow the target as it moves
 * - `circle`: the floor round it
 * - `puff`: a sign on the body, for an attack that does no harm there
 */
interface Mark {
  readonly shape: 'line' | 'laser' | 'fan' | 'circle' | 'reticle' | 'puff';
  /** The bright length of a line, a laser or a spoke, and the radius of the rest. */
  readonly size: number;
}

/** One attack: a telegraphed wind-up, the attack itself, then a pause. Durations are ticks. */
export interface AttackFigures {
  readonly name: string;
  readonly label: TelegraphLabel;
  readonly mark: Mark;
  /** How far past the body's edge it can hurt. A line or laser is marked faintly from its `size` to here. */
  readonly reach: number;
  readonly damage: number;
  readonly windup: number;
  /** The last ticks of the wind-up, during which the aim is fixed. */
  readonly lock: number;
  /** An attack with a pattern lasts as long as the pattern does. */
  readonly duration: number;
  readonly recovery: number;
  /** From the end of the attack until its next wind-up can start. */
  readonly cooldown: number;
  /** Whether the enemy keeps moving throughout. */
  readonly mobile: boolean;
  /** How far to either side of the facing its shots or beams can go, and where the first ones do. Degrees. */
  readonly arc: number;
  readonly spokes: readonly number[];
  /** Beams, evenly round the attacker, that start `startDegrees` from its facing and turn for the attack's duration. */
  readonly beams: { readonly count: number; readonly startDegrees: number; readonly degreesPerSecond: number } | null;
  /** What a player should do about it. */
  readonly answer: 'walk' | 'dash' | 'hide' | 'stagger';
  /** The part of it that leaves the attacker open to impact, if any. */
  readonly opens: 'windup' | 'recovery' | null;
  /** Present when the body is the weapon: it travels at `speed`, and touching a foe hurts. */
  readonly contact: { readonly speed: number; readonly knock: number } | null;
}

export const BEAM_HALF_WIDTH = 0.25;

/** Writes the direction of one of an attack's beams, `ticks` after its release. */
export function beamAlong(
  out: Vec,
  facing: Readonly<Vec>,
  beams: NonNullable<AttackFigures['beams']>,
  index: number,
  ticks: number,
): Vec {
  const degrees = beams.startDegrees + (index * 360) / beams.count + beams.degreesPerSecond * ticks * TICK_SECONDS;
  return rotate(out, facing, degrees * DEGREES);
}

/** The strip of floor that a contact attack has marked. */
export interface Lane extends Vec {
  readonly along: Vec;
  length: number;
  halfWidth: number;
}

export function isInLane(lane: Readonly<Lane>, body: Readonly<Vec> & { readonly radius: number }): boolean {
  const x = body.x - lane.x;
  const z = body.z - lane.z;
  const ahead = x * lane.along.x + z * lane.along.z;
  const aside = x * lane.along.z - z * lane.along.x;
  return length(ahead - clamp(ahead, 0, lane.length), aside - clamp(aside, -lane.halfWidth, lane.halfWidth)) < body.radius;
}

/** How far a line or laser runs from the attacker's centre: its whole reach, or up to the first wall. */
export function markedLength(
  room: Room,
  attacker: Readonly<Vec> & { readonly facing: Readonly<Vec>; readonly radius: number },
  { contact, reach }: AttackFigures,
): number {
  return (contact ? room.walls : room.cover).trace(attacker, attacker.facing, attacker.radius + reach);
}
