import { type Build, LEVEL_MAX, levelOf, RESOURCES, SLOTS, type Weapon } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { at, lookUp } from '../../core/math/lists';
import type { Award } from '../../core/offer';
import type { Rarity } from '../../core/weapon';
import type { Content } from '../../core/world';
import { restore, statsOf } from '../mechs/loadout';

/** As a scrap target: the new weapon itself. */
export const SCRAP_NEW = SLOTS;
const PARTS_BY_RARITY: Record<Rarity, number> = { common: 20, rare: 50 };
const SCRAP_PARTS_PER_LEVEL = 10;

export function scrapValue(content: Content, { id, level }: Readonly<Weapon>): number {
  return PARTS_BY_RARITY[lookUp(content.weapons, id).rarity] + SCRAP_PARTS_PER_LEVEL * (level - 1);
}

/** Whether taking this weapon means giving one up. */
export function needsScrap(build: Frozen<Build>, id: string): boolean {
  return build.weapons.length === SLOTS && levelOf(build, id) === 0;
}

export function upgradableSlots(build: Frozen<Build>): number[] {
  return build.weapons.flatMap((weapon, slot) => (weapon.level < LEVEL_MAX ? [slot] : []));
}

/** The one rule for every weapon award. `scrapSlot` counts only when all slots are full. */
export function awardWeapon(content: Content, build: Build, id: string, scrapSlot: number): Award {
  const owned = build.weapons.find((weapon) => weapon.id === id);
  const full = needsScrap(build, id);
  if (owned && owned.level < LEVEL_MAX) {
    owned.level++;
    return { id, outcome: 'merged', parts: 0 };
  }
  if (owned || (full && scrapSlot === SCRAP_NEW)) {
    const parts = scrapValue(content, { id, level: 1 });
    build.parts += parts;
    return { id, outcome: 'converted', parts };
  }
  const parts = full ? scrapValue(content, at(build.weapons, scrapSlot)) : 0;
  build.parts += parts;
  build.slot = full ? scrapSlot : build.weapons.length;
  build.weapons[build.slot] = { id, level: 1 };
  return { id, outcome: 'added', parts };
}

export function addUpgrade(content: Content, build: Build, id: string): void {
  const owned = build.upgrades.find((upgrade) => upgrade.id === id);
  if (owned) owned.stacks++;
  else build.upgrades.push({ id, stacks: 1 });
  // A prototype may have lowered a maximum.
  const maxima = statsOf(content, build);
  for (const resource of RESOURCES) restore(build, maxima, resource, 0);
}
