import { keysOf } from '../math/lists';
import { Random } from '../math/random';
import type { Mech } from '../mech/mech';
import { isHullLow, RESOURCES } from '../mech/resources';
import { depthOf, type RunState } from '../run/state';
import type { World } from '../run/world';
import { WEAPONS } from '../weapons/catalog';
import { ownedWeapon } from '../weapons/inventory';
import type { Card, Offer } from './cards';
import { isUseful } from './synergy';
import { UPGRADES, type UpgradeDefinition, type UpgradeId } from './upgrades';

export const PITY_BOSSES = 2;

const REROLL = { first: 10, increase: 5 } as const;
const WEAPON_IDS = keysOf(WEAPONS);
const RARES = WEAPON_IDS.filter((id) => WEAPONS[id].rarity === 'rare');
/** Commons are listed twice, which makes each twice as likely as a rare. */
const ARMORY = [...WEAPON_IDS, ...WEAPON_IDS.filter((id) => WEAPONS[id].rarity === 'common')];

function usefulUpgrades(mech: Mech, tier: UpgradeDefinition['tier']): UpgradeId[] {
  return keysOf(UPGRADES).filter((id) => UPGRADES[id].tier === tier && isUseful(mech, id));
}

function roomCards({ mech, kind }: RunState, random: Random): Card[] {
  // All draws come first and ignore the hull, so that how the fight went changes none of them.
  const basics = random.shuffled(RESOURCES);
  const weapon = random.pick(ARMORY);
  const pool = random.shuffled(usefulUpgrades(mech, 'room'));
  const lowHull = isHullLow(mech);
  if (lowHull) basics.sort((a, b) => Number(b === 'hull') - Number(a === 'hull'));

  const armory: Card[] = [];
  if (kind === 'armory')
    armory.push({ kind: 'weapon', id: weapon, odds: ARMORY.filter((id) => id === weapon).length / ARMORY.length });
  const upgrades = pool.slice(0, 2 - armory.length);
  const basicCount = 3 - armory.length - upgrades.length;
  const basicOdds = lowHull ? (basicCount - 1) / 2 : basicCount / 3;
  return [
    ...basics.slice(0, basicCount).map((id): Card => ({ kind: 'basic', id, odds: lowHull && id === 'hull' ? 1 : basicOdds })),
    ...upgrades.map((id): Card => ({ kind: 'upgrade', id, odds: upgrades.length / pool.length })),
    ...armory,
  ];
}

function bossCards({ mech, pity }: RunState, random: Random): Card[] {
  const unowned = RARES.filter((id) => !ownedWeapon(mech, id));
  const rares = pity >= PITY_BOSSES && unowned.length > 0 ? unowned : RARES;
  const overclocks = [...RESOURCES, ...usefulUpgrades(mech, 'talent')];
  return [
    { kind: 'newRare', id: random.pick(rares), odds: 1 / rares.length },
    { kind: 'upgradeWeapon', id: 'upgradeWeapon', odds: 1 },
    { kind: 'overclock', id: random.pick(overclocks), odds: 1 / overclocks.length },
  ];
}

export function drawOffer(run: RunState, rerolls: number): Offer {
  const random = new Random(run.seed, 'reward', run.sector, run.room, rerolls);
  if (run.kind === 'boss') return { kind: 'boss', cards: bossCards(run, random), rerolls };
  const cards = depthOf(run) === 1 ? RESOURCES.map((id): Card => ({ kind: 'basic', id, odds: 1 })) : roomCards(run, random);
  return { kind: 'room', cards, rerolls };
}

export function openOffer(world: World, rerolls: number): void {
  world.offer = drawOffer(world.run, rerolls);
  const cards = world.offer.cards.map(({ id, kind }) => ({ id, kind }));
  world.events.push({ tick: world.run.tick, type: 'offer', kind: world.offer.kind, cards });
}

export function rerollCost(offer: Offer): number {
  return REROLL.first + REROLL.increase * offer.rerolls;
}

/** Boss offers and the first room's are fixed. */
export function isRerollable(run: RunState, offer: Offer): boolean {
  return offer.kind === 'room' && depthOf(run) > 1;
}

export function canReroll(run: RunState, offer: Offer): boolean {
  return isRerollable(run, offer) && run.mech.parts >= rerollCost(offer);
}
