import { DataError } from './dataError';
import { MAX_FILE_BYTES } from './limits';

const MAX_DEPTH = 32;
/** The fewest characters that the game's files spend, on average, on an object or list, and on an item in one. */
const CHARACTERS = { container: 12, item: 4, slack: 100_000 } as const;

/** Parsing costs time and memory by the number of values, not of bytes. This finds a file that is all brackets first. */
function isTooDense(text: string): boolean {
  let depth = 0;
  let budget = text.length + CHARACTERS.slack;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const symbol = text[i];
    if (symbol === '"') inString = !inString;
    else if (inString) i += Number(symbol === '\\');
    else if (symbol === ',') budget -= CHARACTERS.item;
    else if (symbol === ']' || symbol === '}') depth--;
    else if (symbol === '[' || symbol === '{') {
      depth++;
      budget -= CHARACTERS.container;
    }
    if (depth > MAX_DEPTH || budget < 0) return true;
  }
  return false;
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new DataError('empty');
  try {
    return JSON.parse(text);
  } catch {
    throw new DataError('notJson');
  }
}

function encodingOf([first, second]: Uint8Array): string {
  // JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a byte order mark.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** The one place that reads a player's file. Its size is checked before its bytes are fetched. */
export async function readJsonFile(size: number, fetchBytes: () => Promise<Uint8Array>): Promise<unknown> {
  if (size > MAX_FILE_BYTES) throw new DataError('tooLarge');
  const bytes = await fetchBytes();
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new DataError('notJson', 'not UTF-8 or UTF-16');
  }
  if (isTooDense(text)) throw new DataError('tooDense');
  if (/^\s*[[{]/.test(text) && text.length > CHARACTERS.slack && !text.includes('tenth-gate-')) throw new DataError('foreign');
  return parseJson(text);
}
