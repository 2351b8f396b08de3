import type { MechStats } from '../../core/build';
import type { UpgradeFigures, UpgradeRarity } from '../../core/upgrade';

type Step = Pick<UpgradeFigures, 'tier' | 'rarity' | 'perStack' | 'unit' | 'maxStacks'>;

/** A room card whose amount is a share. */
export function percent(rarity: UpgradeRarity, perStack: number, maxStacks = 1): Step {
  return { tier: 'room', rarity, perStack: perStack / 100, unit: 'percent', maxStacks };
}

/** A room card whose amount is a plain number. */
export function points(rarity: UpgradeRarity, perStack: number, maxStacks = 1): Step {
  return { tier: 'room', rarity, perStack, unit: 'number', maxStacks };
}

/** A room card whose amount is a wait. A second stack would only make it longer. */
export function wait(rarity: UpgradeRarity, length: number): Step {
  return { ...points(rarity, length), unit: 'wait' };
}

/** A core talent, from MECH OVERCLOCK. */
export function talent(step: Step): Step {
  return { ...step, tier: 'talent' };
}

/** A modifier that adds the upgrade's amount to one of the mech's figures. */
export const raises =
  (key: keyof MechStats) =>
  (stats: MechStats, amount: number): void => {
    stats[key] += amount;
  };
