import * as v from 'valibot';
import { at } from '../sim/core/math/lists';
import type { Database } from './database';
import type { Format } from './format';
import { joinStretches, type Progress, progressOf, recordingOf } from './recording/progress';
import { RECORDING, type Recording } from './recording/recording';
import { type Contents, checked, Slot, type StorageFault, withChecksum } from './slot';
import { COUNT } from './versions/version1';
import { RECORDING_2, ROOM_2 } from './versions/version2';

/** A recording of the newest stretch of play alone, and the number of sealed ones that lie attached to it. */
type Head = Recording & Pick<Progress, 'sealed' | 'unlocked'>;

const HEAD: Format<Head> = {
  ...RECORDING,
  schema: v.object({
    ...RECORDING_2.entries,
    sealed: v.optional(COUNT, 0),
    unlocked: v.optional(v.array(v.union([v.string(), COUNT]))),
  }),
};

/** Damage to one stretch costs the recording of the rooms up to it. The run itself goes on from its last checkpoint. */
function assemble({ value, attached }: Contents<Head>): { run: Progress | null; whole: boolean } {
  if (!value) return { run: null, whole: true };
  const { sealed: count, unlocked, ...recording } = value;
  const stored = Array.from({ length: count }, (_, i) => v.safeParse(ROOM_2, checked(attached.get(String(i)))));
  const damaged = stored.findLastIndex(({ success }) => !success);
  const rooms = joinStretches([
    ...stored.slice(damaged + 1).flatMap((result) => (result.success ? [result.output] : [])),
    ...recording.rooms,
  ]);
  // The room after a gap may lack its beginning.
  if (damaged >= 0 && rooms.length > 1) rooms.shift();
  return { run: { ...progressOf({ ...recording, rooms }), unlocked }, whole: damaged < 0 };
}

/** The run in play. A save writes its newest stretch and those just sealed, so it costs the same however long the run is. */
export class RunSlot {
  private run: Progress | null = null;
  private readonly slot: Slot<Head>;
  /** The list whose stretches are the ones in storage. */
  private storedStretches: Progress['stretches'] | null = null;

  constructor(
    database: Database,
    private readonly report: (fault: StorageFault | null) => void,
  ) {
    this.slot = new Slot(database, 'run', HEAD, report);
  }

  /** The newest run, finished or not. */
  get progress(): Progress | null {
    return this.run;
  }

  async load(): Promise<void> {
    const contents = await this.slot.load();
    if (!contents) return;
    const { run, whole } = assemble(contents);
    this.run = run;
    this.storedStretches = null;
    if (!whole) this.report('recovered');
  }

  /** The newest run of any tab, and the damaged copies. */
  async peek(): Promise<Pick<Contents<Recording>, 'value' | 'damaged'>> {
    const contents = await this.slot.peek();
    const run = contents && !this.slot.unsaved ? assemble(contents).run : this.run;
    return { value: run && recordingOf(run), damaged: contents?.damaged ?? [] };
  }

  async save(run: Progress): Promise<StorageFault | null> {
    const { stretches, sealed, newest, ...rest } = run;
    // The copy before must find its own stretches, and must not bring back a run that has ended.
    const keepPrevious = stretches === this.storedStretches && run.outcome === null;
    this.run = run;
    const fault = await this.slot.replace({ ...rest, rooms: [newest], sealed }, keepPrevious, (attachments, replaced) => {
      const first = stretches === this.storedStretches ? (replaced?.sealed ?? 0) : 0;
      if (first === 0) attachments.clear();
      for (let i = first; i < sealed; i++) attachments.put(String(i), withChecksum(at(stretches, i)));
    });
    if (!fault) this.storedStretches = stretches;
    return fault;
  }
}
