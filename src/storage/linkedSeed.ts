import { strFromU8, strToU8 } from 'fflate';
import { foldSeed, MAX_SEED_CHARACTERS } from '../sim/core/seed';
import { queryText } from './queryText';

/** More than this, as 64 Chinese characters take, would push a challenge link past 500 characters. */
const LONGEST_PLAIN_SEED = 330;

/** The name and value that carry a run's seed. One that folding made longer than `seed` admits goes as `seed64` too. */
export function seedParameter(seed: string): [string, string] {
  const fits = [...seed].length <= MAX_SEED_CHARACTERS && queryText(new URLSearchParams({ seed })).length <= LONGEST_PLAIN_SEED;
  if (fits) return ['seed', seed];
  const packed = btoa(strFromU8(strToU8(seed), true));
  return ['seed64', packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')];
}

/** The seed in a `seed64` parameter, or null. */
export function unpackSeed(text: string): string | null {
  try {
    return foldSeed(strFromU8(strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true)));
  } catch {
    return null;
  }
}
