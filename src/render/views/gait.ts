import { FRACTION, TICKS_PER_SECOND } from '../../sim/core/math/scalar';
import type { UnitView } from '../../sim/view';
import { type Frame, idleSeconds, placeOf } from '../frame';
import type { Pose } from '../models/model';
import type { Foothold, Skeleton } from '../models/skeleton';

const FLASH_TICKS = 6;
const RECOIL_TICKS = 11;
/** Faster than this, a machine has been thrown or dashes, and its feet skid rather than blur. */
const MAX_STRIDE_SPEED = 11.5;
/** Radians of lean for each m/s of speed, and for each m/s gained just now. */
const LEAN = { speed: 0.012, surge: 0.035, recoil: 0.09, most: 0.32 } as const;
/** Steps a second while a machine that stands still shuffles its feet back under it. */
const SHUFFLE_RATE = 4;

/** What a unit's animation remembers between frames. */
export class Gait {
  /** Whether a foot came down in the last frame. */
  footfall = false;
  private stride = Math.random() * 10;
  private pace = FRACTION;
  private legYaw = FRACTION;
  /** Its velocity, smoothed. */
  private speedX = FRACTION;
  private speedZ = FRACTION;
  /** From 0 to 2: in each half, one half of the feet is in the air. */
  private cycle = FRACTION;
  private readonly feet: Float32Array;
  private placed = false;
  private height = Number.NaN;

  constructor(
    unit: UnitView,
    private readonly skeleton: Skeleton,
  ) {
    this.legYaw = Math.atan2(unit.facing.x, unit.facing.z);
    this.feet = new Float32Array(skeleton.footholds.length * 3);
    this.pace = this.speedX = this.speedZ = this.cycle = 0;
  }

  /** Fills in the pose that follows from how the unit moves, aims and was hit. */
  pose(pose: Pose, unit: UnitView, frame: Frame): void {
    const { drive, facing } = unit;
    const { tick } = frame.view.run;
    const moveX = (unit.x - unit.previous.x) * TICKS_PER_SECOND;
    const moveZ = (unit.z - unit.previous.z) * TICKS_PER_SECOND;
    const speed = Math.sqrt(moveX * moveX + moveZ * moveZ);
    const ease = Math.min(1, frame.elapsed * 11);
    this.stride += Math.min(speed, MAX_STRIDE_SPEED) * frame.elapsed;
    this.pace += (Math.min(1, speed / 2) - this.pace) * ease;
    this.speedX += (moveX - this.speedX) * ease;
    this.speedZ += (moveZ - this.speedZ) * ease;
    const yaw = Math.atan2(facing.x, facing.z);
    if (drive.x * drive.x + drive.z * drive.z > 0.2) {
      // A machine with legs walks backward sooner than twist its waist right round.
      const backward = this.feet.length > 0 && drive.x * facing.x + drive.z * facing.z < -0.3 * speed;
      const turn = Math.atan2(drive.x, drive.z) + (backward ? Math.PI : 0) - this.legYaw;
      this.legYaw += (turn - Math.round(turn / (2 * Math.PI)) * 2 * Math.PI) * ease;
    }
    placeOf(pose.reset(), unit, frame);
    pose.seconds = idleSeconds(frame);
    pose.yaw = yaw;
    pose.legYaw = this.legYaw;
    pose.stride = this.stride;
    pose.pace = this.pace;
    pose.recoil = Math.max(0, Math.min(1, 1 - (tick + frame.blend - 1 - unit.firedTick) / RECOIL_TICKS));
    const sway = frame.reducedMotion ? 0 : Math.min(1, 0.7 / unit.radius);
    const leanX = moveX * LEAN.speed + (moveX - this.speedX) * LEAN.surge - facing.x * pose.recoil * LEAN.recoil;
    const leanZ = moveZ * LEAN.speed + (moveZ - this.speedZ) * LEAN.surge - facing.z * pose.recoil * LEAN.recoil;
    pose.leanX = Math.max(-LEAN.most, Math.min(LEAN.most, leanX)) * sway;
    pose.leanZ = Math.max(-LEAN.most, Math.min(LEAN.most, leanZ)) * sway;
    const flash = Math.max(0, 1 - (tick - unit.hitTick) / FLASH_TICKS);
    // Big bodies are hit all the time; a full flash would strobe.
    pose.red = pose.green = pose.blue = flash * (frame.reducedFlashes || unit.radius > 1 ? 0.04 : 0.18);
  }

  /** A height that starts at the first `metres`, and eases toward each later one. */
  rise(metres: number, frame: Frame, rate = 12): number {
    if (Number.isNaN(this.height)) this.height = metres;
    this.height += (metres - this.height) * Math.min(1, frame.elapsed * rate);
    return this.height;
  }

  /** Steps the feet. Call it last, once the pose has its scale and height. A foot on the floor stays where it is. */
  plant(pose: Pose, frame: Frame): void {
    const { feet, skeleton } = this;
    if (!skeleton.legs) return;
    const { scale } = pose;
    const step = skeleton.legs.step * scale;
    const speed = Math.sqrt(this.speedX * this.speedX + this.speedZ * this.speedZ);
    const airborne = !this.placed || pose.y > 0.05 || speed > MAX_STRIDE_SPEED || frame.elapsed > 0.2;
    const before = this.cycle;
    const moving = speed > 0.3;
    const advance = frame.elapsed * (moving ? Math.max(1.5, speed / step) : SHUFFLE_RATE);
    // Standing, it ends the step that it has begun.
    this.cycle = moving || before % 1 > 0 ? Math.min(before + advance, moving ? Infinity : Math.ceil(before)) % 2 : before;
    this.footfall = moving && !airborne && Math.floor(this.cycle) !== Math.floor(before);
    const share = this.cycle % 1;
    const sin = Math.sin(pose.legYaw) * scale;
    const cos = Math.cos(pose.legYaw) * scale;
    const ahead = moving ? (airborne ? -0.4 : 0.5) * (step / speed) : 0;
    const closing = Math.min(1, advance / (1.001 - share));
    for (let i = 0; i < skeleton.footholds.length; i++) {
      const hold = skeleton.footholds[i] as Foothold;
      const swings = hold.half === Math.floor(this.cycle) && share > 0;
      const gapX = pose.x + hold.x * cos + hold.z * sin + this.speedX * ahead - (feet[i * 3] as number);
      const gapZ = pose.z + hold.z * cos - hold.x * sin + this.speedZ * ahead - (feet[i * 3 + 2] as number);
      const pull = airborne ? 1 : swings ? closing : 0;
      const isAstray = !airborne && gapX * gapX + gapZ * gapZ > step * step * 0.04;
      if (isAstray && !moving && this.cycle % 1 === 0) this.cycle = hold.half + 0.01;
      feet[i * 3] = (feet[i * 3] as number) + gapX * pull;
      feet[i * 3 + 1] = airborne ? pose.y : swings ? share * (1 - share) * step * 0.8 : 0;
      feet[i * 3 + 2] = (feet[i * 3 + 2] as number) + gapZ * pull;
    }
    this.placed = true;
    pose.feet = feet;
    // The body sinks onto each step.
    if (!airborne) pose.y -= (0.25 - share * (1 - share)) * step * 0.2 * this.pace;
  }
}
