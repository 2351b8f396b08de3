import { once } from 'node:events';
import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { BOSSES } from '../../sim/bosses/catalog';
import { at, keysOf } from '../../sim/math/lists';
import { RULES_VERSION } from '../../sim/run/state';
import { WEAPONS } from '../../sim/weapons/catalog';
import { Flags, messageOf, UsageError } from '../flags';
import { plotsOf, renderHtml } from './report';
import { checkTargets } from './targets';
import { GROUPS, type Trial, type TrialResult } from './trial';

const BAR_WIDTH = 30;

function trialsFor(seed: string): Trial[] {
  return [
    ...(['idle', 'novice', 'regular', 'expert'] as const).map((bot): Trial => ({ group: 'contracts', bot, seed })),
    ...keysOf(BOSSES).map((boss): Trial => ({ group: 'bosses', bot: 'expert', seed, boss })),
    ...keysOf(WEAPONS).map((weapon): Trial => ({ group: 'weapons', bot: 'regular', seed, weapon })),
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

export async function balance(args: string[]): Promise<number> {
  const flags = new Flags(args, { seeds: 'value', 'seed-prefix': 'value', only: 'value', workers: 'value', out: 'value' });
  const seedCount = flags.whole('seeds', 1, 10_000) ?? 100;
  const prefix = flags.seed('seed-prefix') ?? 'holdout';
  const only = flags.oneOf('only', GROUPS);
  const workerCount = flags.whole('workers', 1, 256) ?? availableParallelism();
  const out = flags.text('out') ?? 'balance-report';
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
  console.log(`Seeds ${seeds}. Wrote ${out}.json and ${out}.html`);
  return 0;
}
