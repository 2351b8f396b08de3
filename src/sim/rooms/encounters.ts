import { ENEMIES, type EnemyId } from '../enemies/catalog';
import { ELITE_TRAITS, type EliteTrait } from '../enemies/elites';
import { at, keysOf } from '../math/lists';
import type { Random } from '../math/random';
import { depthOf, type RunState } from '../run/state';
import { threatRules } from '../run/threat';

export interface Recruit {
  readonly id: EnemyId;
  elite: EliteTrait | null;
}

/** Enemies that arrive together; the first stands nearest the player. */
export type Squad = Recruit[];
export type Wave = Squad[];

/** Roles that work together. Every enemy also comes in a squad of its own kind. */
const MIXED_SQUADS: readonly (readonly EnemyId[])[] = [
  ['rusher', 'rusher', 'gunner'],
  ['rusher', 'rusher', 'sniper'],
  ['shield', 'sniper'],
  ['shield', 'gunner', 'gunner'],
  ['shield', 'mortar'],
  ['rusher', 'rusher', 'mortar'],
  ['bomber', 'bomber', 'gunner'],
  ['splitter', 'sniper'],
  ['splitter', 'mender'],
  ['shield', 'gunner', 'mender'],
];

const BUDGET = { base: 7, perRoom: 1.6, perSector: 12, eliteRoom: 1.1, perWave: 8, maxPerWave: 32 } as const;
const MAX_WAVES = 3;

function threatBudget(run: RunState): number {
  const budget = BUDGET.base + BUDGET.perRoom * (run.room - 1) + BUDGET.perSector * (run.sector - 1);
  return budget * (run.kind === 'elite' ? BUDGET.eliteRoom : 1) * threatRules(run.threat).budget;
}

function squadCost(squad: readonly EnemyId[]): number {
  return squad.reduce((sum, id) => sum + (ENEMIES[id].recruit?.cost ?? 0), 0);
}

function ownKindSquad(id: EnemyId): EnemyId[] {
  return Array.from({ length: ENEMIES[id].recruit?.squad ?? 1 }, () => id);
}

function promoteElites(run: RunState, waves: Wave[], random: Random): void {
  const count = (run.kind === 'elite' ? Math.min(3, run.sector) + 1 : 0) + threatRules(run.threat).extraElites;
  const recruits = waves.flat(2).filter(({ id }) => ENEMIES[id].recruit?.canBeElite);
  for (const recruit of random.shuffled(recruits).slice(0, count)) recruit.elite = random.pick(keysOf(ELITE_TRAITS));
}

/** One to three waves within the room's threat budget. A type that is new in this room opens it. */
export function composeWaves(run: RunState, random: Random): Wave[] {
  const depth = depthOf(run);
  const known = keysOf(ENEMIES).filter((id) => (ENEMIES[id].recruit?.firstRoom ?? Infinity) <= depth);
  const squads = [...known.map(ownKindSquad), ...MIXED_SQUADS.filter((squad) => squad.every((id) => known.includes(id)))];
  const newcomer = known.find((id) => ENEMIES[id].recruit?.firstRoom === depth);
  const budget = threatBudget(run);
  const waveCount = Math.min(MAX_WAVES, Math.ceil(budget / BUDGET.perWave) + (depth === 1 ? 1 : 0));
  const waves: Wave[] = Array.from({ length: waveCount }, () => []);
  let left = 0;
  for (let index = 0; index < waveCount; index++) {
    const wave = at(waves, index);
    left += Math.min(BUDGET.maxPerWave, budget / waveCount);
    do {
      const squad = newcomer && index === 0 && wave.length === 0 ? ownKindSquad(newcomer) : random.pick(squads);
      wave.push(squad.map((id) => ({ id, elite: null })));
      left -= squadCost(squad);
    } while (left > 1);
  }
  promoteElites(run, waves, random);
  return waves;
}
