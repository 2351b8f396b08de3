import { weaponInHand } from '../sim/catalog';
import { seconds } from '../sim/core/math/scalar';
import type { View } from '../sim/view';

/** A pull that ends this near the next shot still fires it. It is as long as drawing a weapon takes. */
const EARLY_TICKS = seconds(0.2);

/**
 * The rules fire only while the Command's trigger is down and the weapon is ready.
 * This keeps it down after a pull that fired nothing, so a click is not lost to the last moments of a reload or a draw.
 */
export class Trigger {
  private wasPulled = false;
  /** The tick of the last shot before this pull. */
  private firedBefore = 0;
  private owedTicks = 0;

  /** Whether the Command's trigger is down this tick. Call it once for each. */
  read(isPulled: boolean, view: View): boolean {
    const { firedTick, drawTicks, reload } = view.player;
    if (isPulled && !this.wasPulled) this.firedBefore = firedTick;
    if (isPulled || firedTick !== this.firedBefore) this.owedTicks = 0;
    else if (this.wasPulled) {
      const wait = drawTicks + Math.max(0, Math.ceil(reload) - 1);
      // A weapon that charges fires as it is let go.
      if (wait <= EARLY_TICKS && !weaponInHand(view).charges) this.owedTicks = wait + 1;
    } else if (this.owedTicks > 0) this.owedTicks--;
    this.wasPulled = isPulled;
    return isPulled || this.owedTicks > 0;
  }

  clear(): void {
    this.wasPulled = false;
    this.owedTicks = 0;
  }
}
