import { parentPort } from 'node:worker_threads';
import { loadHavok } from '../havok';
import { playTrial, type Trial } from './trial';

const havok = await loadHavok();
parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(playTrial(havok, trial)));
