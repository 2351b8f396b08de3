import { seconds } from '../core/math/scalar';
import type { FrameDefinition } from '../core/mech';

const BIPED = {
  grip: 0.3,
  dashFuel: 25,
  dashTicks: seconds(0.2),
  dashSpeed: 21,
  boostFuelPerSecond: 30,
  boostSpeedScale: 1.55,
  walkingFuelPerSecond: 12,
  standingFuelPerSecond: 30,
  restartFuel: 25,
} as const;
const BODY = { radius: 0.55, mass: 10, shotRadius: 0.4 } as const;

/** Sidegrades: each gives up as much as it gains. */
export const FRAMES = {
  standard: { ...BODY, hull: 100, armor: 50, fuel: 100, handling: { ...BIPED, speed: 7 } },
  light: { ...BODY, hull: 70, armor: 35, fuel: 150, handling: { ...BIPED, speed: 8.2 } },
  heavy: { ...BODY, hull: 125, armor: 65, fuel: 60, handling: { ...BIPED, speed: 5.7 } },
} satisfies Record<string, FrameDefinition>;
