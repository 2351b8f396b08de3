import { DEGREES, FRACTION } from '../../sim/core/math/scalar';
import type { EnemyView } from '../../sim/view';
import type { Solid, Triple } from './solids';

/** The colours that replace a mech's plate, trim and lamps. 0 leaves one as it is. */
export type Livery = readonly [plate: number, trim: number, lamps: number];
export const NO_LIVERY: Livery = [0, 0, 0];

/** How far a tail swings to either side, in radians. */
export const TAIL_SWAY = 0.12;

/** Where a machine is and what it is doing. Shares run from 0 to 1; angles are radians. */
export class Pose {
  x = FRACTION;
  y = FRACTION;
  z = FRACTION;
  scale = FRACTION;
  yaw = FRACTION;
  legYaw = FRACTION;
  /** How far the body tips toward the east and the north. */
  leanX = FRACTION;
  leanZ = FRACTION;
  /** Tips the whole model, for debris. */
  tumble = FRACTION;
  /** Metres walked. */
  stride = FRACTION;
  pace = FRACTION;
  windup = FRACTION;
  recoil = FRACTION;
  thrust = FRACTION;
  damage = FRACTION;
  /** How far it has gone under the floor, or scattered. */
  away = FRACTION;
  /** For a boss, how far behind its centre the next wall is within `TAIL_SWAY`, in the model's own units. */
  wallBehind = Infinity;
  seconds = FRACTION;
  /** For a weapon, where it is carried: 0 is the hand. */
  mount = 0;
  /** For a mech, how many upgrades of each family it has. */
  hardware: readonly number[] = [];
  livery = NO_LIVERY;
  shielded = false;
  parts: EnemyView['parts'] = [];
  /** For each leg, where its foot is in the room: x, height and z. Without it the feet stand at rest. */
  feet: Float32Array | null = null;
  /** Light added to the paint, and to its lamps' brightness. */
  red = FRACTION;
  green = FRACTION;
  blue = FRACTION;
  glow = FRACTION;
  /** How burnt the paint is. At 1 the lamps are out. */
  burn = FRACTION;

  reset(): this {
    this.x = this.y = this.z = this.yaw = this.legYaw = this.tumble = this.leanX = this.leanZ = 0;
    this.stride = this.pace = this.windup = this.recoil = this.thrust = this.damage = this.away = 0;
    this.red = this.green = this.blue = this.glow = this.burn = 0;
    this.scale = 1;
    this.wallBehind = Infinity;
    this.mount = 0;
    this.livery = NO_LIVERY;
    this.shielded = false;
    this.feet = null;
    return this;
  }
}

/** Where one copy of a part sits on its mount. A motion changes it for the moment. */
export interface Joint {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
  /** Its size; 0 hides it. */
  size: number;
  /** 1 or -1, so that copies can move against each other. */
  beat: number;
}

export type Motion = (joint: Joint, pose: Pose) => void;

interface Part {
  readonly solids: readonly Solid[];
  /** Turns with the legs rather than with the aim, and does not lean. */
  readonly onLegs?: boolean;
  /** A copy on the left side is the mirror image. */
  readonly copies?: readonly Joint[];
  readonly motion?: Motion;
  /** The name of the boss's part that it shows. It goes when that is shot off. */
  readonly shows?: string;
}

/** Legs whose feet stay where they are put down. Each limb hangs from its joint along -y, with its knee toward +z. */
export interface Legs {
  /** The right side's. The left side's mirror them and step against them. */
  readonly stance: readonly { readonly hip: Triple; readonly foot: readonly [x: number, z: number] }[];
  readonly knees: 'forward' | 'back' | 'up';
  readonly thigh: { readonly length: number; readonly solids: readonly Solid[] };
  readonly shin: { readonly length: number; readonly solids: readonly Solid[] };
  /** It stands on the floor, with its ankle this high. */
  readonly foot?: { readonly ankle: number; readonly solids: readonly Solid[] };
  /** Metres that a foot travels under the body in one step. */
  readonly step: number;
}

export interface Model {
  /** The first is the body, which stays where it fell when the rest fly off. */
  readonly parts: readonly Part[];
  readonly legs?: Legs;
}

export function still(...solids: readonly Solid[][]): Model {
  return { parts: [{ solids: solids.flat() }] };
}

/** A still model that breaks into each of its pieces. */
export function breakable(...solids: readonly Solid[][]): Model {
  return { parts: solids.flat().map((solid) => ({ solids: [solid] })) };
}

export function joint([x, y, z]: Triple, beat = 1, yawDegrees = 0): Joint {
  return { x, y, z, yaw: yawDegrees * DEGREES, pitch: 0, size: 1, beat };
}

/** A right and a left copy that move against each other. */
export function pair([x, y, z]: Triple, beat = 1): Joint[] {
  return [joint([x, y, z], beat), joint([-x, y, z], -beat)];
}

/** Copies that point outward from a ring. */
export function spokes(count: number, radius: number, height: number, firstDegrees: number): Joint[] {
  return Array.from({ length: count }, (_, i) => {
    const degrees = firstDegrees + (i * 360) / count;
    return joint([Math.sin(degrees * DEGREES) * radius, height, Math.cos(degrees * DEGREES) * radius], i % 2 ? 1 : -1, degrees);
  });
}

export const roll =
  (radius: number): Motion =>
  (wheel, pose) => {
    wheel.pitch = pose.stride / radius;
  };

export const spin =
  (radiansPerSecond: number): Motion =>
  (rotor, pose) => {
    rotor.yaw += pose.seconds * radiansPerSecond * rotor.beat;
  };

/** A gun that slides out as it winds up and kicks back as it fires. */
export const kick =
  (metres: number): Motion =>
  (gun, pose) => {
    gun.z += (pose.windup * 0.5 - pose.recoil) * metres;
  };

/** A body that crouches and draws back before it leaps. */
export const crouch =
  (metres: number): Motion =>
  (body, pose) => {
    body.y -= pose.windup * metres * 0.4;
    body.z -= pose.windup * metres;
    body.pitch += pose.windup * 0.12 - pose.recoil * 0.06;
  };

/** Something that flies, and bobs by `metres` as it does. */
export const hover =
  (metres: number, motion?: Motion): Motion =>
  (part, pose) => {
    motion?.(part, pose);
    part.y += Math.sin((pose.seconds * 0.7) / Math.sqrt(metres)) * metres;
  };

/** A jet of flame, as long as the thrust is strong, from `idle` up. */
export const jet =
  (idle: number): Motion =>
  (flame, pose) => {
    flame.size = Math.max(idle, pose.thrust) * (1 + 0.12 * Math.sin(pose.seconds * 53 + flame.beat));
  };

/** Armor that is blown off once the machine has taken this share of damage. */
export const untilDamage =
  (share: number, motion?: Motion): Motion =>
  (plate, pose) => {
    motion?.(plate, pose);
    if (pose.damage >= share) plate.size = 0;
  };
