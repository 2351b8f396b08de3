import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Trigger } from '../../src/input/trigger';
import { CONTENT } from '../../src/sim/content/content';
import { choice } from '../../src/sim/core/command';
import { disposeGamesAfterEach, fireAt, range } from '../support/game';
import { forAll, whole } from '../support/property';

disposeGamesAfterEach();

const AS_PULLED = { read: (isPulled) => isPulled };
const WEAPONS = Object.keys(CONTENT.weapons);

/** Each pull is `[from, ticks held]`. Returns the ticks with a shot, of 150. */
function shotsOf(game, pulls, trigger = new Trigger()) {
  const shots = [];
  for (let tick = 0; tick < 150; tick++) {
    const isPulled = pulls.some(([from, ticks]) => tick >= from && tick < from + ticks);
    game.run(1, { ...fireAt(0, 5), fire: trigger.read(isPulled, game.view) });
    if (game.events.some(({ type }) => type === 'fired')) shots.push(tick);
  }
  return shots;
}

const click = (tick) => [tick, 1];

test.each(WEAPONS.filter((id) => !CONTENT.weapons[id].charges))(
  '%s fires as it is ready for a click that ends in the last 0.2 s, and for none before',
  (weapon) => {
    const [, ready] = shotsOf(range({ weapon }), [[0, 150]], AS_PULLED);
    for (const tick of [ready - 14, ready - 13, ready - 1, ready].filter((each) => each > 1))
      expect(shotsOf(range({ weapon }), [click(0), click(tick)])).toEqual(tick >= ready - 13 ? [0, ready] : [0]);
  },
);

test('a click while a weapon is drawn fires it once drawn', () => {
  const drawing = () => range({ give: ['autocannon', 'railgun'] }).run(1, choice('weapon', 1));
  expect(shotsOf(drawing(), [click(0)], AS_PULLED)).toEqual([]);
  expect(shotsOf(drawing(), [click(0)])).toEqual([11]);
});

test('a mash as a reload ends fires once', () => {
  expect(shotsOf(range({ weapon: 'scattergun' }), [0, 33, 36, 39].map(click))).toEqual([0, 42]);
});

test('a click that was waiting is forgotten once cleared', () => {
  const game = range().run(1, fireAt(0, 5));
  const trigger = new Trigger();
  expect([true, false].map((isPulled) => trigger.read(isPulled, game.view))).toEqual([true, true]);
  trigger.clear();
  expect(shotsOf(game, [], trigger)).toEqual([]);
});

test('one pull of any length fires what the rules alone fire, and a weapon that charges always does', () => {
  const pull = fc.tuple(whole(0, 60), whole(1, 80));
  forAll(
    [fc.constantFrom(...WEAPONS), pull, fc.array(pull, { maxLength: 4 })],
    (weapon, first, more) => {
      for (const [id, pulls] of [
        [weapon, [first]],
        ['chargeLance', [first, ...more]],
      ])
        expect(shotsOf(range({ weapon: id }), pulls)).toEqual(shotsOf(range({ weapon: id }), pulls, AS_PULLED));
    },
    40,
  );
});
