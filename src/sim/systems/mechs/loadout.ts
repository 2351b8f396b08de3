import { type Build, gearOf, LEVEL_MAX, type Maxima, type MechStats, type Resource, stacksOf } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { keysOf, lookUp } from '../../core/math/lists';
import { expectFractions } from '../../core/math/shapes';
import type { Loadout } from '../../core/mech';
import { NO_MODS, shotStats } from '../../core/shot';
import type { WeaponFigures, WeaponStats } from '../../core/weapon';
import type { Content, Effect } from '../../core/world';

export const DAMAGE_PER_LEVEL = 0.1;
const FIRE_RATE_PER_LEVEL = 0.05;
const PLAIN_TRIGGER = { rate: 0, count: 1, spread: 0, chains: 0, recoil: 0 };

/** A weapon's own figures at a level. */
export function weaponStats(definition: WeaponFigures, level: number): WeaponStats {
  const stats: WeaponStats = Object.assign(shotStats({}), PLAIN_TRIGGER, definition.stats);
  stats.damage *= 1 + DAMAGE_PER_LEVEL * (level - 1);
  stats.impact *= 1 + DAMAGE_PER_LEVEL * (level - 1);
  stats.rate *= 1 + FIRE_RATE_PER_LEVEL * (level - 1);
  if (definition.trait) stats[definition.trait.stat] *= 1 + definition.trait.perLevel * (level - 1);
  if (level === LEVEL_MAX) for (const key of keysOf(stats)) stats[key] += definition.perk[key] ?? 0;
  return stats;
}

function mounted(definition: WeaponFigures, level: number, mech: MechStats): WeaponStats {
  const gun = weaponStats(definition, level);
  gun.damage *= mech.damageScale / mech.barrels;
  gun.impact *= mech.damageScale / mech.barrels;
  gun.rate *= mech.rateScale;
  gun.range *= mech.rangeScale;
  gun.speed *= mech.rangeScale;
  gun.blast *= mech.blastScale;
  gun.knock *= mech.knockScale;
  if (gun.chains > 0) gun.chains += mech.bounces + mech.pierce;
  if (gun.speed > 0 && (!definition.shot.lobbed || definition.shot.lingers > 0)) gun.homing += mech.homing;
  if (definition.tags.includes('projectile')) {
    gun.bounces += mech.bounces;
    gun.pierce += mech.pierce;
  }
  return gun;
}

/** The ids of the synergies that a build's gear forms. */
export function synergiesOf({ synergies }: Content, build: Frozen<Build>): string[] {
  const gear = gearOf(build);
  return Object.keys(synergies).filter((id) => synergies[id]?.needs.every((need) => gear.includes(need)));
}

export interface Fitting {
  readonly id: string;
  readonly definition: Effect;
  readonly amount: number;
}

/** A build's upgrades, synergies and core system, in the order in which their modifiers and hooks apply. */
export function fittingsOf(content: Content, build: Frozen<Build>): Fitting[] {
  const upgrades = Object.entries(content.upgrades)
    .filter(([id]) => stacksOf(build, id) > 0)
    .map(([id, definition]) => ({ id, definition, amount: definition.perStack * stacksOf(build, id) }));
  return [
    ...upgrades,
    ...synergiesOf(content, build).map((id) => ({ id, definition: lookUp(content.synergies, id), amount: 0 })),
    { id: build.system, definition: lookUp(content.systems, build.system), amount: 0 },
  ].sort((a, b) => (a.definition.order ?? 0) - (b.definition.order ?? 0));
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
    impactScale: 1,
    reelScale: 1,
    holdScale: 1,
    droneRateScale: 1,
    barrels: 1,
    barrelDegrees: 5,
    pierce: 0,
    bounces: 0,
    homing: 0,
    ...NO_MODS,
    magnetMetres: 3,
    freeRerolls: 0,
  };
  for (const { definition, amount } of fittingsOf(content, build)) definition.stats?.(stats, amount, definition.figures ?? {});
  return stats;
}

/** The figures that count things, or ticks. */
const COUNTS: readonly string[] = ['dashTicks', 'pierce', 'bounces', 'forks', 'returns', 'phases', 'count', 'chains', 'shards'];

function expectAnyFigures<Key extends string>(figures: Record<Key, number>): void {
  expectFractions(
    figures,
    keysOf(figures).filter((key) => !COUNTS.includes(key)),
  );
}

export function loadoutOf(content: Content, build: Frozen<Build>): Loadout {
  const stats = statsOf(content, build);
  const guns = build.weapons.map(({ id, level }) => mounted(lookUp(content.weapons, id), level, stats));
  expectAnyFigures(stats);
  for (const gun of guns) expectAnyFigures(gun);
  return { stats, guns };
}

export function restore(build: Build, maxima: Readonly<Maxima>, resource: Resource, amount = Infinity): void {
  build[resource] = Math.min(maxima[`${resource}Max`], build[resource] + amount);
}
