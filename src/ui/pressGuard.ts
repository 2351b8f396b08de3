import type { Point } from '../input/intent';
import { seconds } from '../sim/core/math/scalar';

/** A screen that opens by itself takes no choice for this long. */
const OPENING_TICKS = seconds(0.35);
/** The longest gap within a double press, and within the run of presses of someone who is still fighting. */
const DOUBLE_TICKS = seconds(0.4);
const MASHING_TICKS = seconds(0.6);
/** Whoever goes on pressing for this long has seen the screen, and takes it for broken. */
const PUZZLED_TICKS = seconds(1.5);
const SAME_SPOT_PIXELS = 28;

export interface Press {
  /** A key, a gamepad's button, or `pointer`. */
  readonly source: string;
  readonly point?: Point;
  /** It only leads back, so a second one just like it does no harm. */
  readonly leadsBack?: boolean;
}

interface Past extends Press {
  readonly tick: number;
  /** Where it was meant: for the fight, for a screen that has gone or already acted on it, or for the screen as it is. */
  meant: 'fight' | 'earlier' | 'here';
}

/** The one guard of every screen: a press that was meant for what was there before chooses nothing. */
export class PressGuard {
  /** Called for each press, with whether the player needs to be told why it chooses nothing. */
  onPress: (puzzled: boolean) => void = () => {};
  private now = 0;
  private mashingSince = Infinity;
  private closedUntil = 0;
  private readonly last = new Map<string, Past>();

  /** Call for each tick of real time. */
  tick(): void {
    this.now++;
  }

  /** The screen has changed, or has acted on the last press in a way that a second must not repeat. */
  moveOn(byItself: boolean): void {
    this.mashingSince = Infinity;
    if (byItself) this.closedUntil = this.now + OPENING_TICKS;
    for (const press of this.last.values()) if (press.meant === 'here') press.meant = 'earlier';
  }

  noteInFight(source: string): void {
    this.last.set(source, { source, tick: this.now, meant: 'fight' });
  }

  /** A press on one of the HUD's buttons is aimed, whatever came before it. */
  forget(source: string): void {
    this.last.delete(source);
  }

  /** Whether a press may choose something. One that may not keeps the run of presses going. */
  admits(press: Press, mayRepeat = false): boolean {
    const past = this.last.get(press.source);
    const gap = this.now - (past?.tick ?? -Infinity);
    const isMashing = this.now < this.closedUntil || (past?.meant === 'fight' && gap < MASHING_TICKS);
    const isNear =
      !press.point || !past?.point || Math.hypot(press.point.x - past.point.x, press.point.y - past.point.y) < SAME_SPOT_PIXELS;
    const isHarmless = mayRepeat || (press.leadsBack && past?.leadsBack);
    const isDouble = past?.meant === 'earlier' && gap < DOUBLE_TICKS && isNear && !isHarmless;
    // Any other press in between shows that the player has seen the new screen.
    if (!isMashing) for (const [source, { meant }] of this.last) if (meant !== 'fight') this.last.delete(source);
    this.last.set(press.source, { ...press, tick: this.now, meant: isMashing ? 'fight' : isDouble ? 'earlier' : 'here' });
    this.mashingSince = isMashing ? Math.min(this.mashingSince, this.now) : Infinity;
    this.onPress(this.now - this.mashingSince >= PUZZLED_TICKS);
    return !isMashing && !isDouble;
  }

  /** The player has moved the focus, and so has seen this screen. */
  noteAttention(): void {
    for (const [source, { meant }] of this.last) if (meant === 'earlier') this.last.delete(source);
  }
}
