import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { at, retain } from '../../sim/core/math/lists';
import { once } from '../../sim/core/math/once';
import { FRACTION } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import type { Room } from '../../sim/view';
import type { Frame } from '../frame';
import { centreOf } from '../models/faces';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { BONE_FLOATS } from '../models/skeleton';
import { DROP_METRES, hasFloorAt } from '../room/floor';

/** One bone's flight, in the model's own metres. */
interface Fragment {
  readonly middle: Vector3;
  readonly speedX: number;
  readonly speedY: number;
  readonly speedZ: number;
  /** Radians a second, about the east and the north. */
  readonly spinX: number;
  readonly spinZ: number;
  readonly landsAfter: number;
  /** Whether there is floor where it comes down. */
  readonly lands: boolean;
}

interface Wreck extends Vec {
  readonly rig: Rig;
  readonly scale: number;
  readonly born: number;
  /** The age at which it starts to sink out of sight. */
  readonly sinksAfter: number;
  /** Whether it glows at first, and then lies burnt out. */
  readonly hot: boolean;
  /** The bones as the machine fell, and as they are now. */
  readonly standing: Float32Array;
  readonly bones: Float32Array;
  readonly fragments: readonly Fragment[];
  /** How far into their flight the pieces were last put, in seconds. */
  age: number;
}

type Start = Pick<Wreck, 'rig' | 'standing' | 'born' | 'sinksAfter' | 'hot'>;

const GRAVITY = 20;
/** The height at which a fragment comes to rest. It lies half sunk, so that it cannot be taken for cover. */
const REST_HEIGHT = 0.05;
/** By then the last piece has landed, or fallen out of sight. */
const SETTLE_SECONDS = 2;
/** What a living machine sheds must not clutter its arena, and costs as much to draw as all of the machine. */
const SINKING = { afterSeconds: 2.5, seconds: 1, metres: 2 } as const;
/** A prop's pieces start to sink as they land, or they could be taken for cover. */
const PROP_SECONDS = 0.9;
const pose = new Pose();

function bonesOf({ skeleton }: Rig, pose: Pose): Float32Array {
  const bones = new Float32Array(skeleton.bones.length * BONE_FLOATS);
  skeleton.pose(bones, 0, pose);
  return bones;
}

function hasSize(bones: Float32Array, start: number): boolean {
  return bones.subarray(start, start + 3).some((share) => share !== 0);
}

function fragmentOf(middle: Vector3, isBody: boolean, force: number, last: Pose, room: Room): Fragment {
  const stray = (): number => Math.random() - 0.5;
  const outward = isBody ? 0 : (force * (0.6 + Math.random())) / (Math.hypot(middle.x, middle.z) + 0.3);
  const speedY = isBody ? 1.5 : force * (1 + Math.random() * 1.3);
  const speedX = (middle.x + stray() * 0.5) * outward;
  const speedZ = (middle.z + stray() * 0.5) * outward;
  const landsAfter = (speedY + Math.sqrt(speedY * speedY + 2 * GRAVITY * Math.max(0, middle.y - REST_HEIGHT))) / GRAVITY;
  return {
    middle,
    speedX,
    speedY,
    speedZ,
    spinX: stray() * (isBody ? 3 : 14),
    spinZ: stray() * (isBody ? 3 : 14),
    landsAfter,
    lands: hasFloorAt(room, {
      x: last.x + (middle.x + speedX * landsAfter) * last.scale,
      z: last.z + (middle.z + speedZ * landsAfter) * last.scale,
    }),
  };
}

function fly({ standing, bones, fragments, age }: Wreck): void {
  for (let i = 0; i < fragments.length; i++) {
    const { middle, speedX, speedY, speedZ, spinX, spinZ, landsAfter, lands } = fragments[i] as Fragment;
    const time = Math.min(age, landsAfter);
    const fallTime = lands ? time : age;
    const height = middle.y + speedY * fallTime - (GRAVITY * fallTime * fallTime) / 2;
    if (height < -DROP_METRES) {
      // Without any size it casts no shadow either.
      bones.fill(0, i * BONE_FLOATS, (i + 1) * BONE_FLOATS);
      continue;
    }
    const sinX = Math.sin(spinX * time);
    const cosX = Math.cos(spinX * time);
    const sinZ = Math.sin(spinZ * time);
    const cosZ = Math.cos(spinZ * time);
    for (let column = 0, b = i * BONE_FLOATS; column < 4; column++, b++) {
      const offset = column === 3 ? 1 : 0;
      const x = (standing[b] as number) - middle.x * offset;
      const y = (standing[b + 4] as number) - middle.y * offset;
      const z = (standing[b + 8] as number) - middle.z * offset;
      const raised = y * cosX - z * sinX;
      bones[b] = x * cosZ - raised * sinZ + (middle.x + speedX * time) * offset;
      bones[b + 4] = x * sinZ + raised * cosZ + height * offset;
      bones[b + 8] = y * sinX + z * cosX + (middle.z + speedZ * time) * offset;
    }
  }
}

/** Dead machines and broken props. Each breaks into its own parts, which fly and land, or fall if they miss the floor. They are drawn with the living. */
export class Wrecks {
  /** The oldest makes way beyond this many. */
  limit = 12;
  private readonly wrecks: Wreck[] = [];
  private readonly middlesOf = once(({ skeleton }: Rig) =>
    skeleton.bones.map((solids) => centreOf(solids.flatMap(({ rings }) => rings.flat()))),
  );

  /** `last` is the machine's pose as it falls, and `born` the moment of that on the effects' clock. */
  add(rig: Rig, last: Pose, born: number, force: number, room: Room): void {
    this.scatter({ rig, standing: bonesOf(rig, last), born, sinksAfter: Infinity, hot: true }, last, force, room);
  }

  /** Throws off the pieces that a living machine had in the pose `before`, and lacks `now`. */
  shed(rig: Rig, before: Pose, now: Pose, born: number, force: number, room: Room): void {
    const [standing, kept] = [bonesOf(rig, before), bonesOf(rig, now)];
    for (let b = 0; b < kept.length; b += BONE_FLOATS) if (hasSize(kept, b)) standing.fill(0, b, b + BONE_FLOATS);
    if (rig.skeleton.bones.some((_, i) => hasSize(standing, i * BONE_FLOATS)))
      this.scatter({ rig, standing, born, sinksAfter: SINKING.afterSeconds, hot: true }, before, force, room);
  }

  /** Breaks up a prop. */
  crumble(rig: Rig, last: Pose, born: number, force: number, room: Room): void {
    this.scatter({ rig, standing: bonesOf(rig, last), born, sinksAfter: PROP_SECONDS, hot: false }, last, force, room);
  }

  private scatter(start: Start, last: Pose, force: number, room: Room): void {
    const { rig, standing, born, sinksAfter, hot } = start;
    const fragments = this.middlesOf(rig).map(({ x, y, z }, i) => {
      const row = (b: number): number =>
        at(standing, b) * x + at(standing, b + 1) * y + at(standing, b + 2) * z + at(standing, b + 3);
      const middle = new Vector3(row(i * BONE_FLOATS), row(i * BONE_FLOATS + 4), row(i * BONE_FLOATS + 8));
      return fragmentOf(middle, i === 0, force, last, room);
    });
    this.wrecks.push({
      rig,
      x: last.x,
      z: last.z,
      scale: last.scale,
      born,
      sinksAfter,
      hot,
      standing,
      bones: standing.slice(),
      fragments,
      age: -FRACTION,
    });
    if (this.wrecks.length > this.limit) this.wrecks.splice(0, this.wrecks.length - this.limit);
  }

  clear(): void {
    this.wrecks.length = 0;
  }

  draw({ seconds, reducedMotion, reducedFlashes }: Frame): void {
    retain(this.wrecks, ({ born, sinksAfter }) => seconds - born - sinksAfter <= SINKING.seconds);
    for (let i = 0; i < this.wrecks.length; i++) {
      const wreck = this.wrecks[i] as Wreck;
      const age = seconds - wreck.born;
      const first = age < 0 ? -1 : wreck.rig.bones.take(wreck.fragments.length);
      if (first < 0) continue;
      if (wreck.age < SETTLE_SECONDS) {
        wreck.age = reducedMotion ? SETTLE_SECONDS : age;
        fly(wreck);
      }
      wreck.rig.bones.floats.set(wreck.bones, first * BONE_FLOATS);
      pose.reset();
      pose.x = wreck.x;
      pose.y = (-Math.max(0, age - wreck.sinksAfter) / SINKING.seconds) * SINKING.metres;
      pose.z = wreck.z;
      pose.scale = wreck.scale;
      pose.burn = wreck.hot ? Math.min(1, 0.5 + age) : 0.4;
      pose.red = wreck.hot ? Math.max(0, (reducedFlashes ? 0.2 : 0.45) - age * 0.5) : 0;
      pose.green = pose.red * 0.3;
      wreck.rig.place(pose, first);
    }
  }
}
