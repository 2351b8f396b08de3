import { seconds } from '../core/math/scalar';
import type { FrameDefinition } from '../core/mech';

const BIPED = {
  grip: 0.3,
  turnRate: 0,
  recoilTaken: 1,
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
  standard: { ...BODY, legs: 'biped', hull: 100, armor: 50, fuel: 100, handling: { ...BIPED, speed: 7 } },
  light: {
    ...BODY,
    legs: 'reverseJoint',
    hull: 85,
    armor: 45,
    fuel: 150,
    handling: { ...BIPED, speed: 8.2, dashFuel: 30, restartFuel: 30, dashTicks: seconds(0.37), dashSpeed: 17 },
    leap: { radius: 2.4, damage: 24, knock: 9 },
  },
  heavy: {
    ...BODY,
    legs: 'tank',
    mass: 90,
    hull: 130,
    armor: 70,
    fuel: 60,
    handling: { ...BIPED, speed: 5.7, grip: 0.2, turnRate: 5, recoilTaken: 0, boostSpeedScale: 1.9, boostFuelPerSecond: 22 },
    ram: { damage: 30, knock: 16 },
  },
  tetrapod: {
    ...BODY,
    legs: 'tetrapod',
    mass: 14,
    hull: 95,
    armor: 45,
    fuel: 90,
    handling: { ...BIPED, speed: 6.6, grip: 0.18 },
    hovers: true,
    plant: { ticks: seconds(0.35), bonus: 0.4 },
  },
} satisfies Record<string, FrameDefinition>;
