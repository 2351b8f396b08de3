import { INSTRUMENTS } from './instruments';
import { SOUNDS } from './sounds';
import type { Samples } from './synth';
import type { Sound } from './tones';

/** The sounds and the instruments, synthesised. */
export interface Bank {
  readonly sampleRate: number;
  readonly sounds: ReadonlyMap<string, Samples>;
  readonly instruments: ReadonlyMap<string, Samples>;
}

export type Order = Record<'sounds' | 'instruments', Readonly<Record<string, Sound>>>;

/** Synthesis takes most of a second, so a worker does it while the game runs. */
export function makeBank(): Promise<Bank> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./bankWorker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Bank>) => {
      worker.terminate();
      resolve(data);
    };
    // The tones are sent rather than imported there, since they stand beside the models.
    worker.postMessage({ sounds: SOUNDS, instruments: INSTRUMENTS } satisfies Order);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The sounds could not be made: ${event.message}`));
    };
  });
}
