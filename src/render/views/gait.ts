import { clamp, TICKS_PER_SECOND } from '../../sim/core/math/scalar';
import type { UnitView } from '../../sim/view';
import { type Frame, placeOf } from '../frame';
import type { Pose } from '../models/model';

const FLASH_TICKS = 6;
const RECOIL_TICKS = 10;
/** Legs skid rather than blur when a body is thrown or dashes. */
const MAX_STRIDE_SPEED = 9;

/** What a unit's animation remembers between frames. */
export class Gait {
  private stride = Math.random() * 10;
  private pace = 0.001;
  private legYaw: number;

  constructor(unit: UnitView) {
    this.legYaw = Math.atan2(unit.facing.x, unit.facing.z);
  }

  /** Fills in the pose that follows from how the unit moves, aims and was hit. */
  pose(pose: Pose, unit: UnitView, frame: Frame): void {
    const { drive } = unit;
    const moveX = unit.x - unit.previous.x;
    const moveZ = unit.z - unit.previous.z;
    const speed = Math.sqrt(moveX * moveX + moveZ * moveZ) * TICKS_PER_SECOND;
    const ease = Math.min(1, frame.elapsed * 14);
    this.stride += Math.min(speed, MAX_STRIDE_SPEED) * frame.elapsed;
    this.pace += (Math.min(1, speed / 2) - this.pace) * ease;
    if (drive.x * drive.x + drive.z * drive.z > 0.2) {
      const turn = Math.atan2(drive.x, drive.z) - this.legYaw;
      this.legYaw += (turn - Math.round(turn / (2 * Math.PI)) * 2 * Math.PI) * ease;
    }
    placeOf(pose.reset(), unit, frame);
    pose.seconds = frame.seconds;
    pose.yaw = Math.atan2(unit.facing.x, unit.facing.z);
    pose.legYaw = this.legYaw;
    pose.stride = this.stride;
    pose.pace = this.pace;
    pose.recoil = clamp(1 - (frame.view.run.tick + frame.blend - 1 - unit.firedTick) / RECOIL_TICKS, 0, 1);
    const flash = Math.max(0, 1 - (frame.view.run.tick - unit.hitTick) / FLASH_TICKS);
    // Big bodies are hit all the time; a full flash would strobe.
    pose.red = pose.green = pose.blue = flash * (frame.reducedFlashes || unit.radius > 1 ? 0.14 : 0.42);
  }
}
