import type { BossId } from '../sim/catalog';
import type { Instrument } from './instruments';

/** Eight bars. A pattern is sixteenth notes, repeated: a hex digit is semitones above the bar's root, and "." a rest. */
interface Part {
  /** Each bar's root, in semitones above A1. */
  readonly roots: readonly number[];
  readonly bass: string;
  readonly tune: string;
}

export interface Theme {
  readonly beatsPerMinute: number;
  readonly parts: readonly [Part, Part, Part];
  /** The patterns of the kick, the backbeat and the hat. */
  readonly groove: readonly [string, string, string];
  readonly backbeat: Instrument;
  /** They take the tune in turn. */
  readonly voices: readonly [Instrument, Instrument];
}

const part = (roots: number[], bass: string, tune: string): Part => ({ roots, bass, tune });

/** Every machine opens with a part of its own, at its own pace, and goes on with the two of its type. */
const BOSS_PARTS = {
  TURRET: [
    part([-2, -2, 1, 1, -1, -1, -6, -3], '0..0..0.0..0..1.', '7...7...7.8.7...c...c...c.d.c.8.'),
    part([3, 1, -1, -2, 3, 1, -1, -3], '0.0.0.0.0.0.0.cd', 'c.......7.......8...7...3...1...'),
  ],
  CHASER: [
    part([-5, -2, 0, 1, -5, -2, 1, 0], '000.000.000.c.a.', '0.3.5.6.7.....7.6.5.3.0.3.......'),
    part([-7, -7, -6, -6, -5, -5, -4, 2], '0.00.00.0.00.01.', 'c..c..a..a..7.6.7.......0.1.0...'),
  ],
  CARRIER: [
    part([2, 3, 2, 3, -2, -1, -2, 1], '0.7.0.7.0.7.8.7.', 'c7c7d7c7a7a7c7a78787a78773737578'),
    part([-3, -3, 0, 0, 2, 2, 3, 1], '0...0..70...0..3', '7.....8.....c...7.....3.....2...'),
  ],
} as const;

function boss(
  type: keyof typeof BOSS_PARTS,
  beatsPerMinute: number,
  own: Part,
  groove: Theme['groove'],
  voices: Theme['voices'],
): Theme {
  return { beatsPerMinute, parts: [own, ...BOSS_PARTS[type]], groove, backbeat: 'snare', voices };
}

export const THEMES = {
  // A shanty in three against four, with a foghorn.
  dock: {
    beatsPerMinute: 116,
    parts: [
      part([0, 0, -4, -2, 0, 0, 3, -2], '0..0..0.0..7..5.', '7.....7.5.3.5...7.....a.7.......3.....3.2.0.2...3.....2.0.......'),
      part([-4, -2, 0, 0, -4, -2, -5, -5], '0..7..c.0..7..c.', 'c..c..a.7..7..5.7..a..c.e.......'),
      part([5, 5, 0, 0, 3, -2, -4, -5], '0.....0...0.7...', '0...3...7.......5...3...2.3.2...'),
    ],
    groove: ['0.....0.0.......', '....0.......0..0', '0.00.0'],
    backbeat: 'snare',
    voices: ['horn', 'pluck'],
  },
  // A Phrygian riff, with an anvil on the backbeat.
  foundry: {
    beatsPerMinute: 128,
    parts: [
      part([-5, -5, -4, -5, -5, -5, -2, -4], '0.00.01.0.00.31.', '0..0..1.3...1.0.7..7..8.7...3.1.'),
      part([0, 0, -2, -2, -4, -4, -5, -5], '00.000.000.0c.a.', 'c...a.8.7...8.a.c.d.c.a.7.......'),
      part([-7, -7, -5, -5, -4, -2, -4, -6], '0...0.0.0...0.1.', '7.......8.......c.....a.8...7...'),
    ],
    groove: ['0...0...0...0.0.', '....0..0....0...', '..0...00'],
    backbeat: 'anvil',
    voices: ['lead', 'horn'],
  },
  // Open fifths and Lydian steps, high and fast.
  array: {
    beatsPerMinute: 140,
    parts: [
      part([2, 2, 4, 4, -1, -1, -3, 1], '0.c.0.c.0.c.7.c.', 'c..7..e..7..c.b.c..7..e..c..7.6.'),
      part([-2, 0, 2, 2, -2, 0, 5, 4], '.00..00..00..07.', '7.9.b.e.....b.9.7.6.7.9.....2...'),
      part([-1, -1, -5, -5, 2, 2, 1, -3], '0.......0..7..c.', 'e.......c.......7...9...e...c...'),
    ],
    groove: ['0.....0...0.....', '....0.......0...', '0'],
    backbeat: 'snare',
    voices: ['bell', 'lead'],
  },
  TURRET: boss(
    'TURRET',
    148,
    part([-2, -2, -1, -2, -2, -2, 1, -1], '00c00c00c0010c01', 'c..d..c.7...6.7.c..d..f.d...c...'),
    ['0..0..0.0..0..0.', '....0.......0.......0.......0.00', '0.00'],
    ['lead', 'horn'],
  ),
  CHASER: boss(
    'CHASER',
    166,
    part([-5, -5, -5, -4, -5, -5, -2, -4], '0.000.000.003.10', '0.....3.....6...5.....3.1.......'),
    ['0.000.000.000.00', '....0.......0...', '..0.'],
    ['horn', 'lead'],
  ),
  CARRIER: boss(
    'CARRIER',
    138,
    part([2, 2, 0, -1, 2, 2, 5, 3], '0..0..7.0..0..8.', '0373837303738a83'),
    ['0.....0...0.....', '....0..0....0...', '0000'],
    ['pluck', 'lead'],
  ),
  kiln: boss(
    'TURRET',
    96,
    part([-7, -7, -6, -7, -4, -4, -6, -8], '0.0.0...0.0.1...', '0.......1...0...7.......6.......'),
    ['0.......00......', '....0.00....0000', '0...'],
    ['horn', 'lead'],
  ),
  lamprey: boss(
    'CHASER',
    120,
    part([-4, -5, -6, -7, -4, -5, -6, -1], '0101010101013131', '....c.......b.......6.........7.'),
    ['00....00..00....', '........0.......', '..0..0.0'],
    ['bell', 'horn'],
  ),
  midwife: boss(
    'CARRIER',
    132,
    part([0, 0, 3, 1, 0, 0, -2, -1], '0c.0c.0c.0c.3f.1', '7..3..0.7..3..0.8..7..5.3.......'),
    ['0..0....0..0....', '..0...0...0..00.', '.0'],
    ['bell', 'horn'],
  ),
  panopticon: boss(
    'TURRET',
    112,
    part([-3, 0, 3, 6, -3, 0, 3, 2], '0.......0.....6.', '0369c963'),
    ['0...0...0...0...', '............0...', '0.0.0.00'],
    ['pluck', 'lead'],
  ),
  cutlass: boss(
    'CHASER',
    176,
    part([-1, -3, -5, -6, -1, -3, -5, -6], '0.7.0.7.0.8.7.4.', 'c.dc8.7.8.754...7.87c.dcf.d.c...'),
    ['0..0..0...0.0...', '..0..0.0....0.0.', '00.0'],
    ['lead', 'horn'],
  ),
  legion: boss(
    'CARRIER',
    156,
    part([1, 2, 1, 0, 1, 2, 4, 2], '0000100000001000', 'cdcbcdcb7876787.....cdfdcb......'),
    ['0....0..0....0.0', '...0...0...0..00', '0'],
    ['lead', 'horn'],
  ),
} satisfies Record<BossId | 'dock' | 'foundry' | 'array', Theme>;

export type ThemeId = keyof typeof THEMES;
