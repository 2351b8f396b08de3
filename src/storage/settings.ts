import type * as v from 'valibot';
import { type Format, migration } from './format';
import { upgradeSettings } from './versions/upgrade1To2';
import { SETTINGS_1 } from './versions/version1';
import { SETTINGS_2 } from './versions/version2';

export type Settings = v.InferOutput<typeof SETTINGS_2>;
export type KeyBindings = Settings['keys'];

export const SETTINGS: Format<Settings> = {
  kind: 'settings',
  migrations: [migration(SETTINGS_1, upgradeSettings)],
  schema: SETTINGS_2,
};

export const DEFAULT_SETTINGS: Settings = {
  language: 'auto',
  textSize: 100,
  quality: 'auto',
  shake: 100,
  reducedMotion: 'auto',
  reducedFlashes: 'auto',
  effectsVolume: 80,
  musicVolume: 60,
  confirmRoomCards: true,
  autoFire: false,
  stickSize: 100,
  leftHanded: false,
  vibration: true,
  gameSpeed: 100,
  damageTaken: 100,
  hangar: { frame: 'standard', weapon: 'autocannon', system: 'pulse', paint: 'factory' },
  keys: {
    up: 'KeyW',
    left: 'KeyA',
    down: 'KeyS',
    right: 'KeyD',
    dash: 'Space',
    previous: 'KeyQ',
    next: 'KeyE',
    pause: 'KeyP',
    aimUp: 'KeyI',
    aimLeft: 'KeyJ',
    aimDown: 'KeyK',
    aimRight: 'KeyL',
    again: 'KeyR',
    fold: 'KeyF',
    system: 'KeyC',
  },
};
