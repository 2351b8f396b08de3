import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { fireAt, range } from '../../support/game';
import { about, dealt, EAST, hit, hitsBy, hostileShots, incoming, suffer, testPromises } from '../../support/promises';

const FULL = { mech: { charge: 1 } };

testPromises('core systems', CONTENT.systems, {
  pulse: [
    FULL,
    (game, { radiusM, impact }) => {
      const foes = [radiusM, -radiusM - 1].map((x) => game.shaky(x, 0));
      expect(hostileShots(incoming(game, 14, 7).choose('system'))).toEqual([]);
      expect(foes.map(({ poise }) => poise.impact)).toEqual([impact, 0]);
    },
  ],
  barrier: [
    FULL,
    (game, { seconds }) => {
      game.choose('system').run(seconds * 60 - 4);
      expect([suffer(game, 20), suffer(game.run(4), 20)]).toEqual([0, 20]);
    },
  ],
  decoy: [
    FULL,
    (game, { seconds, damage }) => {
      const rusher = Object.assign(game.spawn('rusher', 10, 6), { hp: 1e6, hpMax: 1e6 });
      const aim = { ...fireAt(12, 0), fire: false };
      game.run(1, aim).run(1, { ...aim, action: 'system' });
      game.run(seconds * 60 - 1);
      expect([rusher.target.definition.look, game.of('playerHit')]).toEqual(['decoy', []]);
      game.place(rusher, 12, 1);
      expect(hitsBy(game.run(2), 'decoy')).toEqual([damage]);
    },
  ],
  salvo: [
    FULL,
    (game, { missiles, damage }) => {
      game.dummy(6, 0).knockTaken = 0;
      expect(hitsBy(game.choose('system').run(180), 'salvo')).toEqual(Array(missiles).fill(damage));
    },
  ],
  sentry: [
    FULL,
    (game, { seconds, damage, gapSeconds }) => {
      game.dummy(6, 0).knockTaken = 0;
      expect(hitsBy(game.choose('system').run(seconds * 60 + 90), 'sentry')).toEqual(Array(seconds / gapSeconds).fill(damage));
    },
  ],
  overdrive: [
    FULL,
    (game, { seconds, percent }) => {
      game.choose('system').run(seconds * 60 - 2, { ...EAST, moveZ: 16, boost: true });
      about(game.of('fired').length, 5.5 * seconds * (1 + percent / 100));
      expect(game.mech.fuel).toBe(100);
    },
  ],
});

test('damage charges a system, which works only when full, and its own damage charges nothing', () => {
  const game = range({ give: ['sentry'] });
  const dummy = game.dummy(6, 0);
  hit(game, dummy, CONTENT.systems.sentry.cost / 2);
  expect([game.choose('system').mech.charge, game.of('systemUsed')]).toEqual([0.5, []]);
  hit(game, dummy, 1e4);
  expect(game.choose('system').choose('system').of('systemUsed', { id: 'sentry' })).toHaveLength(1);
  expect([game.run(700).mech.charge, dealt(game, 'sentry') > 0]).toEqual([0, true]);
});

test('a full system is kept once the fight is won, and goes on to the next room', () => {
  expect(range(FULL).win().choose('system').leave().mech.charge).toBe(1);
});
