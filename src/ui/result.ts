import { dailyOf } from '../sim/catalog';
import { CONTRACT_SECTORS, depthOf, isBossRoom, ROOMS_PER_SECTOR, stopAt } from '../sim/core/sector';
import { type Grade, gradeOf, type RunView } from '../sim/view';
import { resultOf } from '../storage/profile';
import { type Recording, type RoomRecord, startOf } from '../storage/recording/recording';
import { describeOutcome, nameOfBest, showPlace, showResult, showTime } from './describe';
import { nameOf, t } from './i18n';

/** A result stays a few lines long, however far its run went. */
const ENDLESS_ROWS = 2;

export interface SectorGrades {
  readonly sector: number;
  readonly grades: readonly { readonly room: number; readonly grade: Grade; readonly boss: boolean }[];
}

type Merit = readonly [depth: number, merit: number];

function bySector(merits: readonly Merit[]): SectorGrades[] {
  const rooms = merits.map(([depth, merit]) => ({ ...stopAt(depth), grade: gradeOf(merit), boss: isBossRoom(stopAt(depth)) }));
  return [...new Set(rooms.map(({ sector }) => sector))].map((sector) => ({
    sector,
    grades: rooms.filter((room) => room.sector === sector),
  }));
}

/** A run keeps only a sum for its endless rooms, so each one's merit is what that grew by from one checkpoint to the next. */
function endlessMerits(final: RunView, rooms: readonly RoomRecord[]): Merit[] {
  const starts = rooms.slice(-(ENDLESS_ROWS + 1) * ROOMS_PER_SECTOR).map((room) => startOf({ rooms: [room] }));
  return starts.flatMap((start, i): Merit[] => {
    const { count, merit } = (starts[i + 1] ?? final).scored;
    return start.sector > CONTRACT_SECTORS && count > start.scored.count ? [[depthOf(start), merit - start.scored.merit]] : [];
  });
}

/** The grades of the contract's scored rooms and, given the run's recorded `rooms`, of its last endless sectors. */
export function gradesBySector(final: RunView, rooms: readonly RoomRecord[] = []): SectorGrades[] {
  return [
    ...bySector(final.scored.rooms.map(([depth, , merit]) => [depth, merit])),
    ...bySector(endlessMerits(final, rooms)).slice(-ENDLESS_ROWS),
  ];
}

/** The boss's grade stands apart. */
function gradeRow({ sector, grades }: SectorGrades): string {
  return t('share.sector', { n: sector, grades: grades.map(({ grade, boss }) => (boss ? `[${grade}]` : grade)).join(' ') });
}

/** The frame, threat level and time of a run, and how far it got if that is beyond the contract. */
export function resultTerms(final: RunView): string {
  const terms = t('share.terms', { frame: nameOf(final.mech.frame), threat: final.threat, time: showTime(final.tick) });
  return final.sector > CONTRACT_SECTORS ? `${terms} · ${showPlace(final)}` : terms;
}

/** A run in a few lines to paste. */
export function resultLines({ outcome, final, rooms }: Recording): string[] {
  const result = resultOf(final);
  const day = dailyOf(final);
  return [
    ['TENTH GATE', describeOutcome(outcome, final.contractWon), ...(result ? [showResult(result)] : [])].join(' · '),
    [...(day ? [nameOfBest(`daily:${day}`)] : []), resultTerms(final)].join(' · '),
    ...gradesBySector(final, rooms).map(gradeRow),
  ];
}
