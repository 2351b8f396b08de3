import { readFileSync } from 'node:fs';
import { createBot } from '../../src/bots/bot';
import { Game } from '../../src/sim/run/game';
import { createRun } from '../../src/sim/run/state';
import { Recorder } from '../../src/storage/recording/recorder';
import { havok } from './game';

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

export const atTick = (tick) => (world) => world.run.tick === tick;
