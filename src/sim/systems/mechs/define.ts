// Each types a definition's hooks by its own `figures` and `memory`.

import { keysOf } from '../../core/math/lists';
import type { EffectIn, Family, SynergyFigures, SystemIn, UpgradeFigures } from '../../core/upgrade';
import type { SynergyDefinition, SystemDefinition, UpgradeDefinition, World } from '../../core/world';

type Numbers = Record<string, number>;

export function defineUpgrade<Figures extends Numbers, Memory extends Numbers>(
  definition: Omit<UpgradeFigures, 'family'> & EffectIn<World, Figures, Memory>,
): Omit<UpgradeDefinition, 'family'> {
  return definition as unknown as UpgradeDefinition;
}

export function defineSynergy<Figures extends Numbers>(definition: SynergyFigures & EffectIn<World, Figures>): SynergyDefinition {
  return definition as unknown as SynergyDefinition;
}

export function defineSystem<Figures extends Numbers>(definition: SystemIn<World, Figures>): SystemDefinition {
  return definition as unknown as SystemDefinition;
}

/** Puts every upgrade of a table into one family. */
export function defineFamily<Id extends string>(
  family: Family,
  upgrades: Record<Id, Omit<UpgradeDefinition, 'family'>>,
): Record<Id, UpgradeDefinition> {
  return Object.fromEntries(keysOf(upgrades).map((id) => [id, { ...upgrades[id], family }])) as Record<Id, UpgradeDefinition>;
}
