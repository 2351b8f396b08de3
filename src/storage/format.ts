import * as v from 'valibot';
import { RULES_VERSION } from '../sim/core/run';
import { DataError, type FaultPlace } from './dataError';

/** Turns one version of a document into the next. */
interface Migration {
  readonly from: v.GenericSchema<unknown, object>;
  readonly upgrade: (old: never) => object;
}

/** A kind of versioned JSON document. */
export interface Format<T> {
  readonly kind: FaultPlace['document'];
  /** `migrations[n]` reads version n + 1, so the current version is one more than their count. */
  readonly migrations: readonly Migration[];
  readonly schema: v.GenericSchema<unknown, T>;
  /** Throws `DataError` for a well-formed document that this build cannot use. */
  readonly check?: (value: T) => void;
}

const HEADER = v.looseObject({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function migration<Old extends object>(from: v.GenericSchema<unknown, Old>, upgrade: (old: Old) => object): Migration {
  return { from, upgrade };
}

export function wrap<T extends object>(format: Format<T>, data: T): object {
  return { format: `tenth-gate-${format.kind}`, version: format.migrations.length + 1, ...data };
}

export function isOfFormat<T>(format: Format<T>, document: unknown): document is { version: number } {
  return v.is(HEADER, document) && document.format === `tenth-gate-${format.kind}`;
}

function validated<T>(kind: FaultPlace['document'], schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, input }] = result.issues;
  const keys = path?.map(({ key }) => key) ?? [];
  const detail = JSON.stringify(keys.join('.').slice(0, 80) || kind);
  if (keys.at(-1) === 'rules' && typeof input === 'number' && input > RULES_VERSION)
    throw new DataError('newer', `rules ${input}`);
  throw new DataError('invalid', detail, {
    document: kind,
    room: keys[0] === 'rooms' && keys.length > 1 ? Number(keys[1]) + 1 : undefined,
  });
}

/** Checks a document's kind and version, and validates it before and after each migration. Throws `DataError`. */
export function unwrap<T>(format: Format<T>, document: unknown): T {
  const { kind, migrations } = format;
  if (!isOfFormat(format, document)) throw new DataError('foreign');
  if (document.version > migrations.length + 1) throw new DataError('newer', `${kind} version ${document.version}`);
  const current = migrations
    .slice(document.version - 1)
    .reduce<object>((old, { from, upgrade }) => upgrade(validated(kind, from, old) as never), document);
  const value = validated(kind, format.schema, current);
  format.check?.(value);
  return value;
}
