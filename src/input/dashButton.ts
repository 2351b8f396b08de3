import { seconds } from '../sim/core/math/scalar';

/** A press this near the end of a dash starts the next one. An earlier one is a bounce or a slip, and would waste fuel. */
const EARLY_TICKS = seconds(0.1);

/**
 * The rules start a dash only when the Command's one button goes down while no dash is under way.
 * This lifts that button until a press can count, so none is lost to a dash's last moments or to another button that boosts.
 */
export class DashButton {
  private isOwed = false;
  private isDown = false;

  /** Whether the Command's button is down this tick. Call it once for each, with the ticks that the mech's dash has left. */
  read(isHeld: boolean, isPressed: boolean, dashTicks: number): boolean {
    const wait = dashTicks - 1;
    if (isPressed && wait <= EARLY_TICKS) this.isOwed = true;
    if (!this.isOwed) this.isDown = isHeld;
    else {
      this.isDown = wait <= 0 && !this.isDown;
      this.isOwed = !this.isDown;
    }
    return this.isDown;
  }

  clear(): void {
    this.isOwed = false;
    this.isDown = false;
  }
}
