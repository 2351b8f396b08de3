import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { shownAmount } from '../../../src/sim/core/build';
import { length } from '../../../src/sim/core/math/vector';
import { hurt } from '../../../src/sim/systems/combat/hits';
import { disposeGamesAfterEach, range, start } from '../../support/game';
import { forAll } from '../../support/property';

disposeGamesAfterEach();
const CAUSE = { source: 'gunner', attack: 'shot', unit: 1 };
const EAST = { moveX: 16 };
const speedOf = ({ player }) => length(player.x - player.previous.x, player.z - player.previous.z) * 60;

describe('hull and armor', () => {
  test('the starting mech has 100 hull, 50 armor, 100 fuel and a level-1 autocannon', () => {
    expect(start().mech).toMatchObject({ hull: 100, armor: 50, fuel: 100, weapons: [{ id: 'autocannon', level: 1 }] });
  });

  test('real hits take armor first, and only the overflow reaches the hull', () => {
    const game = range();
    game.spawn('rusher', 4, 0);
    game.until((world) => world.run.mech.hull < 80);
    const hits = game.of('playerHit').map(({ armor, hull }) => [armor, hull]);
    expect(hits).toEqual([
      [36, 100],
      [22, 100],
      [8, 100],
      [0, 94],
      [0, 80],
      [0, 66],
    ]);
  });

  test('any hit is split between armor and hull with nothing lost', () => {
    const game = range();
    forAll([fc.integer({ min: 0, max: 50 }), fc.integer({ min: 1, max: 99 })], (armor, amount) => {
      Object.assign(game.mech, { armor, hull: 100 });
      hurt(game.world, game.world.player, amount, CAUSE);
      expect(game.mech.armor + game.mech.hull).toBe(armor + 100 - amount);
      expect(game.mech.hull < 100).toBe(amount > armor);
    });
  });

  test('hull never rises without a card, a purchase or a kit, and armor never in combat', () => {
    const game = start({ seed: 'attrition', mech: { hull: 400, refits: { hull: 800, armor: 0, fuel: 0 } } });
    const bot = createBot('novice');
    while (game.world.run.room < 9) {
      const { hull, armor } = game.mech;
      const { phase } = game.world;
      const types = game.run(1, bot).events.map(({ type }) => type);
      if (game.mech.hull > hull)
        expect(
          types.some((type) => ['cardTaken', 'purchased', 'pickedUp'].includes(type)),
          String(game.mech.upgrades.map(({ id }) => id)),
        ).toBe(true);
      if (game.mech.armor > armor) expect(phase).not.toBe('combat');
    }
    expect(game.of('playerHit').length).toBeGreaterThan(5);
  });

  test('armor returns at 5 a second from 3 s after the clear, and the trip completes it', () => {
    const game = start({ mech: { armor: 10, hull: 40 } }).win();
    expect(game.run(180).mech.armor).toBe(10);
    expect(game.run(120).mech.armor).toBeCloseTo(20);
    game.choose('card', 2).leave();
    expect(game.mech).toMatchObject({ armor: 50, hull: 40 });
  });

  test('a living mech never shows 0 hull', () => {
    expect(shownAmount({ hull: 0.01 }, 'hull')).toBe(1);
    expect(shownAmount({ hull: 0 }, 'hull')).toBe(0);
  });

  test('hull at 0 ends the run, and nothing moves afterwards', () => {
    const game = start({ mech: { hull: 1, armor: 0 } }).until((world) => world.outcome);
    expect(game.of('runEnded')).toMatchObject([{ outcome: 'died', hash: game.hash() }]);
    expect(game.run(10, EAST).hash()).toBe(game.of('runEnded')[0].hash);
  });

  test('a mech that falls on the same tick as the last enemy wins the room with 1 hull', () => {
    const game = range({ mech: { hull: 5, armor: 0 } });
    game.world.spawnMarks.length = 0;
    game.spawn('bomber', 1.5, 0);
    game.until((world) => world.phase !== 'combat');
    expect(game.of('playerHit')).toMatchObject([{ hull: 0 }]);
    expect([game.world.phase, game.mech.hull]).toEqual(['reward', 1]);
  });

  test.each([
    ['REACTIVE ARMOR', [{ id: 'reactive', stacks: 2 }], []],
    [
      'a blast that its death sets off',
      [
        { id: 'reactive', stacks: 2 },
        { id: 'chainReaction', stacks: 2 },
      ],
      [
        [6, 0],
        [8.1, 0],
      ],
    ],
  ])('the tie is won too when the last enemy falls to %s', (_, upgrades, bystanders) => {
    const game = range({ mech: { hull: 1, armor: 1, upgrades } });
    game.world.spawnMarks.length = 0;
    game.spawn('rusher', -3, 0);
    for (const [x, z] of bystanders) game.dummy(x, z, 'gunner', 10);
    game.until((world) => world.phase !== 'combat');
    expect(game.of('playerHit')).toMatchObject([{ hull: 0 }]);
    expect([game.world.phase, game.mech.hull, game.of('enemyKilled').length]).toEqual(['reward', 1, 1 + bystanders.length]);
  });

  test('there is no tie while an enemy still stands', () => {
    const game = range({ mech: { hull: 1, armor: 1, upgrades: [{ id: 'reactive', stacks: 2 }] } });
    game.world.spawnMarks.length = 0;
    game.spawn('rusher', -3, 0);
    game.dummy(14, 8);
    expect(game.until((world) => world.phase !== 'combat').world.outcome).toBe('died');
  });

  test('the damage assist scales hits, and the tally remembers it after it is turned off', () => {
    const game = range().choose('assistDamage', 50);
    hurt(game.world, game.world.player, 20, CAUSE);
    game.choose('assistDamage', 100);
    expect([game.mech.armor, game.world.run.tally.assists.damage]).toEqual([40, 50]);
  });
});

describe('fuel and movement', () => {
  test('a tap is a dash: 25 fuel and 0.2 s', () => {
    const game = range().run(1, { ...EAST, boost: true });
    expect(game.mech.fuel).toBe(75);
    game.run(20, EAST);
    expect(game.of('dashEnded')[0].tick - game.of('dashStarted')[0].tick).toBe(12);
  });

  test('holding boosts at 30 fuel a second', () => {
    const game = range().run(15, { ...EAST, boost: true });
    const { fuel } = game.mech;
    expect(fuel - game.run(30, { ...EAST, boost: true }).mech.fuel).toBeCloseTo(15);
    expect(speedOf(game.world)).toBeGreaterThan(10);
  });

  test('fuel returns at 12 a second walking and 30 standing', () => {
    expect(range({ mech: { fuel: 30 } }).run(60, EAST).mech.fuel).toBeCloseTo(42);
    expect(range({ mech: { fuel: 30 } }).run(60).mech.fuel).toBeCloseTo(60);
  });

  test('at 0 the dash and boost are off until 25, and walking is not slowed', () => {
    const game = range({ mech: { fuel: 25 }, upgrades: ['leanBurn'] });
    game.place(game.world.player, -14, 0);
    game.until((world) => world.run.mech.fuel === 0, { ...EAST, boost: true });
    game.until(
      (world) => world.run.mech.fuel > 24,
      (world) => ({ action: 'none', aimX: 0, aimZ: 0, moveZ: 0, ...EAST, boost: world.run.tick % 2 === 0 }),
    );
    expect(game.of('dashStarted')).toHaveLength(1);
    expect(speedOf(game.world)).toBeCloseTo(7, 2);
    expect(game.run(10).run(1, { boost: true }).of('dashStarted')).toHaveLength(2);
  });

  test('a diagonal is no faster', () => {
    expect(speedOf(range().run(40, { moveX: 16, moveZ: 16 }).world)).toBeCloseTo(speedOf(range().run(40, EAST).world), 2);
  });

  test('legs follow the move and the torso follows the aim', () => {
    const { player } = range().run(5, { ...EAST, aimZ: -100 }).world;
    expect([player.heading, player.facing]).toEqual([
      { x: 1, z: 0 },
      { x: 0, z: -1 },
    ]);
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('a shot that meets a mech with dash %s hits %i times', (boost, hits) => {
    const game = range();
    game.spawn('sniper', 11, 0);
    game.until(({ shots }) => shots.count > 0 && length(shots.at(0).x, shots.at(0).z) < 3);
    expect(
      game.run(11, { boost, aimX: game.world.shots.at(0).x * 16, aimZ: game.world.shots.at(0).z * 16 }).of('playerHit'),
    ).toHaveLength(hits);
  });
});
