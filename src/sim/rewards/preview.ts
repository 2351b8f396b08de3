import { at, keysOf } from '../math/lists';
import { loadoutOf } from '../mech/loadout';
import type { Mech } from '../mech/mech';
import { RESOURCES, shownAmount } from '../mech/resources';
import { copyOf } from '../run/state';
import type { WeaponId } from '../weapons/catalog';
import type { Award } from '../weapons/inventory';
import type { WeaponStats } from '../weapons/stats';
import type { UpgradeId } from './upgrades';

export type MechFigure = 'hull' | 'hullMax' | 'armor' | 'armorMax' | 'fuel' | 'fuelMax' | 'parts';
export type WeaponFigure = keyof WeaponStats | 'level';

export type Figure =
  | { readonly of: 'mech'; readonly key: MechFigure }
  | { readonly of: 'upgrade'; readonly key: UpgradeId }
  | { readonly of: WeaponId; readonly key: WeaponFigure };

/** A figure that is absent on one side, as those of a weapon not owned, is 0 there. */
export type Change = Figure & { readonly before: number; readonly after: number };

export interface Preview {
  readonly changes: readonly Change[];
  readonly award: Award | null;
  /** The mech as it would be. */
  readonly mech: Mech;
}

function figuresOf(mech: Mech): Map<string, [Figure, number]> {
  const { mods, guns } = loadoutOf(mech);
  const figures = new Map<string, [Figure, number]>();
  const add = (figure: Figure, value: number): unknown => figures.set(`${figure.of} ${figure.key}`, [figure, value]);
  for (const key of RESOURCES) {
    add({ of: 'mech', key: `${key}Max` }, mech[`${key}Max`]);
    add({ of: 'mech', key }, shownAmount(mech, key));
  }
  add({ of: 'mech', key: 'parts' }, mech.parts);
  for (const key of keysOf(mods)) add({ of: 'upgrade', key }, mods[key]);
  mech.weapons.forEach(({ id, level }, slot) => {
    // In the order that a card shows them.
    const { damage, rate, speed, knock, ...rest } = at(guns, slot);
    const stats = { level, damage, rate, ...rest, knock, speed };
    for (const key of keysOf(stats)) add({ of: id, key }, stats[key]);
  });
  return figures;
}

/** Every figure that differs between two mechs. */
export function changesBetween(before: Mech, after: Mech): Change[] {
  const was = figuresOf(before);
  const now = figuresOf(after);
  return [...new Map([...now, ...was])]
    .map(([name, [figure]]) => ({ ...figure, before: was.get(name)?.[1] ?? 0, after: now.get(name)?.[1] ?? 0 }))
    .filter((change) => change.before !== change.after);
}

/** Applies a reward to a copy of the mech and reports what changed, so a preview cannot disagree with the result. */
export function preview(mech: Mech, apply: (copy: Mech) => Award | null): Preview {
  const copy = copyOf(mech);
  const award = apply(copy);
  return { changes: changesBetween(mech, copy), award, mech: copy };
}
