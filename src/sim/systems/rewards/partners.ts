import { type Build, gearOf, stacksOf } from '../../core/build';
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

/** What the mech owns that works with `id`, in either direction. */
export function partnersIn(content: Content, build: Frozen<Build>, id: string): string[] {
  return gearOf(build).filter((owned) => owned !== id && (profitsFrom(content, id, owned) || profitsFrom(content, owned, id)));
}

/** Whether another stack of an upgrade would do anything for this mech. */
export function isUseful(content: Content, build: Frozen<Build>, id: string): boolean {
  const { maxStacks, needs } = lookUp(content.upgrades, id);
  if (stacksOf(build, id) >= maxStacks) return false;
  if (needs === 'twoWeapons') return build.weapons.length > 1;
  return !needs || gearOf(build).some((owned) => gives(content, owned).includes(needs));
}

/** The ids of the synergies that taking `id` would complete. A core system takes the place of the one carried. */
export function synergiesCompletedBy({ synergies, systems }: Content, build: Frozen<Build>, id: string): string[] {
  if (gearOf(build).includes(id)) return [];
  const gear = [...gearOf(id in systems ? { ...build, system: id } : build), id];
  return Object.keys(synergies).filter((synergy) => {
    const { needs } = lookUp(synergies, synergy);
    return needs.includes(id) && needs.every((need) => gear.includes(need));
  });
}
