import { parentPort } from 'node:worker_threads';
import { loadHavok } from '../havok';
import { type Job, runJob } from './jobs';

const havok = await loadHavok();
parentPort?.on('message', (job: Job) => parentPort?.postMessage(runJob(havok, job)));
