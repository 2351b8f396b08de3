import { once } from 'node:events';
import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CATALOG } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import { RULES_VERSION } from '../../sim/core/run';
import { messageOf, printable, UsageError } from '../usage';
import { plotsOf, renderHtml } from './report';
import { checkTargets } from './targets';
import type { Group, Trial, TrialResult } from './trial';

const BAR_WIDTH = 30;

function trialsFor(seed: string): Trial[] {
  return [
    ...(['idle', 'novice', 'regular', 'expert'] as const).map((bot): Trial => ({ group: 'contracts', bot, seed })),
    ...keysOf(CATALOG.bosses).map((boss): Trial => ({ group: 'bosses', bot: 'expert', seed, boss })),
    ...keysOf(CATALOG.weapons).map((weapon): Trial => ({ group: 'weapons', bot: 'regular', seed, weapon })),
    { group: 'random', bot: 'random', seed },
  ];
}

function showProgress(done: number, total: number): void {
  const filledAt = (count: number): number => Math.floor((count / total) * BAR_WIDTH);
  const bar = `[${'#'.repeat(filledAt(done)).padEnd(BAR_WIDTH, '-')}] ${done}/${total} runs`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (filledAt(done) > filledAt(done - 1)) console.error(bar);
}

/** Results keep the trials' order, so the report does not depend on the number of workers. */
async function playAll(trials: readonly Trial[], workerCount: number): Promise<TrialResult[]> {
  const results: TrialResult[] = [];
  let started = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url));
    while (started < trials.length) {
      const index = started++;
      worker.postMessage(at(trials, index));
      [results[index]] = (await once(worker, 'message')) as [TrialResult];
      showProgress(++done, trials.length);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(workerCount, trials.length) }, work));
  return results;
}

interface Options {
  readonly seeds: number;
  readonly seedPrefix: string;
  readonly only?: Group;
  readonly workers?: number;
  readonly out: string;
}

export async function balance(options: Options): Promise<void> {
  const { seeds: seedCount, seedPrefix: prefix, only, workers: workerCount = availableParallelism(), out } = options;
  await access(dirname(out), constants.W_OK).catch((error: unknown) => {
    throw new UsageError(`--out cannot write ${JSON.stringify(out)}: ${messageOf(error)}`);
  });

  const trials = Array.from({ length: seedCount }, (_, i) => trialsFor(`${prefix}-${i + 1}`)).flat();
  const results = await playAll(
    trials.filter((trial) => !only || trial.group === only),
    workerCount,
  );
  const seeds = `${prefix}-1 to ${prefix}-${seedCount}`;
  const targets = checkTargets(results);
  const plots = plotsOf(results);
  await writeFile(`${out}.json`, JSON.stringify({ rules: RULES_VERSION, seeds, targets, plots, results }));
  await writeFile(`${out}.html`, renderHtml(seeds, targets, plots));
  for (const row of targets)
    console.log(`${row.name.padEnd(44)}${row.target.padEnd(12)}${row.measured.padEnd(32)}${row.met ? 'met' : 'MISSED'}`);
  console.log(printable(`Seeds ${seeds}. Wrote ${out}.json and ${out}.html`));
}
