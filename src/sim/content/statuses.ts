import type { Status, StatusDefinition } from '../core/fighter';
import type { Strike } from '../core/hit';
import { seconds, TICKS_PER_SECOND } from '../core/math/scalar';

export const BOSS_SLOW_SHARE = 0.4;

function amplify(strike: Strike, { strength }: Status): void {
  strike.bonus += strength;
}

export const STATUSES = {
  /** Its strength is damage a second. */
  burning: { ticks: seconds(2), drainPerSecond: 1 },
  /** Its strength is the damage still to come. */
  searing: { ticks: seconds(2), drainPerSecond: 1.5, pools: true },
  /** Its strength is the share of impact that it takes on top. */
  shocked: {
    ticks: seconds(3),
    taking(strike, { strength }) {
      strike.impact *= 1 + strength;
    },
  },
  /** The strength of these two is the share of damage that it takes on top. */
  spotted: { ticks: seconds(1), taking: amplify },
  cracked: { ticks: Infinity, taking: amplify },
  /** Its strength is the damage of the needles in it. */
  needled: { ticks: seconds(3), pools: true },
  /** Its strength is the share of speed lost. */
  slowed: { ticks: seconds(2), speedScale: (strength, carrier) => 1 - strength * (carrier.isBoss ? BOSS_SLOW_SHARE : 1) },
  /** No hit lands while it lasts. */
  phased: {
    ticks: seconds(1),
    taking(strike) {
      strike.blocked = true;
    },
  },
  /** No hit lands while it lasts, and its strength counts them, from 1. */
  mirrored: {
    ticks: seconds(1),
    taking(strike, status) {
      strike.blocked = true;
      status.strength++;
    },
  },
  /** Its strength is the number of hits that it will block. */
  barrier: {
    ticks: Infinity,
    taking(strike, status) {
      strike.blocked = true;
      status.strength--;
    },
  },
} satisfies Record<string, StatusDefinition>;

/** How long a status lasts, for the figures of what inflicts it. */
export function secondsOf(id: keyof typeof STATUSES): number {
  return STATUSES[id].ticks / TICKS_PER_SECOND;
}
