import type { RunView } from '../sim/view';
import { queryOf } from './boot/parameters';

const RUN_PARAMETERS = ['seed', 'frame', 'threat', 'sector', 'room', 'boss', 'give', 'bot', 'invulnerable', 'scene', 'bench'];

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

/** What decides how a seed plays. */
export interface RunTerms {
  readonly seed: string;
  readonly frame: string;
  readonly threat: number;
}

export function termsOf({ seed, mech, threat }: RunView): RunTerms {
  return { seed, frame: mech.frame, threat };
}

export function linkTo({ seed, frame, threat }: RunTerms): string {
  const query = new URLSearchParams({
    seed,
    ...(frame !== 'standard' && { frame }),
    ...(threat > 0 && { threat: String(threat) }),
  });
  return new URL(`?${query}`, location.href).href;
}
