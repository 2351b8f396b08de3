import type { Backup } from './backup';
import type { Database } from './database';
import { bestRunOf, EMPTY_PROFILE, entryOf, HISTORY_LIMIT, mergeProfiles, PROFILE, type Profile } from './profile';
import { type Progress, progressOf, recordingOf } from './recording/progress';
import { RECORDING, type Recording } from './recording/recording';
import { RunSlot } from './runSlot';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from './settings';
import { Slot, type StorageFault } from './slot';

export type Subject = 'settings' | 'profile' | 'save' | 'recording';

/** All of a player's stored data. Reads come from memory, so play goes on whatever storage does. */
export class Vault {
  onFault: (subject: Subject, fault: StorageFault | null) => void = () => {};
  private readonly settingsSlot: Slot<Settings>;
  private readonly profileSlot: Slot<Profile>;
  private readonly runSlot: RunSlot;
  /** Recordings not yet safely stored, by id. */
  private readonly unstored = new Map<string, Recording>();

  constructor(private readonly database: Database) {
    this.settingsSlot = new Slot(database, 'settings', SETTINGS, (fault) => this.onFault('settings', fault));
    this.profileSlot = new Slot(database, 'profile', PROFILE, (fault) => this.onFault('profile', fault));
    this.runSlot = new RunSlot(database, (fault) => this.onFault('save', fault));
  }

  get settings(): Settings {
    return this.settingsSlot.value ?? DEFAULT_SETTINGS;
  }

  get profile(): Profile {
    return this.profileSlot.value ?? EMPTY_PROFILE;
  }

  /** The run to continue. A finished run stays in its slot, so that no older copy can take its place. */
  get save(): Progress | null {
    return this.runSlot.progress?.outcome === null ? this.runSlot.progress : null;
  }

  /** Takes over what is stored. Not while this tab has a run in play: it could then save over another tab's. */
  async load(): Promise<void> {
    await Promise.all([this.settingsSlot.load(), this.profileSlot.load(), this.runSlot.load()]);
    // The page may have closed between a run's end and its entry in the history.
    const last = this.runSlot.progress;
    if (last?.outcome && !this.profile.history.some(({ startedAt, imported }) => !imported && startedAt >= last.startedAt))
      await this.archive(recordingOf(last), 'played');
  }

  async changeSettings(patch: Partial<Settings>): Promise<boolean> {
    return !(await this.settingsSlot.change(DEFAULT_SETTINGS, (settings) => ({ ...settings, ...patch })));
  }

  async addToProfile(added: Profile): Promise<boolean> {
    return !(await this.profileSlot.change(EMPTY_PROFILE, (profile) => mergeProfiles(profile, added)));
  }

  /** Stores the run in play. A different saved run, and this one once it ends, go to the history. */
  async saveRun(run: Progress, displacedAs: 'played' | 'restored' = 'played'): Promise<boolean> {
    const displaced = this.save?.startedAt === run.startedAt ? null : this.save;
    const fault = await this.runSlot.save(run);
    // Another tab is playing on, so nothing that this one knows of has ended.
    if (fault === 'stale') return false;
    if (displaced) await this.archive(recordingOf(displaced), displacedAs);
    if (run.outcome) await this.archive(recordingOf(run), 'played');
    return !fault;
  }

  /** Adds a run to the history, and returns whether it was stored. Only one that was just `played` makes an old one go. */
  async archive(recording: Recording, origin: 'played' | 'restored' | 'imported'): Promise<boolean> {
    const entry = entryOf(recording, origin === 'imported');
    const dropped: { id?: string } = {};
    const list = (profile: Profile): Profile => {
      const merged = mergeProfiles(profile, { ...EMPTY_PROFILE, history: [entry] });
      const overflows = origin === 'played' && merged.history.length > Math.max(HISTORY_LIMIT, profile.history.length);
      const kept = [entry.id, bestRunOf(merged)?.id];
      dropped.id = overflows ? merged.history.findLast(({ id }) => !kept.includes(id))?.id : undefined;
      return { ...merged, history: merged.history.filter(({ id }) => id !== dropped.id) };
    };
    this.unstored.set(entry.id, recording);
    const [storing, listing] = await Promise.all([
      this.recordingSlot(entry.id).change(recording, () => recording),
      this.profileSlot.change(EMPTY_PROFILE, list),
    ]);
    if (!storing) this.unstored.delete(entry.id);
    if (!listing && dropped.id) await this.database.delete(`recording/${dropped.id}`).catch(() => {});
    return !storing && !listing;
  }

  async recording(id: string): Promise<Recording | null> {
    return this.unstored.get(id) ?? (await this.recordingSlot(id).load())?.value ?? null;
  }

  /** What is stored now, by any tab, with whatever this one could not store. */
  async backup(): Promise<Backup> {
    const [settings, stored, run] = await Promise.all([this.settingsSlot.peek(), this.profileSlot.peek(), this.runSlot.peek()]);
    const own = this.profileSlot.unsaved || !stored?.value ? this.profile : EMPTY_PROFILE;
    const profile = mergeProfiles(stored?.value ?? EMPTY_PROFILE, own);
    const past = await Promise.all(profile.history.map(({ id }) => this.recordingSlot(id).peek()));
    return {
      settings: (this.settingsSlot.unsaved ? null : settings?.value) ?? this.settings,
      profile,
      save: run.value?.outcome === null ? run.value : null,
      recordings: profile.history.flatMap(({ id }, i) => this.unstored.get(id) ?? past[i]?.value ?? []),
      damaged: [settings, stored, run, ...past].flatMap((contents) => contents?.damaged ?? []),
    };
  }

  /** Adds a backup's history and unlocks to this player's, and takes its settings and saved run. Returns whether all was stored. */
  async restore({ settings, profile, save, recordings }: Backup): Promise<boolean> {
    await this.load();
    const results: boolean[] = [];
    for (const recording of recordings) {
      const { id } = entryOf(recording, true);
      const isOwn = profile.history.some((entry) => entry.id === id && !entry.imported);
      results.push(await this.archive(recording, isOwn ? 'restored' : 'imported'));
    }
    results.push(await this.addToProfile(profile), await this.changeSettings(settings));
    // Read again, since a tab in play will have saved meanwhile.
    await this.runSlot.load();
    const own = this.save;
    if (save && !(own?.startedAt === save.startedAt && own.final.tick > save.final.tick)) {
      results.push(await this.saveRun(progressOf(save), 'restored'));
    }
    return results.every(Boolean);
  }

  private recordingSlot(id: string): Slot<Recording> {
    return new Slot(this.database, `recording/${id}`, RECORDING, (fault) => this.onFault('recording', fault));
  }
}
