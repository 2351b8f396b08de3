import { keysOf } from '../math/lists';
import { type Mods, UPGRADES } from '../rewards/upgrades';
import { type WeaponStats, weaponStats } from '../weapons/stats';
import { type Mech, stacksOf } from './mech';

/** The figures that follow from a mech's weapons and upgrades. */
export interface Loadout {
  readonly mods: Mods;
  /** By slot. */
  readonly guns: readonly WeaponStats[];
}

export function loadoutOf(mech: Mech): Loadout {
  const mods = Object.fromEntries(keysOf(UPGRADES).map((id) => [id, UPGRADES[id].step * stacksOf(mech, id)])) as Mods;
  return { mods, guns: mech.weapons.map((weapon) => weaponStats(weapon, mods)) };
}
