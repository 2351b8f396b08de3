import * as v from 'valibot';
import { hashText } from '../sim/math/hash';
import type { Database } from './database';
import { DataError } from './dataError';
import { type Format, parseJson, unwrap, wrap } from './format';

/**
 * - `recovered`: the newest copy is damaged, and the one before it was loaded
 * - `lost`: both copies are damaged
 * - `newer`: a later version of the game wrote it, so it is neither read nor replaced
 * - `unavailable`: storage is blocked or full
 * - `stale`: another tab has written since this one last read
 */
export type Trouble = 'recovered' | 'lost' | 'newer' | 'unavailable' | 'stale';

const COPY = v.object({ json: v.string(), checksum: v.number() });
type Copy = v.InferOutput<typeof COPY>;

/** What lies under a key. Both copies change in one transaction. */
const STORED = v.object({ current: v.unknown(), previous: v.unknown(), damaged: v.fallback(v.array(v.string()), []) });
type Stored = v.InferOutput<typeof STORED>;

interface Reading<T> {
  value: T | null;
  good: Copy | null;
  damaged: string[];
  trouble: Trouble | null;
}

const MAX_DAMAGED_COPIES = 3;

function asStored(raw: unknown): Stored {
  const result = v.safeParse(STORED, raw);
  return result.success ? result.output : { current: raw, previous: null, damaged: [] };
}

/** One versioned document in the database, with its last good copy. No method rejects: trouble is reported instead. */
export class Slot<T extends object> {
  value: T | null = null;
  /** Damaged copies, kept for export. */
  damaged: string[] = [];
  /** The copy that this tab last read or wrote, which needs no second validation. */
  private known: { copy: Copy; value: T } | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly key: string,
    private readonly format: Format<T>,
    /** Gets null after a write that went well. */
    private readonly report: (trouble: Trouble | null) => void,
  ) {}

  load(): Promise<boolean> {
    return this.enqueue(async () => {
      const { value, good, damaged, trouble } = this.read(await this.database.get(this.key));
      this.value = value;
      this.damaged = damaged;
      this.known = good && value && { copy: good, value };
      return trouble;
    });
  }

  /** Applies a change to whatever is stored by then, so that tabs add to each other's changes. */
  change(fallback: T, apply: (value: T) => T): Promise<boolean> {
    this.value = apply(this.value ?? fallback);
    return this.write((stored) => apply(stored.value ?? fallback), true);
  }

  /** Stores a value unless another tab has written since. Without `keepPrevious`, no older copy can come back. */
  replace(value: T, keepPrevious: boolean): Promise<boolean> {
    this.value = value;
    return this.write(
      (stored) => (stored.good?.checksum === this.known?.copy.checksum || !stored.good ? value : null),
      keepPrevious,
    );
  }

  private write(decide: (stored: Reading<T>) => T | null, keepPrevious: boolean): Promise<boolean> {
    return this.enqueue(async () => {
      const result: { trouble: Trouble | null; known: Slot<T>['known'] } = { trouble: null, known: this.known };
      await this.database.update(this.key, (raw) => {
        const stored = this.read(raw);
        const value = stored.trouble === 'newer' ? null : decide(stored);
        if (!value) {
          result.trouble = stored.trouble === 'newer' ? 'newer' : 'stale';
          return raw;
        }
        const json = JSON.stringify(wrap(this.format, value));
        const copy = { json, checksum: hashText(json) };
        result.known = { copy, value };
        this.damaged = stored.damaged;
        return { current: copy, previous: keepPrevious && stored.good ? stored.good : copy, damaged: stored.damaged };
      });
      this.known = result.known;
      return result.trouble;
    });
  }

  /** Runs tasks in order, and resolves to whether this one met no trouble. */
  private enqueue(task: () => Promise<Trouble | null>): Promise<boolean> {
    const done = this.queue
      .then(task)
      .catch((): Trouble => 'unavailable')
      .then((trouble) => {
        this.report(trouble);
        return trouble === null;
      });
    this.queue = done;
    return done;
  }

  private read(raw: unknown): Reading<T> {
    const { current, previous, damaged } = asStored(raw);
    const reading: Reading<T> = { value: null, good: null, damaged, trouble: null };
    if (raw === undefined) return reading;
    for (const copy of [current, previous]) {
      try {
        if (!v.is(COPY, copy)) throw new DataError('invalid');
        return { ...reading, value: this.parse(copy), good: copy, trouble: reading.trouble && 'recovered' };
      } catch (error) {
        if (error instanceof DataError && error.fault === 'newer') return { ...reading, trouble: 'newer' };
        const remains = v.is(COPY, copy) ? copy.json : JSON.stringify(copy ?? null);
        if (remains !== 'null') reading.damaged = [...new Set([...reading.damaged, remains])].slice(-MAX_DAMAGED_COPIES);
        reading.trouble = 'lost';
      }
    }
    return reading;
  }

  private parse(copy: Copy): T {
    if (copy.json === this.known?.copy.json) return this.known.value;
    // The version is read before the checksum, since a later version may compute that differently.
    const value = unwrap(this.format, parseJson(copy.json));
    if (hashText(copy.json) !== copy.checksum) throw new DataError('invalid', 'checksum');
    return value;
  }
}
