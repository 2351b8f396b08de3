import {
  CATALOG,
  canAfford,
  cardTargets,
  type Family,
  isForSale,
  isUpgradeId,
  loadoutFor,
  partnersOf,
  SCRAP_NEW,
  SERVICE_COST,
  type UpgradeId,
  upgradableSlots,
  wouldComplete,
} from '../sim/catalog';
import { type Choice, choice } from '../sim/core/command';
import { at, indexOfMax, lookUp } from '../sim/core/math/lists';
import type { Random } from '../sim/core/math/random';
import type { RoomKind } from '../sim/core/sector';
import { type BuildView, type Card, type ExitView, LEVEL_MAX, levelOf, type Offer } from '../sim/view';

/** How a bot picks cards. */
export interface Taste {
  readonly noise: number;
  readonly family?: Family;
  /** It takes a door of this kind whenever there is one. */
  readonly door?: RoomKind;
}

/** Upgrades that help however one plays, by their rating. The rest rate 4, and more with each thing they work with. */
const TIERS: readonly (readonly [rating: number, ids: readonly UpgradeId[]])[] = [
  [
    10,
    ['meltdown', 'overvolt', 'bulletStorm', 'siegeMode', 'hiveMind', 'twinLink', 'echo', 'mimicDrone', 'boomerang', 'injection'],
  ],
  [
    9,
    [
      'splitBarrel',
      'thermite',
      'impactFuse',
      'spotterDrone',
      'faultLines',
      'shoulderMount',
      'pointBlank',
      'broadside',
      'aegis',
      'nanoforge',
      'glassCannon',
      'nitroFeed',
    ],
  ],
  [
    8,
    [
      'hotLoads',
      'autoloader',
      'thermalShock',
      'runningHot',
      'bigBore',
      'farShot',
      'deadWeight',
      'warChest',
      'wingman',
      'juggernaut',
    ],
  ],
  [
    6.5,
    [
      'gunDrone',
      'mortarDrone',
      'teslaCoil',
      'tether',
      'incendiary',
      'staticCharge',
      'capacitor',
      'ablative',
      'mercyField',
      'kineticShield',
      'seekerRounds',
      'concussion',
      'gunsmith',
      'trophyRack',
      'blackContract',
    ],
  ],
];
const FAVOURITES = new Map<string, number>(TIERS.flatMap(([rating, ids]) => ids.map((id) => [id, rating] as const)));
const BONUS = { synergy: 3, family: 5 } as const;

function hullNeed(mech: BuildView): number {
  return 1 - mech.hull / loadoutFor(mech).stats.hullMax;
}

const roleOf = (id: string): string => lookUp(CATALOG.weapons, id).role;

function rateCard(mech: BuildView, card: Card): number {
  if (card.kind === 'upgradeWeapon') return upgradableSlots(mech).length > 0 ? 6.5 : 2;
  if (card.kind === 'weapon' || card.kind === 'newRare') {
    const level = levelOf(mech, card.id);
    if (level > 0) return level < LEVEL_MAX ? 7 : 2;
    const hasRole = mech.weapons.some(({ id }) => roleOf(id) === roleOf(card.id));
    return hasRole ? 3 : roleOf(card.id) === 'finisher' ? 7.5 : 5.5;
  }
  if (card.kind === 'system') return 3;
  const size = card.kind === 'overclock' ? 3 : 0;
  if (card.id === 'hull') return 4 + hullNeed(mech) * 6 + size;
  if (card.id === 'armor') return 6.5 + size;
  if (card.id === 'fuel') return 1;
  return FAVOURITES.get(card.id) ?? 4 + Math.min(1.5, partnersOf(mech, card.id).length / 2);
}

function best<T>(items: readonly T[], rate: (item: T) => number, choiceNoise: number, random: Random): number {
  const ratings = items.map((item) => rate(item) + random.range(0, choiceNoise));
  return indexOfMax(ratings);
}

function mainSlot(mech: BuildView): number {
  const slots = upgradableSlots(mech);
  return slots.includes(mech.slot) ? mech.slot : (slots[0] ?? 0);
}

export function chooseCard(mech: BuildView, offer: Offer, { noise, family }: Taste, random: Random): Choice {
  const rate = (card: Card): number =>
    rateCard(mech, card) +
    (wouldComplete(mech, card.id).length > 0 ? BONUS.synergy : 0) +
    (isUpgradeId(card.id) && CATALOG.upgrades[card.id].family === family ? BONUS.family : 0);
  const index = best(offer.cards, rate, noise, random);
  if (!cardTargets(mech, at(offer.cards, index)).includes(SCRAP_NEW)) return choice('card', index, mainSlot(mech));
  const spare = mech.weapons.findIndex((weapon, slot) => weapon.level === 1 && slot !== mech.slot);
  return choice('card', index, spare < 0 ? SCRAP_NEW : spare);
}

export function choosePurchase(mech: BuildView): Choice | null {
  if (loadoutFor(mech).stats.hullMax - mech.hull >= 20 && isForSale(mech, 'repair', 0)) return choice('repair');
  return isForSale(mech, 'forge', mainSlot(mech)) ? choice('forge', mainSlot(mech)) : null;
}

/** It pays in max hull only for the best cards, and only while it has plenty. */
export function chooseBargain(mech: BuildView, stock: readonly string[]): Choice | null {
  for (const [index, id] of [...stock.entries()].reverse()) {
    const rating = rateCard(mech, { kind: 'upgrade', id, odds: 1 }) + (wouldComplete(mech, id).length > 0 ? BONUS.synergy : 0);
    if (rating >= 5 && canAfford(mech, id, 'parts')) return choice('buy', index, 0);
    if (rating >= 9 && loadoutFor(mech).stats.hullMax >= 110 && canAfford(mech, id, 'hull')) return choice('buy', index, 1);
  }
  return null;
}

export function chooseExit(
  mech: BuildView,
  exits: readonly ExitView[],
  { noise, family, door }: Taste,
  random: Random,
): ExitView {
  const need = hullNeed(mech);
  const ratings: Record<RoomKind, number> = {
    combat: 5,
    elite: 5.5 - need * 8,
    armory: mech.weapons.length < 2 ? 7 : 4.5,
    repair: 3.5 + need * 10,
    workshop: mech.parts >= SERVICE_COST.forge || need > 0.2 ? 8 : 3.5,
    market: mech.parts >= SERVICE_COST.forge ? 7 : 3.5,
    wager: 6 - need * 12,
    boss: 0,
  };
  const rate = ({ kind, terms }: ExitView): number =>
    kind === door ? Infinity : ratings[kind] + (terms === family ? BONUS.family : 0);
  return at(exits, best(exits, rate, noise, random));
}
