import type { Material } from '@babylonjs/core/Materials/material';
import { FRAME_MODELS } from '../../../assets/looks/frames';
import { WEAPON_LOOKS } from '../../../assets/looks/weapons';
import { hasStatus } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import type { Vec } from '../../sim/core/math/vector';
import type { MechView } from '../../sim/view';
import type { Effects } from '../effects/effects';
import { KINDS } from '../effects/kinds';
import { GROUP } from '../engine';
import type { Frame } from '../frame';
import { Pose } from '../models/model';
import type { Pass, Rig } from '../models/rig';
import { spriteStyle } from '../sprites';
import { drawContact } from './enemies';
import { Gait } from './gait';
import type { RigMaker } from './rigs';

const SCALE = 1.12;
const POINTER = spriteStyle('pointer', 0x45e0ff);
const BARRIER = spriteStyle('ring', 0x7ab8ff);
const THRUST_LIGHT = 0x40b8ff;

/** Each mech with the weapon in hand. Cover hides it as it does anything else, and its outline shows through. */
export class MechPainter {
  private readonly rigs = new Map<string, Rig>();
  private readonly pose = new Pose();
  private readonly gaits = new WeakMap<MechView, Gait>();

  constructor(
    makeRig: RigMaker,
    outline: Material,
    private readonly effects: Effects,
  ) {
    // The outline goes first, while only the room is in the way. The body comes after every effect, so none can cover it.
    const passes: Pass[] = [
      { suffix: ' shadow', group: GROUP.world, layers: 'shadow' },
      { suffix: ' outline', group: GROUP.telegraphs, layers: 'body', material: outline },
      { suffix: '', group: GROUP.mech, layers: 'body' },
    ];
    for (const id of keysOf(FRAME_MODELS)) this.rigs.set(id, makeRig(id, FRAME_MODELS[id], passes));
    for (const id of keysOf(WEAPON_LOOKS)) this.rigs.set(id, makeRig(id, WEAPON_LOOKS[id].model, passes));
  }

  draw(frame: Frame): void {
    for (const mech of frame.view.mechs) if (mech.hp > 0 || frame.view.outcome !== 'died') this.drawMech(mech, frame);
  }

  /** The starting mech, standing for the title screen. */
  drawStanding(frame: Frame, { x, z }: Vec): void {
    const { seconds, reducedMotion } = frame;
    const pose = Object.assign(this.pose.reset(), { x, z, scale: SCALE, seconds, legYaw: 3.75 });
    pose.yaw = 3.62 + (reducedMotion ? 0 : Math.sin(seconds * 0.4) * 0.12);
    drawContact(frame, pose, { radius: 0.8 });
    for (const id of ['standard', 'autocannon']) this.rigs.get(id)?.draw(pose);
  }

  breakUp({ x, z, facing, build }: MechView): void {
    const rig = this.rigs.get(build.frame);
    const pose = Object.assign(this.pose.reset(), { x, z, scale: SCALE, yaw: Math.atan2(facing.x, facing.z) });
    if (rig) this.effects.wrecks.add(rig, pose, this.effects.air.now, 2.6);
  }

  private drawMech(mech: MechView, frame: Frame): void {
    const { pose } = this;
    const { build } = mech;
    const { lights, air } = this.effects;
    const body = this.rigs.get(build.frame);
    if (!body) return;
    const gait = this.gaits.get(mech) ?? new Gait(mech, body.skeleton);
    this.gaits.set(mech, gait);
    gait.pose(pose, mech, frame);
    pose.scale = SCALE;
    pose.thrust = mech.dashTicks > 0 ? 1.5 : mech.boosting ? 1 : 0;
    pose.burn = (1 - mech.hp / mech.hpMax) * 0.25;
    if (mech.hostile) pose.red += 0.3;
    if (pose.thrust > 0) {
      pose.y = 0.22;
      lights.pen.x = pose.x - mech.heading.x;
      lights.pen.z = pose.z - mech.heading.z;
      lights.shine(THRUST_LIGHT, 4, 4 * pose.thrust);
    }
    gait.plant(pose, frame);
    if (gait.footfall) air.burst(KINDS.dust, pose, 1, 0.5);
    body.draw(pose);
    this.rigs.get(at(build.weapons, build.slot).id)?.draw(pose);
    drawContact(frame, pose, mech);
    if (mech === frame.view.player) frame.decals.disc(POINTER, pose, 0.04, 1.6, 0.85, 0, pose.yaw);
    if (hasStatus(mech, 'barrier')) frame.effects.disc(BARRIER, pose, 1, 1.55, 0.6);
  }
}
