import { type ParseArgsConfig, parseArgs } from 'node:util';
import { MAX_SEED_CHARACTERS, normalizeSeed } from '../sim/run/seed';

/** A wrong flag, value or file: one line, and exit status 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A command's arguments, with readers that name the flag when its value is wrong. */
export class Flags {
  readonly positionals: string[] = [];
  private readonly values = new Map<string, string | undefined>();

  /** `optional` flags take a value when one follows. */
  constructor(args: string[], kinds: Record<string, 'value' | 'switch' | 'optional'>, positionalCount = 0) {
    const filled = args.map((arg, i) =>
      kinds[arg.slice(2)] === 'optional' && (args[i + 1] ?? '-').startsWith('-') ? `${arg}=` : arg,
    );
    const options: ParseArgsConfig['options'] = {};
    for (const [name, kind] of Object.entries(kinds)) options[name] = { type: kind === 'switch' ? 'boolean' : 'string' };
    for (const token of parseArgs({ args: filled, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      if (!Object.hasOwn(kinds, token.name)) throw new UsageError(`unknown flag ${token.rawName}; see --help`);
      const missing = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
      if (kinds[token.name] === 'value' && missing) throw new UsageError(`${token.rawName} needs a value`);
      if (kinds[token.name] === 'switch' && !missing) throw new UsageError(`${token.rawName} takes no value`);
      this.values.set(token.name, token.value);
    }
    const extra = this.positionals[positionalCount];
    if (extra !== undefined) throw new UsageError(`unexpected argument ${JSON.stringify(extra)}; see --help`);
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    return this.values.get(name);
  }

  whole(name: string, min: number, max: number): number | undefined {
    return this.read(name, `a whole number from ${min} to ${max}`, (text) =>
      /^\d+$/.test(text) && +text >= min && +text <= max ? +text : null,
    );
  }

  oneOf<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return this.read(
      name,
      `one of ${choices.join(', ')}`,
      (text) => choices.find((known) => known.toLowerCase() === text.toLowerCase()) ?? null,
    );
  }

  seed(name: string): string | undefined {
    return this.read(name, `text of 1 to ${MAX_SEED_CHARACTERS} characters`, normalizeSeed);
  }

  private read<T>(name: string, expected: string, convert: (text: string) => T | null): T | undefined {
    const text = this.values.get(name);
    if (text === undefined) return undefined;
    const value = convert(text);
    if (value === null) throw new UsageError(`--${name} must be ${expected}, not ${JSON.stringify(text)}`);
    return value;
  }
}
