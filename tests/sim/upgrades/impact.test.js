import { expect } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { IMPACT } from '../../../src/sim/content/upgrades/impact';
import { lost, range } from '../../support/game';
import { about, dealt, EAST, hit, hitsBy, near, testPromises, topple } from '../../support/promises';

const TWO_GUNS = { give: ['autocannon', 'railgun'] };
const RAILGUN = CONTENT.weapons.railgun.stats;

testPromises('the impact family', IMPACT, {
  heavyRounds(game, { n }) {
    const dummy = game.shaky(4, 0);
    hit(game, dummy);
    near(dummy.poise.impact, 50 * (1 + n));
    near(game.world.player.loadout.guns[0].knock, 1.2 * (1 + n));
  },
  wrecker(game, { n }) {
    const [owned, plain] = [game, range()].map((each) => {
      each.dummy(14, 0).push.x = 20;
      return dealt(each.run(30), 'slam');
    });
    expect(owned / plain).toBeCloseTo(1 + n);
  },
  pointBlank(game, { n, rangeM }) {
    near(hit(game, game.dummy(rangeM, 0)), 100 * (1 + n));
    near(hit(game, game.dummy(0, rangeM + 1)), 100);
  },
  brace(game, { n }) {
    const standing = game.run(600, EAST).of('fired').length;
    about(standing, 55 * (1 + n), 0.03);
    about(game.run(600, { ...EAST, moveZ: 1 }).of('fired').length - standing, 55, 0.03);
  },
  quickdraw: [
    TWO_GUNS,
    (game, { n }) => {
      const dummy = game.shaky(4, 0);
      near(hit(game.choose('weapon', 1), dummy), 100);
      near(hit(game, topple(game, dummy)), 150 * (1 + n));
    },
  ],
  executioner(game, { n }) {
    const targets = [
      [2, 'gunner', 2],
      [4, 'gunner', -0.5],
      [8, 'CHASER', -0.5],
    ].map(([x, kind, over]) => Object.assign(game.dummy(x, 0, kind, 1000), { hp: 1000 * n + 1 + over }));
    expect(targets.map((target) => hit(game, target, 1) && target.hp > 0)).toEqual([true, false, true]);
  },
  aftershock(game, { n, radiusM }) {
    const others = [radiusM, -radiusM - 1].map((z) => game.shaky(4, z));
    topple(game, game.shaky(4, 0));
    expect(others.map(({ poise }) => poise.impact)).toEqual([n, 0]);
  },
  pressure(game, { n }) {
    const dummy = game.shaky(4, 0);
    hit(game, dummy);
    expect(game.run(600) && dummy.poise.impact).toBe(50);
    near(topple(game, dummy).poise.impact, 1000 * n);
  },
  concussion: (game, { n }) => expect(topple(game, game.shaky(4, 0)).poise.reelTicks).toBe(Math.round(72 * (1 + n))),
  deathblow(game, { n }) {
    const dummy = topple(game, game.shaky(4, 0));
    expect([hit(game, dummy), hit(game, dummy)]).toEqual([150 + n, 150]);
  },
  billiards(game, { n }) {
    game.dummy(4, 0).push.x = 20;
    const other = game.dummy(6, 0);
    expect(game.run(30) && lost(other)).toBe(n);
  },
  faultLines(game, { n, most }) {
    const dummy = game.shaky(4, 0);
    for (let staggers = 1; staggers <= most + 1; staggers++) {
      topple(game, dummy);
      near(hit(game.run(200), dummy), 100 * (1 + n * Math.min(most, staggers)));
    }
  },
  counterpunch(game, { n }) {
    const sniper = game.spawn('sniper', 12, 0);
    game.until(() => sniper.state === 'windup');
    hit(game, sniper, 2);
    near(sniper.poise.impact, 1 + n);
  },
  overkill(game, { n }) {
    const next = game.dummy(4, 3);
    hit(game, game.dummy(4, 0, 'gunner', 30));
    near(lost(next), 70 * n);
  },
  broadside: [
    TWO_GUNS,
    (game, { n }) => {
      const dummy = game.shaky(0, 6);
      expect(game.run(60) && lost(dummy)).toBe(0);
      topple(game, dummy);
      near(hitsBy(game.run(5), 'railgun')[0], RAILGUN.damage * n * RAILGUN.direct);
    },
  ],
  siegeMode(game, { n, slowPercent }) {
    near(hit(game, game.dummy(0, 4), 100, RAILGUN), 100 * (1 + (RAILGUN.direct - 1) * n));
    near(game.run(40, { ...EAST, moveX: 16 }).world.player.drive.x, 7 * (1 - slowPercent / 100));
    near(game.run(40, { moveX: 16 }).world.player.drive.x, 7);
  },
});
