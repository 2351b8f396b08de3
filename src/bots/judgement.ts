import { type Choice, choice } from '../sim/command';
import { at } from '../sim/math/lists';
import type { Random } from '../sim/math/random';
import type { Mech } from '../sim/mech/mech';
import { type Card, cardTargets, type Offer } from '../sim/rewards/cards';
import { synergiesOf } from '../sim/rewards/synergy';
import type { UpgradeId } from '../sim/rewards/upgrades';
import { canBuy } from '../sim/rewards/workshop';
import type { Exit } from '../sim/rooms/exits';
import type { RoomKind } from '../sim/run/state';
import { LEVEL_MAX, ownedWeapon, SCRAP_NEW, upgradableSlots } from '../sim/weapons/inventory';

/** Upgrades that help however one plays. The rest rate 4, and more with each thing they work with. */
const FAVOURITES: Partial<Record<UpgradeId, number>> = {
  hotLoads: 7,
  autoloader: 7,
  ablative: 6,
  incendiary: 6,
  thermalShock: 6,
  executioner: 6,
  staticCharge: 6,
  cryo: 5,
  aegis: 9,
  nanoforge: 9,
  wingman: 8,
  injection: 8,
  twinLink: 8,
};

function hullNeed(mech: Mech): number {
  return 1 - mech.hull / mech.hullMax;
}

function rateCard(mech: Mech, card: Card): number {
  if (card.kind === 'upgradeWeapon') return upgradableSlots(mech).length > 0 ? 6.5 : 2;
  if (card.kind === 'weapon' || card.kind === 'newRare') {
    const owned = ownedWeapon(mech, card.id);
    if (owned) return owned.level < LEVEL_MAX ? 7 : 2;
    return mech.weapons.length < 2 ? 6.5 : 3;
  }
  if (card.kind !== 'basic' && card.kind !== 'upgrade' && card.kind !== 'overclock') return 0;
  const size = card.kind === 'overclock' ? 3 : 0;
  if (card.id === 'hull') return 4 + hullNeed(mech) * 6 + size;
  if (card.id === 'armor') return 6.5 + size;
  if (card.id === 'fuel') return 1;
  return FAVOURITES[card.id] ?? 4 + Math.min(1.5, synergiesOf(mech, card.id).length / 2);
}

function best<T>(items: readonly T[], rate: (item: T) => number, whim: number, random: Random): number {
  const ratings = items.map((item) => rate(item) + random.range(0, whim));
  return ratings.indexOf(Math.max(...ratings));
}

function mainSlot(mech: Mech): number {
  const slots = upgradableSlots(mech);
  return slots.includes(mech.slot) ? mech.slot : (slots[0] ?? 0);
}

export function chooseCard(mech: Mech, offer: Offer, whim: number, random: Random): Choice {
  const index = best(offer.cards, (card) => rateCard(mech, card), whim, random);
  if (!cardTargets(mech, at(offer.cards, index)).includes(SCRAP_NEW)) return choice('card', index, mainSlot(mech));
  const spare = mech.weapons.findIndex((weapon, slot) => weapon.level === 1 && slot !== mech.slot);
  return choice('card', index, spare < 0 ? SCRAP_NEW : spare);
}

export function choosePurchase(mech: Mech): Choice | null {
  if (mech.hullMax - mech.hull >= 20 && canBuy(mech, 'repair', 0)) return choice('repair');
  return canBuy(mech, 'forge', mainSlot(mech)) ? choice('forge', mainSlot(mech)) : null;
}

export function chooseExit(mech: Mech, exits: readonly Exit[], whim: number, random: Random): Exit {
  const ratings: Record<RoomKind, number> = {
    combat: 4,
    elite: 5.5 - hullNeed(mech) * 8,
    armory: mech.weapons.length < 2 ? 7 : 4.5,
    workshop: mech.parts >= 40 || (mech.parts >= 20 && hullNeed(mech) > 0.2) ? 8 : 3.5,
    boss: 0,
  };
  return at(
    exits,
    best(exits, (exit) => ratings[exit.kind], whim, random),
  );
}
