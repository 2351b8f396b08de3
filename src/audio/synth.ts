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

export interface Synth {
  readonly sampleRate: number;
  /** The layers, mixed and scaled so that their peak is `peak`. */
  render(layers: readonly Tone[], peak: number): Float32Array<ArrayBuffer>;
}

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 } as const;

export function normalized(samples: Float32Array<ArrayBuffer>, peak: number): Float32Array<ArrayBuffer> {
  let loudest = 1e-9;
  for (const sample of samples) loudest = Math.max(loudest, Math.abs(sample));
  for (let i = 0; i < samples.length; i++) samples[i] = ((samples[i] as number) * peak) / loudest;
  return samples;
}

/** ZzFX opens an audio context as it loads, which browsers object to before a gesture; so it loads late. */
export async function loadSynth(): Promise<Synth> {
  const { ZZFX } = await import('zzfx');
  if (ZZFX.audioContext.state !== 'closed') await ZZFX.audioContext.close();
  const build = ({
    wave,
    hertz,
    release,
    attack = 0,
    sustain = 0,
    slide = 0,
    noise = 0,
    jump = [0, 0],
    pulse = 0,
    filter = 0,
    level = 1,
  }: Tone): number[] =>
    ZZFX.buildSamples(
      level,
      0,
      hertz,
      attack,
      sustain,
      release,
      WAVES[wave],
      1,
      slide,
      0,
      ...jump,
      pulse,
      noise,
      0,
      0,
      0,
      1,
      0,
      pulse ? 0.5 : 0,
      filter,
    );
  return {
    sampleRate: ZZFX.sampleRate,
    render(layers, peak) {
      const built = layers.map(build);
      const mix = new Float32Array(Math.max(...built.map(({ length }) => length)));
      for (const layer of built) {
        // ZzFX fades in a straight line; a second fade makes the tail fall away as a struck thing's does.
        for (let i = 0; i < layer.length; i++)
          mix[i] = (mix[i] as number) + (layer[i] as number) * (1 - (0.8 * i) / layer.length);
      }
      return normalized(mix, peak);
    },
  };
}
