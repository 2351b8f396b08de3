import type { StatusDefinition } from '../core/fighter';
import { seconds } from '../core/math/scalar';

const BOSS_SLOW_SHARE = 0.4;

export const STATUSES = {
  /** Its strength is damage a second. */
  burning: { ticks: seconds(2), drainPerSecond: 1 },
  /** Its strength is the share of speed lost. */
  slowed: { ticks: seconds(2), speedScale: (strength, carrier) => 1 - strength * (carrier.isBoss ? BOSS_SLOW_SHARE : 1) },
  /** Its strength is the number of hits that it will block. */
  barrier: {
    ticks: Infinity,
    taking(strike, status) {
      strike.blocked = true;
      status.strength--;
    },
  },
} satisfies Record<string, StatusDefinition>;
