import { CATALOG } from '../sim/catalog';
import { MAX_THREAT } from '../sim/content/threats';
import { hashData } from '../sim/core/math/hash';
import { at, keysOf } from '../sim/core/math/lists';
import { TICK_SECONDS } from '../sim/core/math/scalar';
import { RULES_VERSION } from '../sim/core/run';
import { isAssisted } from '../sim/core/score';
import { type RunTerms, termsOf } from '../sim/newRun';
import type { RunView } from '../sim/view';
import { seedParameter } from './linkedSeed';

/** A run to beat. */
export interface Challenge {
  readonly score: number;
  readonly assisted: boolean;
  /** Each cleared room's fight, in whole seconds. */
  readonly seconds: readonly number[];
  /** The id in the history of the recording that proved it, and that runs as its ghost. Null for a score that a link claims. */
  readonly recording: string | null;
}

export type ChallengeFault = 'cut' | 'otherRules';

const RADIX = 36;
const TIME_DIGITS = 2;
/** Their order is part of the rules, so a place in one is as good as an id. */
const TABLES = { frame: keysOf(CATALOG.frames), weapon: keysOf(CATALOG.weapons), system: keysOf(CATALOG.systems) } as const;
const FORM = /^\d+-([\da-z]{5})-([\da-z]{1,8})-((?:[\da-z]{2}){0,33})-([\da-f]{4})$/;

const checkOf = (seed: string, body: string): string => hashData([seed, body]).slice(0, 4);

export function challengeOf(run: RunView, recording: string | null): Challenge {
  const seconds = run.scored.rooms.map(([, ticks]) => Math.min(RADIX ** TIME_DIGITS - 1, Math.round(ticks * TICK_SECONDS)));
  return { score: run.scored.score, assisted: isAssisted(run), seconds, recording };
}

/** The seed stands first and by itself, so that it outlives a cut. Letter case carries nothing in the rest. */
export function challengeQuery(run: RunView): URLSearchParams {
  const terms = termsOf(run);
  const { score, assisted, seconds } = challengeOf(run, null);
  const digits = [...keysOf(TABLES).map((key) => (TABLES[key] as string[]).indexOf(terms[key])), terms.threat, Number(assisted)];
  const times = seconds.map((time) => time.toString(RADIX).padStart(TIME_DIGITS, '0'));
  const body = [RULES_VERSION, digits.map((digit) => digit.toString(RADIX)).join(''), score.toString(RADIX), times.join('')].join(
    '-',
  );
  const { seed } = terms;
  return new URLSearchParams([seedParameter(seed), ['challenge', `${body}-${checkOf(seed, body)}`]]);
}

/** Reads a `challenge` parameter in lower case. Spaces from a wrapped line are dropped. */
export function readChallenge(seed: string, parameter: string): { terms: RunTerms; challenge: Challenge } | ChallengeFault {
  const text = parameter.replace(/\s/g, '');
  const rules = /^(\d+)-/.exec(text)?.[1];
  if (rules !== undefined && Number(rules) !== RULES_VERSION) return 'otherRules';
  const [, digits = '', score = '', times = '', check] = FORM.exec(text) ?? [];
  const values = Array.from(digits, (digit) => Number.parseInt(digit, RADIX));
  const [frame, weapon, system] = keysOf(TABLES).map((key, i) => TABLES[key][values[i] ?? -1]);
  const [threat = Infinity, assisted] = values.slice(3);
  if (check !== checkOf(seed, text.slice(0, -5)) || !frame || !weapon || !system || threat > MAX_THREAT) return 'cut';
  const seconds = (times.match(/../g) ?? []).map((time) => Number.parseInt(time, RADIX));
  return {
    terms: { seed, frame, weapon, system, threat },
    challenge: { score: Number.parseInt(score, RADIX), assisted: assisted === 1, seconds, recording: null },
  };
}

/** The seconds by which a run is ahead over the rooms that it has cleared. Null once it has gone further than the challenge did. */
export function leadOver({ seconds }: Challenge, run: RunView): number | null {
  const own = challengeOf(run, null).seconds;
  return own.length > seconds.length ? null : own.reduce((lead, time, i) => lead + at(seconds, i) - time, 0);
}
