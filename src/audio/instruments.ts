import type { Tone } from './synth';
import { hiss, type Sound, sound } from './tones';

/** Each is synthesised once, at this many semitones above A1, and played faster or slower for its other notes. */
export const SAMPLE_SEMITONES = 6;
const HERTZ = 55 * 2 ** (SAMPLE_SEMITONES / 12);

const chord = (partials: readonly number[], tone: Omit<Tone, 'hertz'>): Tone[] =>
  partials.map((partial) => ({ ...tone, hertz: HERTZ * partial }));

export const INSTRUMENTS = {
  kick: sound(0.8, { wave: 'sine', hertz: 130, release: 0.2, slide: -1.05 }),
  snare: sound(0.38, hiss(-2600, 0.15), { wave: 'triangle', hertz: 190, release: 0.08, level: 0.6 }),
  anvil: sound(0.3, ...[523, 1270, 2090].map((hertz): Tone => ({ wave: 'triangle', hertz, release: 0.3 })), hiss(2400, 0.04)),
  hat: sound(0.12, hiss(3400, 0.04)),
  bass: sound(
    0.5,
    ...chord([1], { wave: 'saw', sustain: 0.04, release: 0.14, filter: -260 }),
    ...chord([1], { wave: 'sine', release: 0.18 }),
  ),
  pad: sound(0.3, ...chord([2, 3.003, 4.01], { wave: 'saw', attack: 0.8, sustain: 0.5, release: 1.4, filter: -260 })),
  pluck: sound(0.2, ...chord([8], { wave: 'triangle', release: 0.4 })),
  bell: sound(0.22, ...chord([4, 9.6], { wave: 'sine', release: 0.9 })),
  lead: sound(0.26, ...chord([4, 4.024], { wave: 'saw', sustain: 0.05, release: 0.25, filter: -800 })),
  horn: sound(0.26, ...chord([2, 3.01], { wave: 'square', attack: 0.08, sustain: 0.25, release: 0.3, filter: -500 })),
} satisfies Record<string, Sound>;

export type Instrument = keyof typeof INSTRUMENTS;
