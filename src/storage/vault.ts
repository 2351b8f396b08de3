import type { Backup } from './backup';
import type { Database } from './database';
import { EMPTY_PROFILE, entryOf, mergeProfiles, PROFILE, type Profile } from './profile';
import { RECORDING, type Recording } from './recording/recording';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from './settings';
import { Slot, type Trouble } from './slot';

export type Subject = 'settings' | 'profile' | 'save' | 'recording';

/** All of a player's stored data. Reads come from memory, so play goes on whatever storage does. */
export class Vault {
  onTrouble: (subject: Subject, trouble: Trouble | null) => void = () => {};
  private readonly settingsSlot: Slot<Settings>;
  private readonly profileSlot: Slot<Profile>;
  private readonly runSlot: Slot<Recording>;
  /** Recordings not yet safely stored, by id. */
  private readonly unstored = new Map<string, Recording>();

  constructor(private readonly database: Database) {
    this.settingsSlot = new Slot(database, 'settings', SETTINGS, (trouble) => this.onTrouble('settings', trouble));
    this.profileSlot = new Slot(database, 'profile', PROFILE, (trouble) => this.onTrouble('profile', trouble));
    this.runSlot = new Slot(database, 'run', RECORDING, (trouble) => this.onTrouble('save', trouble));
  }

  get settings(): Settings {
    return this.settingsSlot.value ?? DEFAULT_SETTINGS;
  }

  get profile(): Profile {
    return this.profileSlot.value ?? EMPTY_PROFILE;
  }

  /** The run to continue. A finished run stays in its slot, so that no older copy can take its place. */
  get save(): Recording | null {
    return this.runSlot.value?.outcome === null ? this.runSlot.value : null;
  }

  async load(): Promise<void> {
    await Promise.all([this.settingsSlot.load(), this.profileSlot.load(), this.runSlot.load()]);
    // The page may have closed between a run's end and its entry in the history.
    const last = this.runSlot.value;
    if (last?.outcome && !this.profile.history.some(({ startedAt, imported }) => !imported && startedAt >= last.startedAt))
      await this.archive(last, false);
  }

  changeSettings(patch: Partial<Settings>): Promise<boolean> {
    return this.settingsSlot.change(DEFAULT_SETTINGS, (settings) => ({ ...settings, ...patch }));
  }

  addToProfile(added: Profile): Promise<boolean> {
    return this.profileSlot.change(EMPTY_PROFILE, (profile) => mergeProfiles(profile, added));
  }

  /** Stores the run in play. A different saved run, and this one once it ends, go to the history. */
  async saveRun(recording: Recording): Promise<boolean> {
    const replaced = this.save?.startedAt === recording.startedAt ? null : this.save;
    const [stored] = await Promise.all([
      this.runSlot.replace(recording, recording.outcome === null && !replaced),
      replaced && this.archive(replaced, false),
      recording.outcome && this.archive(recording, false),
    ]);
    return stored;
  }

  async archive(recording: Recording, imported: boolean): Promise<void> {
    const entry = entryOf(recording, imported);
    const before = this.profile.history;
    this.unstored.set(entry.id, recording);
    const [stored, listed] = await Promise.all([
      this.recordingSlot(entry.id).change(recording, () => recording),
      this.addToProfile({ ...EMPTY_PROFILE, history: [entry] }),
    ]);
    if (stored) this.unstored.delete(entry.id);
    if (!listed) return;
    const dropped = before.filter(({ id }) => !this.profile.history.some((kept) => kept.id === id));
    await Promise.allSettled(dropped.map(({ id }) => this.database.delete(`recording/${id}`)));
  }

  async recording(id: string): Promise<Recording | null> {
    return this.unstored.get(id) ?? (await this.loadedRecordingSlot(id)).value;
  }

  async backup(): Promise<Backup> {
    const ids = this.profile.history.map(({ id }) => id);
    const slots = await Promise.all(ids.map((id) => this.loadedRecordingSlot(id)));
    return {
      settings: this.settings,
      profile: this.profile,
      save: this.save,
      recordings: ids.flatMap((id, i) => this.unstored.get(id) ?? slots[i]?.value ?? []),
      damaged: [this.settingsSlot, this.profileSlot, this.runSlot, ...slots].flatMap((slot) => slot.damaged),
    };
  }

  /** Adds a backup's history and unlocks to this player's, and takes its settings and saved run. */
  async restore({ settings, profile, save, recordings }: Backup): Promise<void> {
    for (const recording of recordings.toReversed()) {
      const { id } = entryOf(recording, true);
      await this.archive(recording, profile.history.find((entry) => entry.id === id)?.imported ?? true);
    }
    await this.addToProfile(profile);
    await this.changeSettings(settings);
    if (!save) return;
    const own = this.save;
    if (own?.startedAt === save.startedAt && own.final.tick > save.final.tick) return;
    await this.saveRun(save);
  }

  private recordingSlot(id: string): Slot<Recording> {
    return new Slot(this.database, `recording/${id}`, RECORDING, (trouble) => this.onTrouble('recording', trouble));
  }

  private async loadedRecordingSlot(id: string): Promise<Slot<Recording>> {
    const slot = this.recordingSlot(id);
    await slot.load();
    return slot;
  }
}
