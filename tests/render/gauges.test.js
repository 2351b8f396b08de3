import { expect, test } from 'vitest';
import { bonusTimeLeft } from '../../src/render/views/mechGauges';
import { disposeGamesAfterEach, range } from '../support/game';
import { dash, hit, incoming } from '../support/promises';

disposeGamesAfterEach();

test.each([
  ['momentum', 1, 240],
  ['riposte', 1, 120],
  ['riposte', 2, 240],
])('%s x %i has an arc in just the ticks in which it adds to a hit, which empties as they pass', (id, stacks, ticks) => {
  const game = range({ mech: { upgrades: [{ id, stacks }] } });
  const dummy = game.dummy(0, 5);
  expect(bonusTimeLeft(game.view, id)).toBe(0);
  let last = bonusTimeLeft(dash(incoming(game.run(20), 1.5, 0)).view, id);
  expect(last).toBeGreaterThan(0.85);
  for (let i = 0; i < ticks; i++) {
    const left = bonusTimeLeft(game.run(1).view, id);
    expect([left, left > 0]).toEqual([expect.closeTo(Math.max(0, last - 1 / ticks), 6), hit(game, dummy) > 100]);
    last = left;
  }
  expect(last).toBe(0);
});
