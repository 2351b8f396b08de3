import { FRACTION } from '../../sim/core/math/scalar';
import type { EnemyView } from '../../sim/view';
import type { Solid, Triple } from './solids';

/** Where a machine is and what it is doing. Shares run from 0 to 1; angles are radians. */
export class Pose {
  x = FRACTION;
  y = FRACTION;
  z = FRACTION;
  scale = FRACTION;
  yaw = FRACTION;
  legYaw = FRACTION;
  /** Tips the whole model, for debris. */
  tumble = FRACTION;
  /** Metres walked. */
  stride = FRACTION;
  pace = FRACTION;
  windup = FRACTION;
  recoil = FRACTION;
  damage = FRACTION;
  seconds = FRACTION;
  shielded = false;
  parts: EnemyView['parts'] = [];
  /** Light added to the paint, and to its lamps' brightness. */
  red = FRACTION;
  green = FRACTION;
  blue = FRACTION;
  glow = FRACTION;

  reset(): this {
    this.x = this.y = this.z = this.yaw = this.legYaw = this.tumble = 0;
    this.stride = this.pace = this.windup = this.recoil = this.damage = 0;
    this.red = this.green = this.blue = this.glow = 0;
    this.scale = 1;
    this.shielded = false;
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
  /** 1 or -1, so that copies can move against each other. */
  beat: number;
}

export type Motion = (joint: Joint, pose: Pose) => void;

export interface Part {
  readonly name: string;
  readonly solids: readonly Solid[];
  /** Turns with the legs rather than with the aim. */
  readonly onLegs?: boolean;
  readonly copies?: readonly Joint[];
  readonly motion?: Motion;
  /** The name of the boss's part that it shows. It goes when that is shot off. */
  readonly shows?: string;
  readonly visible?: (pose: Pose) => boolean;
}

export type Model = readonly Part[];

export function joint([x, y, z]: Triple, beat = 1, yawDegrees = 0): Joint {
  return { x, y, z, yaw: (yawDegrees * Math.PI) / 180, pitch: 0, beat };
}

/** A left and a right copy that move against each other. */
export function pair([x, y, z]: Triple, beat = 1): Joint[] {
  return [joint([x, y, z], beat), joint([-x, y, z], -beat)];
}

/** Copies that point outward from a ring. */
export function spokes(count: number, radius: number, height: number, firstDegrees: number): Joint[] {
  return Array.from({ length: count }, (_, i) => {
    const degrees = firstDegrees + (i * 360) / count;
    const radians = (degrees * Math.PI) / 180;
    return joint([Math.sin(radians) * radius, height, Math.cos(radians) * radius], i % 2 ? 1 : -1, degrees);
  });
}

/** A leg that swings from the hip, `rate` radians of its cycle for each metre walked. */
export const step =
  (rate: number, swing: number): Motion =>
  (leg, pose) => {
    leg.pitch = Math.sin(pose.stride * rate) * swing * pose.pace * leg.beat;
    leg.y += Math.max(0, -Math.cos(pose.stride * rate) * leg.beat) * swing * 0.22 * pose.pace;
  };

/** A leg that sweeps sideways, as an insect's does. */
export const scuttle =
  (rate: number): Motion =>
  (leg, pose) => {
    leg.yaw += Math.sin(pose.stride * rate) * 0.4 * pose.pace * leg.beat;
    leg.pitch = -Math.max(0, Math.cos(pose.stride * rate) * leg.beat) * 0.3 * pose.pace;
  };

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

/** A body that bobs as it walks, and crouches and draws back before it leaps. */
export const crouch =
  (metres: number): Motion =>
  (body, pose) => {
    body.y += Math.abs(Math.sin(pose.stride * 2.4)) * 0.05 * pose.pace - pose.windup * metres * 0.4;
    body.z -= pose.windup * metres;
    body.pitch = pose.windup * 0.2 - pose.recoil * 0.08;
  };
