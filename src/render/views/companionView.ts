import { COMPANION_MODELS } from '../../../assets/looks/companions';
import { keysOf } from '../../sim/core/math/lists';
import type { CompanionLook } from '../../sim/view';
import { type Frame, idleSeconds, placeOf } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { spriteStyle } from '../sprites';
import type { RigMaker } from './rigs';

const LURE = spriteStyle('ring', 0x45e0ff);
const ORB = spriteStyle('flare', 0x9cc8ff);
const LURE_SECONDS = 0.6;
const RECOIL_TICKS = 8;

/** Drones, sentries and decoys. */
export class CompanionPainter {
  private readonly rigs: Record<CompanionLook, Rig>;
  private readonly pose = new Pose();

  constructor(makeRig: RigMaker) {
    const entries = keysOf(COMPANION_MODELS).map((look) => [look, makeRig(`${look} companion`, COMPANION_MODELS[look])]);
    this.rigs = Object.fromEntries(entries) as Record<CompanionLook, Rig>;
  }

  draw(frame: Frame): void {
    const { pose } = this;
    const { companions, run } = frame.view;
    const seconds = idleSeconds(frame);
    const lure = (seconds / LURE_SECONDS) % 1;
    for (const companion of companions) {
      const { look } = companion.definition;
      placeOf(pose.reset(), companion, frame);
      pose.seconds = seconds + companion.id;
      pose.yaw = Math.atan2(companion.facing.x, companion.facing.z);
      pose.recoil = Math.max(0, 1 - (run.tick - companion.firedTick) / RECOIL_TICKS);
      pose.scale = 1.25 * Math.min(1, companion.ticksLeft / 10);
      this.rigs[look].draw(pose);
      if (look === 'decoy') frame.decals.disc(LURE, pose, 0.05, 1 + lure * 2.4, 1 - lure);
      else if (look === 'orb') frame.effects.disc(ORB, pose, 1.4, 1.2, 0.9, 0, frame.reducedFlashes ? 0 : seconds * 9);
    }
  }
}
