import { type InputHost, type Intent, Latch, type Point } from './intent';
import { pastDeadZone } from './stick';

/** By index in the standard mapping. */
const BUTTON_INTENTS: readonly (readonly [number, Intent])[] = [
  [0, 'accept'],
  [1, 'back'],
  [2, 'again'],
  [3, 'fold'],
  [4, 'previous'],
  [5, 'next'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const BUTTON = { a: 0, leftTrigger: 6, rightTrigger: 7 } as const;
const DEAD_ZONE = { move: 0.2, aim: 0.28 } as const;
/** A stick must come back most of the way before it can move a menu again. */
const MENU_TILT = { push: 0.6, reset: 0.3 } as const;

/** An axis must move this far to count as touched. A worn stick drifts less. */
const CLAIM_TRAVEL = 0.5;
const STICK_AXES = 4;

/** What a pad looked like when it was last touched, or first seen. */
interface Pose {
  readonly pressed: boolean[];
  readonly axes: number[];
  /** Without the standard mapping, a trigger or a throttle may be among the first axes. It rests at one end. */
  readonly ignored: readonly boolean[];
}

/** The gamepad that was last touched. Only a change counts as a touch, so a pad that lies there can take nothing over. */
export class Gamepads {
  readonly move: Point = { x: 0, y: 0 };
  readonly aim: Point = { x: 0, y: 0 };
  fire = false;
  /** The two buttons that dash. */
  readonly leftTrigger = new Latch();
  readonly a = new Latch();
  private active: Gamepad | null = null;
  private readonly poses = new Map<number, Pose>();
  /** False once another device has been used, until the pad is touched again. */
  private inHand = false;
  private readonly wasDown: boolean[] = [];
  /** An A that chose a menu item must not also dash. */
  private acceptSpent = false;
  private stickPushed = false;

  constructor(private readonly host: InputHost) {
    window.addEventListener('gamepaddisconnected', () => this.poll());
  }

  poll(): void {
    const pad = this.findPad();
    const lost = this.active !== null && pad === null;
    this.active = pad;
    const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = pad ? this.sticksOf(pad) : [];
    pastDeadZone(this.move, moveX, moveY, DEAD_ZONE.move);
    pastDeadZone(this.aim, aimX, aimY, DEAD_ZONE.aim);
    this.acceptSpent = this.isDown(BUTTON.a) && (this.acceptSpent || !this.host.isSteering());
    this.fire = this.isDown(BUTTON.rightTrigger);
    this.leftTrigger.set(this.isDown(BUTTON.leftTrigger));
    this.a.set(this.isDown(BUTTON.a) && !this.acceptSpent);
    if (lost) {
      this.poses.clear();
      this.wasDown.length = 0;
      if (this.inHand) this.host.interrupt();
    }
    if (!pad) return;
    for (const [button, intent] of BUTTON_INTENTS) {
      if (this.isDown(button) === Boolean(this.wasDown[button])) continue;
      this.wasDown[button] = this.isDown(button);
      if (this.isDown(button)) this.host.intend(intent, `pad ${button}`);
      else this.host.letGo();
    }
    const tilt = Math.hypot(moveX, moveY);
    if (tilt < MENU_TILT.reset && this.stickPushed) {
      this.stickPushed = false;
      this.host.letGo();
    }
    if (tilt < MENU_TILT.push || this.stickPushed) return;
    this.stickPushed = true;
    if (Math.abs(moveX) > Math.abs(moveY)) this.host.intend(moveX > 0 ? 'right' : 'left', 'pad stick');
    else this.host.intend(moveY > 0 ? 'down' : 'up', 'pad stick');
  }

  putDown(): void {
    this.inHand = false;
  }

  rumble(milliseconds: number): void {
    this.active?.vibrationActuator
      ?.playEffect('dual-rumble', { duration: milliseconds, strongMagnitude: 0.7, weakMagnitude: 0.4 })
      .catch(() => {});
  }

  private isDown(button: number): boolean {
    return this.active?.buttons[button]?.pressed ?? false;
  }

  /** While the mouse aims, a stick that is pushed well over still counts. */
  private sticksOf(pad: Gamepad): number[] {
    const ignored = this.poses.get(pad.index)?.ignored ?? [];
    return pad.axes.map((axis, i) => (ignored[i] || (!this.inHand && Math.abs(axis) < CLAIM_TRAVEL) ? 0 : axis));
  }

  private wasTouched(pad: Gamepad): boolean {
    let pose = this.poses.get(pad.index);
    if (!pose) {
      const rest = pad.axes.slice(0, STICK_AXES).map((axis) => (pad.mapping === '' ? axis : 0));
      pose = { pressed: [], axes: rest, ignored: rest.map((axis) => Math.abs(axis) > CLAIM_TRAVEL) };
      this.poses.set(pad.index, pose);
    }
    const { pressed, axes } = pose;
    let touched = false;
    pad.buttons.forEach((button, i) => {
      touched ||= button.pressed && !pressed[i];
      pressed[i] = button.pressed;
    });
    axes.forEach((was, i) => {
      const axis = pad.axes[i] ?? 0;
      if (Math.abs(axis - was) < CLAIM_TRAVEL) return;
      touched ||= Math.abs(axis) >= CLAIM_TRAVEL;
      axes[i] = Math.abs(axis) >= CLAIM_TRAVEL ? axis : 0;
    });
    return touched;
  }

  private findPad(): Gamepad | null {
    let found: Gamepad | null = null;
    for (const pad of listPads()) {
      if (!pad?.connected) continue;
      if (this.wasTouched(pad)) {
        this.inHand = true;
        this.host.useDevice('gamepad');
        return pad;
      }
      if (pad.index === this.active?.index) found = pad;
    }
    return found;
  }
}

function listPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Missing on insecure pages, and forbidden in some iframes.
    return [];
  }
}
