import { type InputHost, Latch, type Point } from './intent';
import { Stick } from './stick';

/** Where the touch controls are, in CSS pixels. */
export interface TouchZones {
  readonly stickRadius: number;
  readonly dash: Point & { readonly radius: number };
  readonly leftHanded: boolean;
  /** The x that parts one stick's side of the screen from the other's. */
  readonly divide: number;
}

/** A trackpad sends a stream of wheel events for one flick, for a second or more. The flick ends with a pause this long. */
const WHEEL_PAUSE_MS = 180;
const HISTORY_BUTTONS = [3, 4];
/** A thumb that overshoots must still turn the mech with a short stroke. The aiming stick stays put, since a long reach aims finer. */
const MOVE_LEASH = 1.5;

/** The mouse and every finger, each tracked by its id. */
export class Pointers {
  readonly moveStick = new Stick(MOVE_LEASH);
  readonly aimStick = new Stick();
  readonly fire = new Latch();
  readonly dash = new Latch();
  /** Null until the mouse has been over the canvas, and while keys aim in its place. */
  cursor: Point | null = null;
  private dashPointer: number | null = null;
  /** Mouse buttons that went down on the GUI, which must not also fire. */
  private spentButtons = ~0;
  private readonly flick = { lastMs: -Infinity, direction: 0 };
  private lastMouse: Point | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: InputHost,
    private readonly zones: () => TouchZones,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.down(event));
    window.addEventListener('pointermove', (event) => this.move(event));
    window.addEventListener('pointerup', (event) => this.up(event, this.pointOf(event)));
    window.addEventListener('pointercancel', (event) => this.up(event, null));
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    // A thumb on the mouse's Back or Forward button would leave the page.
    for (const type of ['mousedown', 'mouseup', 'auxclick'] as const) {
      canvas.addEventListener(type, (event) => HISTORY_BUTTONS.includes(event.button) && event.preventDefault());
    }
    // These would scroll, zoom, select, open a menu, or replay a touch as a click.
    for (const type of ['touchstart', 'touchmove', 'contextmenu', 'gesturestart', 'selectstart', 'dblclick']) {
      canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
  }

  release(): void {
    this.moveStick.end();
    this.aimStick.end();
    this.fire.clear();
    this.dash.clear();
    this.dashPointer = null;
    this.spentButtons = ~0;
  }

  private pointOf(event: PointerEvent): Point {
    const bounds = this.canvas.getBoundingClientRect();
    return { x: event.clientX - bounds.left, y: event.clientY - bounds.top };
  }

  private down(event: PointerEvent): void {
    const point = this.pointOf(event);
    const isMouse = event.pointerType === 'mouse';
    this.canvas.focus({ preventScroll: true });
    this.host.useDevice(isMouse ? 'keyboard' : 'touch');
    const taken = (event.button === 0 && this.host.pressAt(event.pointerId, point)) || !this.host.isSteering();
    if (isMouse) {
      // Keeps the aim following a held button beyond the canvas and the window.
      if (!taken && event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
      this.cursor = point;
      this.spentButtons = taken ? event.buttons : 0;
      this.readMouse(event, point);
    } else if (!taken) this.beginTouch(event.pointerId, point);
  }

  private beginTouch(pointerId: number, point: Point): void {
    const { dash, leftHanded, divide } = this.zones();
    if (Math.hypot(point.x - dash.x, point.y - dash.y) <= dash.radius) {
      this.dashPointer ??= pointerId;
      this.dash.set(true);
    } else (point.x < divide === leftHanded ? this.aimStick : this.moveStick).begin(pointerId, point);
  }

  private move(event: PointerEvent): void {
    const point = this.pointOf(event);
    this.host.dragTo(event.pointerId, point);
    if (event.pointerType !== 'mouse') {
      for (const stick of [this.moveStick, this.aimStick])
        if (stick.pointerId === event.pointerId) stick.drag(point, this.zones().stickRadius);
      return;
    }
    if (event.target !== this.canvas && (event.buttons & ~this.spentButtons) === 0) {
      // A drag in the inspector is not a trigger pull, but letting go anywhere ends one.
      if (event.buttons === 0) this.up(event, null);
      return;
    }
    // Browsers also send moves without movement when the page under a resting mouse changes.
    const moved = point.x !== this.lastMouse?.x || point.y !== this.lastMouse.y;
    if (moved && this.lastMouse) this.host.useDevice('keyboard');
    if (moved) this.cursor = point;
    this.host.hoverAt(point);
    this.readMouse(event, point);
  }

  /** A second mouse button arrives as a move, so every mouse event reads all buttons. */
  private readMouse(event: PointerEvent, point: Point): void {
    this.lastMouse = point;
    this.spentButtons &= event.buttons;
    const buttons = event.buttons & ~this.spentButtons;
    this.fire.set((buttons & 1) !== 0);
    this.dash.set((buttons & 2) !== 0);
  }

  private up(event: PointerEvent, point: Point | null): void {
    const isMouse = event.pointerType === 'mouse';
    if (isMouse) {
      this.fire.set(false);
      this.spentButtons = ~0;
    }
    for (const stick of [this.moveStick, this.aimStick]) if (stick.pointerId === event.pointerId) stick.end();
    if (isMouse || this.dashPointer === event.pointerId) {
      this.dashPointer = null;
      this.dash.set(false);
    }
    this.host.releaseAt(event.pointerId, point);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { flick } = this;
    const direction = Math.sign(event.deltaY);
    if (direction === 0) return;
    const isNew = direction !== flick.direction || event.timeStamp - flick.lastMs >= WHEEL_PAUSE_MS;
    Object.assign(flick, { lastMs: event.timeStamp, direction });
    if (!isNew) return;
    this.host.intend(direction > 0 ? 'next' : 'previous', 'wheel');
    this.host.letGo();
  }
}
