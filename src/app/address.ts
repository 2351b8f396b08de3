import type { RunTerms } from '../sim/catalog';
import { keysOf } from '../sim/core/math/lists';
import { createRun, termsOf } from '../sim/newRun';
import { seedParameter } from '../storage/linkedSeed';
import { queryText } from '../storage/queryText';
import { queryOf, RUN_PARAMETERS } from './boot/query';

function dropFromAddress(names: readonly string[]): void {
  const query = queryOf(location.search);
  if (!names.some((name) => query.has(name))) return;
  for (const name of names) query.delete(name);
  history.replaceState(history.state, '', `${location.pathname}${String(query) && `?${query}`}${location.hash}`);
}

/** Once the player has left a link's run, a reload must not bring it back over what they chose since. */
export function forgetLinkedRun(): void {
  dropFromAddress(RUN_PARAMETERS);
}

export function forgetLinkedLanguage(): void {
  dropFromAddress(['lang']);
}

const USUAL_TERMS = termsOf(createRun({ seed: '' }));

export function linkWith(query: URLSearchParams): string {
  return new URL(`?${queryText(query)}`, location.href).href;
}

/** It names only the terms that are not the usual ones. */
export function linkTo(terms: RunTerms): string {
  const named = keysOf(USUAL_TERMS).filter((key) => terms[key] !== USUAL_TERMS[key]);
  return linkWith(
    new URLSearchParams(named.map((key) => (key === 'seed' ? seedParameter(terms.seed) : [key, String(terms[key])]))),
  );
}
