import { expect, test } from 'vitest';
import { badgesOn, litBadges } from '../../src/ui/hud/badges';
import { Callouts } from '../../src/ui/hud/callouts';
import { COLOR } from '../../src/ui/theme';
import { disposeGamesAfterEach, range } from '../support/game';
import { dash, suffer, topple } from '../support/promises';

disposeGamesAfterEach();

const BAR = { x: 0, y: 0, width: 150, height: 17 };
const litOn = (resource, { view }) => badgesOn(BAR, resource, view).map(({ look }) => look.fill === COLOR.text);

const blocks = (game) => suffer(game, 1) === 0;

test.each([
  ['afterimage', 'fuel', (game) => dash(game).world.companions.length > 0],
  ['kineticShield', 'armor', (game) => topple(game, game.shaky(4, 0)) && blocks(game)],
  ['digIn', 'armor', (game) => blocks(game.run(61))],
])('the badge of %s is lit when it would act, and dark when it would not', (id, resource, acts) => {
  const game = range({ upgrades: [id] });
  const seen = new Set();
  for (let i = 0; i < 8; i++) {
    const [lit] = litOn(resource, game.run(140, { moveZ: i % 2 ? 4 : -4 }));
    expect(litBadges(game.view)).toBe(Number(lit));
    expect(acts(game)).toBe(lit);
    if (i > 0) seen.add(lit);
  }
  expect(seen.size).toBe(2);
});

test('SECOND WIND is lit until it saves the mech, which a label says, and again in the next sector', () => {
  const game = range({ upgrades: ['secondWind'] });
  const callouts = new Callouts();
  suffer(game, 100);
  expect([litOn('hull', game), game.of('fatalHitSurvived')]).toEqual([[true], []]);
  suffer(game, 100);
  callouts.tick(game.view, true, undefined, false);
  expect([litOn('hull', game), callouts.tags.map(({ text }) => text), callouts.banner]).toEqual([[false], ['SECOND WIND'], null]);
  const { memory } = game.mech;
  expect(litOn('hull', range({ upgrades: ['secondWind'], mech: { memory } }))).toEqual([false]);
  expect(litOn('hull', range({ upgrades: ['secondWind'], mech: { memory }, sector: 2 }))).toEqual([true]);
});

test('two badges share a bar without touching, and other upgrades have none', () => {
  const { view } = range({ upgrades: ['digIn', 'ablative', 'kineticShield'] });
  const [right, left, ...others] = badgesOn(BAR, 'armor', view);
  expect([others, badgesOn(BAR, 'hull', view)]).toEqual([[], []]);
  expect(left.x + left.width).toBeLessThan(right.x);
  expect(right.x + right.width).toBeLessThan(BAR.width);
});
