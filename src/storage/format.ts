import * as v from 'valibot';
import { DataError } from './dataError';

/** A kind of versioned JSON document. */
export interface Format<T> {
  readonly name: string;
  /** `migrations[n]` turns version n + 1 into version n + 2, so the current version is one more than their count. */
  readonly migrations: readonly ((old: object) => object)[];
  readonly schema: v.GenericSchema<unknown, T>;
}

const MAX_FILE_BYTES = 20_000_000;
const HEADER = v.looseObject({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function wrap<T extends object>(format: Format<T>, data: T): object {
  return { format: format.name, version: format.migrations.length + 1, ...data };
}

export function formatNameOf(document: unknown): string | null {
  return v.is(HEADER, document) ? document.format : null;
}

/** Checks a document's kind and version, migrates it and validates it. Throws `DataError`. */
export function unwrap<T>(format: Format<T>, document: unknown): T {
  if (!v.is(HEADER, document) || document.format !== format.name) throw new DataError('foreign');
  if (document.version > format.migrations.length + 1) throw new DataError('newer', `${format.name} ${document.version}`);
  const current = format.migrations.slice(document.version - 1).reduce<object>((old, migrate) => migrate(old), document);
  const result = v.safeParse(format.schema, current, { abortEarly: true });
  if (!result.success) throw new DataError('invalid', (v.getDotPath(result.issues[0]) ?? format.name).slice(0, 80));
  return result.output;
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new DataError('empty');
  try {
    return JSON.parse(text);
  } catch {
    throw new DataError('notJson');
  }
}

function encodingOf([first, second]: Uint8Array): string {
  // JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a byte order mark.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** The one place that reads a player's file. Its size is checked before its bytes are fetched. */
export async function readJsonFile(size: number, fetchBytes: () => Promise<Uint8Array>): Promise<unknown> {
  if (size > MAX_FILE_BYTES) throw new DataError('tooLarge');
  const bytes = await fetchBytes();
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new DataError('notJson', 'not UTF-8 or UTF-16');
  }
  return parseJson(text);
}

export function whole(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}
