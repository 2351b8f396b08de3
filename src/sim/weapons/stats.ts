import { type ShotStats, shotStats } from '../combat/shot';
import { keysOf } from '../math/lists';
import type { Mods } from '../rewards/upgrades';
import { WEAPONS } from './catalog';
import { LEVEL_MAX, type Weapon } from './inventory';

export interface WeaponStats extends ShotStats {
  /** Shots per second. */
  rate: number;
  /** Projectiles per shot. */
  count: number;
  /** The whole cone, in degrees. */
  spread: number;
  chains: number;
}

export const DAMAGE_PER_LEVEL = 0.1;
const FIRE_RATE_PER_LEVEL = 0.05;

/** A weapon's figures at its level, with the mech's upgrades if `mods` is given. */
export function weaponStats({ id, level }: Weapon, mods?: Mods): WeaponStats {
  const definition = WEAPONS[id];
  const stats: WeaponStats = { ...shotStats({}), rate: 0, count: 1, spread: 0, chains: 0, ...definition.stats };
  stats.damage *= 1 + DAMAGE_PER_LEVEL * (level - 1);
  stats.rate *= 1 + FIRE_RATE_PER_LEVEL * (level - 1);
  if (definition.trait) stats[definition.trait.stat] *= 1 + definition.trait.perLevel * (level - 1);
  if (level === LEVEL_MAX) for (const key of keysOf(stats)) stats[key] += definition.perk[key] ?? 0;
  if (!mods) return stats;
  stats.damage *= 1 + mods.hotLoads;
  stats.rate *= 1 + mods.autoloader;
  stats.range *= 1 + mods.longBarrel;
  stats.speed *= 1 + mods.longBarrel;
  stats.blast *= 1 + mods.wideBlast;
  stats.knock *= 1 + mods.heavyRounds;
  if (definition.tags.includes('projectile')) stats.bounces += mods.ricochet;
  if (definition.tags.includes('solidShot')) stats.pierce += mods.piercing;
  return stats;
}
