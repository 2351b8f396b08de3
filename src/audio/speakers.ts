import type { Mood } from './band';
import { type Bank, makeBank } from './bank';
import { Mixer } from './mixer';
import type { SoundName } from './sounds';

/** The live sound: silent until the first gesture, and while the page is hidden. */
export class Speakers {
  private context: AudioContext | null = null;
  private bank: Promise<Bank | null> | null = null;
  private mixer: Mixer | null = null;
  private volumes: [effects: number, music: number] = [0, 0];

  constructor() {
    for (const gesture of ['pointerup', 'mousedown', 'keydown']) window.addEventListener(gesture, () => this.wake(), true);
    document.addEventListener('visibilitychange', () => {
      (document.hidden ? this.context?.suspend() : this.context?.resume())?.catch(() => {});
    });
  }

  readonly play = (name: SoundName, pan = 0): void => {
    if (this.context?.state === 'running') this.mixer?.play(name, pan);
  };

  /** Call once a frame. */
  playMusic(mood: Mood): void {
    if (this.context?.state === 'running' && this.volumes[1] > 0) this.mixer?.playMusic(mood);
  }

  setVolumes(effects: number, music: number): void {
    this.volumes = [effects, music];
    this.mixer?.setVolumes(effects, music);
  }

  /** Starts making the sounds, so that they are ready for the first gesture. */
  prepare(): void {
    this.bank ??= makeBank().catch(() => null);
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
    this.prepare();
    const bank = await this.bank;
    if (!bank) return;
    this.mixer = new Mixer(context, bank);
    // The mixer has its own copy of the samples.
    this.bank = Promise.resolve(null);
    this.mixer.setVolumes(...this.volumes);
  }
}
