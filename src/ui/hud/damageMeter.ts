import { at } from '../../sim/core/math/lists';
import { seconds, TICK_SECONDS } from '../../sim/core/math/scalar';
import type { View } from '../../sim/view';

const SAMPLE_TICKS = seconds(0.25);
const SAMPLES = 20;

/** The damage dealt in each of the last five seconds, for the firing range. */
export class DamageMeter {
  perSecond = 0;
  /** The most that it has shown in this visit. */
  peak = 1;
  private totals: number[] = [];

  tick({ run, roomTick }: View): void {
    if (roomTick === 0) Object.assign(this, { totals: [], peak: 1 });
    if (roomTick % SAMPLE_TICKS !== 0) return;
    const total = Object.values(run.tally.dealt).reduce((sum, amount) => sum + amount, 0);
    this.totals = [...this.totals.slice(-SAMPLES), total];
    this.perSecond = Math.round((total - at(this.totals, 0)) / (SAMPLES * SAMPLE_TICKS * TICK_SECONDS));
    this.peak = Math.max(this.peak, this.perSecond);
  }
}
