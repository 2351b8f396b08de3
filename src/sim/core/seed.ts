export const MAX_SEED_CHARACTERS = 64;

/** The same for everyone on one UTC day, which is given as `2027-03-01`. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}

/** The day whose daily contract has this seed, if any has. */
export function dayOfSeed(seed: string): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/** The one spelling of a seed, or null if it is empty or too long. Case, full-width forms and outer spaces are dropped. */
export function normalizeSeed(text: string): string | null {
  const typed = text.normalize('NFC').trim();
  // Going through upper case folds pairs that lower-casing alone keeps apart, such as "ß" and "SS".
  const seed = typed.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
  const characters = Math.min([...typed].length, [...seed].length);
  return characters === 0 || characters > MAX_SEED_CHARACTERS ? null : seed;
}
