import type { Mood } from './music';
import { SOUNDS, type SoundName } from './sounds';
import type { Samples } from './synth';

/** Every sound and tune, synthesised. */
export interface Bank {
  readonly sampleRate: number;
  readonly sounds: ReadonlyMap<SoundName, Samples>;
  readonly loops: ReadonlyMap<Mood, Samples>;
}

/** Synthesis takes over a second, so a worker does it while the game runs. */
export function makeBank(): Promise<Bank> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./bankWorker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Bank>) => {
      worker.terminate();
      resolve(data);
    };
    // The tones are sent rather than imported there, since they stand beside the models.
    worker.postMessage(SOUNDS);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The sounds could not be made: ${event.message}`));
    };
  });
}
