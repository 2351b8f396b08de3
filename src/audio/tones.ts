import type { Tone } from './synth';

export interface Sound {
  readonly peak: number;
  readonly layers: readonly Tone[];
  /** All but a `plain` one play even when the ordinary voices are busy. A `warning` also quiets the rest for a moment. */
  readonly rank: 'plain' | 'urgent' | 'warning';
}

export const sound = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, rank: 'plain' });
export const urgent = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, rank: 'urgent' });
export const warning = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, rank: 'warning' });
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
