import { CONTENT } from './content/content';
import type { Frozen } from './core/math/data';
import { lookUp } from './core/math/lists';
import type { RunState } from './core/run';
import { createRun, type RunOptions } from './newRun';
import { applyCard } from './systems/rewards/cards';

/** What the hangar lends for each sector's gate, on top of what it lends for those before: about what a contract has gathered by then. */
const LOANS: readonly (readonly string[])[] = [
  ['hotLoads', 'hotLoads', 'autoloader', 'splitBarrel', 'concussion', 'gunDrone'],
  ['hotLoads', 'autoloader', 'echo', 'incendiary', 'thermite', 'faultLines', 'injection', 'twinLink', 'bigBore', 'ablative'],
  [
    'thermalShock',
    'spotterDrone',
    'mimicDrone',
    'boomerang',
    'impactFuse',
    'shoulderMount',
    'broadside',
    'farShot',
    'runningHot',
    'aegis',
  ],
];

const SEED = 'rematch';

export function isRematch({ seed, kind }: Frozen<RunState>): boolean {
  return seed === SEED && kind === 'boss';
}

/** One boss against a lent build. Everyone gets the same seed and loan, so times compare. */
export function rematchRun(boss: string, { frame, weapon = 'autocannon', system }: Omit<RunOptions, 'seed'>): RunState {
  const { sector } = lookUp(CONTENT.bosses, boss);
  const partner = lookUp(CONTENT.weapons, weapon).role === 'finisher' ? 'rocketPod' : 'pulseLaser';
  const weapons = [weapon, partner].flatMap((id) => Array.from({ length: 2 * sector - 1 }, () => id));
  const run = createRun({ seed: SEED, sector, boss, frame, system, give: [...weapons, ...LOANS.slice(0, sector).flat()] });
  for (const id of ['hull', 'armor'] as const)
    for (let cards = 0; cards < 3 * sector; cards++) applyCard(CONTENT, run.mech, { kind: 'basic', id, odds: 1 }, 0);
  return run;
}
