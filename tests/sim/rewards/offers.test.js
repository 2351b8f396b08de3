import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { CONTENT } from '../../../src/sim/content/content';
import { copyOf } from '../../../src/sim/core/math/data';
import { createRun } from '../../../src/sim/newRun';
import { loadoutOf, statsOf, synergiesOf } from '../../../src/sim/systems/mechs/loadout';
import { applyCard, cardTargets } from '../../../src/sim/systems/rewards/cards';
import { deckFor, drawOffer } from '../../../src/sim/systems/rewards/offers';
import { partnersIn } from '../../../src/sim/systems/rewards/partners';
import { changesBetween, preview } from '../../../src/sim/systems/rewards/preview';
import { disposeGamesAfterEach, seeds, start } from '../../support/game';
import { forAll, whole } from '../../support/property';

disposeGamesAfterEach();
const RARES = Object.keys(CONTENT.weapons).filter((id) => CONTENT.weapons[id].rarity === 'rare');
const ids = (offer) => offer.cards.map(({ id }) => id);
const byId = { selector: ({ id }) => id };
const anyMech = fc.record({
  hull: whole(1, 100),
  parts: whole(0, 99),
  weapons: fc.uniqueArray(fc.record({ id: fc.constantFrom(...Object.keys(CONTENT.weapons)), level: whole(1, 5) }), {
    ...byId,
    minLength: 1,
    maxLength: 4,
  }),
  upgrades: fc
    .subarray(Object.keys(CONTENT.upgrades))
    .map((owned) => owned.map((id) => ({ id, stacks: CONTENT.upgrades[id].maxStacks }))),
});
const anyRoom = fc.record({
  sector: whole(1, 9),
  room: whole(3, 10),
  kind: fc.constantFrom('combat', 'elite', 'armory', 'workshop'),
});
const anyBossRoom = fc.record({ sector: whole(1, 9), room: fc.constant(11), kind: fc.constant('boss'), pity: whole(0, 4) });

function runOf(seed, place, mech = {}) {
  const run = { ...createRun({ seed }), ...place };
  Object.assign(run.mech, copyOf(mech));
  return run;
}

describe('room cards', () => {
  test('every cleared room of a sector offers three different cards, and the first offers the basic three', () => {
    const game = start({ invulnerable: true }).until((world) => world.run.sector === 2, createBot('expert'));
    const offers = game.of('offer');
    expect(offers.map(({ tick }) => tick)).toEqual(game.of('roomCleared').map(({ tick }) => tick));
    expect(offers.map((offer) => [offer.kind, new Set(ids(offer)).size])).toEqual([...Array(10).fill(['room', 3]), ['boss', 3]]);
    expect(ids(offers[0])).toEqual(['hull', 'armor', 'fuel']);
  });

  test.each([
    [0, { hull: 50, hullMax: 110 }],
    [1, { armor: 60, armorMax: 60 }],
    [2, { fuel: 110, fuelMax: 110 }],
  ])('basic card %i does what it says, and only the first choice counts', (index, result) => {
    const game = start({ mech: { hull: 40, armor: 5, fuel: 5 } }).win();
    game
      .choose('card', index)
      .choose('card', index)
      .choose('card', (index + 1) % 3);
    expect(game.figures).toMatchObject({ hullMax: 100, armorMax: 50, fuelMax: 100, ...result });
    expect([game.of('cardTaken').length, game.world.phase]).toEqual([1, 'exits']);
  });

  test('an offer has the hull card when hull is low, a weapon in an armory, and no card that does nothing', () => {
    forAll([fc.string(), anyRoom, anyMech], (seed, place, mech) => {
      const run = runOf(seed, place, mech);
      const offer = drawOffer(CONTENT, run, 0);
      expect(new Set(ids(offer)).size).toBe(3);
      expect(offer.cards.some(({ kind }) => kind === 'weapon')).toBe(place.kind === 'armory');
      if (mech.hull < statsOf(CONTENT, run.mech).hullMax * 0.35) expect(ids(offer)).toContain('hull');
      for (const card of offer.cards) {
        const { changes, build } = preview(CONTENT, run.mech, (copy) => applyCard(CONTENT, copy, card, 0));
        expect(changes.length > 0 || build.system !== run.mech.system).toBe(true);
        expect(mech.upgrades.map(({ id }) => id)).not.toContain(card.id);
      }
    });
  });

  test('an upgrade that needs something the mech lacks is never offered', () => {
    const offered = seeds(400).flatMap((seed) => ids(drawOffer(CONTENT, runOf(seed, { room: 3 }), 0)));
    expect(offered).toContain('ricochet');
    for (const id of ['wideBlast', 'quickdraw', 'thermalShock', 'wrecker']) expect(offered).not.toContain(id);
  });

  test("the second room's console offers a breaker, a finisher and an all-rounder, none of them owned", () => {
    for (const seed of seeds(30)) {
      const offered = ids(drawOffer(CONTENT, runOf(seed, { room: 2 }), 0));
      expect([offered.map((id) => CONTENT.weapons[id].role), offered.includes('autocannon')]).toEqual([
        ['breaker', 'finisher', 'allRound'],
        false,
      ]);
    }
  });

  test('offers lean toward a family that is owned, and need no basic card', () => {
    const offers = (upgrades) => seeds(300).map((seed) => drawOffer(CONTENT, runOf(seed, { room: 5 }, { upgrades }), 0).cards);
    const drones = (all) => all.flat().filter(({ id }) => CONTENT.upgrades[id]?.family === 'drones').length;
    const [plain, leaning] = [[], ['gunDrone', 'sawDrone', 'mortarDrone'].map((id) => ({ id, stacks: 1 }))].map(offers);
    expect(drones(leaning)).toBeGreaterThan(2 * drones(plain));
    expect(plain.some((cards) => cards.every(({ kind }) => kind !== 'basic'))).toBe(true);
  });

  test('each contract has its own plentiful third of the upgrades, and can still deal any other', () => {
    const decks = seeds(2).map((seed) => deckFor(CONTENT, runOf(seed, { room: 5 }, {})));
    const commons = decks.map((deck) => deck.filter(({ card }) => CONTENT.upgrades[card.id]?.rarity === 'common'));
    const plentiful = commons.map((deck) => deck.filter(({ weight }) => weight > 6).map(({ card }) => card.id));
    expect(plentiful[0]).not.toEqual(plentiful[1]);
    expect(plentiful[0].length / commons[0].length).toBeCloseTo(1 / 3, 0.5);
    expect(decks[0].map(({ card }) => card)).toEqual(decks[1].map(({ card }) => card));
    expect(decks.flat().every(({ weight }) => weight > 0)).toBe(true);
  });

  test('even a contract that is offered far more upgrades than most is offered half of them at most', () => {
    const counts = seeds(40).map((seed) => {
      const game = start({ seed, invulnerable: true });
      const bot = createBot('expert');
      const offered = new Set();
      while (!game.world.run.contractWon) {
        const room = game.win().world;
        game.until((world) => {
          for (const id of [...world.stock, ...(world.offer ? ids(world.offer) : [])])
            if (id in CONTENT.upgrades) offered.add(id);
          return world !== room || world.run.contractWon;
        }, bot);
      }
      return offered.size;
    });
    const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const mean = meanOf(counts);
    const deviation = Math.sqrt(meanOf(counts.map((count) => (count - mean) ** 2)));
    // The target is for the worst of thousands of contracts, which lies within 4.5 deviations of the mean.
    expect(mean + 4.5 * deviation).toBeLessThanOrEqual(Object.keys(CONTENT.upgrades).length / 2);
  });

  test('a low hull adds its card, and leaves the first of the others as they were', () => {
    for (const seed of seeds(50)) {
      const [sound, low] = [100, 10].map((hull) => ids(drawOffer(CONTENT, runOf(seed, { room: 5 }, { hull }), 0)));
      expect(low).toEqual(['hull', ...sound.filter((id) => id !== 'hull').slice(0, 2)]);
    }
  });

  test('how the fight went does not change the draw', () => {
    const offers = ['expert', 'regular'].map(
      (bot) =>
        start({ room: 4, mech: { armor: 900, refits: { hull: 0, armor: 850, fuel: 0 } } }).until(
          (world) => world.offer,
          createBot(bot),
        ).world.offer,
    );
    expect(offers[0]).toEqual(offers[1]);
  });

  test.each([{ room: 5, kind: 'armory' }, { room: 5 }, { room: 11, kind: 'boss' }])(
    'the stated odds are the real ones in %o',
    (place) => {
      // One seed, since each has its own supply.
      const cards = seeds(6000).flatMap((_, i) => drawOffer(CONTENT, runOf('odds', { ...place, sector: i + 1 }), 0).cards);
      for (const { id, kind, odds } of new Map(cards.map((card) => [card.id, card])).values()) {
        const share = cards.filter((card) => card.id === id && card.kind === kind).length / 6000;
        expect(Math.abs(share - odds), id).toBeLessThanOrEqual(4 * Math.sqrt((odds * (1 - odds)) / 6000));
      }
    },
  );

  test('a card names what it works with', () => {
    const { mech } = runOf('', {}, { weapons: [{ id: 'flamer', level: 1 }], upgrades: [{ id: 'servos', stacks: 1 }] });
    expect([partnersIn(CONTENT, mech, 'thermalShock'), partnersIn(CONTENT, mech, 'hotLoads')]).toEqual([['flamer'], []]);
  });
});

describe('parts', () => {
  test('a reroll costs more each time, and does nothing without the parts', () => {
    const game = start({ room: 4 }).win();
    game.mech.parts = 30;
    game.choose('reroll').choose('reroll').choose('reroll');
    expect([game.mech.parts, new Set(game.of('offer').map((offer) => ids(offer).join())).size]).toEqual([5, 3]);
  });

  test('a workshop sells repairs and levels after the fight, and no other room does', () => {
    const shop = (kind, prepare) => {
      const game = prepare(start({ room: 4, run: { kind }, mech: { hull: 50 } }));
      game.mech.parts = 90;
      const { hull, parts, weapons } = game.choose('repair').choose('forge', 0).choose('forge', 0).mech;
      return [hull, parts, weapons[0].level];
    };
    expect(shop('workshop', (game) => game.win())).toEqual([75, 10, 2]);
    expect(shop('workshop', (game) => game)).toEqual([50, 90, 1]);
    expect(shop('combat', (game) => game.win())).toEqual([50, 90, 1]);
  });
});

describe('boss cards', () => {
  test('are always a rare, the upgrade and an overclock, and pity gives a rare that is not owned', () => {
    forAll(
      [fc.string(), anyBossRoom, anyMech],
      (seed, place, mech) => {
        const { cards } = drawOffer(CONTENT, runOf(seed, place, mech), 0);
        expect(cards.map(({ kind }) => kind)).toEqual(['newRare', 'upgradeWeapon', 'overclock']);
        expect(RARES).toContain(cards[0].id);
        if (place.pity >= 2) expect(mech.weapons.map(({ id }) => id)).not.toContain(cards[0].id);
      },
      500,
    );
  });

  test('pity counts bosses that gave no new rare, and a new rare resets it', () => {
    const after = (card) =>
      start({ room: 11, run: { pity: 1 } })
        .win()
        .choose('card', card).world.run.pity;
    expect([0, 1, 2].map(after)).toEqual([0, 2, 2]);
  });

  test('a capped weapon cannot be picked, and with all capped the card pays 50 parts', () => {
    const weapons = [
      { id: 'flak', level: 5 },
      { id: 'flamer', level: 4 },
    ];
    const game = start({ room: 11, mech: { weapons } }).win();
    expect(game.choose('card', 1, 0).world.phase).toBe('reward');
    expect(game.choose('card', 1, 1).of('weaponAwarded')).toMatchObject([{ id: 'flamer', outcome: 'merged' }]);
    const capped = start({ room: 11, mech: { weapons: game.mech.weapons } }).win();
    const { parts } = capped.mech;
    expect(capped.choose('card', 1).mech.parts).toBe(parts + 50);
  });

  test('an overclock of a resource is four room cards', () => {
    const { mech } = runOf('', {});
    applyCard(CONTENT, mech, { kind: 'overclock', id: 'armor' }, 0);
    expect([mech.armor, statsOf(CONTENT, mech).armorMax]).toEqual([90, 90]);
  });
});

test('every preview equals the change that follows in the game', () => {
  forAll(
    [fc.string(), fc.oneof(anyRoom, anyBossRoom), anyMech, whole(0, 2), fc.nat()],
    (seed, place, mech, index, pick) => {
      const game = start({ seed, run: place, mech: copyOf(mech) }).win();
      const before = copyOf(game.mech);
      const card = game.world.offer.cards[index];
      const targets = cardTargets(game.mech, card);
      const target = targets[pick % targets.length] ?? 0;
      const shown = preview(CONTENT, game.mech, (copy) => applyCard(CONTENT, copy, card, target));
      expect(game.mech).toEqual(before);
      game.choose('card', index, target);
      // The game notes which synergies it has announced.
      const synergies = synergiesOf(CONTENT, shown.build);
      expect({ ...game.mech, memory: null }).toEqual({ ...shown.build, memory: null, synergies });
      expect(changesBetween(CONTENT, before, game.mech)).toEqual(shown.changes);
      expect(game.world.player.loadout).toEqual(loadoutOf(CONTENT, shown.build));
    },
    150,
  );
});
