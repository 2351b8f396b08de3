import { en, type TextKey } from '../../assets/locales/en';
import { zhTW } from '../../assets/locales/zh-TW';
import type {
  BossId,
  EliteTrait,
  EnemyId,
  FrameId,
  HandicapId,
  PaintId,
  PatchId,
  RivalId,
  SynergyId,
  SystemId,
  UpgradeId,
  WeaponId,
} from '../sim/catalog';

export type { TextKey };

const LOCALES = { en, 'zh-TW': zhTW } as const;
export type Language = keyof typeof LOCALES;

let current: Language = 'en';

/** The language that a tag such as `en-GB` or `zh-Hant-HK` asks for, if the game has it. */
export function languageOfTag(tag: string): Language | null {
  if (/^en([-_]|$)/i.test(tag)) return 'en';
  return /^zh([-_]|$)/i.test(tag) ? 'zh-TW' : null;
}

export function pickLanguage(tags: readonly string[]): Language {
  return tags.map(languageOfTag).find((language) => language !== null) ?? 'en';
}

export function setLanguage(language: Language): void {
  current = language;
}

export function currentLanguage(): Language {
  return current;
}

/**
 * A text with its `{name}` places filled. The values go in as they are and are never read as places themselves.
 * `{n|part|parts}` is the word that agrees with the count `n`.
 */
export function t(key: TextKey, values: Readonly<Record<string, string | number>> = {}): string {
  return LOCALES[current][key].replace(/\{(\w+)(?:\|(\w+)\|(\w+))?\}/g, (place, name: string, one?: string, many?: string) =>
    String((values[name] === 1 ? one : many) ?? values[name] ?? place),
  );
}

/** Chinese puts no space after a sentence. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences.reduce((text, next) => (text === '' || /[。！？]$/.test(text) ? text + next : `${text} ${next}`), '');
}

/** Every id of the catalog has a name, and most a text. A missing one is a compile error here. */
type Described = WeaponId | UpgradeId | EnemyId | EliteTrait | SynergyId | SystemId | FrameId | PatchId | RivalId;
type ContentKey =
  | `${Described}.${'name' | 'text'}`
  | `${UpgradeId}.figure`
  | `${WeaponId}.perk`
  | `${BossId}.${'callsign' | 'text'}`
  | `voice.${BossId | RivalId}`
  | `${PaintId}.name`
  | `handicap.${HandicapId}`;
en satisfies Record<ContentKey, string>;

/** A text whose key is made from an id. One that this version lacks gives `fallback`. */
export function textFor(key: string, fallback: string, values: Parameters<typeof t>[1] = {}): string {
  return Object.hasOwn(en, key) ? t(key as TextKey, values) : fallback;
}

/** The name of a weapon, upgrade, enemy or other source of damage. An unknown id, from a later version, shows as it is. */
export function nameOf(id: string): string {
  return textFor(`${id}.name`, id);
}

export function attackName(attack: string): string {
  return textFor(`attack.${attack}`, attack);
}

export function callsignOf(machine: string): string {
  return textFor(`${machine}.callsign`, machine);
}

/** None if no text has that key. */
export function inEveryLanguage(key: string): string[] {
  return Object.hasOwn(en, key) ? Object.values(LOCALES).map((texts) => texts[key as TextKey]) : [];
}
