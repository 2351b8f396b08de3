import type * as v from 'valibot';
import { fromRelease1 } from '../../sim/releases/release1/state';
import type { PROFILE_1, RECORDING_1, SETTINGS_1 } from './version1';
import type { PROFILE_2, RECORDING_2 } from './version2';

type Old<T extends v.GenericSchema> = v.InferOutput<T>;

const ADDED_KEYS = {
  again: 'KeyR',
  fold: 'KeyF',
  aimUp: 'KeyI',
  aimLeft: 'KeyJ',
  aimDown: 'KeyK',
  aimRight: 'KeyL',
  system: 'KeyC',
};
/** More than the eight keys that version 1 could have taken. */
const SPARE_KEYS = [...'TGUOHNMBVX'].map((letter) => `Key${letter}`);

/** Only release 1 wrote version 1, so every room is under its rules. The checkpoints stay as those rules need them. */
export function upgradeRecording({ final, rooms, ...rest }: Old<typeof RECORDING_1>): Old<typeof RECORDING_2> {
  const upgraded = rooms.map((room) => ({ ...room, rules: 1 as const, commands: [room.commands] }));
  return { ...rest, final: { ...fromRelease1(final), wonRoom: null }, rooms: upgraded };
}

export function upgradeProfile(profile: Old<typeof PROFILE_1>): Old<typeof PROFILE_2> {
  const history = profile.history
    // A player's own run reaches sector 4 only by winning the contract.
    .map((entry) => ({ ...entry, result: null, contractWon: entry.outcome === 'won' || (!entry.imported && entry.sector > 3) }))
    .sort((a, b) => b.startedAt - a.startedAt);
  return { ...profile, history, licences: [], scores: {}, rematches: {} };
}

/** The player's own bindings stay. A new action whose key they took gets a free one. */
export function upgradeSettings(settings: Old<typeof SETTINGS_1>): object {
  const keys: Record<string, string | undefined> = { ...settings.keys };
  for (const [action, usual] of Object.entries(ADDED_KEYS)) {
    keys[action] = [usual, ...SPARE_KEYS].find((code) => !Object.values(keys).includes(code));
  }
  return { ...settings, keys, hangar: { frame: 'standard', weapon: 'autocannon', system: 'pulse', paint: 'factory' } };
}
