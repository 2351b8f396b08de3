import type { Tone } from './synth';

export interface Sound {
  readonly peak: number;
  readonly layers: readonly Tone[];
  /** Warnings and hits on the mech play even when all ordinary voices are busy. */
  readonly urgent: boolean;
}

export const sound = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, urgent: false });
export const urgent = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, urgent: true });
export const thump = (hertz: number, release: number, level = 1): Tone => ({
  wave: 'sine',
  hertz,
  release,
  slide: -(hertz * 0.75) / release / 500,
  level,
});
export const hiss = (filter: number, release: number, level = 1, attack = 0): Tone => ({
  wave: 'noise',
  hertz: 900,
  release,
  filter,
  level,
  attack,
});
export const ping = (hertz: number, release: number, jump?: readonly [number, number], level = 1): Tone => ({
  wave: 'triangle',
  hertz,
  release,
  jump,
  level,
});
export const sweep = (wave: Tone['wave'], from: number, to: number, release: number, level = 1): Tone => ({
  wave,
  hertz: from,
  release,
  slide: (to - from) / release / 500,
  filter: -1800,
  level,
});
