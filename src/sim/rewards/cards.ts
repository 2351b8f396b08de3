import { at } from '../math/lists';
import type { Mech } from '../mech/mech';
import { type Resource, raiseMaximum } from '../mech/resources';
import type { WeaponId } from '../weapons/catalog';
import { type Award, awardWeapon, needsScrap, SCRAP_NEW, upgradableSlots } from '../weapons/inventory';
import { isUpgradeId } from './synergy';
import type { UpgradeId } from './upgrades';

export type Card = {
  /** The chance that this draw had of showing this card. */
  readonly odds: number;
} & (
  | { readonly kind: 'basic'; readonly id: Resource }
  | { readonly kind: 'upgrade'; readonly id: UpgradeId }
  | { readonly kind: 'weapon' | 'newRare'; readonly id: WeaponId }
  | { readonly kind: 'upgradeWeapon'; readonly id: 'upgradeWeapon' }
  | { readonly kind: 'overclock'; readonly id: Resource | UpgradeId }
);

export interface Offer {
  readonly kind: 'room' | 'boss';
  readonly cards: readonly Card[];
  readonly rerolls: number;
}

export const RESOURCE_GAIN = { basic: 10, overclock: 40 } as const;
export const ALL_CAPPED_PARTS = 50;

/** The weapon slots among which the player must choose for this card; none if it asks for no choice. */
export function cardTargets(mech: Mech, card: Card): number[] {
  if (card.kind === 'upgradeWeapon') return upgradableSlots(mech);
  const awards = card.kind === 'weapon' || card.kind === 'newRare';
  return awards && needsScrap(mech, card.id) ? [...mech.weapons.keys(), SCRAP_NEW] : [];
}

function addUpgrade(mech: Mech, id: UpgradeId): void {
  const owned = mech.upgrades.find((upgrade) => upgrade.id === id);
  if (owned) owned.stacks++;
  else mech.upgrades.push({ id, stacks: 1 });
}

export function applyCard(mech: Mech, card: Card, target: number): Award | null {
  switch (card.kind) {
    case 'weapon':
    case 'newRare':
      return awardWeapon(mech, card.id, target);
    case 'upgradeWeapon':
      if (upgradableSlots(mech).length > 0) return awardWeapon(mech, at(mech.weapons, target).id, target);
      mech.parts += ALL_CAPPED_PARTS;
      return null;
    default:
      if (isUpgradeId(card.id)) addUpgrade(mech, card.id);
      else raiseMaximum(mech, card.id, card.kind === 'overclock' ? RESOURCE_GAIN.overclock : RESOURCE_GAIN.basic);
      return null;
  }
}
