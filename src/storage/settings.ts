import * as v from 'valibot';
import { MIN_ASSIST_PERCENT } from '../sim/run/state';
import { type Format, text, whole } from './format';

const percent = whole(0, 100);
const assist = whole(MIN_ASSIST_PERCENT, 100);
/** `auto` follows the system. */
const tristate = v.picklist(['auto', 'on', 'off']);
const key = text(40);

const SCHEMA = v.object({
  language: v.picklist(['auto', 'en', 'zh-TW']),
  textSize: whole(100, 130),
  quality: v.picklist(['auto', 'high', 'medium', 'low']),
  shake: percent,
  reducedMotion: tristate,
  reducedFlashes: tristate,
  effectsVolume: percent,
  musicVolume: percent,
  confirmRoomCards: v.boolean(),
  autoFire: v.boolean(),
  stickSize: whole(50, 200),
  leftHanded: v.boolean(),
  vibration: v.boolean(),
  gameSpeed: assist,
  damageTaken: assist,
  /** `KeyboardEvent.code` values: places on the keyboard, whatever is printed on them. */
  keys: v.object({ up: key, left: key, down: key, right: key, dash: key, previous: key, next: key, pause: key }),
});

export type Settings = v.InferOutput<typeof SCHEMA>;
export type KeyBindings = Settings['keys'];

export const SETTINGS: Format<Settings> = { name: 'tenth-gate-settings', migrations: [], schema: SCHEMA };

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
  keys: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', dash: 'Space', previous: 'KeyQ', next: 'KeyE', pause: 'KeyP' },
};
