export type Device = 'keyboard' | 'touch' | 'gamepad';

/** A single press, whatever made it. Holding never repeats one. */
export type Intent =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'accept'
  | 'back'
  | 'pause'
  | 'previous'
  | 'next'
  | 'slot1'
  | 'slot2'
  | 'slot3'
  | 'slot4'
  | 'system'
  | 'again'
  | 'fold'
  | 'debug'
  | 'inspector';

/** A point in CSS pixels from the canvas's top-left corner, or a stick's tilt with y pointing down. */
export interface Point {
  x: number;
  y: number;
}

/** The side of the app that the devices talk to. */
export interface InputHost {
  /** Whether input steers the mech right now, rather than a menu. */
  isSteering(): boolean;
  useDevice(device: Device): void;
  /** `source` tells one key or button from another. */
  intend(intent: Intent, source: string): void;
  /** A key or button has come up, which ends whatever a page repeats while one is held. */
  letGo(): void;
  /** A key or button went down that is no intent, as dash is in a fight. */
  notePress(source: string): void;
  /** Returns true if the GUI takes this pointer. */
  pressAt(pointerId: number, point: Point): boolean;
  /** `point` is null when the press was cancelled. */
  releaseAt(pointerId: number, point: Point | null): void;
  hoverAt(point: Point): void;
  /** Any pointer has moved, on the canvas or off it. */
  dragTo(pointerId: number, point: Point): void;
  /** The player cannot act for a moment: focus, fullscreen or a gamepad was lost, or the phone has turned. */
  interrupt(): void;
}

/** A button that counts for one tick even when it is let go before that tick comes. */
export class Latch {
  /** Whether it has gone down since the last `take`. */
  tapped = false;
  private held = false;

  set(held: boolean): void {
    if (held && !this.held) this.tapped = true;
    this.held = held;
  }

  take(): boolean {
    const down = this.held || this.tapped;
    this.tapped = false;
    return down;
  }

  clear(): void {
    this.held = false;
    this.tapped = false;
  }
}
