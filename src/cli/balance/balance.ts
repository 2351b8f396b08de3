import { once } from 'node:events';
import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { at } from '../../sim/core/math/lists';
import { RULES_VERSION } from '../../sim/core/run';
import { messageOf, printable, UsageError } from '../usage';
import { isTrial, type Job, jobsFor, type Result } from './jobs';
import { plotsOf, renderHtml } from './report';
import { checkTargets } from './targets';
import type { Group } from './trial';

const BAR_WIDTH = 30;

/** A minute of a random build takes a second or two. One that takes this long has hung. */
const HANG_MS = 120_000;

function showProgress(done: number, total: number): void {
  const filledAt = (count: number): number => Math.floor((count / total) * BAR_WIDTH);
  const bar = `[${'#'.repeat(filledAt(done)).padEnd(BAR_WIDTH, '-')}] ${done}/${total} runs`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (filledAt(done) > filledAt(done - 1)) console.error(bar);
}

const startWorker = (): Worker => new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url));

/** Results keep the jobs' order, so the report does not depend on the number of workers. */
async function playAll(jobs: readonly Job[], workerCount: number): Promise<Result[]> {
  const results: Result[] = [];
  let started = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    let worker = startWorker();
    while (started < jobs.length) {
      const index = started++;
      const { group, seed } = at(jobs, index);
      const signal = group === 'builds' ? AbortSignal.timeout(HANG_MS) : undefined;
      worker.postMessage(at(jobs, index));
      try {
        [results[index]] = (await once(worker, 'message', { signal })) as [Result];
      } catch (error) {
        if (!signal?.aborted) throw error;
        results[index] = { group: 'builds', seed, hung: true, nonFiniteNumbers: 0, shotsLost: 0, mostShots: 0 };
        await worker.terminate();
        worker = startWorker();
      }
      showProgress(++done, jobs.length);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(workerCount, jobs.length) }, work));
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

  const jobs = Array.from({ length: seedCount }, (_, i) => jobsFor(`${prefix}-${i + 1}`)).flat();
  const results = await playAll(
    jobs.filter(({ group }) => !only || group === only),
    workerCount,
  );
  const seeds = `${prefix}-1 to ${prefix}-${seedCount}`;
  const targets = checkTargets(results);
  const plots = plotsOf(results.filter(isTrial));
  await writeFile(`${out}.json`, JSON.stringify({ rules: RULES_VERSION, seeds, targets, plots, results }));
  await writeFile(`${out}.html`, renderHtml(seeds, targets, plots));
  for (const row of targets)
    console.log(`${row.name.padEnd(56)}${row.target.padEnd(15)}${row.measured.padEnd(32)}${row.met ? 'met' : 'MISSED'}`);
  console.log(printable(`Seeds ${seeds}. Wrote ${out}.json and ${out}.html`));
}
