import { at } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import type { RunState } from '../../core/run';
import { CONTRACT_SECTORS } from '../../core/sector';
import type { Content } from '../../core/world';
import { drawFrom } from '../rewards/deck';

/** The machine at this sector's gate, and its trait if it has one. */
export function drawBoss(
  { bosses, bossTraits }: Content,
  run: RunState,
  alwaysTrait: boolean,
): { id: string; trait: string | null } {
  const random = new Random(run.seed, 'boss', run.sector);
  const types = [...new Set(Object.values(bosses).map(({ bossType }) => bossType))];
  // Evenly among the types other than the last one met.
  const type = random.pick(types.filter((other) => other !== run.lastBossType));
  const endless = run.sector > CONTRACT_SECTORS;
  const deck = Object.entries(bosses)
    .filter(([, { bossType, sector }]) => bossType === type && (endless || sector === run.sector))
    .map(([id]) => {
      const times = 1 + (run.bossesMet[id] ?? 0);
      return { id, weight: 1 / (times * times) };
    });
  const { id } = at(drawFrom(deck, 1, random), 0);
  // A machine that was asked for comes as it is, unless the threat level was asked for too.
  const hasTrait = alwaysTrait || (endless && !run.forcedBoss);
  return { id: run.forcedBoss ?? id, trait: hasTrait ? random.pick(Object.keys(bossTraits)) : null };
}
