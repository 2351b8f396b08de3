import { at, keysOf } from '../../sim/math/lists';
import type { World } from '../../sim/run/world';
import { GROUP } from '../engine';
import type { Frame } from '../frame';
import { FRAME_MODELS } from '../models/mech';
import { type Model, Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { WEAPON_MODELS } from '../models/weapons';
import { spriteStyle } from '../sprites';
import { Gait } from './gait';
import type { RigMaker } from './rigs';

const SCALE = 1.12;
const POINTER = spriteStyle('pointer', 0x45e0ff);
const BARRIER = spriteStyle('ring', 0x7ab8ff);
const EXHAUST = spriteStyle('streak', 0x45c8ff);

/** The player's mech with the weapon in hand. Its body is drawn over the world, and its shadow within it. */
export class MechView {
  private readonly rigs = new Map<string, Rig[]>();
  private readonly pose = new Pose();
  private gait: Gait | null = null;

  constructor(makeRig: RigMaker) {
    const add = (name: string, model: Model): unknown =>
      this.rigs.set(name, [makeRig(name, model, GROUP.mech, 'body'), makeRig(`${name} shadow`, model, GROUP.world, 'shadow')]);
    for (const id of keysOf(FRAME_MODELS)) add(id, FRAME_MODELS[id]);
    for (const id of keysOf(WEAPON_MODELS)) add(id, WEAPON_MODELS[id]);
  }

  enter(world: World): void {
    this.gait = new Gait(world.player);
  }

  recoil(seconds: number): void {
    if (this.gait) this.gait.firedAt = seconds;
  }

  draw(frame: Frame): void {
    const { player, run, loadout, outcome } = frame.world;
    const { pose } = this;
    if (outcome === 'died') return;
    this.gait?.pose(pose, player, frame);
    pose.scale = SCALE;
    if (player.dashTicks > 0) {
      pose.y = 0.2;
      pose.pace = 0;
      pose.green += 0.2;
      pose.blue += 0.4;
    }
    if (player.dashTicks > 0 || player.boosting) {
      frame.effects.strip(EXHAUST, pose, player.heading, player.dashTicks > 0 ? -4 : -2.4 - Math.random() * 0.5, -0.2, 1.3, 1.1);
    }
    this.drawModel(run.mech.frame);
    this.drawModel(at(run.mech.weapons, run.mech.slot).id);
    frame.decals.disc(POINTER, pose, 0.04, 1.5, 0.9, 0, pose.yaw);
    if (player.hitsBlocked < loadout.mods.aegis) frame.effects.disc(BARRIER, pose, 1, 1.45, 0.6);
  }

  private drawModel(name: string): void {
    for (const rig of this.rigs.get(name) ?? []) rig.draw(this.pose);
  }
}
