import { type Build, isHullLow, LEVEL_MAX, levelOf, type MechStats, RESOURCES } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { at, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import type { Card, Offer } from '../../core/offer';
import type { RunState } from '../../core/run';
import { depthOf } from '../../core/sector';
import { FAMILIES, type UpgradeFigures } from '../../core/upgrade';
import type { Rarity } from '../../core/weapon';
import type { Content, World } from '../../core/world';
import { statsOf } from '../mechs/loadout';
import { drawFrom, type Entry, withOdds } from './deck';
import { isUseful, synergiesCompletedBy } from './partners';

export const PITY_BOSSES = 2;

const REROLL = { first: 10, increase: 5 } as const;

function weaponsOf({ weapons }: Content, rarity: Rarity): string[] {
  return Object.keys(weapons).filter((id) => weapons[id]?.rarity === rarity);
}

function usefulUpgrades(content: Content, build: Build, tier: UpgradeFigures['tier']): string[] {
  return Object.keys(content.upgrades).filter((id) => content.upgrades[id]?.tier === tier && isUseful(content, build, id));
}

const CARDS = 3;
const WEIGHTS = { common: 6, uncommon: 4, rare: 2, prototype: 2, basic: 48, system: 3 } as const;
/** Each upgrade of a family that is owned adds this share to the weight of that family's cards, up to `most`. */
const LEAN = { perUpgrade: 0.6, most: 3, completes: 1.4 } as const;

/** A third of each family is plentiful in any one contract and the rest scarce, so that no two contracts deal alike. */
const SUPPLY = { oneIn: 3, plentiful: 2.6, scarce: 0.08 } as const;

function plentifulIn({ upgrades }: Content, seed: string): Set<string> {
  const ids = new Random(seed, 'supply').shuffled(Object.keys(upgrades));
  return new Set(
    FAMILIES.flatMap((family) => ids.filter((id) => upgrades[id]?.family === family)).filter((_, i) => i % SUPPLY.oneIn === 0),
  );
}

/** Everything that a room's console may deal to this build. Nothing in it depends on how a fight went. */
export function deckFor(content: Content, { seed, mech: build }: RunState): Entry[] {
  const owned = build.upgrades.map(({ id }) => lookUp(content.upgrades, id).family);
  const plentiful = plentifulIn(content, seed);
  const entry = (kind: Card['kind'], id: string, weight: number): Entry => ({
    card: { kind, id },
    weight: weight * (synergiesCompletedBy(content, build, id).length > 0 ? LEAN.completes : 1),
  });
  return [
    ...RESOURCES.map((id) => entry('basic', id, WEIGHTS.basic)),
    ...usefulUpgrades(content, build, 'room').map((id) => {
      const { family, rarity } = lookUp(content.upgrades, id);
      const lean = Math.min(LEAN.most, LEAN.perUpgrade * owned.filter((other) => other === family).length);
      // What a build has begun can always be finished.
      const isWanted = build.upgrades.some((upgrade) => upgrade.id === id) || synergiesCompletedBy(content, build, id).length > 0;
      return entry(
        'upgrade',
        id,
        WEIGHTS[rarity] * (1 + lean) * (plentiful.has(id) ? SUPPLY.plentiful : isWanted ? 1 : SUPPLY.scarce),
      );
    }),
    ...Object.keys(content.systems).flatMap((id) => (id === build.system ? [] : [entry('system', id, WEIGHTS.system)])),
  ];
}

/** A common weapon is twice as likely as a rare one, and one that would merge three times. */
function weaponDeck({ weapons }: Content, build: Build, test: (id: string) => boolean): Entry[] {
  return Object.keys(weapons)
    .filter(test)
    .map((id) => {
      const level = levelOf(build, id);
      const weight = level > 0 && level < LEVEL_MAX ? 3 : weapons[id]?.rarity === 'common' ? 2 : 1;
      return { card: { kind: 'weapon', id }, weight };
    });
}

function drawOne(deck: readonly Entry[], random: Random): Card {
  return withOdds(at(drawFrom(deck, 1, random), 0), deck, 1);
}

const HULL_CARD: Card = { kind: 'basic', id: 'hull', odds: 1 };

/** A weapon of each role, none of them owned, so that the pilot can pair a breaker with a finisher from the start. */
function firstWeapons(content: Content, { mech }: RunState, lowHull: boolean, random: Random): Card[] {
  const cards = (['breaker', 'finisher', 'allRound'] as const).map((role) =>
    drawOne(
      weaponDeck(content, mech, (id) => content.weapons[id]?.role === role && levelOf(mech, id) === 0),
      random,
    ),
  );
  return lowHull ? [HULL_CARD, ...cards.slice(0, -1)] : cards;
}

/** What the room's door promised: cards of one family, or for a wager rare ones. A deck that has run out of those stays whole. */
function promisedIn({ upgrades }: Content, { kind, terms }: RunState, deck: Entry[]): Entry[] {
  const promised = deck.filter(({ card }) => {
    const upgrade = upgrades[card.id];
    return kind === 'wager' ? upgrade?.rarity === 'rare' || upgrade?.rarity === 'prototype' : upgrade && upgrade.family === terms;
  });
  return promised.length >= CARDS ? promised : deck;
}

function roomCards(content: Content, run: RunState, random: Random): Card[] {
  const { mech, kind } = run;
  const lowHull = isHullLow(mech, statsOf(content, mech));
  if (depthOf(run) === 1) return RESOURCES.map((id) => ({ kind: 'basic', id, odds: 1 }));
  if (depthOf(run) === 2) return firstWeapons(content, run, lowHull, random);
  const armory =
    kind === 'armory'
      ? [
          drawOne(
            weaponDeck(content, mech, () => true),
            random,
          ),
        ]
      : [];
  const whole = promisedIn(content, run, deckFor(content, run));
  // The draw ignores the hull. A low one only puts its card first, and pushes the last card out.
  const drawn = drawFrom(whole, CARDS, random);
  const stays = ({ card }: Entry): boolean => !lowHull || card.id !== HULL_CARD.id;
  const count = CARDS - armory.length - Number(lowHull);
  const cards = drawn
    .filter(stays)
    .slice(0, count)
    .map((entry) => withOdds(entry, whole.filter(stays), count));
  return [...(lowHull ? [HULL_CARD] : []), ...cards, ...armory];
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
  return { kind: 'room', cards: roomCards(content, run, random), rerolls };
}

export function openOffer(world: World, rerolls: number): void {
  world.offer = drawOffer(world.content, world.run, rerolls);
  const cards = world.offer.cards.map(({ id, kind }) => ({ id, kind }));
  world.events.push({ tick: world.run.tick, type: 'offer', kind: world.offer.kind, cards });
}

export function rerollCost({ rerolls }: Offer, { freeRerolls }: Readonly<MechStats>): number {
  return rerolls < freeRerolls ? 0 : REROLL.first + REROLL.increase * (rerolls - freeRerolls);
}

/** Boss offers and the first room's are fixed. */
export function isRerollable(run: Frozen<RunState>, offer: Offer): boolean {
  return offer.kind === 'room' && depthOf(run) > 1;
}

export function canReroll(run: Frozen<RunState>, offer: Offer, stats: Readonly<MechStats>): boolean {
  return isRerollable(run, offer) && run.mech.parts >= rerollCost(offer, stats);
}
