import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tryBuild } from '../../../src/cli/balance/builds';
import { mashingRatio } from '../../../src/cli/balance/switching';
import { CONTENT } from '../../../src/sim/content/content';
import { idleCommand } from '../../../src/sim/core/command';
import { Random } from '../../../src/sim/core/math/random';
import { createRun } from '../../../src/sim/newRun';
import { measureDamage } from '../../../src/sim/range';
import { later } from '../../../src/sim/systems/hooks';
import { disposeGamesAfterEach, fireAt, gaps, lost, range, seeds } from '../../support/game';
import { havok } from '../../support/havok';
import { about, EAST, hit, ROUND, topple } from '../../support/promises';

disposeGamesAfterEach();

const WEAPONS = Object.entries(CONTENT.weapons);

describe('the impact gauge', () => {
  test.each(WEAPONS)('is filled by %s, whose hits on what reels do its stated multiple', (weapon, { stats }) => {
    const [standing, reeling] = [0, 1e6].map((reelTicks) => {
      const game = range({ weapon });
      const dummy = Object.assign(game.shaky(3, 0, 1e9), { knockTaken: 0 });
      dummy.poise.reelTicks = reelTicks;
      game.until(() => game.of('unitHit').length > 0, fireAt(3, 0));
      return { amount: game.of('unitHit')[0].amount, impact: dummy.poise.impact };
    });
    expect(standing.impact).toBeGreaterThanOrEqual(stats.impact - 1e-9);
    expect(reeling.amount / standing.amount).toBeCloseTo(stats.direct);
  });

  test('drains when you let up', () => {
    const game = range();
    const dummy = game.shaky(4, 0, 100);
    hit(game, dummy);
    expect([89, 31, 31].map((ticks) => game.run(ticks) && Math.round(dummy.poise.impact))).toEqual([50, 25, 0]);
  });

  test('is filled by a wall slam and by a barrel, at three times their damage', () => {
    const game = range();
    const [thrown, blasted] = [game.shaky(14, 0), game.shaky(-8, 0)];
    thrown.push.x = 20;
    game.prop('barrel', -8, 2).hp = 0;
    game.run(50);
    for (const dummy of [thrown, blasted]) expect(dummy.poise.impact / lost(dummy)).toBeCloseTo(3);
  });
});

describe('a stagger', () => {
  test('cancels a wind-up, is announced, and ends', () => {
    const game = range();
    const sniper = Object.assign(game.spawn('sniper', 12, 0), { hp: 1e6 });
    game.until(() => sniper.state === 'windup' && sniper.timer < 5);
    later(game.world, 1, () => hit(game, sniper, 2 * sniper.poise.stability));
    expect(game.run(70).of('attack')).toEqual([]);
    expect([game.of('staggered'), sniper.state]).toMatchObject([[{ unit: sniper.id }], 'stunned']);
    expect(game.run(5) && sniper.reeling).toBe(false);
  });

  test('leaves a boss resistant for 7 s, and never touches the pilot', () => {
    const game = range({ invulnerable: true });
    const boss = Object.assign(game.spawn('TURRET', 8, 0), {
      hp: 1e9,
      hpMax: 1e9,
      definition: { ...CONTENT.bosses.TURRET, steer() {} },
    });
    game.run(1400, () => {
      later(game.world, 1, () => hit(game, boss, 1e4));
      return idleCommand();
    });
    expect(gaps(game.of('staggered'))).toEqual([570, 570]);
    expect([game.world.player.poise, game.of('playerHit').length > 0]).toEqual([null, true]);
  });

  test('makes one switch instant', () => {
    const game = range({ give: ['rocketPod', 'railgun'] });
    const wait = (slot) => {
      const { tick } = game.world.run;
      const count = game.of('fired').length;
      game.run(1, { ...EAST, action: 'weapon', value: slot }).until(() => game.of('fired').length > count, EAST);
      return game.world.run.tick - tick;
    };
    topple(game.run(1, EAST), game.shaky(0, 6));
    expect([wait(1), wait(0) > 70]).toEqual([1, true]);
  });
});

test('no rhythm of switching fires more often than the faster weapon alone', () => {
  const ids = WEAPONS.map(([id]) => id);
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.constantFrom(...ids), { minLength: 2, maxLength: 4 }),
      fc.integer({ min: 1, max: 90 }),
      (give, gap) => {
        const game = range({ give });
        game.run(600, ({ roomTick }) => ({
          ...idleCommand(),
          ...EAST,
          action: 'weapon',
          value: Math.floor(roomTick / gap) % give.length,
        }));
        const seconds = game
          .of('fired')
          .slice(0, -1)
          .reduce((sum, { weapon }) => sum + 1 / CONTENT.weapons[weapon].stats.rate, 0);
        expect(seconds).toBeLessThanOrEqual(10);
      },
    ),
    { numRuns: 25, seed: 12 },
  );
});

test.each(seeds(3))('mashing the switch deals less than the best gun, on %s', (seed) => {
  expect(mashingRatio(havok, new Random(seed))).toBeLessThan(1);
});

test.each(seeds(4))('a random build of 40 upgrades plays without a fault, on %s', (seed) => {
  expect(tryBuild(havok, seed, 900)).toMatchObject({ nonFiniteNumbers: 0, shotsLost: 0 });
});

test('the range measures the real rules, the same each time', () => {
  const measure = (give) => measureDamage(havok, createRun({ seed: '', give }).mech, { ticks: 240 }).perSecond;
  about(measure([]), ROUND * 5.5);
  expect(measure(['hotLoads']) / measure([])).toBeCloseTo(1 + CONTENT.upgrades.hotLoads.perStack);
});
