import { BOT_NAMES, type BotName } from '../../bots/bot';
import { CATALOG, CONTRACT_OBJECTIVES, MAX_THREAT } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { MAX_START_SECTOR, ROOMS_PER_SECTOR } from '../../sim/core/sector';
import { MAX_SEED_CHARACTERS, normalizeSeed } from '../../sim/core/seed';
import type { RunOptions } from '../../sim/newRun';
import { type Challenge, type ChallengeFault, readChallenge } from '../../storage/challenge';
import { unpackSeed } from '../../storage/linkedSeed';
import { type Language, languageOfTag, t } from '../../ui/i18n';
import { choiceNamed, giftsNamed } from '../../ui/typedNames';
import { isTooLong, MAX_QUERY_LENGTH, queryOf, TRACKING, tidy } from './query';

/** What the page's URL asks for. */
export interface Parameters {
  /** Null unless it asks for a run, and no parameter that the game knows is wrong. */
  readonly run: Partial<RunOptions> | null;
  readonly practice: boolean;
  /** The run to beat, or why the link's cannot be. */
  readonly challenge: Challenge | ChallengeFault | undefined;
  readonly bot: BotName | undefined;
  readonly language: Language | undefined;
  readonly debug: 'live' | 'manual' | undefined;
  readonly inspect: boolean;
  readonly swarm: boolean;
  readonly bench: boolean;
  /** Each names a wrong or unknown parameter, in whatever language is current when it is called. */
  readonly problems: readonly (() => string)[];
}

const MAX_QUOTED_CHARACTERS = 24;
const SWITCH_VALUES = new Map(Object.entries({ '': true, 1: true, true: true, 0: false, false: false }));

function shorten(text: string): string {
  return [...text].length > MAX_QUOTED_CHARACTERS ? `${[...text].slice(0, MAX_QUOTED_CHARACTERS).join('')}…` : text;
}

export function readParameters(search: string): Parameters {
  const query = queryOf(search);
  const unread = new Set(query.keys());
  const problems: (() => string)[] = [];
  if (isTooLong(search)) problems.push(() => t('notice.longLink', { max: MAX_QUERY_LENGTH.toLocaleString('en') }));
  function read<T>(name: string, expected: () => string, convert: (text: string) => T | null | undefined): T | undefined {
    const text = query.get(name);
    unread.delete(name);
    if (text === null) return undefined;
    // A seed may end in any character.
    const value = convert(name.startsWith('seed') ? text : tidy(text)) ?? undefined;
    if (value === undefined) problems.push(() => t('notice.badParameter', { name, value: shorten(text), expected: expected() }));
    return value;
  }
  const anyOf = (choices: readonly string[]) => (): string => t('expected.oneOf', { choices: choices.join(', ') });
  const oneOf = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
    read(name, anyOf(choices), (text) => choiceNamed(choices, text));
  const whole = (name: string, min: number, max: number): number | undefined =>
    read(
      name,
      () => t('expected.whole', { min, max }),
      (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : null),
    );
  const isOn = (name: string): boolean => read(name, anyOf(['1', '0']), (text) => SWITCH_VALUES.get(text)) ?? false;

  const gifts = (): string[] | undefined => {
    const list = giftsNamed(query.getAll('give').map(tidy).join(','));
    if (Array.isArray(list)) return read('give', anyOf([]), () => list);
    const { fault, id, limit = 0 } = list;
    return read(
      'give',
      () => t(`expected.${fault === 'unknown' ? 'gear' : fault}`, { id: shorten(id), limit }),
      () => undefined,
    );
  };

  const seed =
    read('seed', () => t('expected.seed', { max: MAX_SEED_CHARACTERS }), normalizeSeed) ??
    read('seed64', () => t('expected.seed', { max: MAX_SEED_CHARACTERS }), unpackSeed);
  const dare = read('challenge', anyOf([]), (text) => readChallenge(seed ?? '', text));
  const place = {
    sector: whole('sector', 1, MAX_START_SECTOR),
    room: whole('room', 1, ROOMS_PER_SECTOR),
    boss: oneOf('boss', keysOf(CATALOG.bosses)),
    objective: oneOf('objective', CONTRACT_OBJECTIVES),
    give: gifts(),
  };
  const terms = {
    frame: oneOf('frame', keysOf(CATALOG.frames)),
    weapon: oneOf('weapon', keysOf(CATALOG.weapons)),
    system: oneOf('system', keysOf(CATALOG.systems)),
    threat: whole('threat', 0, MAX_THREAT),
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
  const sound = problems.length === 0;
  // A link may be cut inside the parameter's very name.
  const last = [...query].at(-1);
  const isCut = seed !== undefined && last?.[1] === '' && 'challenge'.startsWith(last[0]) && unread.delete(last[0]);
  for (const name of unread) if (!TRACKING.test(name)) problems.push(() => t('notice.unknownParameter', { name: shorten(name) }));
  for (const name of new Set(query.keys()))
    if (name !== 'give' && !unread.has(name) && new Set(query.getAll(name)).size > 1)
      problems.push(() => t('notice.repeatedParameter', { name, value: shorten(query.get(name) ?? '') }));

  const practice = invulnerable || [bot, ...Object.values(place)].some((value) => value !== undefined);
  const asksForRun = practice || [seed, ...Object.values(terms)].some((value) => value !== undefined);
  const run =
    sound && asksForRun ? { seed, ...place, ...terms, ...(typeof dare === 'object' && dare.terms), invulnerable } : null;
  const challenge = typeof dare === 'object' ? dare.challenge : (dare ?? (isCut ? 'cut' : undefined));
  return { run, practice, challenge, bot, language, debug, inspect, swarm: sound && swarm, bench: sound && bench, problems };
}
