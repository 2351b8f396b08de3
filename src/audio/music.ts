import type { Mood } from './moods';
import { normalized, SAMPLE_RATE, type Samples, synthesise, type Tone } from './synth';

interface Voice {
  /** Sixteenth notes, repeated: a hex digit is semitones above the bar's root, and "." a rest. */
  readonly pattern: string;
  readonly level: number;
  readonly tone: (hertz: number) => Tone[];
  /** Drums ignore the root, and keep their sound from bar to bar. */
  readonly drum?: true;
}

interface Song {
  readonly beatsPerMinute: number;
  /** Each bar's root, in semitones above A1. */
  readonly roots: readonly number[];
  readonly voices: readonly Voice[];
}

const KICK = (): Tone[] => [{ wave: 'sine', hertz: 130, release: 0.2, slide: -1.05 }];
const SNARE = (): Tone[] => [
  { wave: 'noise', hertz: 900, release: 0.15, filter: -2600 },
  { wave: 'triangle', hertz: 190, release: 0.08, level: 0.6 },
];
const HAT = (): Tone[] => [{ wave: 'noise', hertz: 900, release: 0.04, filter: 3400 }];
const BASS = (hertz: number): Tone[] => [
  { wave: 'saw', hertz, sustain: 0.04, release: 0.14, filter: -260 },
  { wave: 'sine', hertz, release: 0.18 },
];
const PLUCK = (hertz: number): Tone[] => [{ wave: 'triangle', hertz: hertz * 8, release: 0.4 }];
const LEAD = (hertz: number): Tone[] =>
  [1, 1.006].map((detune) => ({ wave: 'saw', hertz: hertz * 4 * detune, sustain: 0.05, release: 0.25, filter: -800 }));
const PAD = (hertz: number): Tone[] =>
  [2, 3.003, 4.01].map((harmonic) => ({
    wave: 'saw',
    hertz: hertz * harmonic,
    attack: 0.9,
    sustain: 0.6,
    release: 1.6,
    filter: -240,
  }));

const BELL = (hertz: number): Tone[] => [4, 9.6].map((partial) => ({ wave: 'sine', hertz: hertz * partial, release: 0.9 }));
const HORN = (hertz: number): Tone[] =>
  [2, 3.01].map((harmonic) => ({
    wave: 'square',
    hertz: hertz * harmonic,
    attack: 0.08,
    sustain: 0.25,
    release: 0.3,
    filter: -500,
  }));

function bossSong(
  beatsPerMinute: number,
  roots: number[],
  [kick, snare, hat]: [string, string, string],
  bass: string,
  tone: Voice['tone'],
  tune: string,
): Song {
  return {
    beatsPerMinute,
    roots,
    voices: [
      { pattern: kick, level: 0.85, tone: KICK, drum: true },
      { pattern: snare, level: 0.42, tone: SNARE, drum: true },
      { pattern: hat, level: 0.11, tone: HAT, drum: true },
      { pattern: bass, level: 0.52, tone: BASS },
      { pattern: tune, level: 0.25, tone },
    ],
  };
}

const SONGS: Record<Mood, Song> = {
  calm: {
    beatsPerMinute: 88,
    roots: [0, 0, -4, -2, 0, 3, -4, -5],
    voices: [
      { pattern: '0...............', level: 0.5, tone: PAD },
      { pattern: '0.....0.........', level: 0.4, tone: BASS },
      { pattern: 'c..7..e...c.7.....7..c..e...7...', level: 0.16, tone: PLUCK },
    ],
  },
  combat: {
    beatsPerMinute: 126,
    roots: [0, 0, -4, -2, 0, 0, 3, -2],
    voices: [
      { pattern: '0...0...0...0...0...0...0...0.0.', level: 0.8, tone: KICK, drum: true },
      { pattern: '....0.......0...', level: 0.36, tone: SNARE, drum: true },
      { pattern: '..0...0...0..00.', level: 0.12, tone: HAT, drum: true },
      { pattern: '0.00.0c.0.00.7c.', level: 0.5, tone: BASS },
      { pattern: '0...............', level: 0.2, tone: PAD },
      { pattern: '................................7..c..e.c...7...e..c..7.2...7...', level: 0.2, tone: LEAD },
    ],
  },
  TURRET: bossSong(
    148,
    [-2, -2, -1, -2, -2, -2, 1, -1],
    ['0..0..0.0..0..0.', '....0.......0.......0.......0.00', '0.00'],
    '00c00c00c0010c01',
    LEAD,
    'c..d..c.7...6.7.c..d..f.d...c...',
  ),
  CHASER: bossSong(
    166,
    [-5, -5, -5, -4, -5, -5, -2, -4],
    ['0.000.000.000.00', '....0.......0...', '..0.'],
    '0.000.000.003.10',
    HORN,
    '0.....3.....6...5.....3.1.......',
  ),
  CARRIER: bossSong(
    138,
    [2, 2, 0, -1, 2, 2, 5, 3],
    ['0.....0...0.....', '....0..0....0...', '0000'],
    '0..0..7.0..0..8.',
    PLUCK,
    '0373837303738a83',
  ),
  kiln: bossSong(
    96,
    [-7, -7, -6, -7, -4, -4, -6, -8],
    ['0.......00......', '....0.00....0000', '0...'],
    '0.0.0...0.0.1...',
    HORN,
    '0.......1...0...7.......6.......',
  ),
  lamprey: bossSong(
    120,
    [-4, -5, -6, -7, -4, -5, -6, -1],
    ['00....00..00....', '........0.......', '..0..0.0'],
    '0101010101013131',
    BELL,
    '....c.......b.......6.........7.',
  ),
  midwife: bossSong(
    132,
    [0, 0, 3, 1, 0, 0, -2, -1],
    ['0..0....0..0....', '..0...0...0..00.', '.0'],
    '0c.0c.0c.0c.3f.1',
    BELL,
    '7..3..0.7..3..0.8..7..5.3.......',
  ),
  panopticon: bossSong(
    112,
    [-3, 0, 3, 6, -3, 0, 3, 2],
    ['0...0...0...0...', '............0...', '0.0.0.00'],
    '0.......0.....6.',
    PLUCK,
    '0369c963',
  ),
  cutlass: bossSong(
    176,
    [-1, -3, -5, -6, -1, -3, -5, -6],
    ['0..0..0...0.0...', '..0..0.0....0.0.', '00.0'],
    '0.7.0.7.0.8.7.4.',
    LEAD,
    'c.dc8.7.8.754...7.87c.dcf.d.c...',
  ),
  legion: bossSong(
    156,
    [1, 2, 1, 0, 1, 2, 4, 2],
    ['0....0..0....0.0', '...0...0...0..00', '0'],
    '0000100000001000',
    LEAD,
    'cdcbcdcb7876787.....cdfdcb......',
  ),
};

const STEPS_PER_BAR = 16;
const A1_HERTZ = 55;
const MUSIC_PEAK = 0.42;

/** One mood's loop. Notes that ring past its end wrap round to its start, so it repeats without a seam. */
export function renderLoop(mood: Mood): Samples {
  const { beatsPerMinute, roots, voices } = SONGS[mood];
  const stepSamples = Math.round((SAMPLE_RATE * 15) / beatsPerMinute);
  const steps = roots.length * STEPS_PER_BAR;
  const loop = new Float32Array(steps * stepSamples);
  for (const { pattern, level, tone, drum } of voices) {
    const notes = new Map<number, Float32Array>();
    for (let step = 0; step < steps; step++) {
      const interval = Number.parseInt(pattern.charAt(step % pattern.length), 16);
      if (Number.isNaN(interval)) continue;
      const semitones = drum ? 0 : interval + (roots[Math.floor(step / STEPS_PER_BAR)] ?? 0);
      const note = notes.get(semitones) ?? synthesise(tone(A1_HERTZ * 2 ** (semitones / 12)), level);
      notes.set(semitones, note);
      for (let i = 0; i < note.length; i++) {
        const index = (step * stepSamples + i) % loop.length;
        loop[index] = (loop[index] as number) + (note[i] as number);
      }
    }
  }
  return normalized(loop, MUSIC_PEAK * (mood === 'calm' ? 0.6 : 1));
}
