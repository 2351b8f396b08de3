export const MAX_SEED_CHARACTERS = 64;
/** Folding case and compatibility forms can lengthen a seed of 64 characters many times over. The stored formats hold this much. */
const MAX_FOLDED_SEED_LENGTH = 2048;

/** The same for everyone on one UTC day, which is given as `2027-03-01`. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}

/** The day whose daily contract has this seed, if any has. */
export function dayOfSeed(seed: string): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/** Drops case, full-width forms and outer spaces. Null if nothing is left, or if no seed could be this long. */
export function foldSeed(text: string): string | null {
  const trimmed = text.trim();
  // This comes first, because normalizing a long run of accents is slow: seconds for 100,000.
  if (trimmed.length > MAX_FOLDED_SEED_LENGTH) return null;
  // Going through upper case folds pairs that lower-casing alone keeps apart, such as "ß" and "SS".
  const seed = trimmed.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
  return seed && seed.length <= MAX_FOLDED_SEED_LENGTH ? seed : null;
}

/** The one spelling of a typed seed, or null if it is empty or too long. */
export function normalizeSeed(text: string): string | null {
  const seed = foldSeed(text);
  return seed && [text.trim().normalize('NFC'), seed].some((form) => [...form].length <= MAX_SEED_CHARACTERS) ? seed : null;
}
