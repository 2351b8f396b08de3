import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { damageOf, disposeGamesAfterEach, fireAt, lost, range } from '../../support/game';
import { about, dealt, EAST, hitsBy, incoming, near, shoot } from '../../support/promises';

disposeGamesAfterEach();

const anchored = (game, x, z) => Object.assign(game.dummy(x, z), { knockTaken: 0 });

test('the cutter beam sweeps across everything ahead', () => {
  const game = range({ weapon: 'cutterBeam' });
  const dummies = [
    [8, 2],
    [8, -2],
    [5, 0],
    [8, 5],
  ].map(([x, z]) => game.dummy(x, z));
  expect(game.run(60, EAST) && dummies.map((dummy) => lost(dummy) > 0)).toEqual([true, true, true, false]);
});

test('the harpoon drags an enemy in, and not a boss', () => {
  const places = ['gunner', 'CHASER'].map((kind) => {
    const game = range({ weapon: 'harpoon' });
    const dummy = game.dummy(7, 0, kind);
    return shoot(game) && Math.round(dummy.x);
  });
  expect(places).toEqual([3, 7]);
});

test('a disc stays where it hit, and grinds', () => {
  const game = range({ weapon: 'discThrower' });
  anchored(game, 5, 0);
  expect(hitsBy(shoot(game).run(120), 'discThrower')).toEqual(Array(5).fill(damageOf('discThrower')));
});

test('a disc does not grind what flies', () => {
  const game = range({ weapon: 'discThrower' });
  game.dummy(5, 0, 'skimmer').knockTaken = 0;
  expect(hitsBy(shoot(game).run(120), 'discThrower')).toHaveLength(1);
});

test('the lance fires by itself at full charge, weaker when let go early, and not at all on a tap', () => {
  const held = (ticks) => {
    const game = range({ weapon: 'chargeLance' });
    game.dummy(5, 0);
    return dealt(game.run(ticks, EAST).run(10), 'chargeLance') / damageOf('chargeLance');
  };
  expect([held(95), held(5)]).toEqual([1, 0]);
  about(held(46), 0.25);
});

test('the mirror blade sends a shot back at its sender', () => {
  const game = range({ weapon: 'mirrorBlade' });
  const sender = game.dummy(10, 0);
  shoot(incoming(game, 3, 0));
  expect(game.of('playerHit')).toEqual([]);
  near(lost(sender), (damageOf('mirrorBlade') * CONTENT.weapons.mirrorBlade.figures.percent) / 100);
});

test('six needles in one enemy explode', () => {
  const game = range({ weapon: 'needler' });
  const beside = [anchored(game, 4, 0), game.dummy(5, 1.8)][1];
  game.until(() => lost(beside) > 0, EAST);
  expect(game.of('unitHit').length).toBe(8);
  near(lost(beside), 6 * damageOf('needler'));
});

test.each(Object.keys(CONTENT.weapons))('a second barrel and an echo both work on %s, and together', (weapon) => {
  const volleys = (give) => {
    const game = range({ weapon, give });
    anchored(game, 2.2, 0);
    return hitsBy(game.until(() => game.of('fired').length === 1, fireAt(2.2, 0)).run(150), weapon).length;
  };
  const one = volleys([]);
  expect([volleys(['splitBarrel']) / one, volleys(['echo']) / one, volleys(['splitBarrel', 'echo']) / one]).toEqual([2, 2, 4]);
});
