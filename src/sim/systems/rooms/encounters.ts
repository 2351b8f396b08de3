import type { EnemyFigures } from '../../core/enemy';
import { at, keysOf, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import { depthOf } from '../../core/sector';
import type { Content, Wave, World } from '../../core/world';
import { drawFrom } from '../rewards/deck';
import { PLAIN_OBJECTIVE, syllabusAt } from './syllabus';

const BUDGET = {
  base: 13,
  perRoom: 1.8,
  perSector: 6,
  bite: 15,
  eliteRoom: 1.1,
  perWave: 6,
  maxPerWave: 32,
  cells: 200,
} as const;
const MAX_WAVES = 6;
/** The first rooms of a run are gentle. */
const FIRST_HARD_ROOM = 3;
/** A place's own enemies, and squads that hold one, come this many times as often as others. */
const OWN_WEIGHT = 2;

/** A room whose enemies are being chosen. */
export type Muster = Pick<World, 'content' | 'run' | 'threat' | 'room'>;

function threatBudget({ content, run, threat, room }: Muster): number {
  const bite = depthOf(run) >= FIRST_HARD_ROOM ? BUDGET.bite : 0;
  const budget = BUDGET.base + BUDGET.perRoom * (run.room - 1) + BUDGET.perSector * (run.sector - 1) + bite;
  const space = Math.sqrt(Math.sqrt(room.floor.length / BUDGET.cells));
  return (
    budget *
    space *
    (run.kind === 'elite' ? BUDGET.eliteRoom : 1) *
    threat.budget *
    lookUp(content.objectives, run.objective).budget
  );
}

/** Makes `count` of the recruits elites, and `unpaid` more. */
export function promote({ enemies, elites }: Content, waves: Wave[], count: number, random: Random, unpaid = 0): void {
  const recruits = waves.flat(2).filter(({ id }) => enemies[id]?.recruit?.canBeElite);
  const chosen = random.shuffled(recruits).slice(0, count + unpaid);
  for (const recruit of chosen) recruit.elite = random.pick(keysOf(elites));
  for (const recruit of chosen.slice(count)) recruit.unpaid = true;
}

/** `count` waves of `each` threat, from the enemies that the run has met. `opener` leads the first. */
export function drawWaves({ content, run }: Muster, count: number, each: number, random: Random, opener?: string): Wave[] {
  const termsOf = (id: string): EnemyFigures['recruit'] => lookUp(content.enemies, id).recruit;
  const ownKindSquad = (id: string): string[] => Array.from({ length: termsOf(id)?.squad ?? 1 }, () => id);
  const known = syllabusAt(content, run.seed, run).enemies;
  const deck = [...known.map(ownKindSquad), ...content.squads.filter((squad) => squad.every((id) => known.includes(id)))].map(
    (ids) => ({ ids, weight: ids.some((id) => termsOf(id)?.place) ? OWN_WEIGHT : 1 }),
  );
  let left = 0;
  return Array.from({ length: count }, (_, index) => {
    const wave: Wave = [];
    left += Math.min(BUDGET.maxPerWave, each);
    do {
      const squad = opener && index === 0 && wave.length === 0 ? ownKindSquad(opener) : at(drawFrom(deck, 1, random), 0).ids;
      wave.push(squad.map((id) => ({ id, elite: null })));
      left -= squad.reduce((sum, id) => sum + (termsOf(id)?.cost ?? 0), 0);
    } while (left > 1);
    return wave;
  });
}

/** The waves within the room's threat budget: up to six, unless a clock sends them. A type that is new in this room opens it. */
export function composeWaves(muster: Muster, random: Random): Wave[] {
  const { content, run, threat } = muster;
  const budget = threatBudget(muster);
  if (budget === 0) return [];
  const usual = Math.min(MAX_WAVES, Math.ceil(budget / BUDGET.perWave) + (depthOf(run) === 1 ? 1 : 0));
  const count = lookUp(content.objectives, run.objective).clock?.waves ?? usual;
  const waves = drawWaves(muster, count, budget / count, random, syllabusAt(content, run.seed, run).lesson.enemy);
  promote(content, waves, run.kind === 'elite' ? Math.min(3, run.sector) + 1 : 0, random, threat.extraElites);
  return waves;
}

/** One wave, half as large again as a usual one of this room, with an elite in it. */
export function composeExtraWave(muster: Muster): Wave[] {
  const { content, run } = muster;
  const random = new Random(run.seed, 'extra', run.sector, run.room);
  const waves = drawWaves(muster, 1, threatBudget({ ...muster, run: { ...run, objective: PLAIN_OBJECTIVE } }) / 2, random);
  promote(content, waves, 1, random);
  return waves;
}
