import { at } from '../sim/core/math/lists';
import type { Instrument } from './instruments';
import type { Theme } from './themes';

/** From the one that always plays to the one for the worst of a fight. */
export const LAYERS = ['bed', 'drive', 'tune', 'peril'] as const;

export interface Note {
  readonly instrument: Instrument;
  /** Above A1. A drum has none. */
  readonly semitones: number | null;
  readonly layer: number;
}

const STEPS_PER_BAR = 16;
const SECTION_STEPS = 8 * STEPS_PER_BAR;
const LEAST_SECONDS = 90;
/** The order of a theme's parts. A part that comes again is played in the next of the `TREATMENTS`. */
const FORM = [0, 1, 0, 2, 1, 2, 0, 1, 2];
const TREATMENTS = [
  { key: 0, voice: 0, halfTime: false, ripple: '0...7...c...7...' },
  { key: 0, voice: 1, halfTime: true, ripple: 'c..7..0.c..7..e.' },
  { key: 2, voice: 0, halfTime: false, ripple: '..7...c...7.0...' },
] as const;
const FILL = '0.0.0000';
const ALARM = '0c7c';

export function stepSecondsOf({ beatsPerMinute }: Theme): number {
  return 15 / beatsPerMinute;
}

/** How many sixteenths a theme has before it repeats: whole sections, and 90 seconds or more. */
export function stepCountOf(theme: Theme): number {
  return Math.ceil(LEAST_SECONDS / (SECTION_STEPS * stepSecondsOf(theme))) * SECTION_STEPS;
}

/** Hands on each note that starts on one sixteenth. */
export function playStep(theme: Theme, count: number, play: (note: Note) => void): void {
  const step = count % SECTION_STEPS;
  const section = Math.floor((count % stepCountOf(theme)) / SECTION_STEPS);
  const index = at(FORM, section);
  const { roots, bass, tune } = at(theme.parts, index);
  const { key, voice, halfTime, ripple } = at(TREATMENTS, FORM.slice(0, section).filter((earlier) => earlier === index).length);
  const root = at(roots, Math.floor(step / STEPS_PER_BAR)) + key;
  const strike = (
    layer: (typeof LAYERS)[number],
    instrument: Instrument,
    pattern: string,
    pitched: boolean,
    place = step,
  ): void => {
    const interval = Number.parseInt(pattern.charAt(place % pattern.length), 16);
    if (!Number.isNaN(interval)) play({ instrument, semitones: pitched ? root + interval : null, layer: LAYERS.indexOf(layer) });
  };
  const [kick, backbeat, hat] = theme.groove;
  strike('bed', 'pad', '0'.padEnd(STEPS_PER_BAR, '.'), true);
  strike('bed', 'bell', ripple, true);
  strike('drive', 'bass', bass, true);
  strike('drive', 'kick', kick, false);
  if (step >= SECTION_STEPS - FILL.length) strike('drive', theme.backbeat, FILL, false);
  else if (!halfTime || step % 2 === 0) strike('drive', theme.backbeat, backbeat, false, halfTime ? step / 2 : step);
  strike('tune', theme.voices[voice], tune, true);
  strike('peril', 'hat', hat, false);
  if (step % 2 === 0) strike('peril', 'pluck', ALARM, true, step / 2);
}
