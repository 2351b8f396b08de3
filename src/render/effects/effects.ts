import type { Vec } from '../../sim/core/math/vector';
import type { Frame } from '../frame';
import type { Uniforms } from '../materials/uniforms';
import { Chains } from './chains';
import { KINDS } from './kinds';
import { Lights } from './lights';
import { type Chunks, Particles } from './particles';
import { type Spot, under } from './spot';
import { Wrecks } from './wrecks';

/** In blasts. */
const GLARE = { most: 3, perSecond: 6 } as const;

/** Everything that flashes, flies or shakes. It draws from `Math.random`, never from the simulation's streams. */
export class Effects {
  readonly air = new Particles(900);
  /** Scorch marks and debris stay for long, so sparks must not crowd them out. */
  readonly wreckage = new Particles(160);
  /** How hard the picture shakes, from 0 to 1. */
  trauma = 0;
  /** Each side has its own, so that the player's fire cannot mute a blast that hurts. A bare number read by side would be garbage. */
  private readonly glare = { own: { spent: 0 }, hostile: { spent: 0 } };
  readonly wrecks = new Wrecks();
  /** Kept apart, so that a row of crates cannot push out the machines' wrecks. */
  readonly brokenProps = new Wrecks();
  readonly chains = new Chains();
  readonly lights: Lights;

  constructor(uniforms: Uniforms) {
    this.lights = new Lights(uniforms);
  }

  advance(seconds: number): void {
    this.air.now += seconds;
    this.wreckage.now = this.air.now;
    this.trauma = Math.max(0, this.trauma - seconds * 2.6);
    this.glare.own.spent = Math.max(0, this.glare.own.spent - seconds * GLARE.perSecond);
    this.glare.hostile.spent = Math.max(0, this.glare.hostile.spent - seconds * GLARE.perSecond);
  }

  clear(): void {
    this.air.clear();
    this.wreckage.clear();
    this.wrecks.clear();
    this.brokenProps.clear();
    this.chains.clear();
    this.lights.clear();
    this.trauma = 0;
  }

  /** Spends some of the light that a moment may hold, if that much is left. A strong build would white the room out. */
  hasGlareFor(amount: number, side: 'own' | 'hostile' = 'own'): boolean {
    const glare = this.glare[side];
    if (glare.spent + amount > GLARE.most) return false;
    glare.spent += amount;
    return true;
  }

  shake(strength: number): void {
    this.trauma = Math.max(this.trauma, strength);
  }

  light(place: Vec, color: number, radius: number, life: number, strength: number): void {
    this.lights.flash(this.air.now, place, color, radius, life, strength);
  }

  /** A fireball about `radius` metres across, now or a little later. */
  blaze(place: Spot, radius: number, delaySeconds = 0): void {
    const { air } = this;
    const size = Math.sqrt(radius);
    air.burst(KINDS.smoke, place, 2 + radius, size, delaySeconds);
    air.burst(KINDS.fireball, place, 3 + radius * 2, size, delaySeconds);
    air.burst(KINDS.flash, under(place), 1, radius * 1.2, delaySeconds);
    air.burst(KINDS.spark, place, 4 + radius * 3, size, delaySeconds);
    if (delaySeconds === 0) this.light(place, 0xff9a3a, radius * 2 + 2.5, 0.35, 14);
  }

  explosion(place: Spot, radius: number, delaySeconds = 0): void {
    this.blaze(place, radius, delaySeconds);
    this.air.burst(KINDS.shock, under(place), 1, radius, delaySeconds);
  }

  wreck(place: Spot, radius: number, chunks: number, delaySeconds = 0): void {
    this.wreckage.burst(KINDS.scorch, under(place), 1, radius * 2.2, delaySeconds);
    this.wreckage.burst(KINDS.debris, place, chunks, Math.sqrt(radius * 1.6), delaySeconds);
  }

  draw(frame: Frame, chunks: Chunks): void {
    this.wreckage.draw(frame, chunks);
    this.chains.draw(frame);
    this.air.draw(frame, chunks);
    this.wrecks.draw(frame);
    this.brokenProps.draw(frame);
  }
}
