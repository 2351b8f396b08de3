import type { EnemyFigures } from '../../core/enemy';
import { at, keysOf, lookUp } from '../../core/math/lists';
import type { Random } from '../../core/math/random';
import type { RunState } from '../../core/run';
import { depthOf } from '../../core/sector';
import type { Content, Wave } from '../../core/world';

const BUDGET = { base: 9, perRoom: 2.2, perSector: 12, eliteRoom: 1.1, perWave: 8, maxPerWave: 32 } as const;
const MAX_WAVES = 3;

function threatBudget(content: Content, run: RunState): number {
  const budget = BUDGET.base + BUDGET.perRoom * (run.room - 1) + BUDGET.perSector * (run.sector - 1);
  return budget * (run.kind === 'elite' ? BUDGET.eliteRoom : 1) * at(content.threats, run.threat).budget;
}

function promoteElites(content: Content, run: RunState, waves: Wave[], random: Random): void {
  const count = (run.kind === 'elite' ? Math.min(3, run.sector) + 1 : 0) + at(content.threats, run.threat).extraElites;
  const recruits = waves.flat(2).filter(({ id }) => content.enemies[id]?.recruit?.canBeElite);
  for (const recruit of random.shuffled(recruits).slice(0, count)) recruit.elite = random.pick(keysOf(content.elites));
}

/** One to three waves within the room's threat budget. A type that is new in this room opens it. */
export function composeWaves(content: Content, run: RunState, random: Random): Wave[] {
  const termsOf = (id: string): EnemyFigures['recruit'] => lookUp(content.enemies, id).recruit;
  const ownKindSquad = (id: string): string[] => Array.from({ length: termsOf(id)?.squad ?? 1 }, () => id);
  const depth = depthOf(run);
  const known = keysOf(content.enemies).filter((id) => (termsOf(id)?.firstRoom ?? Infinity) <= depth);
  const squads = [...known.map(ownKindSquad), ...content.squads.filter((squad) => squad.every((id) => known.includes(id)))];
  const newcomer = known.find((id) => termsOf(id)?.firstRoom === depth);
  const budget = threatBudget(content, run);
  const waveCount = Math.min(MAX_WAVES, Math.ceil(budget / BUDGET.perWave) + (depth === 1 ? 1 : 0));
  const waves: Wave[] = Array.from({ length: waveCount }, () => []);
  let left = 0;
  for (let index = 0; index < waveCount; index++) {
    const wave = at(waves, index);
    left += Math.min(BUDGET.maxPerWave, budget / waveCount);
    do {
      const squad = newcomer && index === 0 && wave.length === 0 ? ownKindSquad(newcomer) : random.pick(squads);
      wave.push(squad.map((id) => ({ id, elite: null })));
      left -= squad.reduce((sum, id) => sum + (termsOf(id)?.cost ?? 0), 0);
    } while (left > 1);
  }
  promoteElites(content, run, waves, random);
  return waves;
}
