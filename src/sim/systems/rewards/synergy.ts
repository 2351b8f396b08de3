import { type Build, stacksOf } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { lookUp } from '../../core/math/lists';
import type { Tag } from '../../core/weapon';
import type { Content } from '../../core/world';

function gives({ weapons, upgrades }: Content, id: string): readonly Tag[] {
  return weapons[id]?.tags ?? upgrades[id]?.gives ?? [];
}

function profitsFrom(content: Content, id: string, other: string): boolean {
  const upgrade = content.upgrades[id];
  return gives(content, other).some((tag) => tag === upgrade?.needs || upgrade?.likes?.includes(tag));
}

function ownedGear(build: Frozen<Build>): string[] {
  return [...build.weapons, ...build.upgrades].map(({ id }) => id);
}

/** What the mech owns that works with `id`, in either direction. */
export function synergiesOf(content: Content, build: Frozen<Build>, id: string): string[] {
  return ownedGear(build).filter((owned) => owned !== id && (profitsFrom(content, id, owned) || profitsFrom(content, owned, id)));
}

/** Whether another stack of an upgrade would do anything for this mech. */
export function isUseful(content: Content, build: Frozen<Build>, id: string): boolean {
  const { maxStacks, needs } = lookUp(content.upgrades, id);
  if (stacksOf(build, id) >= maxStacks) return false;
  if (needs === 'twoWeapons') return build.weapons.length > 1;
  return !needs || ownedGear(build).some((owned) => gives(content, owned).includes(needs));
}
