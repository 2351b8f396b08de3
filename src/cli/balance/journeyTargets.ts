import { CONTRACT_SECTORS, stopAt } from '../../sim/core/sector';
import { countRow, rangeRow, type TargetRow } from './rows';
import { groupBy, medianOf, percentOf } from './statistics';
import type { TrialResult } from './trial';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const distinct = (values: readonly string[]): number => new Set(values).size;

/** How varied and how sharp the rooms are, from whole contracts. */
export function journeyRows(results: readonly TrialResult[]): TargetRow[] {
  if (results.length === 0) return [];
  const regular = results.filter(({ bot }) => bot === 'regular');
  const rooms = regular.flatMap(({ fights }) => fights.filter(({ boss }) => boss === null));
  const repeats = results.map(({ fights }) => fights.length - distinct(fights.map(({ layout }) => layout)));
  const kinds = results
    .filter(({ won }) => won)
    .map(({ fights }) => distinct(fights.flatMap(({ boss, objective }) => (boss ? [] : objective))));
  const fewest = Math.min(...kinds);
  return [
    countRow('layouts repeated within a contract', sum(repeats), results.length, 'none'),
    rangeRow(
      'fewest kinds of objective in a contract',
      { value: fewest, low: fewest, high: Math.max(...kinds), count: kinds.length },
      [4],
      '',
    ),
    rangeRow(
      "hull lost in sector 1's rooms, regular, median",
      medianOf(regular.map(({ firstSectorHull }) => firstSectorHull)),
      [10],
      '',
    ),
    ...Array.from({ length: CONTRACT_SECTORS }, (_, i) =>
      rangeRow(
        `median room in sector ${i + 1}, regular`,
        medianOf(rooms.filter(({ depth }) => stopAt(depth).sector === i + 1).map(({ seconds }) => seconds)),
        [15, 30],
        's',
      ),
    ),
  ];
}

/** The percentage of the variance in `measure` that lies between the groups: eta squared, which chance alone makes a little over 0. */
export function varianceShare<T>(items: readonly T[], measure: (item: T) => number, groupOf: (item: T) => unknown): number {
  const meanOf = (some: readonly T[]): number => sum(some.map(measure)) / some.length;
  const mean = meanOf(items);
  const between = sum(groupBy(items, groupOf).map(([, group]) => group.length * (meanOf(group) - mean) ** 2));
  return (100 * between) / sum(items.map((item) => (measure(item) - mean) ** 2));
}

/** How far the seed decides a run, beside the player. */
export function luckRows(results: readonly TrialResult[]): TargetRow[] {
  if (results.length === 0) return [];
  const shareOf = (key: 'seed' | 'bot'): number =>
    varianceShare(
      results,
      ({ fights }) => fights.length,
      (result) => result[key],
    );
  const expert = groupBy(
    results.filter(({ bot }) => bot === 'expert'),
    ({ seed }) => seed,
  );
  const luck = shareOf('seed');
  return [
    {
      name: 'variance in rooms cleared that the seed explains',
      target: '0–15 %',
      measured: `${luck.toFixed(1)} %, skill ${shareOf('bot').toFixed(1)} % (n=${results.length})`,
      met: luck <= 15,
    },
    rangeRow(
      'seeds that expert loses on all 3 streams',
      percentOf(expert, ([, runs]) => runs.every(({ won }) => !won)),
      [0, 1],
      '%',
    ),
  ];
}
