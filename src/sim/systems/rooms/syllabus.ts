import { at, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import { COMBAT_ROOMS, placeIndexOf, type Stop } from '../../core/sector';
import type { Content } from '../../core/world';

/** What a room brings that the run has not had before. */
interface Lesson {
  readonly enemy?: string;
  readonly objective?: string;
  readonly hazards?: true;
}

/** Every run opens with these, one to a room, and then with the hazards. */
const FIRST_ENEMIES = ['rusher', 'gunner'];
export const PLAIN_OBJECTIVE = 'clear';
export const DUEL = 'duel';
const DUEL_ROOMS = [6, 8] as const;
/** The rooms of the first sector that each bring an objective. The rest, after the hazards', each bring an enemy. */
const OBJECTIVE_ROOMS = [5, 9];

function enemiesOf({ enemies }: Content, place: string | undefined): string[] {
  return Object.keys(enemies).filter((id) => enemies[id]?.recruit && enemies[id].recruit.place === place);
}

/** The lesson of each combat room of a sector. It follows from the seed alone, so no door can skip one. */
function sectorLessons(content: Content, seed: string, sector: number): Lesson[] {
  const order = new Random(seed, 'syllabus');
  const shared = order.shuffled(enemiesOf(content, undefined).filter((id) => !FIRST_ENEMIES.includes(id)));
  const objectives = order.shuffled(
    Object.keys(content.objectives).filter((id) => id !== PLAIN_OBJECTIVE && lookUp(content.objectives, id).weight > 0),
  );
  const random = new Random(seed, 'syllabus', sector);
  const own = random.shuffled(enemiesOf(content, at(content.places, placeIndexOf(sector)).id));
  const duelRoom = random.int(...DUEL_ROOMS);
  const newcomers =
    sector === 1
      ? [...own.slice(0, 1), ...shared.slice(0, 1), ...own.slice(1)]
      : [...own, ...(sector === 2 ? shared.slice(1) : [])];
  return Array.from({ length: COMBAT_ROOMS }, (_, i): Lesson => {
    const room = i + 1;
    if (room === duelRoom) return { objective: DUEL };
    if (sector === 1 && i <= FIRST_ENEMIES.length)
      return i < FIRST_ENEMIES.length ? { enemy: FIRST_ENEMIES[i] } : { hazards: true };
    if (sector === 1 && OBJECTIVE_ROOMS.includes(room)) return { objective: objectives[OBJECTIVE_ROOMS.indexOf(room)] };
    return { enemy: newcomers.shift() };
  });
}

/** What a run knows by the time that it fights in a combat room. */
export interface Syllabus {
  readonly lesson: Lesson;
  /** Those of other places are left out. */
  readonly enemies: readonly string[];
  readonly objectives: readonly string[];
  readonly hazards: boolean;
}

export function syllabusAt(content: Content, seed: string, { sector, room }: Stop): Syllabus {
  const lessons = sectorLessons(content, seed, sector).slice(0, room);
  const earlier = [1, 2].filter((past) => past < sector).flatMap((past) => sectorLessons(content, seed, past));
  const shared = enemiesOf(content, undefined).filter((id) => earlier.some(({ enemy }) => enemy === id));
  const isKnown = (id: string): boolean =>
    sector > 1 || id === PLAIN_OBJECTIVE || lessons.some(({ objective }) => objective === id);
  return {
    lesson: lessons[room - 1] ?? {},
    enemies: [...shared, ...lessons.flatMap(({ enemy }) => enemy ?? [])],
    objectives: Object.keys(content.objectives).filter(isKnown),
    hazards: sector > 1 || lessons.some(({ hazards }) => hazards),
  };
}
