import { CATALOG } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import { stopAt } from '../../sim/core/sector';
import { countRow, rangeRow, type TargetRow } from './rows';
import { medianOf, percentOf } from './statistics';
import type { TrapResult } from './traps';
import type { TrialResult } from './trial';

const FIGHT_SECONDS = [
  [45, 75],
  [55, 90],
  [65, 110],
] as const;

/** How frightening the bosses are, from whole contracts. `regular` holds every contract that it played with no bias in its picks. */
export function gateRows(regular: readonly TrialResult[], expert: readonly TrialResult[]): TargetRow[] {
  if (regular.length === 0) return [];
  const bossFights = (runs: readonly TrialResult[]): TrialResult['fights'] =>
    runs.flatMap(({ fights }) => fights.filter(({ boss }) => boss));
  const deaths = regular.filter(({ killer }) => killer !== null);
  const toBosses = deaths.filter(({ fellTo }) => fellTo !== null);
  const won = bossFights(regular);
  const machines = keysOf(CATALOG.bosses);
  const deadliest = machines.map((id) => percentOf(toBosses, ({ fellTo }) => fellTo === id)).sort((a, b) => b.value - a.value);
  const laps = regular.flatMap(({ circled }) => circled);
  const attempts = [...bossFights(expert), ...expert.map(({ fellTo }) => ({ boss: fellTo, hits: Infinity }))];
  return [
    rangeRow(
      "regular's deaths that are to a boss",
      percentOf(deaths, ({ fellTo }) => fellTo !== null),
      [40, 70],
      '%',
    ),
    rangeRow('of those, to the deadliest machine', at(deadliest, 0), [0, 25], '%'),
    ...FIGHT_SECONDS.map((range, i) =>
      rangeRow(
        `median boss in sector ${i + 1}, regular`,
        medianOf(won.filter(({ depth }) => stopAt(depth).sector === i + 1).map(({ seconds }) => seconds)),
        range,
        's',
      ),
    ),
    rangeRow(
      'won boss fights in which regular loses hull',
      percentOf(won, ({ hullLost }) => hullLost > 0),
      [60, 100],
      '%',
    ),
    ...(expert.length === 0 ? [] : machines).flatMap((id) => [
      rangeRow(
        `wins by circling ${id}`,
        percentOf(
          laps.filter(({ boss }) => boss === id),
          (lap) => lap.won,
        ),
        [0, 10],
        '%',
      ),
      rangeRow(
        `expert beats ${id} unhit, with its build`,
        percentOf(
          attempts.filter(({ boss }) => boss === id),
          ({ hits }) => hits === 0,
        ),
        [5, 50],
        '%',
      ),
    ]),
  ];
}

export function trapRows(results: readonly TrapResult[]): TargetRow[] {
  const sum = (key: 'trapped' | 'checked'): number => results.reduce((total, result) => total + result[key], 0);
  return results.length === 0
    ? []
    : [countRow(`hits with no way out, of ${sum('checked')}`, sum('trapped'), results.length, 'none')];
}
