import { createBot } from '../../bots/bot';
import { CATALOG } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { Random } from '../../sim/core/math/random';
import { seconds } from '../../sim/core/math/scalar';
import type { Havok } from '../../sim/core/physics';
import type { ShotPool } from '../../sim/core/shot';
import { Game } from '../../sim/game';
import { createRun, type RunOptions } from '../../sim/newRun';
import { LEVEL_MAX, SLOTS } from '../../sim/view';
import { Audit } from './audit';

export interface BuildResult {
  group: 'builds';
  seed: string;
  hung: boolean;
  nonFiniteNumbers: number;
  shotsLost: number;
  mostShots: number;
}

const UPGRADES = 40;

function randomBuild(random: Random): Pick<RunOptions, 'frame' | 'give'> {
  const repeated = (id: string, most: number): string[] => Array.from({ length: random.int(1, most) }, () => id);
  const weapons = random.shuffled(keysOf(CATALOG.weapons)).slice(0, random.int(1, SLOTS));
  const upgrades = random.shuffled(keysOf(CATALOG.upgrades)).slice(0, UPGRADES);
  return {
    frame: random.pick(keysOf(CATALOG.frames)),
    give: [
      ...weapons.flatMap((id) => repeated(id, LEVEL_MAX)),
      ...upgrades.flatMap((id) => repeated(id, CATALOG.upgrades[id].maxStacks)),
      random.pick(keysOf(CATALOG.systems)),
    ],
  };
}

/** Counts the launches that put no new shot in flight. */
function watchPool(pool: ShotPool, result: BuildResult): void {
  const launch = pool.launch.bind(pool);
  pool.launch = (...terms) => {
    const before = pool.count;
    const shot = launch(...terms);
    if (pool.count !== before + 1 || pool.at(before) !== shot) result.shotsLost++;
    result.mostShots = Math.max(result.mostShots, pool.count);
    return shot;
  };
}

/** Plays a random build deep in the endless sectors, where its enemies last. */
export function tryBuild(havok: Havok, seed: string, ticks = seconds(60)): BuildResult {
  const random = new Random(seed, 'build');
  const game = new Game(
    havok,
    createRun({ seed, sector: 12, room: random.int(8, 11), invulnerable: true, ...randomBuild(random) }),
  );
  const bot = createBot('regular', Infinity);
  const audit = new Audit();
  const result: BuildResult = { group: 'builds', seed, hung: false, nonFiniteNumbers: 0, shotsLost: 0, mostShots: 0 };
  for (let tick = 0; tick < ticks; tick++) {
    if (game.world.roomTick === 0) watchPool(game.world.shots, result);
    game.step(bot(game.world));
    audit.observe(game.world);
  }
  const totals = Object.values(game.world.run.tally.dealt);
  game.dispose();
  return {
    ...result,
    nonFiniteNumbers: audit.faults.nonFiniteNumbers + totals.filter((total) => !Number.isFinite(total)).length,
  };
}
