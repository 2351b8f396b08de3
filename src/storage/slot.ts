import * as v from 'valibot';
import { hashText } from '../sim/core/math/hash';
import type { Attachments, Database } from './database';
import { DataError } from './dataError';
import { type Format, isOfFormat, unwrap, wrap } from './format';
import { parseJson } from './jsonFile';

/**
 * - `recovered`: the newest copy is damaged, and the one before it was loaded
 * - `lost`: both copies are damaged
 * - `newer`: a later version of the game wrote it, so it is neither read nor replaced
 * - `unavailable`: storage is blocked or full
 * - `stale`: another tab has written since this one last read
 */
export type StorageFault = 'recovered' | 'lost' | 'newer' | 'unavailable' | 'stale';

const COPY = v.object({ json: v.string(), checksum: v.number() });
type Copy = v.InferOutput<typeof COPY>;

/** What lies under a key. Both copies change in one transaction. */
const STORED = v.object({ current: v.unknown(), previous: v.unknown(), damaged: v.fallback(v.array(v.string()), []) });

interface Reading<T> {
  value: T | null;
  good: Copy | null;
  damaged: string[];
  fault: StorageFault | null;
}

export interface Contents<T> {
  readonly value: T | null;
  readonly attached: ReadonlyMap<string, unknown>;
  /** Copies that could not be read, kept for export. */
  readonly damaged: readonly string[];
}

const MAX_DAMAGED_COPIES = 3;

export function withChecksum(document: object): Copy {
  const json = JSON.stringify(document);
  return { json, checksum: hashText(json) };
}

/** The document in a copy, if the copy is whole. */
export function checked(copy: unknown): unknown {
  return v.is(COPY, copy) && hashText(copy.json) === copy.checksum ? parseJson(copy.json) : null;
}

/** One versioned document in the database, with its last good copy. No method rejects: a fault is reported instead. */
export class Slot<T extends object> {
  value: T | null = null;
  /** Whether `value` holds something that storage would not take. */
  unsaved = false;
  /** The copy that this tab last read or wrote, which needs no second validation. */
  private known: { copy: Copy; value: T } | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private writes = 0;

  constructor(
    private readonly database: Database,
    private readonly key: string,
    private readonly format: Format<T>,
    /** Gets null after a read or write that went well. */
    private readonly report: (fault: StorageFault | null) => void,
  ) {}

  /** Takes what is stored as this tab's own. Null if it could not be read, or if memory holds something newer. */
  async load(): Promise<Contents<T> | null> {
    let contents: Contents<T> | null = null;
    const writes = this.writes;
    await this.enqueue(async () => {
      const { value: raw, attached } = await this.database.read(this.key);
      const { value, good, damaged, fault } = this.read(raw);
      if (this.unsaved) return fault ?? 'unavailable';
      if (writes !== this.writes) return null;
      this.value = value;
      this.known = good && value && { copy: good, value };
      contents = { value, attached, damaged };
      return fault;
    });
    return contents;
  }

  /** What is stored now, perhaps by another tab. This tab does not take it over, and so still cannot write over it. */
  async peek(): Promise<Contents<T> | null> {
    await this.queue;
    const stored = await this.database.read(this.key).catch(() => null);
    return stored && { ...this.read(stored.value), attached: stored.attached };
  }

  /** Applies a change to whatever is stored by then, so that tabs add to each other's changes. */
  change(fallback: T, apply: (value: T) => T): Promise<StorageFault | null> {
    const wanted = apply(this.value ?? fallback);
    const carriesUnsaved = this.unsaved;
    this.value = wanted;
    return this.write((stored) => (carriesUnsaved ? wanted : apply(stored.value ?? fallback)), true);
  }

  /**
   * Stores a value unless another tab has written since. Without `keepPrevious`, no older copy can come back.
   * `attach` writes in the same transaction, and is given the value that is being replaced.
   */
  replace(value: T, keepPrevious: boolean, attach: (to: Attachments, replaced: T | null) => void): Promise<StorageFault | null> {
    this.value = value;
    return this.write((stored, attachments) => {
      if (stored.good && stored.good.checksum !== this.known?.copy.checksum) return null;
      attach(attachments, stored.value);
      return value;
    }, keepPrevious);
  }

  private write(
    decide: (stored: Reading<T>, attachments: Attachments) => T | null,
    keepPrevious: boolean,
  ): Promise<StorageFault | null> {
    const turn = ++this.writes;
    return this.enqueue(async () => {
      const result: { fault: StorageFault | null; known: Slot<T>['known'] } = { fault: null, known: this.known };
      try {
        await this.database.update(this.key, (raw, attachments) => {
          const stored = this.read(raw);
          const value = stored.fault === 'newer' ? null : decide(stored, attachments);
          if (!value) {
            result.fault = stored.fault === 'newer' ? 'newer' : 'stale';
            return raw;
          }
          const copy = withChecksum(wrap(this.format, value));
          result.known = { copy, value };
          return { current: copy, previous: keepPrevious && stored.good ? stored.good : copy, damaged: stored.damaged };
        });
        this.known = result.known;
        if (!result.fault && turn === this.writes) this.value = result.known?.value ?? null;
      } catch {
        result.fault = 'unavailable';
      }
      this.unsaved = result.fault === 'unavailable' || result.fault === 'newer';
      return result.fault;
    });
  }

  /** Runs tasks in order. */
  private enqueue(task: () => Promise<StorageFault | null>): Promise<StorageFault | null> {
    const done = this.queue
      .then(task)
      .catch((): StorageFault => 'unavailable')
      .then((fault) => {
        this.report(fault);
        return fault;
      });
    this.queue = done;
    return done;
  }

  private read(raw: unknown): Reading<T> {
    const parsed = v.safeParse(STORED, raw);
    const { current, previous, damaged } = parsed.success ? parsed.output : { current: raw, previous: null, damaged: [] };
    const reading: Reading<T> = { value: null, good: null, damaged, fault: null };
    if (raw === undefined) return reading;
    for (const copy of [current, previous]) {
      try {
        if (!v.is(COPY, copy)) throw new DataError('invalid');
        return { ...reading, value: this.parse(copy), good: copy, fault: reading.fault && 'recovered' };
      } catch (error) {
        if (error instanceof DataError && error.fault === 'newer') return { ...reading, fault: 'newer' };
        const remains = v.is(COPY, copy) ? copy.json : JSON.stringify(copy ?? null);
        if (remains !== 'null') reading.damaged = [...new Set([...reading.damaged, remains])].slice(-MAX_DAMAGED_COPIES);
        reading.fault = 'lost';
      }
    }
    return reading;
  }

  private parse(copy: Copy): T {
    if (copy.json === this.known?.copy.json) return this.known.value;
    const document = parseJson(copy.json);
    // A later version may compute its checksum differently, but an id that a flipped bit has changed is only damage.
    const isNewer = isOfFormat(this.format, document) && document.version > this.format.migrations.length + 1;
    if (!isNewer && hashText(copy.json) !== copy.checksum) throw new DataError('invalid', 'checksum');
    return unwrap(this.format, document);
  }
}
