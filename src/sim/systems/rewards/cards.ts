import { type Build, isResource } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { at } from '../../core/math/lists';
import type { Award, Card } from '../../core/offer';
import type { Content } from '../../core/world';
import { restore, statsOf } from '../mechs/loadout';
import { addUpgrade, awardWeapon, needsScrap, SCRAP_NEW, upgradableSlots } from './inventory';

export const RESOURCE_GAIN = { basic: 10, overclock: 40 } as const;
export const ALL_CAPPED_PARTS = 50;

/** The weapon slots among which the player must choose for this card; none if it asks for no choice. */
export function cardTargets(build: Frozen<Build>, card: Card): number[] {
  if (card.kind === 'upgradeWeapon') return upgradableSlots(build);
  const awards = card.kind === 'weapon' || card.kind === 'newRare';
  return awards && needsScrap(build, card.id) ? [...build.weapons.keys(), SCRAP_NEW] : [];
}

export function applyCard(content: Content, build: Build, { kind, id }: Card, target: number): Award | null {
  if (kind === 'weapon' || kind === 'newRare') return awardWeapon(content, build, id, target);
  if (kind === 'upgradeWeapon') {
    if (upgradableSlots(build).length > 0) return awardWeapon(content, build, at(build.weapons, target).id, target);
    build.parts += ALL_CAPPED_PARTS;
  } else if (isResource(id)) {
    const gain = kind === 'overclock' ? RESOURCE_GAIN.overclock : RESOURCE_GAIN.basic;
    build.refits[id] += gain;
    // Hull heals by as much as its maximum grew; armor and fuel refill.
    restore(build, statsOf(content, build), id, id === 'hull' ? gain : Infinity);
  } else if (kind === 'system') build.system = id;
  else addUpgrade(content, build, id);
  return null;
}
