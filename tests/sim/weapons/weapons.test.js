import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { createBuild } from '../../../src/sim/systems/mechs/assembly';
import { weaponStats } from '../../../src/sim/systems/mechs/loadout';
import { awardWeapon, SCRAP_NEW } from '../../../src/sim/systems/rewards/inventory';
import { damageOf, disposeGamesAfterEach, fireAt, lost, range } from '../../support/game';
import { forAll } from '../../support/property';

disposeGamesAfterEach();
const IDS = Object.keys(CONTENT.weapons);
const armed = (id, level = 1) => range({ mech: { weapons: [{ id, level }] } });
const EAST = fireAt(8, 0);

describe('awards', () => {
  test('a weapon is added, merged up to level 5, then converted: 20 parts for a common and 50 for a rare', () => {
    for (const [id, parts] of [
      ['flamer', 20],
      ['flak', 50],
    ]) {
      const mech = createBuild(CONTENT, 'standard', 'autocannon');
      const outcomes = Array.from({ length: 6 }, () => awardWeapon(CONTENT, mech, id, 0).outcome);
      expect(outcomes).toEqual(['added', 'merged', 'merged', 'merged', 'merged', 'converted']);
      expect([mech.weapons[1], mech.parts]).toEqual([{ id, level: 5 }, parts]);
    }
  });

  test('with four slots full the player scraps any weapon, the new one included', () => {
    const full = () => ({
      ...createBuild(CONTENT, 'standard', 'flak'),
      weapons: IDS.slice(0, 4).map((id) => ({ id, level: 3 })),
    });
    const [swapped, refused] = [full(), full()];
    expect(awardWeapon(CONTENT, swapped, 'railgun', 1)).toEqual({ id: 'railgun', outcome: 'added', parts: 40 });
    expect(swapped.weapons[1]).toEqual({ id: 'railgun', level: 1 });
    expect(awardWeapon(CONTENT, refused, 'railgun', SCRAP_NEW)).toEqual({ id: 'railgun', outcome: 'converted', parts: 50 });
    expect(refused.weapons).toEqual(full().weapons);
  });

  test('no sequence of awards gives a duplicate, a level over 5 or a fifth weapon', () => {
    const award = fc.tuple(fc.oneof(fc.constantFrom(...IDS), fc.constant('flak')), fc.integer({ min: 0, max: SCRAP_NEW }));
    forAll([fc.array(award, { maxLength: 80, size: 'max' })], (awards) => {
      const mech = createBuild(CONTENT, 'standard', 'autocannon');
      for (const [id, scrap] of awards) {
        awardWeapon(CONTENT, mech, id, scrap);
        expect(new Set(mech.weapons.map((weapon) => weapon.id)).size).toBe(mech.weapons.length);
        expect(mech.weapons.length <= 4 && mech.weapons.every(({ level }) => level >= 1 && level <= 5)).toBe(true);
        expect(mech.weapons[mech.slot]).toBeDefined();
      }
    });
  });
});

describe('levels', () => {
  test.each([1, 2, 3, 4, 5])('level %i fires 5 percent faster and hits 10 percent harder for each level', (level) => {
    const game = armed('autocannon', level);
    const dummy = game.dummy(13.5, 0, 'mortar');
    game.place(game.world.player, 10, 0);
    game.run(1200, EAST);
    expect(
      Math.abs(game.of('fired').length - 20 * CONTENT.weapons.autocannon.stats.rate * (1 + 0.05 * (level - 1))),
    ).toBeLessThanOrEqual(1);
    expect(game.of('unitHit', { unit: dummy.id })[0].amount).toBeCloseTo(damageOf('autocannon') * (1 + 0.1 * (level - 1)));
  });

  test("FLAK's spread falls by 5 percent a level", () => {
    expect(weaponStats(CONTENT.weapons.flak, 3).spread).toBeCloseTo(weaponStats(CONTENT.weapons.flak, 1).spread * 0.9);
  });

  test('switching never shortens a reload', () => {
    const game = range({
      mech: {
        weapons: [
          { id: 'railgun', level: 1 },
          { id: 'rocketPod', level: 1 },
        ],
      },
    });
    for (let i = 0; i < 40; i++) game.run(1, { ...EAST, action: 'weapon', value: i % 2 });
    expect(game.run(60, EAST).of('fired')).toHaveLength(1);
    game.run(30, EAST);
    expect(game.of('fired').map(({ weapon }) => weapon)).toEqual(['railgun', 'rocketPod']);
    expect(game.choose('weapon', 3).mech.slot).toBe(1);
  });
});

describe('mechanics', () => {
  test.each(IDS)('%s kills an enemy, is credited for it, and never hurts the mech', (id) => {
    const game = armed(id);
    game.dummy(2.5, 0, 'gunner', 60);
    game.until((world) => world.enemies.length === 0, fireAt(2.5, 0), 600);
    expect([game.world.run.tally.dealt[id] > 0, game.of('playerHit')]).toEqual([true, []]);
  });

  /** The damage to a dummy at each place after one pull of the trigger. */
  function onePull(id, places, { level = 1, aim = EAST, ticks = 90 } = {}) {
    const game = armed(id, level);
    const dummies = places.map(([x, z]) => game.dummy(x, z));
    game.run(1, aim).run(ticks);
    return { game, dummies, hurt: dummies.map((dummy) => lost(dummy) > 0), damage: dummies.map(lost) };
  }
  const ROW = [
    [3, 0],
    [5, 0],
    [7, 0],
  ];

  test('the autocannon stops at the first enemy, and pierces with its perk', () => {
    expect(onePull('autocannon', ROW).hurt).toEqual([true, false, false]);
    expect(onePull('autocannon', ROW, { level: 5 }).hurt).toEqual([true, true, true]);
  });

  test('the scattergun hits far harder up close', () => {
    expect(onePull('scattergun', [[2, 0]]).damage[0]).toBeGreaterThan(2 * onePull('scattergun', [[9, 0]]).damage[0]);
  });

  test('the laser hits harder while held on one target', () => {
    const game = armed('pulseLaser');
    game.dummy(8, 0);
    const hits = game.run(180, EAST).of('unitHit');
    expect(hits.at(-1).amount / hits[0].amount).toBeCloseTo(1.7);
  });

  test('a rocket hurts a neighbour of what it hits', () => {
    expect(
      onePull('rocketPod', [
        [6, 0],
        [6, 1.8],
        [6, 6],
      ]).hurt,
    ).toEqual([true, true, false]);
  });

  test('flames go on burning after they have passed', () => {
    const { game, dummies, damage } = onePull('flamer', [[3, 0]], { ticks: 30 });
    game.run(60);
    expect(lost(dummies[0]) - damage[0]).toBeCloseTo(9);
  });

  test('a mine waits for an enemy', () => {
    const { game } = onePull('mineLayer', [], { ticks: 200 });
    expect([game.world.shots.count, game.of('blast')]).toEqual([1, []]);
    const dummy = game.dummy(8, 0.8);
    game.run(2);
    expect(lost(dummy)).toBe(damageOf('mineLayer'));
  });

  test('flak bursts near a target that it would have missed', () => {
    expect([onePull('autocannon', [[4, 1.2]]).hurt, onePull('flak', [[4, 1.2]]).hurt]).toEqual([[false], [true]]);
  });

  test('the railgun pierces a whole line, each enemy once', () => {
    expect(
      onePull(
        'railgun',
        [
          [3, 0],
          [7, 0],
          [11, 0],
        ],
        { ticks: 2 },
      ).damage,
    ).toEqual(Array(3).fill(damageOf('railgun')));
  });

  test('the arc coil chains twice, weaker each time', () => {
    const { damage } = onePull('arcCoil', [
      [4, 0],
      [5, 3],
      [5, 6.5],
      [9, 7],
    ]);
    expect(damage).toEqual([1, 0.7, 0.49, 0].map((share) => expect.closeTo(share * damageOf('arcCoil'))));
  });

  test('seekers turn to an enemy off the line of fire', () => {
    expect(onePull('seekerSwarm', [[6, 6]]).damage).toEqual([3 * damageOf('seekerSwarm')]);
  });

  test('the pile bunker hurls what is near and misses what is far', () => {
    const { dummies, hurt } = onePull('pileBunker', [
      [2, 0],
      [6, 4],
    ]);
    expect([hurt, dummies[0].x > 4.5]).toEqual([[true, false], true]);
  });

  test('the gravity mortar pulls bodies together before it bursts', () => {
    const { dummies, hurt } = onePull(
      'gravityMortar',
      [
        [8, 3.4],
        [8, -3.4],
      ],
      { ticks: 50 },
    );
    expect([hurt, dummies[0].z - dummies[1].z < 3]).toEqual([[false, false], true]);
  });

  test('no shot tunnels through a small enemy, at any distance', () => {
    for (let x = 2; x < 14; x += 0.37) {
      const game = armed('railgun');
      const dummy = game.dummy(x, 0.5, 'drone');
      game.run(3, EAST);
      expect(lost(dummy)).toBe(damageOf('railgun'));
    }
  });
});
