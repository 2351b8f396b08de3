import { FRAME_MODELS } from '../../../assets/looks/frames';
import { WEAPON_LOOKS } from '../../../assets/looks/weapons';
import { hasStatus } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import type { MechView } from '../../sim/view';
import { GROUP } from '../engine';
import type { Frame } from '../frame';
import { type Model, Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { spriteStyle } from '../sprites';
import { Gait } from './gait';
import type { RigMaker } from './rigs';

const SCALE = 1.12;
const POINTER = spriteStyle('pointer', 0x45e0ff);
const BARRIER = spriteStyle('ring', 0x7ab8ff);
const EXHAUST = spriteStyle('streak', 0x45c8ff);

/** Each mech with the weapon in hand. */
export class MechPainter {
  private readonly rigs = new Map<string, Rig[]>();
  private readonly pose = new Pose();
  private readonly gaits = new WeakMap<MechView, Gait>();

  constructor(makeRig: RigMaker) {
    const add = (name: string, model: Model): unknown =>
      this.rigs.set(name, [makeRig(name, model, GROUP.mech, 'body'), makeRig(`${name} shadow`, model, GROUP.world, 'shadow')]);
    for (const id of keysOf(FRAME_MODELS)) add(id, FRAME_MODELS[id]);
    for (const id of keysOf(WEAPON_LOOKS)) add(id, WEAPON_LOOKS[id].model);
  }

  draw(frame: Frame): void {
    for (const mech of frame.view.mechs) if (mech.hp > 0 || frame.view.outcome !== 'died') this.drawMech(mech, frame);
  }

  private drawMech(mech: MechView, frame: Frame): void {
    const { pose } = this;
    const { build } = mech;
    const gait = this.gaits.get(mech) ?? new Gait(mech);
    this.gaits.set(mech, gait);
    gait.pose(pose, mech, frame);
    pose.scale = SCALE;
    if (mech.hostile) pose.red += 0.35;
    if (mech.dashTicks > 0) {
      pose.y = 0.2;
      pose.pace = 0;
      pose.green += 0.2;
      pose.blue += 0.4;
    }
    if (mech.dashTicks > 0 || mech.boosting) {
      frame.effects.strip(EXHAUST, pose, mech.heading, mech.dashTicks > 0 ? -4 : -2.4 - Math.random() * 0.5, -0.2, 1.3, 1.1);
    }
    this.drawModel(build.frame);
    this.drawModel(at(build.weapons, build.slot).id);
    if (mech === frame.view.player) frame.decals.disc(POINTER, pose, 0.04, 1.5, 0.9, 0, pose.yaw);
    if (hasStatus(mech, 'barrier')) frame.effects.disc(BARRIER, pose, 1, 1.45, 0.6);
  }

  private drawModel(name: string): void {
    for (const rig of this.rigs.get(name) ?? []) rig.draw(this.pose);
  }
}
