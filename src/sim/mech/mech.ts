import type { UpgradeId } from '../rewards/upgrades';
import type { WeaponId } from '../weapons/catalog';
import type { Weapon } from '../weapons/inventory';
import type { Resources } from './resources';

/** Sidegrades: each gives up as much as it gains. `speed` is in m/s. */
export const FRAMES = {
  standard: { hull: 100, armor: 50, fuel: 100, speed: 7 },
  light: { hull: 70, armor: 35, fuel: 150, speed: 8.2 },
  heavy: { hull: 125, armor: 65, fuel: 60, speed: 5.7 },
} as const;
export type FrameId = keyof typeof FRAMES;

/** What the player carries from room to room. */
export interface Mech extends Resources {
  frame: FrameId;
  parts: number;
  weapons: Weapon[];
  /** The index of the weapon in hand. */
  slot: number;
  upgrades: { id: UpgradeId; stacks: number }[];
}

export function createMech(frame: FrameId, weapon: WeaponId): Mech {
  const { hull, armor, fuel } = FRAMES[frame];
  return {
    frame,
    hull,
    hullMax: hull,
    armor,
    armorMax: armor,
    fuel,
    fuelMax: fuel,
    parts: 0,
    weapons: [{ id: weapon, level: 1 }],
    slot: 0,
    upgrades: [],
  };
}

export function stacksOf(mech: Mech, id: UpgradeId): number {
  return mech.upgrades.find((upgrade) => upgrade.id === id)?.stacks ?? 0;
}
