import { at } from '../sim/core/math/lists';
import { LAYERS, type Note, playStep, stepSecondsOf } from './arrangement';
import { SAMPLE_SEMITONES } from './instruments';
import { THEMES, type ThemeId } from './themes';

export interface Mood {
  readonly theme: ThemeId;
  /** The index of the last layer that plays. */
  readonly intensity: number;
}

/** A layer comes in at once, and lingers, so that it does not flicker between two waves. */
const FADE_SECONDS = { in: 0.25, out: 1.6 } as const;
const LEVEL = 0.4;

/** Plays the themes note by note, in layers, and so holds one short sample for each instrument rather than minutes of sound. */
export class Band {
  private readonly layers: { readonly gain: GainNode; silentFrom: number }[];
  private mood: Mood | null = null;
  private step = 0;
  private nextAt = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly samples: ReadonlyMap<string, AudioBuffer>,
    output: AudioNode,
  ) {
    this.layers = LAYERS.map(() => ({ gain: new GainNode(context, { gain: 0 }), silentFrom: 0 }));
    for (const { gain } of this.layers) gain.connect(output);
  }

  /** Writes the notes up to `until`. A theme that changes starts from its top. */
  play(mood: Mood, now: number, until: number): void {
    if (mood.theme !== this.mood?.theme) this.step = 0;
    if (mood.intensity !== this.mood?.intensity) this.fade(mood.intensity, now);
    this.mood = mood;
    const theme = THEMES[mood.theme];
    for (this.nextAt = Math.max(this.nextAt, now); this.nextAt < until; this.nextAt += stepSecondsOf(theme))
      playStep(theme, this.step++, this.sound);
  }

  private fade(intensity: number, now: number): void {
    this.layers.forEach((layer, i) => {
      const plays = i <= intensity;
      layer.gain.gain.setTargetAtTime(plays ? LEVEL : 0, now, FADE_SECONDS[plays ? 'in' : 'out']);
      layer.silentFrom = plays ? Infinity : Math.min(layer.silentFrom, now + 4 * FADE_SECONDS.out);
    });
  }

  private readonly sound = ({ instrument, semitones, layer }: Note): void => {
    const { gain, silentFrom } = at(this.layers, layer);
    if (this.nextAt >= silentFrom) return;
    const playbackRate = semitones === null ? 1 : 2 ** ((semitones - SAMPLE_SEMITONES) / 12);
    const source = new AudioBufferSourceNode(this.context, { buffer: this.samples.get(instrument), playbackRate });
    source.connect(gain);
    source.onended = () => source.disconnect();
    source.start(this.nextAt);
  };
}
