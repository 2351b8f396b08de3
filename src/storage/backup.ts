import * as v from 'valibot';
import { type Format, unwrap, wrap } from './format';
import { PROFILE, type Profile } from './profile';
import { importRecording, RECORDING, type Recording } from './recording/recording';
import { SETTINGS, type Settings } from './settings';

/** Everything that the game stores. */
export interface Backup {
  settings: Settings;
  profile: Profile;
  save: Recording | null;
  recordings: Recording[];
  /** Copies that could not be read, as they were found. They are exported, never imported. */
  damaged: string[];
}

const ENVELOPE = v.object({
  settings: v.unknown(),
  profile: v.unknown(),
  save: v.unknown(),
  recordings: v.pipe(v.array(v.unknown()), v.maxLength(100)),
  damaged: v.array(v.string()),
});

/** The documents inside carry their own versions. */
export const BACKUP: Format<v.InferOutput<typeof ENVELOPE>> = { name: 'tenth-gate-backup', migrations: [], schema: ENVELOPE };

export function exportBackup({ settings, profile, save, recordings, damaged }: Backup): object {
  return wrap(BACKUP, {
    settings: wrap(SETTINGS, settings),
    profile: wrap(PROFILE, profile),
    save: save && wrap(RECORDING, save),
    recordings: recordings.map((recording) => wrap(RECORDING, recording)),
    damaged,
  });
}

/** Validates all of a backup before any of it is used. Throws `DataError`. */
export function importBackup(document: unknown): Backup {
  const { settings, profile, save, recordings, damaged } = unwrap(BACKUP, document);
  return {
    settings: unwrap(SETTINGS, settings),
    profile: unwrap(PROFILE, profile),
    save: save === null ? null : importRecording(save),
    recordings: recordings.map(importRecording),
    damaged,
  };
}
