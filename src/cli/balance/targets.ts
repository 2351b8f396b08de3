import { CATALOG } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { gateRows, trapRows } from './bossTargets';
import type { BuildResult } from './builds';
import { isTrial, type Result } from './jobs';
import { journeyRows, luckRows } from './journeyTargets';
import { countRow, rangeRow, type TargetRow, worstRow } from './rows';
import { groupBy, medianOf, percentOf } from './statistics';
import type { SwitchingResult } from './switching';
import type { Group, TrialResult } from './trial';

const WIN_RANGES = { novice: [3, 20], regular: [30, 55], expert: [80, 97] } as const;
const SPREAD_POINTS = { weapon: 15, frame: 15, family: 20, door: 15 } as const;
/** Whole contracts at the default threat level, in which a bot favours no family or door. */
const POOLED_GROUPS: readonly Group[] = ['contracts', 'weapons', 'frames', 'luck'];
const FAULT_NAMES: Record<keyof TrialResult['faults'], string> = {
  untelegraphedHits: 'damage with no telegraph',
  hitsOutsideMarks: 'damage outside what its warning showed',
  unfinishedRooms: 'rooms that cannot be finished',
  bodiesOutside: 'bodies outside the room',
  nonFiniteNumbers: 'non-finite numbers',
};

export const didWin = (result: TrialResult): boolean => result.won;

function contractRows(results: readonly TrialResult[]): TargetRow[] {
  if (results.length === 0) return [];
  const by = (bot: string): TrialResult[] => results.filter((result) => result.bot === bot);
  const powers = by('expert').flatMap(({ power }) => power ?? []);
  return [
    ...keysOf(WIN_RANGES).map((bot) => rangeRow(`contracts won by ${bot}`, percentOf(by(bot), didWin), WIN_RANGES[bot], '%')),
    countRow('sectors cleared by idle', by('idle').filter((result) => result.bossesBeaten > 0).length, by('idle').length, 'none'),
    rangeRow(
      'median contract won, regular',
      medianOf(
        by('regular')
          .filter(didWin)
          .map((result) => result.seconds / 60),
      ),
      [18, 25],
      'min',
    ),
    rangeRow("expert's damage at the last boss, median", medianOf(powers), [6], '×'),
    rangeRow(
      "expert's runs that reach 15 × damage",
      percentOf(powers, (power) => power >= 15),
      [12.5],
      '%',
    ),
    worstRow(
      'most upgrades offered in one contract',
      results.map(({ upgradesOffered }) => (100 * upgradesOffered) / keysOf(CATALOG.upgrades).length),
      50,
      '%',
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

/** Each start or taste, beside the mean of them all. */
function spreadRows(results: readonly TrialResult[], key: keyof typeof SPREAD_POINTS, words: string): TargetRow[] {
  const mean = percentOf(results, didWin).value;
  const range = [Math.max(0, mean - SPREAD_POINTS[key]), Math.min(100, mean + SPREAD_POINTS[key])];
  return groupBy(results, (result) => result[key]).map(([id, runs]) =>
    rangeRow(`regular wins, ${words} ${id}`, percentOf(runs, didWin), range, '%'),
  );
}

/** A threat level raises the score, so none may be easier than the standard contract. */
function threatRows(results: readonly TrialResult[]): TargetRow[] {
  const [standard, ...raised] = groupBy(results, ({ threat }) => threat).map(([threat, runs]) => ({
    threat,
    wins: percentOf(runs, didWin),
  }));
  return raised.map(({ threat, wins }) =>
    rangeRow(`regular wins at threat level ${threat}`, wins, [0, standard?.wins.value ?? 0], '%'),
  );
}

function switchingRows(results: readonly SwitchingResult[]): TargetRow[] {
  if (results.length === 0) return [];
  return [
    worstRow(
      'damage while mashing the switch, at most',
      results.map(({ mashing }) => mashing),
      1,
      '×',
    ),
    rangeRow("expert's boss time with stagger and switch, median", medianOf(results.map(({ combo }) => combo)), [0, 0.8], '×'),
  ];
}

function buildRows(results: readonly BuildResult[]): TargetRow[] {
  const row = (name: string, key: 'hung' | 'nonFiniteNumbers' | 'shotsLost'): TargetRow =>
    countRow(
      `random builds: ${name}`,
      results.reduce((sum, result) => sum + Number(result[key]), 0),
      results.length,
      'none',
    );
  return results.length === 0
    ? []
    : [row('hangs', 'hung'), row('non-finite numbers', 'nonFiniteNumbers'), row('shots lost', 'shotsLost')];
}

/** Each target that the results bear on, and whether it is met. */
export function checkTargets(results: readonly Result[]): TargetRow[] {
  const trials = results.filter(isTrial);
  const inGroup = (group: Group): TrialResult[] => trials.filter((result) => result.group === group);
  const faultRow = (fault: keyof typeof FAULT_NAMES): TargetRow =>
    countRow(
      FAULT_NAMES[fault],
      trials.reduce((sum, result) => sum + result.faults[fault], 0),
      trials.length,
      'none',
    );
  return [
    ...contractRows(inGroup('contracts')),
    ...journeyRows(inGroup('contracts')),
    ...gateRows(
      trials.filter(({ bot, group }) => bot === 'regular' && POOLED_GROUPS.includes(group)),
      inGroup('contracts').filter(({ bot }) => bot === 'expert'),
    ),
    ...bossRows(inGroup('bosses')),
    ...spreadRows(inGroup('weapons'), 'weapon', 'starting with'),
    ...spreadRows(inGroup('frames'), 'frame', 'in the frame'),
    ...spreadRows(inGroup('families'), 'family', 'favouring'),
    ...spreadRows(inGroup('doors'), 'door', 'preferring the door'),
    ...threatRows(inGroup('threats')),
    ...luckRows(inGroup('luck')),
    ...switchingRows(results.filter((result) => 'mashing' in result)),
    ...buildRows(results.filter((result) => 'hung' in result)),
    ...trapRows(results.filter((result) => 'trapped' in result)),
    ...(trials.length > 0 ? keysOf(FAULT_NAMES).map(faultRow) : []),
  ];
}
