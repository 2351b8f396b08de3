import { expect, test } from 'vitest';
import { varianceShare } from '../../src/cli/balance/journeyTargets';
import { medianOf, percentOf } from '../../src/cli/balance/statistics';
import { checkTargets } from '../../src/cli/balance/targets';

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

test("a percentage has Wilson's interval", () => {
  const { value, low, high } = percentOf(upTo(100), (n) => n <= 20);
  expect([value, low.toFixed(1), high.toFixed(1)]).toEqual([20, '13.3', '28.9']);
});

test('a median has the interval of its order statistics', () => {
  expect(medianOf(upTo(100).reverse())).toEqual({ value: 50.5, low: 40, high: 61, count: 100 });
});

test('a target that is missed is reported as missed', () => {
  const faults = { untelegraphedHits: 0, hitsOutsideMarks: 0, unfinishedRooms: 0, bodiesOutside: 1, nonFiniteNumbers: 0 };
  const rows = checkTargets(
    upTo(10).map((n) => ({ group: 'bosses', bot: 'expert', boss: 'TURRET', won: n > 1, hits: 0, faults })),
  );
  expect(rows.filter(({ met }) => !met).map(({ name }) => name)).toEqual(['expert beats TURRET', 'bodies outside the room']);
});

test('a threat level that is won more often than the standard contract misses its target', () => {
  const faults = { untelegraphedHits: 0, hitsOutsideMarks: 0, unfinishedRooms: 0, bodiesOutside: 0, nonFiniteNumbers: 0 };
  const rows = checkTargets(
    [4, 4, 5, 1].flatMap((wins, threat) =>
      upTo(10).map((n) => ({ group: 'threats', bot: 'regular', threat, won: n <= wins, faults })),
    ),
  );
  expect(rows.filter(({ met }) => !met).map(({ name }) => name)).toEqual(['regular wins at threat level 2']);
});

test('the share of variance between groups is that of a worked example', () => {
  const runs = [
    ['a', 1],
    ['a', 3],
    ['b', 5],
    ['b', 7],
  ];
  expect(
    varianceShare(
      runs,
      ([, value]) => value,
      ([group]) => group,
    ),
  ).toBe(80);
});
