import { retain } from '../../sim/core/math/lists';
import type { Vec } from '../../sim/core/math/vector';
import type { Frame } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';

interface Departure {
  readonly rig: Rig;
  readonly pack: Rig | null;
  /** It slides from the first to the second as it goes. */
  readonly from: Vec;
  readonly to: Vec;
  readonly facing: Vec;
  readonly scale: number;
  readonly born: number;
  /** Whether it is lifted away. Otherwise it tumbles into a pit. */
  readonly rises: boolean;
}

const SECONDS = 0.8;
const SLIDE_SECONDS = 0.2;
const pose = new Pose();

/** Machines that are gone from the fight in one piece, on their way out of sight. */
export class Departures {
  private readonly leaving: Departure[] = [];

  add(departure: Departure): void {
    this.leaving.push(departure);
  }

  clear(): void {
    this.leaving.length = 0;
  }

  draw({ seconds }: Frame): void {
    if (this.leaving.length === 0) return;
    retain(this.leaving, ({ born }) => seconds - born < SECONDS);
    for (const { rig, pack, from, to, facing, scale, born, rises } of this.leaving) {
      const age = Math.max(0, seconds - born);
      const slid = Math.min(1, age / SLIDE_SECONDS);
      const [x, z] = [from.x + (to.x - from.x) * slid, from.z + (to.z - from.z) * slid];
      const towardPit = Math.sign((to.x - from.x) * facing.x + (to.z - from.z) * facing.z);
      Object.assign(pose.reset(), { x, z, scale, y: (rises ? 50 : -12) * age * age, tumble: age * 3 * towardPit });
      pose.yaw = pose.legYaw = Math.atan2(facing.x, facing.z);
      rig.draw(pose);
      pack?.ride(rig, pose);
    }
  }
}
