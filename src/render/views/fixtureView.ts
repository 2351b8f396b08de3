import { FIXTURE_MODELS } from '../../../assets/looks/fixtures';
import { CATALOG } from '../../sim/catalog';
import { keysOf, lookUp } from '../../sim/core/math/lists';
import { clamp } from '../../sim/core/math/scalar';
import { NORTH, type Vec } from '../../sim/core/math/vector';
import { EXIT_WIDTH, type PropView, type View } from '../../sim/view';
import type { Effects } from '../effects/effects';
import { type Frame, idleSeconds, placeOf } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import type { RoomView } from '../room/roomView';
import { type SpriteStyle, spriteStyle } from '../sprites';
import { drawContact } from './floorMarks';
import type { RigMaker } from './rigs';

export type FixtureRigs = Readonly<Record<keyof typeof FIXTURE_MODELS, Rig>>;

const EXIT_LIGHTS = {
  locked: spriteStyle('glow', 0xff2e2e),
  unlocked: spriteStyle('glow', 0xffb020),
  enabled: spriteStyle('glow', 0x35f57f),
};
const EXIT_ARROWS = spriteStyle('arrows', 0x35f57f);
const DOORWAY = spriteStyle('glow', 0x35f57f);
const CONSOLE_RING = spriteStyle('outline', 0x45e0ff);

/** Radians a second. */
const PULSE_RATE = 4;
const BREAK_FORCE = { shot: 2, blown: 4 } as const;

function exitLight(view: View): SpriteStyle {
  if (view.phase === 'exits' && !view.atVictory) return EXIT_LIGHTS.enabled;
  return view.ticksSinceClear > 0 ? EXIT_LIGHTS.unlocked : EXIT_LIGHTS.locked;
}

/** Props, the console and the doors. */
export class FixtureView {
  readonly rigs: FixtureRigs;
  private readonly pose = new Pose();
  private doorsOpen = 0;

  constructor(
    makeRig: RigMaker,
    private readonly effects: Effects,
    private readonly room: Pick<RoomView, 'barricadeOf'>,
  ) {
    const entries = keysOf(FIXTURE_MODELS).map((name) => [name, makeRig(name, FIXTURE_MODELS[name])]);
    this.rigs = Object.fromEntries(entries) as FixtureRigs;
  }

  draw(frame: Frame): void {
    const { props, ticksSinceClear } = frame.view;
    this.pose.seconds = idleSeconds(frame);
    for (let i = 0; i < props.length; i++) this.drawProp(props[i] as PropView, frame);
    if (ticksSinceClear > 0) this.drawConsole(frame);
    this.drawExits(frame);
  }

  drawGantry(place: Vec): void {
    this.rigs.gantry.draw(this.standAt(place));
  }

  /** Throws a broken prop's pieces about. */
  breakUp(prop: Vec & { kind: string }, view: View): void {
    const { brokenProps, air } = this.effects;
    const force = lookUp(CATALOG.props, prop.kind).charge ? BREAK_FORCE.blown : BREAK_FORCE.shot;
    brokenProps.crumble(this.rigOf(prop, view), this.standAt(prop), air.now, force, view.room);
  }

  private rigOf({ kind }: { kind: string }, { run }: View): Rig {
    return kind === 'barricade' ? this.room.barricadeOf(run.sector) : lookUp(this.rigs, kind);
  }

  private drawProp(prop: PropView, frame: Frame): void {
    const pose = this.pose.reset();
    placeOf(pose, prop, frame);
    pose.yaw = prop.kind === 'cache' ? 0 : Math.sin(prop.id * 5 + prop.x) * 0.3;
    pose.burn = clamp(1 - prop.hp / lookUp(CATALOG.props, prop.kind).hp, 0, 1) * 0.6;
    const fuseFlash = prop.fuse > 0 && (frame.reducedFlashes || prop.fuse % 12 < 6);
    pose.red = fuseFlash ? 0.5 : frame.view.run.tick - prop.hitTick < 4 ? 0.3 : 0;
    pose.green = pose.blue = pose.red * 0.7;
    this.rigOf(prop, frame.view).draw(pose);
    drawContact(frame, pose, prop);
  }

  private drawConsole(frame: Frame): void {
    const { view, decals, up } = frame;
    const place = view.room.console;
    const pose = this.standAt(place);
    const waiting = view.offer !== null || view.atVictory || view.run.kind === 'workshop' || view.stock.length > 0;
    pose.y = -2.4 * Math.max(0, 1 - view.ticksSinceClear / 24) ** 2;
    pose.yaw = Math.atan2(up.x, up.z);
    pose.glow = waiting ? 0 : -0.75;
    this.rigs.console.draw(pose);
    if (!waiting) return;
    Object.assign(this.effects.lights.pen, place);
    this.effects.lights.shine(0x45c8ff, 4, 3);
    decals.disc(CONSOLE_RING, place, 0.04, 1.4 + Math.sin(idleSeconds(frame) * PULSE_RATE) * 0.08);
  }

  private standAt(place: Vec): Pose {
    const pose = this.pose.reset();
    pose.x = place.x;
    pose.z = place.z;
    return pose;
  }

  private drawExits(frame: Frame): void {
    const light = exitLight(frame.view);
    const enabled = light === EXIT_LIGHTS.enabled;
    this.doorsOpen = enabled ? Math.min(1, this.doorsOpen + frame.elapsed * 2.5) : 0;
    for (const exit of frame.view.exits) {
      const pose = this.standAt(exit);
      pose.windup = this.doorsOpen;
      this.rigs.door.draw(pose);
      pose.red = light.red;
      pose.green = light.green;
      pose.blue = light.blue;
      this.rigs.doorLamps.draw(pose);
      frame.decals.disc(light, exit, 0.04, 3, 0.2);
      if (!enabled) continue;
      frame.effects.disc(DOORWAY, exit, 1, 2.2, 0.4 * this.doorsOpen);
      frame.decals.strip(EXIT_ARROWS, exit, NORTH, -3.4, -0.2, 0.05, EXIT_WIDTH * 0.6, 0.7, idleSeconds(frame) % 1);
    }
  }
}
