import { FRAME_MODELS } from '../../../assets/looks/frames';
import { HARDWARE } from '../../../assets/looks/hardware';
import { LIVERIES, RIVAL_LIVERY } from '../../../assets/looks/liveries';
import { WEAPON_LOOKS } from '../../../assets/looks/weapons';
import { familyCounts, hasStatus, type PaintId } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import type { Vec } from '../../sim/core/math/vector';
import type { BuildView, MechView, Room } from '../../sim/view';
import type { Effects } from '../effects/effects';
import { KINDS } from '../effects/kinds';
import { GROUP } from '../engine';
import { type Frame, idleSeconds } from '../frame';
import type { SolidMaterials } from '../materials/solid';
import { type Livery, NO_LIVERY, Pose } from '../models/model';
import type { Pass, Rig } from '../models/rig';
import { spriteStyle } from '../sprites';
import { BUBBLES, drawBubble } from './bubble';
import { drawContact, drawStatusMarks } from './floorMarks';
import { Gait } from './gait';
import { drawGauges, systemTimeLeft } from './mechGauges';
import { muzzleOf } from './muzzle';
import type { RigMaker } from './rigs';
import { drawWounds } from './wounds';

export const MECH_SCALE = 1.12;
const RIVAL_RING = spriteStyle('pointer', 0xff5a3a);
const PLANTED = spriteStyle('spawn', 0x45e0ff);
const CHARGE = spriteStyle('flare', 0xc9a0ff);
const LEAP_METRES = 3;
const BUBBLE_HEIGHT = 1.2;
const MOST_SHELLS = 3;
/** The first pass of each. Only the pilot's mech shows through cover, and what is stowed or bolted on needs no shadow of its own. */
const FIRST_PASS = { pilot: 0, rival: 1, gear: 2 } as const;
const THRUST_LIGHT = 0x40b8ff;

/** What stands on the gantry. */
export interface Showpiece {
  readonly frame: string;
  readonly weapon: string;
  readonly paint: string;
  /** With one, that mech stands there instead, with all that it carries. */
  readonly build?: BuildView;
}

const liveryOf = (paint: string): Livery => LIVERIES[paint as PaintId] ?? NO_LIVERY;

/** One for each hit that its barrier will block. */
function shellsOf({ statuses }: MechView): number {
  return Math.min(MOST_SHELLS, statuses.find(({ id }) => id === 'barrier')?.strength ?? 0);
}

/** Each mech with all that it carries. Cover hides it as it does anything else, and its outline shows through. */
export class MechPainter {
  private readonly rigs = new Map<string, Rig>();
  private readonly ghostRigs = new Map<string, Rig>();
  private readonly hardware: Rig;
  private readonly pose = new Pose();
  private readonly families = new WeakMap<object, number[]>();
  private readonly gaits = new WeakMap<MechView, Gait>();

  constructor(
    makeRig: RigMaker,
    { outline, ghost }: SolidMaterials,
    private readonly effects: Effects,
  ) {
    // The outline is drawn while only the room is in the way. The body comes after every effect, so none can cover it.
    const passes: Pass[] = [
      { suffix: ' outline', group: GROUP.telegraphs, layers: 'outline', material: outline },
      { suffix: ' shadow', group: GROUP.world, layers: 'shadow' },
      { suffix: '', group: GROUP.mech, layers: 'body' },
    ];
    for (const id of keysOf(FRAME_MODELS)) this.rigs.set(id, makeRig(id, FRAME_MODELS[id], passes));
    for (const id of keysOf(WEAPON_LOOKS)) this.rigs.set(id, makeRig(id, WEAPON_LOOKS[id].model, passes));
    const seeThrough = [{ suffix: ' ghost', group: GROUP.telegraphs, layers: 'body', material: ghost }] as const;
    for (const id of keysOf(FRAME_MODELS)) this.ghostRigs.set(id, makeRig(id, FRAME_MODELS[id], seeThrough));
    this.hardware = makeRig('hardware', HARDWARE, passes.slice(FIRST_PASS.gear));
  }

  /** Built only when a ghost is first raced. */
  get spareRigs(): Rig[] {
    return [...this.ghostRigs.values()];
  }

  draw(frame: Frame, paint: string): void {
    for (const mech of frame.view.mechs)
      if (mech.hp > 0 || frame.view.outcome !== 'died') this.drawMech(mech, frame, mech.hostile ? RIVAL_LIVERY : liveryOf(paint));
  }

  /** Another run's mech, as its edges alone. `frame` has that run's view. */
  drawGhost(frame: Frame): void {
    const { player } = frame.view;
    const rig = this.ghostRigs.get(player.build.frame);
    if (!rig) return;
    const gait = this.gaitOf(player, rig);
    gait.pose(this.pose, player, frame);
    this.pose.scale = MECH_SCALE;
    gait.plant(this.pose, frame);
    rig.draw(this.pose);
  }

  drawStanding(frame: Frame, { x, z }: Vec, shown: Showpiece): void {
    const pose = Object.assign(this.pose.reset(), { x, z, scale: MECH_SCALE, legYaw: 3.75 });
    pose.seconds = idleSeconds(frame);
    pose.yaw = 3.62 + Math.sin(pose.seconds * 0.4) * 0.12;
    drawContact(frame, pose, { radius: 0.8 });
    const { build } = shown;
    if (build) this.drawGear(build, familyCounts(build), 0, FIRST_PASS.pilot);
    else this.rigs.get(shown.weapon)?.draw(pose);
    pose.livery = liveryOf(shown.paint);
    this.rigs.get((build ?? shown).frame)?.draw(pose);
  }

  breakUp({ x, z, facing, build }: MechView, room: Room): void {
    const rig = this.rigs.get(build.frame);
    const pose = Object.assign(this.pose.reset(), { x, z, scale: MECH_SCALE, yaw: Math.atan2(facing.x, facing.z) });
    if (rig) this.effects.wrecks.add(rig, pose, this.effects.air.now, 2.6, room);
  }

  private gaitOf(mech: MechView, body: Rig): Gait {
    const gait = this.gaits.get(mech) ?? new Gait(mech, body.skeleton);
    this.gaits.set(mech, gait);
    return gait;
  }

  private drawMech(mech: MechView, frame: Frame, livery: Livery): void {
    const { pose } = this;
    const { build } = mech;
    const { lights, air } = this.effects;
    const body = this.rigs.get(build.frame);
    if (!body) return;
    const gait = this.gaitOf(mech, body);
    gait.pose(pose, mech, frame);
    pose.scale = MECH_SCALE;
    pose.thrust = mech.dashTicks > 0 ? 1.5 : mech.boosting ? 1 : 0;
    pose.burn = (1 - mech.hp / mech.hpMax) * 0.25;
    if (mech.reeling) pose.glow = -0.65;
    if (pose.thrust > 0) {
      const flown = 1 - (mech.dashTicks - frame.blend) / mech.loadout.stats.dashTicks;
      pose.y = mech.airborne ? 4 * LEAP_METRES * Math.max(0, flown * (1 - flown)) : body.skeleton.legs ? 0.22 : 0;
      lights.pen.x = pose.x - mech.heading.x;
      lights.pen.z = pose.z - mech.heading.z;
      lights.shine(THRUST_LIGHT, 4, 4 * pose.thrust);
    }
    const isPilot = mech === frame.view.player;
    if (isPilot && build.system === 'overdrive' && systemTimeLeft(frame.view) > 0) {
      pose.thrust = Math.max(pose.thrust, 1);
      pose.glow = 1;
    }
    if (mech.hovers) pose.y += gait.rise(mech.planted ? -0.22 : 0.42, frame);
    gait.plant(pose, frame);
    if (gait.footfall) air.burst(KINDS.dust, pose, 1, 0.5);
    pose.livery = livery;
    const firstPass = mech.hostile ? FIRST_PASS.rival : FIRST_PASS.pilot;
    body.draw(pose, firstPass);
    if (!mech.hostile) pose.livery = NO_LIVERY;
    this.drawGear(build, this.familiesOf(mech), mech.drawTicks, firstPass);
    drawContact(frame, pose, mech);
    drawStatusMarks(frame, pose, mech);
    if (mech.hostile) drawWounds(frame, mech, pose, body.skeleton.top * MECH_SCALE);
    if (isPilot) drawGauges(frame, pose);
    else if (mech.hostile) frame.decals.disc(RIVAL_RING, pose, 0.04, 1.6, 0.85, 0, pose.yaw);
    for (let shell = shellsOf(mech) - 1; shell >= 0; shell--)
      drawBubble(frame, BUBBLES.barrier, pose, pose.y + BUBBLE_HEIGHT, 1.7 + shell * 0.3, shell > 0 ? 0.35 : 0.55);
    if (hasStatus(mech, 'phased')) drawBubble(frame, BUBBLES.phased, pose, pose.y + BUBBLE_HEIGHT, 1.9, 0.9);
    if (mech.planted) frame.decals.disc(PLANTED, pose, 0.04, 2, 0.7, 0, pose.legYaw);
    if (mech.charged > 0)
      frame.effects.disc(CHARGE, muzzleOf(mech), 1.25, 0.4 + mech.charged * 1.3, 1, 0, idleSeconds(frame) * 3);
  }

  private familiesOf({ build, loadout }: MechView): number[] {
    let counts = this.families.get(loadout);
    if (!counts) {
      counts = familyCounts(build);
      this.families.set(loadout, counts);
    }
    return counts;
  }

  private drawGear({ weapons, slot, upgrades }: BuildView, counts: number[], drawTicks: number, firstPass: number): void {
    const { pose } = this;
    pose.hardware = counts;
    if (upgrades.length > 0) this.hardware.draw(pose);
    pose.windup = Math.min(1, drawTicks / 8);
    for (let mount = 0; mount < weapons.length; mount++) {
      pose.mount = mount;
      this.rigs.get(at(weapons, (slot + mount) % weapons.length).id)?.draw(pose, mount === 0 ? firstPass : FIRST_PASS.gear);
    }
  }
}
