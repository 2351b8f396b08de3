import { keysOf } from '../sim/core/math/lists';
import { MOODS, type Mood } from './moods';
import { SOUNDS, type SoundName } from './sounds';
import type { Samples } from './synth';
import type { Sound } from './tones';

/** Sounds and tunes, synthesised. */
export interface Bank {
  readonly sampleRate: number;
  readonly sounds: ReadonlyMap<SoundName, Samples>;
  readonly loops: ReadonlyMap<Mood, Samples>;
}

export interface Order {
  readonly sounds: readonly (readonly [SoundName, Sound])[];
  readonly moods: readonly Mood[];
}

const STARTING_ORDER: Order = { sounds: keysOf(SOUNDS).map((name) => [name, SOUNDS[name]]), moods: MOODS };

/** Synthesis takes over a second, so a worker does it while the game runs. */
export function makeBank(order = STARTING_ORDER): Promise<Bank> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./bankWorker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Bank>) => {
      worker.terminate();
      resolve(data);
    };
    // The tones are sent rather than imported there, since they stand beside the models.
    worker.postMessage(order);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The sounds could not be made: ${event.message}`));
    };
  });
}
