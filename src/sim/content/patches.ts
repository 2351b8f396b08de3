import { seconds } from '../core/math/scalar';
import type { PatchDefinition } from '../core/patch';

const cycle = (rest: number, warn: number, active: number) => ({
  restTicks: seconds(rest),
  warnTicks: seconds(warn),
  activeTicks: seconds(active),
});

/** The hazards that are built into rooms, by the id of their tile. */
export const PATCHES = {
  // The dock.
  surge: { ...cycle(3.4, 1.2, 0.55), toFriendly: 14, toHostile: 35, grounded: true, dashable: true, carries: 16 },
  lightning: {
    ...cycle(3, 1.1, 0.15),
    toFriendly: 20,
    toHostile: 70,
    grounded: false,
    dashable: false,
    status: { id: 'slowed', strength: 0.3 },
  },
  // The foundry.
  press: { ...cycle(2.2, 1, 0.3), toFriendly: 12, toHostile: 80, grounded: false, dashable: false },
  melt: { ...cycle(0, 1, Infinity), toFriendly: 8, toHostile: 35, grounded: true, dashable: true },
  belt: { ...cycle(0, 0.5, Infinity), toFriendly: 0, toHostile: 0, grounded: true, dashable: true, carries: 3.4 },
  // The array.
  laserGate: { ...cycle(1.8, 0.9, 1.7), toFriendly: 4, toHostile: 45, grounded: false, dashable: true, thickness: 0.7 },
  airlock: {
    ...cycle(4, 1.3, 1.8),
    toFriendly: 9,
    toHostile: 40,
    grounded: false,
    dashable: true,
    draws: { metres: 4.2, speed: 3.6 },
  },
} satisfies Record<string, PatchDefinition>;
