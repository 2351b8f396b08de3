import { Band, type Mood } from './band';
import type { Bank } from './bank';
import { SOUNDS, type SoundName } from './sounds';
import type { Samples } from './synth';

const MAX_VOICES = 20;
const URGENT_VOICES = 5;
/** The same sound again within this many seconds would only make it louder. */
const REPEAT_GAP = 0.045;
/** Longer than a slow frame. */
const LOOK_AHEAD_SECONDS = 0.5;
const DUCK = { gain: 0.55, seconds: 0.25 } as const;
/** The soft clipper's input range, as a multiple of full scale. */
const HEADROOM = 4;
const CEILING = 0.95;

function toBuffer(samples: Samples, sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Plays sounds and music on any audio context, live or offline. Nothing it puts out exceeds `CEILING`. */
export class Mixer {
  private readonly band: Band;
  /** Urgent sounds go straight out. All else passes `ducked`, which gives way to a warning. */
  private readonly urgent: GainNode;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly ducked: GainNode;
  private readonly buffers: ReadonlyMap<string, AudioBuffer>;
  private readonly lastPlayed = new Map<SoundName, number>();
  /** When each voice falls silent. */
  private readonly voiceEnds = new Float64Array(MAX_VOICES);

  constructor(
    private readonly context: BaseAudioContext,
    { sampleRate, sounds, instruments }: Bank,
  ) {
    const curve = Float32Array.from({ length: 2049 }, (_, i) => Math.tanh((i / 1024 - 1) * HEADROOM) * CEILING);
    const clipper = new WaveShaperNode(context, { curve });
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 6, ratio: 8, attack: 0.002, release: 0.15 });
    limiter
      .connect(new GainNode(context, { gain: 0.8 / HEADROOM }))
      .connect(clipper)
      .connect(context.destination);
    this.urgent = new GainNode(context);
    this.effects = new GainNode(context);
    this.music = new GainNode(context);
    this.ducked = new GainNode(context);
    for (const bus of [this.urgent, this.ducked]) bus.connect(limiter);
    for (const bus of [this.effects, this.music]) bus.connect(this.ducked);
    const buffersOf = (table: Bank['sounds']): Map<string, AudioBuffer> =>
      new Map([...table].map(([name, samples]) => [name, toBuffer(samples, sampleRate)]));
    this.buffers = buffersOf(sounds);
    this.band = new Band(context, buffersOf(instruments), this.music);
  }

  /** Shares from 0 to 1. Loudness follows their square, which sounds even. */
  setVolumes(effects: number, music: number): void {
    this.effects.gain.value = this.urgent.gain.value = effects * effects;
    this.music.gain.value = music * music;
  }

  /** `pan` runs from -1 at the left to 1. Returns whether a voice was free to play it. */
  play(name: SoundName, pan = 0, when = this.context.currentTime): boolean {
    const buffer = this.buffers.get(name);
    if (!buffer || when - (this.lastPlayed.get(name) ?? -1) < REPEAT_GAP) return false;
    const { rank } = SOUNDS[name];
    const urgent = rank !== 'plain';
    let voice = urgent ? 0 : URGENT_VOICES;
    while (voice < MAX_VOICES && (this.voiceEnds[voice] as number) > when) voice++;
    if (voice === MAX_VOICES) return false;
    const playbackRate = urgent ? 1 : 0.94 + Math.random() * 0.12;
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    const panner = new StereoPannerNode(this.context, { pan });
    source.connect(panner).connect(urgent ? this.urgent : this.effects);
    source.onended = () => {
      source.disconnect();
      panner.disconnect();
    };
    source.start(when);
    if (rank === 'warning' && this.urgent.gain.value > 0) {
      this.ducked.gain
        .cancelScheduledValues(when)
        .setTargetAtTime(DUCK.gain, when, 0.01)
        .setTargetAtTime(1, when + DUCK.seconds, 0.12);
    }
    this.voiceEnds[voice] = when + buffer.duration / playbackRate;
    this.lastPlayed.set(name, when);
    return true;
  }

  /** Keeps the music going. Call it several times a second. */
  playMusic(mood: Mood, when = this.context.currentTime): void {
    this.band.play(mood, when, when + LOOK_AHEAD_SECONDS);
  }
}
