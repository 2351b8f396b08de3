import type { InputHost, Intent, Point } from './intent';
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

/** The gamepad that was last touched. */
export class Gamepads {
  readonly move: Point = { x: 0, y: 0 };
  readonly aim: Point = { x: 0, y: 0 };
  fire = false;
  dash = false;
  private active: Gamepad | null = null;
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
    const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = pad?.axes ?? [];
    pastDeadZone(this.move, moveX, moveY, DEAD_ZONE.move);
    pastDeadZone(this.aim, aimX, aimY, DEAD_ZONE.aim);
    this.acceptSpent = this.isDown(BUTTON.a) && (this.acceptSpent || !this.host.isSteering());
    this.fire = this.isDown(BUTTON.rightTrigger);
    this.dash = this.isDown(BUTTON.leftTrigger) || (this.isDown(BUTTON.a) && !this.acceptSpent);
    if (lost) {
      this.wasDown.length = 0;
      this.host.interrupt();
    }
    if (!pad) return;
    for (const [button, intent] of BUTTON_INTENTS) {
      const pressed = this.isDown(button) && !this.wasDown[button];
      this.wasDown[button] = this.isDown(button);
      if (pressed) this.host.intend(intent);
    }
    const tilt = Math.hypot(moveX, moveY);
    if (tilt < MENU_TILT.reset) this.stickPushed = false;
    if (tilt < MENU_TILT.push || this.stickPushed) return;
    this.stickPushed = true;
    if (Math.abs(moveX) > Math.abs(moveY)) this.host.intend(moveX > 0 ? 'right' : 'left');
    else this.host.intend(moveY > 0 ? 'down' : 'up');
  }

  rumble(milliseconds: number): void {
    this.active?.vibrationActuator
      ?.playEffect('dual-rumble', { duration: milliseconds, strongMagnitude: 0.7, weakMagnitude: 0.4 })
      .catch(() => {});
  }

  private isDown(button: number): boolean {
    return this.active?.buttons[button]?.pressed ?? false;
  }

  private findPad(): Gamepad | null {
    let resting: Gamepad | null = null;
    for (const pad of listPads()) {
      if (!pad?.connected) continue;
      if (pad.buttons.some((button) => button.pressed) || pad.axes.some((axis, i) => i < 4 && Math.abs(axis) > MENU_TILT.reset)) {
        this.host.useDevice('gamepad');
        return pad;
      }
      if (pad.index === this.active?.index) resting = pad;
    }
    return resting;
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
