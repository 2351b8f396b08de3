import { readdirSync, readFileSync } from 'node:fs';
import { createBot } from '../../src/bots/bot';
import { Game } from '../../src/sim/game';
import { createRun } from '../../src/sim/newRun';
import { wrap } from '../../src/storage/format';
import { Recorder } from '../../src/storage/recording/recorder';
import { RECORDING } from '../../src/storage/recording/recording';
import { havok } from './havok';

export const readFixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

/** What a bot's run has recorded by the time that `stop` holds or the run ends. */
export function record(options, stop, { bot = createBot('expert'), startedAt = 1000 } = {}) {
  const recorder = new Recorder(new Game(havok, createRun({ seed: 'record', ...options })), startedAt);
  const { game } = recorder;
  while (!game.world.outcome && !stop(game.world)) recorder.step(bot(game.world));
  const recording = recorder.recording();
  game.dispose();
  return recording;
}

/** A recording as a file holds it, ready to be edited. */
export const documentOf = (recording) => JSON.parse(JSON.stringify(wrap(RECORDING, recording)));

export const atTick = (tick) => (world) => world.run.tick === tick;

/** The names of the files that release 1 wrote, without their ending. */
export const release1Fixtures = (prefix) =>
  readdirSync(new URL('../fixtures/release-1', import.meta.url))
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.replace('.json', ''));
