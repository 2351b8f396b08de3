import { type Command, idleCommand, setAim, setMove } from '../sim/command';
import { normalize, type Vec } from '../sim/math/vector';
import type { World } from '../sim/run/world';
import type { Settings } from '../storage/settings';
import { aimAhead, findAssistTarget } from './aimAssist';
import { Gamepads } from './gamepad';
import type { Device, InputHost, Point } from './intent';
import { Keyboard } from './keyboard';
import { Pointers, type TouchZones } from './pointers';
import { pastDeadZone } from './stick';

/** How the screen lies over the floor. */
export interface Viewpoint {
  readonly right: Vec;
  readonly up: Vec;
  aimPoint(out: Vec, point: Point): Vec;
}

const TOUCH_DEAD_ZONE = { move: 0.12, aim: 0.25 } as const;
/** Where a stick aims when no enemy lies that way. Only lobbed weapons notice. */
const STICK_AIM_METRES = 9;
const IDLE = idleCommand();

/** Turns all devices into one Command a tick. */
export class Controls {
  readonly keyboard: Keyboard;
  readonly pointers: Pointers;
  readonly gamepads: Gamepads;
  private readonly command = idleCommand();
  private readonly keyMove: Point = { x: 0, y: 0 };
  private readonly tilt: Point = { x: 0, y: 0 };
  private readonly along: Vec = { x: 0, z: 0 };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly host: InputHost,
    private readonly viewpoint: Viewpoint,
    private readonly settings: () => Settings,
    zones: () => TouchZones,
  ) {
    this.keyboard = new Keyboard(canvas, host, () => settings().keys);
    this.pointers = new Pointers(canvas, host, zones);
    this.gamepads = new Gamepads(host);
    canvas.addEventListener('blur', () => this.keyboard.release());
    window.addEventListener('blur', () => host.interrupt());
    document.addEventListener('visibilitychange', () => document.hidden && host.interrupt());
  }

  releaseAll(): void {
    this.keyboard.release();
    this.pointers.release();
  }

  /** This tick's Command, in an object that the next call reuses. */
  read(world: World, device: Device): Command {
    const { command, pointers, gamepads, keyMove, tilt } = this;
    const keyDash = this.keyboard.take(keyMove);
    const pointerDash = pointers.dash.take();
    const pointerFire = pointers.fire.take();
    Object.assign(command, IDLE);
    if (!this.host.isSteering()) return command;
    pastDeadZone(tilt, pointers.moveStick.tilt.x, pointers.moveStick.tilt.y, TOUCH_DEAD_ZONE.move);
    const move = this.toFloor(keyMove.x + tilt.x + gamepads.move.x, keyMove.y + tilt.y + gamepads.move.y);
    setMove(command, move.x, move.z);
    command.boost = keyDash || pointerDash || gamepads.dash;
    command.fire = pointerFire || gamepads.fire;
    if (device === 'keyboard') this.aimByCursor(world);
    else this.aimByStick(world);
    return command;
  }

  private toFloor(x: number, y: number): Vec {
    const { right, up } = this.viewpoint;
    this.along.x = right.x * x - up.x * y;
    this.along.z = right.z * x - up.z * y;
    return this.along;
  }

  private aimByCursor(world: World): void {
    const { command, pointers } = this;
    if (this.settings().autoFire && world.enemies.length > 0) command.fire = true;
    if (!pointers.cursor) return;
    const point = this.viewpoint.aimPoint(this.along, pointers.cursor);
    setAim(command, point.x - world.player.x, point.z - world.player.z);
  }

  private aimByStick(world: World): void {
    const { command, tilt, along } = this;
    const { aimStick } = this.pointers;
    if (pastDeadZone(tilt, aimStick.tilt.x, aimStick.tilt.y, TOUCH_DEAD_ZONE.aim) > 0) command.fire = true;
    else Object.assign(tilt, this.gamepads.aim);
    const aiming = tilt.x !== 0 || tilt.y !== 0;
    const { autoFire } = this.settings();
    this.toFloor(tilt.x, tilt.y);
    normalize(along, along.x, along.z);
    const target = aiming || autoFire ? findAssistTarget(world, aiming ? along : null) : null;
    if (target) {
      aimAhead(along, world, target);
      setAim(command, along.x, along.z);
      command.fire ||= autoFire;
    } else if (aiming) setAim(command, along.x * STICK_AIM_METRES, along.z * STICK_AIM_METRES);
    else if (world.enemies.length === 0) setAim(command, command.moveX / 2, command.moveZ / 2);
  }
}
