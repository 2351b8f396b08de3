import { InvalidArgumentError } from 'commander';
import { MAX_SEED_CHARACTERS, normalizeSeed } from '../sim/core/seed';
import { choiceNamed, giftsNamed } from '../ui/typedNames';

/** A wrong flag, value or file: one line, and exit status 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Text that a terminal shows rather than obeys: control characters, and those that reorder a line, are spelled out. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

type Reader<T> = (text: string) => T;

function reader<T>(expected: string, convert: (text: string) => T | null | undefined): Reader<T> {
  return (text) => {
    const value = convert(text);
    if (value === null || value === undefined)
      throw new InvalidArgumentError(`It must be ${expected}, not ${JSON.stringify(text)}.`);
    return value;
  };
}

export function wholeFrom(min: number, max: number): Reader<number> {
  return reader(`a whole number from ${min} to ${max}`, (text) =>
    /^\d+$/.test(text) && +text >= min && +text <= max ? +text : null,
  );
}

export function oneOf<T extends string>(choices: readonly T[]): Reader<T> {
  return reader(`one of ${choices.join(', ')}`, (text) => choiceNamed(choices, text));
}

export const seedText: Reader<string> = reader(`text of 1 to ${MAX_SEED_CHARACTERS} characters`, normalizeSeed);

/** The flag may come more than once. */
export function gearList(text: string, earlier: readonly string[] = []): string[] {
  const gifts = giftsNamed([...earlier, text].join(','));
  if (Array.isArray(gifts)) return gifts;
  const id = JSON.stringify(gifts.id);
  const causes = {
    unknown: `No weapon, upgrade or core system is called ${id}; "tenth-gate catalog" lists them.`,
    tooMany: `A mech holds at most ${gifts.limit} of ${id}.`,
    twoSystems: `A mech carries one core system, and ${id} is a second.`,
    slotsFull: `A mech holds at most ${gifts.limit} weapons, and ${id} is one more.`,
  };
  throw new InvalidArgumentError(causes[gifts.fault]);
}
