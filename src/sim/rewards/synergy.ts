import { type Mech, stacksOf } from '../mech/mech';
import { WEAPONS, type WeaponId } from '../weapons/catalog';
import { UPGRADES, type UpgradeId } from './upgrades';

export type Tag =
  | 'projectile'
  | 'solidShot'
  | 'rapid'
  | 'close'
  | 'blast'
  | 'knock'
  | 'status'
  | 'dash'
  | 'fuel'
  | 'kill'
  | 'armorBreak'
  | 'twoWeapons';
export type GearId = WeaponId | UpgradeId;

export function isWeaponId(id: string): id is WeaponId {
  return Object.hasOwn(WEAPONS, id);
}

export function isUpgradeId(id: string): id is UpgradeId {
  return Object.hasOwn(UPGRADES, id);
}

function gives(id: GearId): readonly Tag[] {
  return isWeaponId(id) ? WEAPONS[id].tags : (UPGRADES[id].gives ?? []);
}

function profitsFrom(id: GearId, other: GearId): boolean {
  if (isWeaponId(id)) return false;
  const { likes, needs } = UPGRADES[id];
  return gives(other).some((tag) => tag === needs || likes?.includes(tag));
}

function ownedGear(mech: Mech): GearId[] {
  return [...mech.weapons, ...mech.upgrades].map(({ id }) => id);
}

/** What the mech owns that works with `id`, in either direction. */
export function synergiesOf(mech: Mech, id: GearId): GearId[] {
  return ownedGear(mech).filter((owned) => owned !== id && (profitsFrom(id, owned) || profitsFrom(owned, id)));
}

/** Whether another stack of an upgrade would do anything for this mech. */
export function isUseful(mech: Mech, id: UpgradeId): boolean {
  const { maxStacks, needs } = UPGRADES[id];
  if (stacksOf(mech, id) >= maxStacks) return false;
  if (needs === 'twoWeapons') return mech.weapons.length > 1;
  return !needs || ownedGear(mech).some((owned) => gives(owned).includes(needs));
}
