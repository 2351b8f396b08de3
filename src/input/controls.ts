import { type Command, idleCommand, setAim, setMove } from '../sim/core/command';
import { normalize, type Vec } from '../sim/core/math/vector';
import type { View } from '../sim/view';
import type { Settings } from '../storage/settings';
import { aimAhead, findAssistTarget } from './aimAssist';
import { DashButton } from './dashButton';
import { Gamepads } from './gamepad';
import type { Device, InputHost, Point } from './intent';
import { Keyboard } from './keyboard';
import { Pointers, type TouchZones } from './pointers';
import { pastDeadZone } from './stick';
import { Trigger } from './trigger';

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
  private readonly dashButton = new DashButton();
  private readonly trigger = new Trigger();
  private readonly keyMove: Point = { x: 0, y: 0 };
  private readonly keyAim: Point = { x: 0, y: 0 };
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
    screen.orientation?.addEventListener('change', () => host.interrupt());
    // The browser keeps the Esc that leaves fullscreen to itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || host.interrupt());
    document.addEventListener('visibilitychange', () => document.hidden && host.interrupt());
  }

  releaseAll(): void {
    this.keyboard.release();
    this.pointers.release();
  }

  /** This tick's Command, in an object that the next call reuses. */
  read(view: View, device: Device): Command {
    const { command, pointers, gamepads, keyMove, tilt } = this;
    const dashTapped = this.keyboard.dashTapped || pointers.dash.tapped || gamepads.leftTrigger.tapped || gamepads.a.tapped;
    const keyDash = this.keyboard.take(keyMove, this.keyAim);
    const pointerDash = pointers.dash.take();
    const triggerDash = gamepads.leftTrigger.take();
    const aDash = gamepads.a.take();
    const pointerFire = pointers.fire.take();
    Object.assign(command, IDLE);
    if (!this.host.isSteering()) {
      this.dashButton.clear();
      this.trigger.clear();
      return command;
    }
    pastDeadZone(tilt, pointers.moveStick.tilt.x, pointers.moveStick.tilt.y, TOUCH_DEAD_ZONE.move);
    const move = this.toFloor(keyMove.x + tilt.x + gamepads.move.x, keyMove.y + tilt.y + gamepads.move.y);
    setMove(command, move.x, move.z);
    command.boost = this.dashButton.read(keyDash || pointerDash || triggerDash || aDash, dashTapped, view.player.dashTicks);
    if (this.keyAim.x !== 0 || this.keyAim.y !== 0) pointers.cursor = null;
    let stickFire = false;
    if (device === 'keyboard' && pointers.cursor) this.aimByCursor(view, pointers.cursor);
    else stickFire = this.aimByStick(view, device);
    if (this.trigger.read(pointerFire || gamepads.fire || stickFire, view)) command.fire = true;
    return command;
  }

  private toFloor(x: number, y: number): Vec {
    const { right, up } = this.viewpoint;
    this.along.x = right.x * x - up.x * y;
    this.along.z = right.z * x - up.z * y;
    return this.along;
  }

  private aimByCursor(view: View, cursor: Point): void {
    const { command } = this;
    if (this.settings().autoFire && view.hostiles.length > 0) command.fire = true;
    const point = this.viewpoint.aimPoint(this.along, cursor);
    setAim(command, point.x - view.player.x, point.z - view.player.z);
  }

  /** The aim keys are a stick that fires, as the one on the screen is. Returns whether such a stick is pushed. */
  private aimByStick(view: View, device: Device): boolean {
    const { command, tilt, along } = this;
    const held = device === 'keyboard' ? this.keyAim : this.pointers.aimStick.tilt;
    const isPushed = pastDeadZone(tilt, held.x, held.y, TOUCH_DEAD_ZONE.aim) > 0;
    if (!isPushed && device === 'gamepad') Object.assign(tilt, this.gamepads.aim);
    const aiming = tilt.x !== 0 || tilt.y !== 0;
    const { autoFire } = this.settings();
    this.toFloor(tilt.x, tilt.y);
    normalize(along, along.x, along.z);
    const target = aiming || autoFire ? findAssistTarget(view, aiming ? along : null) : null;
    if (target) {
      aimAhead(along, view, target);
      setAim(command, along.x, along.z);
      command.fire = autoFire;
    } else if (aiming) setAim(command, along.x * STICK_AIM_METRES, along.z * STICK_AIM_METRES);
    else if (view.hostiles.length === 0) setAim(command, command.moveX / 2, command.moveZ / 2);
    return isPushed;
  }
}
