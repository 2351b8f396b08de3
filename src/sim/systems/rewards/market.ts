import type { Build } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import type { RunState } from '../../core/run';
import type { UpgradeRarity } from '../../core/upgrade';
import type { Content } from '../../core/world';
import { statsOf } from '../mechs/loadout';
import { drawFrom } from './deck';
import { addUpgrade } from './inventory';
import { deckFor } from './offers';
import { isUseful } from './partners';

export type Currency = 'parts' | 'hull';

const PRICES: Record<UpgradeRarity, Record<Currency, number>> = {
  common: { parts: 45, hull: 12 },
  uncommon: { parts: 60, hull: 16 },
  rare: { parts: 85, hull: 24 },
  prototype: { parts: 85, hull: 24 },
};
/** The market takes no max hull below this. */
export const LEAST_HULL_MAX = 50;
/** One of each, so that there is always something at the lowest price. */
const SHELVES: readonly (readonly UpgradeRarity[])[] = [['common'], ['uncommon'], ['rare', 'prototype']];

export function priceOf({ upgrades }: Content, id: string): Readonly<Record<Currency, number>> {
  return PRICES[lookUp(upgrades, id).rarity];
}

function canPay(content: Content, build: Frozen<Build>, price: Record<Currency, number>, currency: Currency): boolean {
  return currency === 'parts' ? build.parts >= price.parts : statsOf(content, build).hullMax - price.hull >= LEAST_HULL_MAX;
}

export function canAffordMarket(content: Content, build: Frozen<Build>): boolean {
  return canPay(content, build, PRICES.common, 'parts') || canPay(content, build, PRICES.common, 'hull');
}

export function canBuyUpgrade(content: Content, build: Frozen<Build>, id: string, currency: Currency): boolean {
  return canPay(content, build, priceOf(content, id), currency) && isUseful(content, build, id);
}

export function buyUpgrade(content: Content, build: Build, id: string, currency: Currency): void {
  const price = priceOf(content, id)[currency];
  if (currency === 'parts') build.parts -= price;
  else build.refits.hull -= price;
  addUpgrade(content, build, id);
}

/** It leans toward the families that are owned, as an offer does. */
export function drawStock(content: Content, run: RunState): string[] {
  const random = new Random(run.seed, 'market', run.sector, run.room);
  const deck = deckFor(content, run).filter(({ card }) => card.kind === 'upgrade');
  return SHELVES.flatMap((rarities) => {
    const shelf = deck.filter(({ card }) => rarities.includes(lookUp(content.upgrades, card.id).rarity));
    return drawFrom(shelf, 1, random).map(({ card }) => card.id);
  });
}
