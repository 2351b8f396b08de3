import { type Build, isHullLow, levelOf, RESOURCES } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { Random } from '../../core/math/random';
import type { Card, Offer } from '../../core/offer';
import type { RunState } from '../../core/run';
import { depthOf } from '../../core/sector';
import type { UpgradeFigures } from '../../core/upgrade';
import type { Rarity } from '../../core/weapon';
import type { Content, World } from '../../core/world';
import { statsOf } from '../mechs/loadout';
import { isUseful } from './synergy';

export const PITY_BOSSES = 2;

const REROLL = { first: 10, increase: 5 } as const;

function weaponsOf({ weapons }: Content, rarity: Rarity): string[] {
  return Object.keys(weapons).filter((id) => weapons[id]?.rarity === rarity);
}

function usefulUpgrades(content: Content, build: Build, tier: UpgradeFigures['tier']): string[] {
  return Object.keys(content.upgrades).filter((id) => content.upgrades[id]?.tier === tier && isUseful(content, build, id));
}

function roomCards(content: Content, { mech, kind }: RunState, random: Random): Card[] {
  // Commons are listed twice, which makes each twice as likely as a rare.
  const stock = [...Object.keys(content.weapons), ...weaponsOf(content, 'common')];
  // All draws come first and ignore the hull, so that how the fight went changes none of them.
  const basics = random.shuffled(RESOURCES);
  const weapon = random.pick(stock);
  const pool = random.shuffled(usefulUpgrades(content, mech, 'room'));
  const lowHull = isHullLow(mech, statsOf(content, mech));
  if (lowHull) basics.sort((a, b) => Number(b === 'hull') - Number(a === 'hull'));

  const armory: Card[] = [];
  if (kind === 'armory')
    armory.push({ kind: 'weapon', id: weapon, odds: stock.filter((id) => id === weapon).length / stock.length });
  const upgrades = pool.slice(0, 2 - armory.length);
  const basicCount = 3 - armory.length - upgrades.length;
  const basicOdds = lowHull ? (basicCount - 1) / 2 : basicCount / 3;
  return [
    ...basics.slice(0, basicCount).map((id): Card => ({ kind: 'basic', id, odds: lowHull && id === 'hull' ? 1 : basicOdds })),
    ...upgrades.map((id): Card => ({ kind: 'upgrade', id, odds: upgrades.length / pool.length })),
    ...armory,
  ];
}

function bossCards(content: Content, { mech, pity }: RunState, random: Random): Card[] {
  const all = weaponsOf(content, 'rare');
  const unowned = all.filter((id) => levelOf(mech, id) === 0);
  const rares = pity >= PITY_BOSSES && unowned.length > 0 ? unowned : all;
  const overclocks = [...RESOURCES, ...usefulUpgrades(content, mech, 'talent')];
  return [
    { kind: 'newRare', id: random.pick(rares), odds: 1 / rares.length },
    { kind: 'upgradeWeapon', id: 'upgradeWeapon', odds: 1 },
    { kind: 'overclock', id: random.pick(overclocks), odds: 1 / overclocks.length },
  ];
}

export function drawOffer(content: Content, run: RunState, rerolls: number): Offer {
  const random = new Random(run.seed, 'reward', run.sector, run.room, rerolls);
  if (run.kind === 'boss') return { kind: 'boss', cards: bossCards(content, run, random), rerolls };
  const cards =
    depthOf(run) === 1 ? RESOURCES.map((id): Card => ({ kind: 'basic', id, odds: 1 })) : roomCards(content, run, random);
  return { kind: 'room', cards, rerolls };
}

export function openOffer(world: World, rerolls: number): void {
  world.offer = drawOffer(world.content, world.run, rerolls);
  const cards = world.offer.cards.map(({ id, kind }) => ({ id, kind }));
  world.events.push({ tick: world.run.tick, type: 'offer', kind: world.offer.kind, cards });
}

export function rerollCost(offer: Offer): number {
  return REROLL.first + REROLL.increase * offer.rerolls;
}

/** Boss offers and the first room's are fixed. */
export function isRerollable(run: Frozen<RunState>, offer: Offer): boolean {
  return offer.kind === 'room' && depthOf(run) > 1;
}

export function canReroll(run: Frozen<RunState>, offer: Offer): boolean {
  return isRerollable(run, offer) && run.mech.parts >= rerollCost(offer);
}
