import { Mixer } from './mixer';
import type { Mood } from './music';
import type { SoundName } from './sounds';
import { loadSynth } from './synth';

/** The live sound: silent until the first gesture, and while the page is hidden. */
export class Speakers {
  private context: AudioContext | null = null;
  private mixer: Mixer | null = null;
  private volumes: [effects: number, music: number] = [0, 0];

  constructor() {
    for (const gesture of ['pointerup', 'mousedown', 'keydown']) window.addEventListener(gesture, () => this.wake(), true);
    document.addEventListener('visibilitychange', () => {
      (document.hidden ? this.context?.suspend() : this.context?.resume())?.catch(() => {});
    });
  }

  readonly play = (name: SoundName): void => {
    if (this.context?.state === 'running') this.mixer?.play(name);
  };

  setMood(mood: Mood): void {
    this.mixer?.setMood(mood);
  }

  setVolumes(effects: number, music: number): void {
    this.volumes = [effects, music];
    this.mixer?.setVolumes(effects, music);
  }

  /** A browser that refuses sound leaves the game silent, and nothing else. */
  wake(): void {
    if (this.context) {
      if (this.context.state !== 'running' && !document.hidden) this.context.resume().catch(() => {});
      return;
    }
    this.start().catch(() => {});
  }

  private async start(): Promise<void> {
    const context = new AudioContext();
    this.context = context;
    this.mixer = new Mixer(context, await loadSynth());
    this.mixer.setVolumes(...this.volumes);
  }
}
