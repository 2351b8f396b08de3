import './noContext';
import { ZZFX } from 'zzfx';

/** One layer of a sound. Times are seconds, and pitches hertz. */
export interface Tone {
  readonly wave: keyof typeof WAVES;
  readonly hertz: number;
  readonly release: number;
  readonly attack?: number;
  readonly sustain?: number;
  /** Change of pitch, in units of 500 Hz a second. */
  readonly slide?: number;
  readonly noise?: number;
  /** A step in pitch: how far, and after how long. */
  readonly jump?: readonly [number, number];
  /** Seconds between pulses of a tremolo. */
  readonly pulse?: number;
  /** Above 0 a high-pass, below 0 a low-pass. */
  readonly filter?: number;
  readonly level?: number;
}

export type Samples = Float32Array<ArrayBuffer>;

export const SAMPLE_RATE = ZZFX.sampleRate;
const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 } as const;

function normalized(samples: Samples, peak: number): Samples {
  let loudest = 1e-9;
  for (const sample of samples) loudest = Math.max(loudest, Math.abs(sample));
  for (let i = 0; i < samples.length; i++) samples[i] = ((samples[i] as number) * peak) / loudest;
  return samples;
}

function build(tone: Tone): number[] {
  const { wave, hertz, release, attack = 0, sustain = 0, slide = 0, noise = 0, jump = [0, 0], pulse = 0 } = tone;
  const { filter = 0, level = 1 } = tone;
  // biome-ignore format: ZzFX takes 21 numbers in a row
  return ZZFX.buildSamples(
    level, 0, hertz, attack, sustain, release, WAVES[wave], 1, slide, 0, ...jump,
    pulse, noise, 0, 0, 0, 1, 0, pulse ? 0.5 : 0, filter,
  );
}

/** The layers, mixed and scaled so that their peak is `peak`. */
export function synthesise(layers: readonly Tone[], peak: number): Samples {
  const built = layers.map(build);
  const mix = new Float32Array(Math.max(...built.map(({ length }) => length)));
  for (const layer of built) {
    // ZzFX fades in a straight line; a second fade makes the tail fall away as a struck thing's does.
    for (let i = 0; i < layer.length; i++) mix[i] = (mix[i] as number) + (layer[i] as number) * (1 - (0.8 * i) / layer.length);
  }
  return normalized(mix, peak);
}
