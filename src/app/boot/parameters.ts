import { BOT_NAMES, type BotName } from '../../bots/bot';
import { BOSSES } from '../../sim/bosses/catalog';
import { keysOf } from '../../sim/math/lists';
import { MAX_SEED_CHARACTERS, normalizeSeed } from '../../sim/run/seed';
import { BOSS_ROOM, MAX_START_SECTOR, type RunOptions } from '../../sim/run/state';
import { type Language, languageOfTag, t } from '../../ui/i18n';

/** What the page's URL asks for. */
export interface Parameters {
  /** Null unless it asks for a run, and nothing in it is wrong. */
  readonly run: Partial<RunOptions> | null;
  readonly practice: boolean;
  readonly bot: BotName | undefined;
  readonly language: Language | undefined;
  readonly debug: 'live' | 'manual' | undefined;
  readonly inspect: boolean;
  readonly swarm: boolean;
  readonly bench: boolean;
  /** Each names a wrong parameter, in whatever language is current when it is called. */
  readonly problems: readonly (() => string)[];
}

/** Sites add these to shared links; they are nobody's mistake. */
const TRACKING = /^(utm_.*|.*clid|igsh(id)?|ref|si|v)$/;
const MAX_QUOTED_CHARACTERS = 24;
const SWITCH_VALUES = new Map(Object.entries({ '': true, 1: true, true: true, 0: false, false: false }));

function shorten(text: string): string {
  return [...text].length > MAX_QUOTED_CHARACTERS ? `${[...text].slice(0, MAX_QUOTED_CHARACTERS).join('')}…` : text;
}

export function readParameters(search: string): Parameters {
  const query = new URLSearchParams(search);
  const unread = new Set(query.keys());
  const problems: (() => string)[] = [];
  function read<T>(name: string, expected: () => string, convert: (text: string) => T | null | undefined): T | undefined {
    const text = query.get(name);
    unread.delete(name);
    if (text === null) return undefined;
    const value = convert(text) ?? undefined;
    if (value === undefined) problems.push(() => t('notice.badParameter', { name, value: shorten(text), expected: expected() }));
    return value;
  }
  const anyOf = (choices: readonly string[]) => (): string => t('expected.oneOf', { choices: choices.join(', ') });
  const oneOf = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
    read(name, anyOf(choices), (text) => choices.find((known) => known.toLowerCase() === text.toLowerCase()));
  const whole = (name: string, max: number): number | undefined =>
    read(
      name,
      () => t('expected.whole', { min: 1, max }),
      (text) => (/^\d+$/.test(text) && +text >= 1 && +text <= max ? +text : null),
    );
  const isOn = (name: string): boolean => read(name, anyOf(['1', '0']), (text) => SWITCH_VALUES.get(text.toLowerCase())) ?? false;

  const seed = read('seed', () => t('expected.seed', { max: MAX_SEED_CHARACTERS }), normalizeSeed);
  const place = {
    sector: whole('sector', MAX_START_SECTOR),
    room: whole('room', BOSS_ROOM),
    boss: oneOf('boss', keysOf(BOSSES)),
  };
  const bot = oneOf('bot', BOT_NAMES);
  const invulnerable = isOn('invulnerable');
  const language = read('lang', anyOf(['en', 'zh-TW']), languageOfTag);
  const debug =
    read('debug', anyOf(['1', 'manual']), (text) => (text === 'manual' ? 'manual' : SWITCH_VALUES.get(text) && 'live')) ||
    undefined;
  const inspect = isOn('inspect');
  const bench = isOn('bench');
  const swarm = oneOf('scene', ['swarm']) !== undefined || bench;
  for (const name of unread) if (!TRACKING.test(name)) problems.push(() => t('notice.unknownParameter', { name: shorten(name) }));

  const sound = problems.length === 0;
  const practice = invulnerable || [bot, ...Object.values(place)].some((value) => value !== undefined);
  const run = sound && (practice || seed !== undefined) ? { seed, ...place, invulnerable } : null;
  return { run, practice, bot, language, debug, inspect, swarm: sound && swarm, bench: sound && bench, problems };
}
