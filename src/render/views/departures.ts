import { retain } from '../../sim/core/math/lists';
import type { Vec } from '../../sim/core/math/vector';
import type { Frame } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';

interface Departure extends Vec {
  readonly rig: Rig;
  readonly scale: number;
  readonly born: number;
  /** Whether it is lifted away. Otherwise it tumbles into a pit. */
  readonly rises: boolean;
}

const SECONDS = 0.8;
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
    for (const { rig, x, z, scale, born, rises } of this.leaving) {
      const age = Math.max(0, seconds - born);
      Object.assign(pose.reset(), { x, z, scale, y: (rises ? 50 : -12) * age * age, tumble: rises ? 0 : age * 4 });
      // A hauler's way out is at the east or west wall.
      pose.yaw = pose.legYaw = (Math.sign(x) * Math.PI) / 2;
      rig.draw(pose);
    }
  }
}
