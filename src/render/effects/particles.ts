import { FRACTION } from '../../sim/core/math/scalar';
import { distance, type Vec } from '../../sim/core/math/vector';
import type { Frame } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { DROP_METRES, hasFloorAt } from '../room/floor';
import type { SpriteStyle } from '../sprites';
import { type Spot, under } from './spot';

export type Chunks = Readonly<Record<'debris' | 'casing', Rig>>;

/** How a kind of particle lives. Speeds are m/s, and each particle takes a random share of them. */
export interface ParticleKind {
  /** A flat shape, or the name of a small model. */
  readonly style: SpriteStyle | keyof Chunks;
  readonly life: number;
  readonly radius: number;
  /** Its last radius as a multiple of its first. */
  readonly growth: number;
  /** Its length as a multiple of its width. */
  readonly stretch: number;
  readonly speed: number;
  readonly lift: number;
  readonly gravity: number;
  readonly height: number;
  readonly alpha: number;
  /** Lies on the floor, under everything. */
  readonly decal: boolean;
}

export function particleKind(style: ParticleKind['style'], fields: Partial<ParticleKind>): ParticleKind {
  return {
    style,
    life: 0.3,
    radius: 1,
    growth: 1,
    stretch: 1,
    speed: 0,
    lift: 0,
    gravity: 0,
    height: 1,
    alpha: 1,
    decal: false,
    ...fields,
  };
}

class Particle {
  kind: ParticleKind | null = null;
  born = FRACTION;
  life = FRACTION;
  x = FRACTION;
  y = FRACTION;
  z = FRACTION;
  alongX = FRACTION;
  alongZ = FRACTION;
  speed = FRACTION;
  lift = FRACTION;
  halfWidth = FRACTION;
  halfLength = FRACTION;
}

const DRAG = 4;
const pose = new Pose();
const origin = { x: FRACTION, y: FRACTION, z: FRACTION };
const rest: Vec = { x: FRACTION, z: FRACTION };
/** Drawn once, because each call of `Math.random` makes garbage. A particle takes four, and the length is odd, so that no pattern repeats soon. */
const NOISE = Float32Array.from({ length: 4093 }, Math.random);
const HEADINGS_X = NOISE.map((turns) => Math.sin(turns * 2 * Math.PI));
const HEADINGS_Z = NOISE.map((turns) => Math.cos(turns * 2 * Math.PI));
let noiseIndex = 0;

/** The share of its life at which reduced motion holds a particle: a chunk at rest, a ring at its reach, and any other in flight. */
function heldShareOf({ style, speed, growth }: ParticleKind): number {
  return typeof style === 'string' || (speed === 0 && growth > 1) ? 1 : 0.4;
}

/** A fixed ring of particles: the oldest makes way. Each one's place follows from its age, so none needs stepping. */
export class Particles {
  /** The effects' clock, in seconds. */
  now = FRACTION;
  /** The share of each burst to emit. */
  density = 1;
  private readonly ring: Particle[];
  /** 1 for each that has not yet been seen to end, so that drawing need not look at the rest. */
  private readonly alive: Uint8Array;
  private cursor = 0;

  constructor(capacity: number) {
    this.ring = Array.from({ length: capacity }, () => new Particle());
    this.alive = new Uint8Array(capacity);
  }

  clear(): void {
    this.alive.fill(0);
  }

  /** Adds one particle with a random heading; the caller may change it. */
  emit(kind: ParticleKind, place: Spot, size = 1): Particle {
    origin.x = place.x;
    origin.y = place.top ?? kind.height;
    origin.z = place.z;
    return this.emitAtOrigin(kind, size);
  }

  private emitAtOrigin(kind: ParticleKind, size: number): Particle {
    const particle = this.ring[this.cursor] as Particle;
    this.alive[this.cursor] = 1;
    this.cursor = (this.cursor + 1) % this.ring.length;
    noiseIndex = (noiseIndex + 4) % (NOISE.length - 4);
    const variety = kind.speed > 0 ? 0.6 + (NOISE[noiseIndex + 1] as number) * 0.7 : 1;
    particle.kind = kind;
    particle.born = this.now;
    particle.life = kind.life * variety;
    particle.x = origin.x;
    particle.y = origin.y;
    particle.z = origin.z;
    particle.alongX = HEADINGS_X[noiseIndex] as number;
    particle.alongZ = HEADINGS_Z[noiseIndex] as number;
    particle.speed = kind.speed * (0.3 + (NOISE[noiseIndex + 2] as number) * 0.7) * size;
    particle.lift = kind.lift * (0.3 + (NOISE[noiseIndex + 3] as number) * 0.7);
    particle.halfWidth = kind.radius * variety * size;
    particle.halfLength = particle.halfWidth * kind.stretch;
    return particle;
  }

  burst(kind: ParticleKind, place: Spot, count: number, size = 1, delaySeconds = 0): void {
    origin.x = place.x;
    origin.y = place.top ?? kind.height;
    origin.z = place.z;
    for (let i = Math.ceil(count * this.density); i > 0; i--) this.emitAtOrigin(kind, size).born += delaySeconds;
  }

  /** Starts them on a circle of `metres` round a place, at their kind's height, and heading outward. */
  around(kind: ParticleKind, place: Vec, metres: number, count: number, size = 1): void {
    const centre = under(place);
    const emitted = Math.ceil(count * this.density);
    for (let i = 0; i < emitted; i++) {
      const particle = this.emit(kind, centre, size);
      const angle = ((i + particle.alongX * 0.4) / emitted) * 2 * Math.PI;
      particle.alongX = Math.sin(angle);
      particle.alongZ = Math.cos(angle);
      particle.x += particle.alongX * metres;
      particle.z += particle.alongZ * metres;
    }
  }

  line(kind: ParticleKind, from: Vec, to: Vec): void {
    const particle = this.emit(kind, from);
    const length = Math.hypot(to.x - from.x, to.z - from.z) + 1e-6;
    particle.x = (from.x + to.x) / 2;
    particle.z = (from.z + to.z) / 2;
    particle.alongX = (to.x - from.x) / length;
    particle.alongZ = (to.z - from.z) / length;
    particle.halfLength = length / 2;
  }

  /** Whether one of a kind, which started within `metres` of a place, is showing. */
  isNear(kind: ParticleKind, place: Vec, metres: number): boolean {
    for (let i = 0; i < this.ring.length; i++) {
      if (this.alive[i] === 0) continue;
      const particle = this.ring[i] as Particle;
      const age = this.now - particle.born;
      if (particle.kind === kind && age >= 0 && age < particle.life && distance(particle, place) < metres) return true;
    }
    return false;
  }

  draw(frame: Frame, chunks: Chunks): void {
    for (let i = 0; i < this.ring.length; i++) {
      if (this.alive[i] === 0) continue;
      const particle = this.ring[i] as Particle;
      const { kind } = particle;
      const age = frame.seconds - particle.born;
      if (age >= particle.life) this.alive[i] = 0;
      if (!kind || age < 0 || age >= particle.life) continue;
      const share = age / particle.life;
      const moment = frame.reducedMotion ? heldShareOf(kind) : share;
      const flight = moment * particle.life;
      const travelled = (particle.speed * (1 - Math.exp(-DRAG * flight))) / DRAG;
      const sprites = kind.decal ? frame.decals : frame.effects;
      const { pen } = sprites;
      pen.x = particle.x + particle.alongX * travelled;
      const height = particle.y + particle.lift * flight - (kind.gravity * flight * flight) / 2;
      pen.y = Math.max(0.03, height);
      pen.z = particle.z + particle.alongZ * travelled;
      if (typeof kind.style === 'string') {
        rest.x = particle.x + (particle.alongX * particle.speed) / DRAG;
        rest.z = particle.z + (particle.alongZ * particle.speed) / DRAG;
        if (!hasFloorAt(frame.view.room, rest)) pen.y = height;
        if (pen.y < -DROP_METRES) this.alive[i] = 0;
        pose.reset();
        pose.x = pen.x;
        pose.y = pen.y + 0.03;
        pose.z = pen.z;
        pose.yaw = particle.speed + travelled * 3;
        pose.tumble = (pen.y - 0.03) * 4;
        pose.scale = particle.halfWidth * Math.min(1, (1 - share) * 8);
        pose.red = kind.style === 'debris' ? Math.max(0, 0.7 - age) : 0;
        pose.green = pose.red * 0.35;
        chunks[kind.style].draw(pose);
        continue;
      }
      const growth = 1 + (kind.growth - 1) * moment * (2 - moment);
      pen.alongX = particle.alongX;
      pen.alongZ = particle.alongZ;
      pen.halfWidth = particle.halfWidth * growth;
      pen.halfLength = particle.halfLength * growth;
      pen.alpha = kind.alpha * (1 - share * share) * (frame.reducedFlashes && kind.style.cover === 0 ? 0.45 : 1);
      pen.progress = moment;
      sprites.stamp(kind.style);
    }
  }
}
