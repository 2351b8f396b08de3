import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTRACT_OBJECTIVES, previewBargain } from '../../../src/sim/catalog';
import { CONTENT } from '../../../src/sim/content/content';
import { FAMILIES } from '../../../src/sim/core/upgrade';
import { dropPickup } from '../../../src/sim/systems/rooms/pickups';
import { disposeGamesAfterEach, fireAt, range, seeds, start, yard } from '../../support/game';
import { forAll } from '../../support/property';

disposeGamesAfterEach();

const whole = (min, max) => fc.integer({ min, max });
const behind = (kind, terms = null, options = {}) => start({ room: 4, objective: 'clear', ...options, run: { kind, terms } });
const upgradesIn = ({ world }) => world.offer.cards.map(({ id }) => CONTENT.upgrades[id]);

describe('doors', () => {
  test('offer a choice of rewards, each with an objective, and room 10 only the gate', () => {
    forAll([fc.string(), whole(1, 4), whole(1, 10), whole(0, 100)], (seed, sector, room, parts) => {
      const { exits } = start({ seed, sector, room, mech: { parts } }).world;
      const kinds = exits.map(({ kind }) => kind);
      if (room === 10) return expect(kinds).toEqual(['boss']);
      expect([kinds.length >= 2, new Set(kinds).size]).toEqual([true, kinds.length]);
      expect(exits.filter(({ objective }) => !CONTRACT_OBJECTIVES.includes(objective))).toEqual([]);
      if (room === 9 && parts >= 60) expect(kinds).toContain('workshop');
    });
  });

  test('never lead to a shop where nothing can be bought', () => {
    const mech = { parts: 19, hull: 30, refits: { hull: -45, armor: 0, fuel: 0 } };
    forAll([fc.string(), whole(1, 9)], (seed, room) => {
      const kinds = start({ seed, room, mech }).world.exits.map(({ kind }) => kind);
      expect([kinds.filter((kind) => kind === 'workshop' || kind === 'market'), new Set(kinds).size]).toEqual([[], kinds.length]);
    });
  });

  test("a workshop's gives way when a reroll spends the parts for it", () => {
    const game = start({ room: 9, objective: 'clear' }).win();
    const hasWorkshop = () => game.world.exits.some(({ kind }) => kind === 'workshop');
    game.mech.parts = 70;
    game.choose('reroll');
    expect([game.mech.parts, hasWorkshop()]).toEqual([60, true]);
    game.choose('reroll');
    expect(hasWorkshop()).toBe(false);
  });

  test.each(FAMILIES)('one for %s deals three cards of that family', (family) => {
    expect(upgradesIn(behind('combat', family).win()).map((upgrade) => upgrade.family)).toEqual([family, family, family]);
  });

  test('one for a repair pays 40 hull', () => {
    expect(behind('repair', null, { mech: { hull: 50 } }).win().mech.hull).toBe(90);
  });
});

test.each([
  [9, 0, 30],
  [10, 0, 80],
  [10, 5, 30],
])('clearing room %i at threat level %i takes 30 hull to %i', (room, threat, hull) => {
  expect(start({ room, threat, objective: 'clear', mech: { hull: 30 } }).win().mech.hull).toBe(hull);
});

test('a repair kit gives only the hull that is missing, and keeps the rest', () => {
  const game = start({ mech: { hull: 90 } });
  dropPickup(game.world, 'repair', 40, game.world.player);
  expect([game.run(5).mech.hull, game.world.pickups.map(({ amount }) => amount), game.of('pickedUp').length]).toEqual([
    100,
    [30],
    1,
  ]);
  game.mech.hull = 50;
  expect([game.run(1).mech.hull, game.world.pickups]).toEqual([80, []]);
});

describe('a wager', () => {
  test.each(seeds(5))('deals rare cards alone on %s', (seed) => {
    expect(
      upgradesIn(behind('wager', 'dry', { seed }).win()).filter(({ rarity }) => !['rare', 'prototype'].includes(rarity)),
    ).toEqual([]);
  });

  test('takes what its door said, for that room only', () => {
    const stripped = behind('wager', 'stripped');
    expect([stripped.mech.armor, stripped.win().leave().mech.armor > 12.5]).toEqual([12.5, true]);
    const dry = behind('wager', 'dry', { mech: { fuel: 40 } });
    expect(dry.run(50).mech.fuel).toBe(40);
    const bursts = (run) => {
      const game = range({ invulnerable: true, run });
      game.spawn('mortar', 0, 8);
      return game.run(1800).of('attack', { attack: 'shell' }).length;
    };
    expect(bursts({ kind: 'wager', terms: 'relentless' })).toBeGreaterThan(bursts({}) * 1.3);
  });
});

describe('a black market', () => {
  const market = (mech) => behind('market', null, { mech }).win().choose('card', 0);

  test('sells each upgrade once, for parts or for max hull, as its preview said', () => {
    const game = market({ parts: 50 });
    const [common, uncommon] = game.world.stock;
    const expected = previewBargain(previewBargain(game.mech, common, 'parts').build, uncommon, 'hull').build;
    const before = game.figures;
    game.choose('buy', 0, 0).choose('buy', 0, 1);
    expect([game.mech.upgrades, game.mech.parts, game.mech.refits]).toEqual([expected.upgrades, expected.parts, expected.refits]);
    expect([before.parts - game.mech.parts, before.hullMax - game.figures.hullMax, game.world.stock.length]).toEqual([45, 16, 1]);
  });

  test('refuses what cannot be paid, and sells nothing in other rooms', () => {
    const game = market({ hull: 55, refits: { hull: -45, armor: 0, fuel: 0 } });
    expect(game.choose('buy', 2, 0).choose('buy', 2, 1).choose('buy', 5, 0).of('purchased')).toEqual([]);
    expect(
      behind('combat', null, { mech: { parts: 500 } })
        .win()
        .choose('card', 0)
        .choose('buy', 0)
        .of('purchased'),
    ).toEqual([]);
  });
});

test('an extra wave locks the doors, pays once, and brings the same cards back', () => {
  const game = behind('combat', null, { invulnerable: true }).win();
  const { offer, run } = game.world;
  const { score } = run.scored;
  game.choose('extraWave').run(120);
  expect([game.world.phase, game.world.offer, game.world.enemies.some(({ elite }) => elite)]).toEqual(['combat', null, true]);
  game.win();
  expect([game.world.offer, game.of('bonusPaid', { kind: 'extraWave' }).map(({ parts }) => parts)]).toEqual([offer, [20]]);
  expect([game.choose('extraWave').world.phase, game.of('roomCleared').length, run.scored.score]).toEqual(['reward', 1, score]);
});

test('salvage pays a mech that goes for it, and fades in 6 s for one that hangs back', () => {
  const partsAfter = (waitTicks) => {
    const game = range();
    game.dummy(8, 0, 'splitter').hp = 0;
    game.run(1);
    for (const splinter of game.world.enemies) splinter.hp = 0;
    return game.run(waitTicks).run(70, { moveX: 16 }).mech.parts;
  };
  expect([partsAfter(280), partsAfter(360)]).toEqual([1, 0]);
});

test('a room pays 5 parts for speed and 5 for taking no hit', () => {
  const bonuses = (ticks, hit) => {
    const game = range().run(ticks);
    if (hit) game.until(({ showing }) => showing.damage > 0, game.prop('barrel', 2, 0) && fireAt(2, 0));
    return [
      game
        .win()
        .of('bonusPaid')
        .map(({ kind }) => kind),
      game.mech.parts,
    ];
  };
  const par = CONTENT.objectives.clear.parSeconds * 60;
  expect([bonuses(par - 1), bonuses(par), bonuses(1, true)]).toEqual([
    [['fast', 'unhit'], 10],
    [['unhit'], 5],
    [['fast'], 5],
  ]);
});

describe('the threat levels after the fifth', () => {
  test('each add one rule', () => {
    const added = CONTENT.threats
      .slice(1)
      .map((rules, i) => Object.keys(rules).filter((key) => rules[key] !== CONTENT.threats[i][key]));
    expect(added.flat()).toEqual([
      'shotSpeed',
      'extraElites',
      'bossesStartFierce',
      'budget',
      'repairKits',
      'hazardDamage',
      'salvageSeconds',
      'haste',
      'entryArmor',
      'bossTraits',
    ]);
  });

  test('double the hazards, cut the armor and give a boss a trait', () => {
    const game = yard(['ppp'], { threat: 6, invulnerable: true });
    game.place(game.world.player, 0, 0);
    expect(game.run(200).of('playerHit')[0].amount).toBe(2 * CONTENT.patches.press.toFriendly);
    expect([8, 9].map((threat) => start({ threat }).mech.armor)).toEqual([50, 30]);
    expect([9, 10].map((threat) => start({ threat, room: 11 }).world.boss.elite !== null)).toEqual([false, true]);
  });
});
