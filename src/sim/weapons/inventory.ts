import { at } from '../math/lists';
import type { Mech } from '../mech/mech';
import { type Rarity, WEAPONS, type WeaponId } from './catalog';

export interface Weapon {
  id: WeaponId;
  level: number;
}

export const LEVEL_MAX = 5;
export const SLOTS = 4;
/** As a scrap target: the new weapon itself. */
export const SCRAP_NEW = SLOTS;
const PARTS_BY_RARITY: Record<Rarity, number> = { common: 20, rare: 50 };
const SCRAP_PARTS_PER_LEVEL = 10;

export type AwardOutcome = 'added' | 'merged' | 'converted';

export interface Award {
  id: WeaponId;
  outcome: AwardOutcome;
  /** Parts gained, by conversion or by scrapping. */
  parts: number;
}

export function scrapValue({ id, level }: Weapon): number {
  return PARTS_BY_RARITY[WEAPONS[id].rarity] + SCRAP_PARTS_PER_LEVEL * (level - 1);
}

export function ownedWeapon(mech: Mech, id: WeaponId): Weapon | undefined {
  return mech.weapons.find((weapon) => weapon.id === id);
}

/** Whether taking this weapon means giving one up. */
export function needsScrap(mech: Mech, id: WeaponId): boolean {
  return mech.weapons.length === SLOTS && !ownedWeapon(mech, id);
}

export function upgradableSlots(mech: Mech): number[] {
  return mech.weapons.flatMap((weapon, slot) => (weapon.level < LEVEL_MAX ? [slot] : []));
}

/** The one rule for every weapon award. `scrapSlot` counts only when all slots are full. */
export function awardWeapon(mech: Mech, id: WeaponId, scrapSlot: number): Award {
  const owned = ownedWeapon(mech, id);
  const full = needsScrap(mech, id);
  if (owned && owned.level < LEVEL_MAX) {
    owned.level++;
    return { id, outcome: 'merged', parts: 0 };
  }
  if (owned || (full && scrapSlot === SCRAP_NEW)) {
    const parts = scrapValue({ id, level: 1 });
    mech.parts += parts;
    return { id, outcome: 'converted', parts };
  }
  const parts = full ? scrapValue(at(mech.weapons, scrapSlot)) : 0;
  mech.parts += parts;
  mech.slot = full ? scrapSlot : mech.weapons.length;
  mech.weapons[mech.slot] = { id, level: 1 };
  return { id, outcome: 'added', parts };
}
