import { type Build, LEVEL_MAX, type Maxima, type MechStats, type Resource, stacksOf } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { keysOf, lookUp } from '../../core/math/lists';
import type { Loadout } from '../../core/mech';
import { shotStats } from '../../core/shot';
import type { WeaponFigures, WeaponStats } from '../../core/weapon';
import type { Content } from '../../core/world';

export const DAMAGE_PER_LEVEL = 0.1;
const FIRE_RATE_PER_LEVEL = 0.05;

/** A weapon's own figures at a level. */
export function weaponStats(definition: WeaponFigures, level: number): WeaponStats {
  const stats: WeaponStats = { ...shotStats({}), rate: 0, count: 1, spread: 0, chains: 0, ...definition.stats };
  stats.damage *= 1 + DAMAGE_PER_LEVEL * (level - 1);
  stats.rate *= 1 + FIRE_RATE_PER_LEVEL * (level - 1);
  if (definition.trait) stats[definition.trait.stat] *= 1 + definition.trait.perLevel * (level - 1);
  if (level === LEVEL_MAX) for (const key of keysOf(stats)) stats[key] += definition.perk[key] ?? 0;
  return stats;
}

function mounted(definition: WeaponFigures, level: number, mech: MechStats): WeaponStats {
  const gun = weaponStats(definition, level);
  gun.damage *= mech.damageScale;
  gun.rate *= mech.rateScale;
  gun.range *= mech.rangeScale;
  gun.speed *= mech.rangeScale;
  gun.blast *= mech.blastScale;
  gun.knock *= mech.knockScale;
  if (definition.tags.includes('projectile')) gun.bounces += mech.bounces;
  if (definition.tags.includes('solidShot')) gun.pierce += mech.pierce;
  return gun;
}

/** The ids of a build's upgrades, in the order in which their modifiers and hooks apply. */
export function hookOrder({ upgrades }: Content, build: Frozen<Build>): string[] {
  const orderOf = (id: string): number => lookUp(upgrades, id).order ?? 0;
  return Object.keys(upgrades)
    .filter((id) => stacksOf(build, id) > 0)
    .sort((a, b) => orderOf(a) - orderOf(b));
}

export function statsOf(content: Content, build: Frozen<Build>): MechStats {
  const frame = lookUp(content.frames, build.frame);
  const stats: MechStats = {
    hullMax: frame.hull + build.refits.hull,
    armorMax: frame.armor + build.refits.armor,
    fuelMax: frame.fuel + build.refits.fuel,
    ...frame.handling,
    refuelScale: 1,
    damageScale: 1,
    rateScale: 1,
    rangeScale: 1,
    blastScale: 1,
    knockScale: 1,
    slamScale: 1,
    pierce: 0,
    bounces: 0,
  };
  for (const id of hookOrder(content, build)) {
    const upgrade = lookUp(content.upgrades, id);
    upgrade.stats?.(stats, upgrade.perStack * stacksOf(build, id));
  }
  return stats;
}

export function loadoutOf(content: Content, build: Frozen<Build>): Loadout {
  const stats = statsOf(content, build);
  return { stats, guns: build.weapons.map(({ id, level }) => mounted(lookUp(content.weapons, id), level, stats)) };
}

export function restore(build: Build, maxima: Readonly<Maxima>, resource: Resource, amount = Infinity): void {
  build[resource] = Math.min(maxima[`${resource}Max`], build[resource] + amount);
}
