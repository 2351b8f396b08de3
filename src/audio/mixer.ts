import type { Bank } from './bank';
import { isBossTune, type Mood } from './moods';
import { SOUNDS, type SoundName } from './sounds';
import type { Samples } from './synth';

const MAX_VOICES = 20;
const URGENT_VOICES = 5;
/** The same sound again within this many seconds would only make it louder. */
const REPEAT_GAP = 0.045;
const FADE_SECONDS = 0.35;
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
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly buffers = new Map<SoundName, AudioBuffer>();
  private readonly tracks = new Map<Mood, { gain: GainNode; source: AudioBufferSourceNode }>();
  private readonly lastPlayed = new Map<SoundName, number>();
  /** When each voice falls silent. */
  private readonly voiceEnds = new Float64Array(MAX_VOICES);
  private mood: Mood | null = null;

  constructor(
    private readonly context: BaseAudioContext,
    { sampleRate, sounds, loops }: Bank,
  ) {
    const curve = Float32Array.from({ length: 2049 }, (_, i) => Math.tanh((i / 1024 - 1) * HEADROOM) * CEILING);
    const clipper = new WaveShaperNode(context, { curve });
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 6, ratio: 8, attack: 0.002, release: 0.15 });
    limiter
      .connect(new GainNode(context, { gain: 0.8 / HEADROOM }))
      .connect(clipper)
      .connect(context.destination);
    this.effects = new GainNode(context);
    this.music = new GainNode(context);
    this.effects.connect(limiter);
    this.music.connect(limiter);
    for (const [name, samples] of sounds) this.buffers.set(name, toBuffer(samples, sampleRate));
    for (const [mood, samples] of loops) this.addTrack(mood, toBuffer(samples, sampleRate));
  }

  /** Takes in a boss's tune, in place of the last boss's. */
  swapTune({ sampleRate, loops }: Bank): void {
    for (const [mood, { gain, source }] of this.tracks) {
      if (!isBossTune(mood)) continue;
      source.stop();
      gain.disconnect();
      this.tracks.delete(mood);
    }
    for (const [mood, samples] of loops) this.addTrack(mood, toBuffer(samples, sampleRate));
  }

  /** Shares from 0 to 1. Loudness follows their square, which sounds even. */
  setVolumes(effects: number, music: number): void {
    this.effects.gain.value = effects * effects;
    this.music.gain.value = music * music;
  }

  /** Returns whether a voice was free to play it. */
  play(name: SoundName, when = this.context.currentTime): boolean {
    const buffer = this.buffers.get(name);
    if (!buffer || when - (this.lastPlayed.get(name) ?? -1) < REPEAT_GAP) return false;
    const { urgent } = SOUNDS[name];
    let voice = urgent ? 0 : URGENT_VOICES;
    while (voice < MAX_VOICES && (this.voiceEnds[voice] as number) > when) voice++;
    if (voice === MAX_VOICES) return false;
    const playbackRate = urgent ? 1 : 0.94 + Math.random() * 0.12;
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    source.connect(this.effects);
    source.onended = () => source.disconnect();
    source.start(when);
    this.voiceEnds[voice] = when + buffer.duration / playbackRate;
    this.lastPlayed.set(name, when);
    return true;
  }

  setMood(mood: Mood, when = this.context.currentTime): void {
    if (mood === this.mood) return;
    this.mood = mood;
    for (const [name, { gain }] of this.tracks) gain.gain.setTargetAtTime(name === mood ? 1 : 0, when, FADE_SECONDS);
  }

  private addTrack(mood: Mood, buffer: AudioBuffer): void {
    const track = new GainNode(this.context, { gain: Number(mood === this.mood) });
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
    source.connect(track).connect(this.music);
    source.start();
    this.tracks.set(mood, { gain: track, source });
  }
}
