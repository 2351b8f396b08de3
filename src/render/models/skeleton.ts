import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { once } from '../../sim/core/math/once';
import { FRACTION } from '../../sim/core/math/scalar';
import { boundsOf } from './faces';
import { type Joint, joint, type Legs, type Model, type Motion, Pose } from './model';
import { mirror, type Solid, transformed } from './solids';

/** A bone is three rows of a matrix: for each of x, y and z, the three axes' shares and the offset. */
export const BONE_FLOATS = 12;

export interface Foothold {
  readonly hipX: number;
  readonly hipY: number;
  readonly hipZ: number;
  readonly x: number;
  readonly z: number;
  /** 0 or 1: the half of the gait's cycle in which it is in the air. */
  readonly half: number;
}

interface Mounted {
  readonly at: Joint;
  readonly onLegs: boolean;
  readonly motion: Motion | null;
  readonly shows: string | null;
}

const AT_ORIGIN = [joint([0, 0, 0])];
/** The height about which a body leans. */
const LEAN_HEIGHT = 0.8;
const SEAT_METRES = 0.1;
const MIDDLE_METRES = 0.25;
const moved: Joint = { x: FRACTION, y: FRACTION, z: FRACTION, yaw: FRACTION, pitch: FRACTION, size: FRACTION, beat: 1 };
/** The turns of the aim and of the legs, and the limb in hand, kept in fields so that passing them makes no garbage. */
const turn = { sin: FRACTION, cos: FRACTION, legSin: FRACTION, legCos: FRACTION };
const limb = {
  x: FRACTION,
  y: FRACTION,
  z: FRACTION,
  upX: FRACTION,
  upY: FRACTION,
  upZ: FRACTION,
  sideX: FRACTION,
  sideY: FRACTION,
  sideZ: FRACTION,
};

const isLost = ({ parts }: Pose, part: string): boolean => parts.some(({ name, hp }) => name === part && hp <= 0);

function face(pose: Pose): void {
  turn.sin = Math.sin(pose.yaw);
  turn.cos = Math.cos(pose.yaw);
  turn.legSin = Math.sin(pose.legYaw);
  turn.legCos = Math.cos(pose.legYaw);
}

function writePart(out: Float32Array, b: number, { at, onLegs, motion, shows }: Mounted, pose: Pose): void {
  moved.x = at.x;
  moved.y = at.y;
  moved.z = at.z;
  moved.yaw = at.yaw;
  moved.pitch = 0;
  moved.size = shows !== null && isLost(pose, shows) ? 0 : 1;
  moved.beat = at.beat;
  if (motion) motion(moved, pose);
  const mountSin = onLegs ? turn.legSin : turn.sin;
  const mountCos = onLegs ? turn.legCos : turn.cos;
  const { size, yaw, pitch } = moved;
  const ownSin = yaw === 0 ? 0 : Math.sin(yaw);
  const ownCos = yaw === 0 ? 1 : Math.cos(yaw);
  const sin = (mountSin * ownCos + mountCos * ownSin) * size;
  const cos = (mountCos * ownCos - mountSin * ownSin) * size;
  const pitchSin = pitch === 0 ? 0 : Math.sin(pitch);
  const pitchCos = pitch === 0 ? 1 : Math.cos(pitch);
  const leanX = onLegs ? 0 : pose.leanX;
  const leanZ = onLegs ? 0 : pose.leanZ;
  for (let column = 0; column < 4; column++) {
    const x =
      column === 0
        ? cos
        : column === 1
          ? sin * pitchSin
          : column === 2
            ? sin * pitchCos
            : moved.x * mountCos + moved.z * mountSin;
    const y = column === 0 ? 0 : column === 1 ? pitchCos * size : column === 2 ? -pitchSin * size : moved.y - LEAN_HEIGHT;
    const z =
      column === 0
        ? -sin
        : column === 1
          ? cos * pitchSin
          : column === 2
            ? cos * pitchCos
            : moved.z * mountCos - moved.x * mountSin;
    out[b + column] = x + leanX * y;
    out[b + 4 + column] = y - leanX * x - leanZ * z + (column === 3 ? LEAN_HEIGHT : 0);
    out[b + 8 + column] = z + leanZ * y;
  }
}

function writeLimb(out: Float32Array, b: number): void {
  const { upX, upY, upZ, sideX, sideY, sideZ } = limb;
  out[b] = sideX;
  out[b + 1] = upX;
  out[b + 2] = sideY * upZ - sideZ * upY;
  out[b + 3] = limb.x;
  out[b + 4] = sideY;
  out[b + 5] = upY;
  out[b + 6] = sideZ * upX - sideX * upZ;
  out[b + 7] = limb.y;
  out[b + 8] = sideZ;
  out[b + 9] = upZ;
  out[b + 10] = sideX * upY - sideY * upX;
  out[b + 11] = limb.z;
}

/** Bends one leg so that its foot is where the pose has it, or as near as it reaches. */
function writeLeg(out: Float32Array, b: number, legs: Legs, hold: Foothold, index: number, pose: Pose): void {
  const { legSin: sin, legCos: cos } = turn;
  const { feet, scale } = pose;
  const thigh = legs.thigh.length;
  const shin = legs.shin.length;
  limb.x = hold.hipX * cos + hold.hipZ * sin;
  limb.y = hold.hipY;
  limb.z = hold.hipZ * cos - hold.hipX * sin;
  let x = (feet ? ((feet[index * 3] as number) - pose.x) / scale : hold.x * cos + hold.z * sin) - limb.x;
  let y = (feet ? ((feet[index * 3 + 1] as number) - pose.y) / scale : 0) + (legs.foot ? legs.foot.ankle : 0) - limb.y;
  let z = (feet ? ((feet[index * 3 + 2] as number) - pose.z) / scale : hold.z * cos - hold.x * sin) - limb.z;
  const gap = Math.sqrt(x * x + y * y + z * z) + 1e-6;
  const reach = Math.min(gap, (thigh + shin) * 0.995);
  x /= gap;
  y /= gap;
  z /= gap;
  const way = legs.knees === 'forward' ? 1 : legs.knees === 'back' ? -1 : 0;
  const rise = way === 0 ? 1 : 0;
  const shared = sin * way * x + rise * y + cos * way * z;
  let bendX = sin * way - x * shared;
  let bendY = rise - y * shared;
  let bendZ = cos * way - z * shared;
  const bend = Math.sqrt(bendX * bendX + bendY * bendY + bendZ * bendZ) + 1e-6;
  bendX /= bend;
  bendY /= bend;
  bendZ /= bend;
  const down = Math.min(thigh, (thigh * thigh - shin * shin + reach * reach) / (2 * reach));
  const aside = Math.sqrt(Math.max(0, thigh * thigh - down * down));
  limb.sideX = bendY * z - bendZ * y;
  limb.sideY = bendZ * x - bendX * z;
  limb.sideZ = bendX * y - bendY * x;
  limb.upX = -(x * down + bendX * aside) / thigh;
  limb.upY = -(y * down + bendY * aside) / thigh;
  limb.upZ = -(z * down + bendZ * aside) / thigh;
  writeLimb(out, b);
  limb.x -= limb.upX * thigh;
  limb.y -= limb.upY * thigh;
  limb.z -= limb.upZ * thigh;
  limb.upX = (bendX * aside - x * (reach - down)) / shin;
  limb.upY = (bendY * aside - y * (reach - down)) / shin;
  limb.upZ = (bendZ * aside - z * (reach - down)) / shin;
  writeLimb(out, b + BONE_FLOATS);
  if (!legs.foot) return;
  limb.x -= limb.upX * shin;
  limb.y -= limb.upY * shin + legs.foot.ankle;
  limb.z -= limb.upZ * shin;
  limb.upX = limb.upZ = limb.sideY = 0;
  limb.upY = 1;
  limb.sideX = cos;
  limb.sideZ = -sin;
  writeLimb(out, b + 2 * BONE_FLOATS);
}

/** Pitches the bones from `start` to `end` as one body, about the model's origin. */
function topple(out: Float32Array, start: number, end: number, { tumble }: Pose): void {
  const sin = Math.sin(tumble);
  const cos = Math.cos(tumble);
  for (let bone = start; bone < end; bone += BONE_FLOATS) {
    for (let b = bone; b < bone + 4; b++) {
      const x = out[b] as number;
      const y = out[b + 4] as number;
      const z = out[b + 8] as number;
      const ahead = x * turn.sin + z * turn.cos;
      const gain = ahead * (cos - 1) + y * sin;
      out[b] = x + gain * turn.sin;
      out[b + 4] = y * cos - ahead * sin;
      out[b + 8] = z + gain * turn.cos;
    }
  }
}

/** How high a mounted piece reaches, or 0 if it is not over the model's middle or is only a mast. */
function topOver({ rings }: Solid, at: Joint): number {
  const corners = rings.flat();
  const spans = (axis: 'x' | 'z'): boolean => {
    const places = corners.map((corner) => corner[axis] + at[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return least < MIDDLE_METRES && most > -MIDDLE_METRES && most - least > MIDDLE_METRES;
  };
  return spans('x') && spans('z') ? at.y + Math.max(...corners.map(({ y }) => y)) : 0;
}

/** Just inside the corner of a body's spine that is farthest up and back. */
const seatOn = once((body: readonly Solid[]): Vector3 => {
  const spine = body.filter((solid) => {
    const { centre, half } = boundsOf(solid);
    return half.x - Math.abs(centre.x) > SEAT_METRES;
  });
  const { y, z } = spine.flatMap(({ rings }) => rings.flat()).reduce((a, b) => (b.y - b.z > a.y - a.z ? b : a));
  return new Vector3(0, y, z + SEAT_METRES);
});

/** A model taken apart into bones: one for each copy of a part, and two or three for each leg. */
export class Skeleton {
  /** Each bone's pieces, about its own joint. */
  readonly bones: readonly (readonly Solid[])[];
  readonly footholds: readonly Foothold[];
  readonly legs: Legs | null;
  /** The height of each part that can be shot off, by its name. */
  readonly partTops: Record<string, number> = {};
  private readonly mounted: Mounted[] = [];
  private middleTop: number | undefined;

  constructor({ parts, legs }: Model) {
    const bones: (readonly Solid[])[] = [];
    for (const { solids, copies = AT_ORIGIN, onLegs = false, motion = null, shows = null } of parts) {
      for (const at of copies) {
        this.mounted.push({ at, onLegs, motion, shows });
        bones.push(at.x < 0 && at.yaw === 0 ? mirror(solids) : solids);
        if (shows) this.partTops[shows] = at.y + Math.max(...solids.flatMap(({ rings }) => rings.flat().map(({ y }) => y)));
      }
    }
    this.legs = legs ?? null;
    this.footholds = (legs?.stance ?? []).flatMap(({ hip: [hipX, hipY, hipZ], foot: [x, z] }, i) =>
      (hipX === 0 ? [1] : [1, -1]).map((side) => ({
        hipX: hipX * side,
        hipY,
        hipZ,
        x: x * side,
        z,
        half: (i + (side < 0 ? 1 : 0)) % 2,
      })),
    );
    for (const { hipX } of this.footholds) {
      for (const piece of [legs?.thigh, legs?.shin, legs?.foot])
        if (piece) bones.push(hipX < 0 ? mirror(piece.solids) : piece.solids);
    }
    this.bones = bones;
  }

  /** The height of what stands over the model's middle. A chimney or a crane to one side does not count. */
  get top(): number {
    this.middleTop ??= this.measureTop();
    return this.middleTop;
  }

  /** Apart from `top`, whose every call would otherwise make garbage for these closures. */
  private measureTop(): number {
    return Math.max(...this.mounted.flatMap(({ at }, i) => this.bones[i]?.map((solid) => topOver(solid, at)) ?? []));
  }

  /** Writes every bone's matrix from `start` on. They turn the model, and leave its place and scale to the instance. */
  pose(out: Float32Array, start: number, pose: Pose): void {
    const { mounted, footholds, legs } = this;
    face(pose);
    let b = start;
    for (let i = 0; i < mounted.length; i++, b += BONE_FLOATS) writePart(out, b, mounted[i] as Mounted, pose);
    for (let i = 0; legs && i < footholds.length; i++, b += BONE_FLOATS * (legs.foot ? 3 : 2))
      writeLeg(out, b, legs, footholds[i] as Foothold, i, pose);
    if (pose.tumble !== 0) topple(out, start, b, pose);
  }

  /** Writes one bone at `start`, for a load that moves with the body. */
  poseSeat(out: Float32Array, start: number, pose: Pose): void {
    const seat = seatOn(this.bones[0] as readonly Solid[]);
    face(pose);
    writePart(out, start, this.mounted[0] as Mounted, pose);
    for (let b = start; b < start + BONE_FLOATS; b += 4)
      out[b + 3] = (out[b + 3] as number) + (out[b + 1] as number) * seat.y + (out[b + 2] as number) * seat.z;
    if (pose.tumble !== 0) topple(out, start, start + BONE_FLOATS, pose);
  }

  /** Each bone's pieces where they are when the machine stands still. */
  atRest(pose: Partial<Pose> = {}): Solid[][] {
    const rows = new Float32Array(this.bones.length * BONE_FLOATS);
    this.pose(rows, 0, Object.assign(new Pose().reset(), { seconds: 0, shielded: true }, pose));
    return this.bones.map((solids, bone) => {
      const matrix = Matrix.FromArray([...rows.subarray(bone * BONE_FLOATS, (bone + 1) * BONE_FLOATS), 0, 0, 0, 1]);
      return transformed(solids, matrix.transpose());
    });
  }
}
