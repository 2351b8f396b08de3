import { type Build, type Maxima, RESOURCES, type Resource, shownAmount, stacksOf } from '../../core/build';
import { copyOf, type Frozen } from '../../core/math/data';
import { at, keysOf } from '../../core/math/lists';
import type { Award } from '../../core/offer';
import type { WeaponStats } from '../../core/weapon';
import type { Content } from '../../core/world';
import { loadoutOf } from '../mechs/loadout';

type MechFigure = Resource | keyof Maxima | 'parts';
export type WeaponFigure = keyof WeaponStats | 'level';

type Figure =
  | { readonly of: 'mech'; readonly key: MechFigure }
  | { readonly of: 'upgrade'; readonly id: string }
  | { readonly of: 'weapon'; readonly id: string; readonly key: WeaponFigure };

/** A figure that is absent on one side, as those of a weapon not owned, is 0 there. */
export type Change = Figure & { readonly before: number; readonly after: number };

export interface Preview {
  readonly changes: readonly Change[];
  readonly award: Award | null;
  /** The build as it would be. */
  readonly build: Frozen<Build>;
}

function figuresOf(content: Content, build: Frozen<Build>): Map<string, [Figure, number]> {
  const { stats: maxima, guns } = loadoutOf(content, build);
  const figures = new Map<string, [Figure, number]>();
  const add = (figure: Figure, value: number): unknown => figures.set(Object.values(figure).join(' '), [figure, value]);
  for (const key of RESOURCES) {
    add({ of: 'mech', key: `${key}Max` }, maxima[`${key}Max`]);
    add({ of: 'mech', key }, shownAmount(build, key));
  }
  add({ of: 'mech', key: 'parts' }, build.parts);
  for (const [id, { perStack }] of Object.entries(content.upgrades)) add({ of: 'upgrade', id }, perStack * stacksOf(build, id));
  build.weapons.forEach(({ id, level }, slot) => {
    // In the order that a card shows them.
    const { damage, rate, impact, direct, speed, knock, recoil, ...rest } = at(guns, slot);
    const stats = { level, damage, rate, impact: impact * maxima.impactScale, direct, ...rest, knock, recoil, speed };
    for (const key of keysOf(stats)) add({ of: 'weapon', id, key }, stats[key]);
  });
  return figures;
}

/** Every figure that differs between two builds. */
export function changesBetween(content: Content, before: Frozen<Build>, after: Frozen<Build>): Change[] {
  const was = figuresOf(content, before);
  const now = figuresOf(content, after);
  return [...new Map([...now, ...was])]
    .map(([name, [figure]]) => ({ ...figure, before: was.get(name)?.[1] ?? 0, after: now.get(name)?.[1] ?? 0 }))
    .filter((change) => change.before !== change.after);
}

/** Applies a reward to a copy of the build and reports what changed, so a preview cannot disagree with the result. */
export function preview(content: Content, build: Frozen<Build>, apply: (copy: Build) => Award | null): Preview {
  const copy = copyOf<Build>(build);
  const award = apply(copy);
  return { changes: changesBetween(content, build, copy), award, build: copy };
}
