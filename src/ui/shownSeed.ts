import { textWidth } from './toolkit/text';
import { cutText } from './toolkit/wrap';

/** In ems: room for 64 emoji, and no more than a page of the smallest phone holds. */
const WIDEST_SEED = 84;

/** A seed as a screen shows it. A stored one can be far longer than a typed one, and some letters are ten ems wide. */
export function showSeed(seed: string): string {
  return cutText(seed, (line) => textWidth(line, 1) <= WIDEST_SEED);
}
