import { keysOf } from '../../sim/core/math/lists';
import { type Estimate, groupBy, medianOf, percentOf } from './statistics';
import type { TrialResult } from './trial';

export interface TargetRow {
  name: string;
  target: string;
  measured: string;
  met: boolean;
}

const WIN_RANGES = { novice: [5, 30], regular: [35, 65], expert: [85, 100] } as const;
const WEAPON_SPREAD_POINTS = 20;
const FAULT_NAMES: Record<keyof TrialResult['faults'], string> = {
  untelegraphedHits: 'damage with no telegraph',
  hitsOutsideMarks: 'contact damage outside its lane',
  unfinishedRooms: 'rooms that cannot be finished',
  bodiesOutside: 'bodies outside the room',
  nonFiniteNumbers: 'non-finite numbers',
};

export const didWin = (result: TrialResult): boolean => result.won;

function rangeRow(
  name: string,
  { value, low, high, count }: Estimate,
  [min, max]: readonly [number, number],
  unit: string,
): TargetRow {
  const show = (figure: number): string => figure.toFixed(unit === '%' ? 0 : 1);
  const measured = count === 0 ? 'no data' : `${show(value)} ${unit} (${show(low)}–${show(high)}, n=${count})`;
  return { name, target: `${min.toFixed(0)}–${max.toFixed(0)} ${unit}`, measured, met: value >= min && value <= max };
}

function countRow(name: string, count: number, runs: number, wanted: 'none' | 'some'): TargetRow {
  return {
    name,
    target: wanted === 'none' ? '0' : '1 or more',
    measured: `${count} in ${runs} runs`,
    met: count > 0 === (wanted === 'some'),
  };
}

function contractRows(results: readonly TrialResult[]): TargetRow[] {
  if (results.length === 0) return [];
  const by = (bot: string): TrialResult[] => results.filter((result) => result.bot === bot);
  const fights = by('regular').flatMap((result) => result.fights);
  const fightSeconds = (boss: boolean): number[] =>
    fights.filter((fight) => (fight.boss !== null) === boss).map((fight) => fight.seconds);
  return [
    ...keysOf(WIN_RANGES).map((bot) => rangeRow(`contracts won by ${bot}`, percentOf(by(bot), didWin), WIN_RANGES[bot], '%')),
    countRow('sectors cleared by idle', by('idle').filter((result) => result.bossesBeaten > 0).length, by('idle').length, 'none'),
    rangeRow('median room, regular', medianOf(fightSeconds(false)), [15, 40], 's'),
    rangeRow('median boss, regular', medianOf(fightSeconds(true)), [40, 100], 's'),
    rangeRow(
      'median contract won, regular',
      medianOf(
        by('regular')
          .filter(didWin)
          .map((result) => result.seconds / 60),
      ),
      [15, 25],
      'min',
    ),
  ];
}

function bossRows(results: readonly TrialResult[]): TargetRow[] {
  return groupBy(results, (result) => result.boss).flatMap(([boss, fights]) => [
    rangeRow(`expert beats ${boss}`, percentOf(fights, didWin), [95, 100], '%'),
    countRow(
      `expert beats ${boss} without a hit`,
      fights.filter((fight) => fight.won && fight.hits === 0).length,
      fights.length,
      'some',
    ),
  ]);
}

function weaponRows(results: readonly TrialResult[]): TargetRow[] {
  const mean = percentOf(results, didWin).value;
  const range = [Math.max(0, mean - WEAPON_SPREAD_POINTS), Math.min(100, mean + WEAPON_SPREAD_POINTS)] as const;
  return groupBy(results, (result) => result.weapon).map(([weapon, runs]) =>
    rangeRow(`regular wins, starting with ${weapon}`, percentOf(runs, didWin), range, '%'),
  );
}

/** Each target that the results bear on, and whether it is met. */
export function checkTargets(results: readonly TrialResult[]): TargetRow[] {
  const inGroup = (group: TrialResult['group']): TrialResult[] => results.filter((result) => result.group === group);
  return [
    ...contractRows(inGroup('contracts')),
    ...bossRows(inGroup('bosses')),
    ...weaponRows(inGroup('weapons')),
    ...keysOf(FAULT_NAMES).map((fault) =>
      countRow(
        FAULT_NAMES[fault],
        results.reduce((sum, result) => sum + result.faults[fault], 0),
        results.length,
        'none',
      ),
    ),
  ];
}
