import type * as v from 'valibot';
import { type Format, migration, unwrap, wrap } from './format';
import { MAX_FILE_BYTES } from './limits';
import { PROFILE, type Profile } from './profile';
import { importRecording, RECORDING, type Recording } from './recording/recording';
import { SETTINGS, type Settings } from './settings';
import { BACKUP_1 } from './versions/version1';

/** Everything that the game stores. */
export interface Backup {
  settings: Settings;
  profile: Profile;
  save: Recording | null;
  recordings: Recording[];
  /** Copies that could not be read, as they were found. They are exported, never imported. */
  damaged: string[];
}

/** Version 2 has the shape of version 1. The number tells release 1 at once that the file is newer. */
export const BACKUP: Format<v.InferOutput<typeof BACKUP_1>> = {
  kind: 'backup',
  migrations: [migration(BACKUP_1, (backup) => backup)],
  schema: BACKUP_1,
};

/** Leaves room for text that takes several bytes a character, and for an editor's indentation. */
const FILE_FILL = 0.5;

/** One document, or as many as it takes for each to stay under `maxBytes`. Each imports by itself, in any order. */
export function exportBackup({ settings, profile, save, recordings, damaged }: Backup, maxBytes = MAX_FILE_BYTES): object[] {
  const shared = { settings: wrap(SETTINGS, settings), profile: wrap(PROFILE, profile) };
  const first = { ...shared, save: save && wrap(RECORDING, save), recordings: [] as object[], damaged };
  const files = [first];
  let bytes = JSON.stringify(first).length;
  for (const recording of recordings.map((each) => wrap(RECORDING, each))) {
    const size = JSON.stringify(recording).length;
    if (bytes + size > maxBytes * FILE_FILL) {
      files.push({ ...shared, save: null, recordings: [], damaged: [] });
      bytes = JSON.stringify(shared).length;
    }
    files.at(-1)?.recordings.push(recording);
    bytes += size;
  }
  return files.map((file) => wrap(BACKUP, file));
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
