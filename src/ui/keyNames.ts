import { t, textFor } from './i18n';

interface KeyboardWithLayout {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What a US keyboard prints, for browsers that do not tell. */
const SYMBOLS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

let printed: ReadonlyMap<string, string> = new Map();

/** Learns what is printed on this keyboard's keys, where the browser tells. */
export async function learnKeyNames(): Promise<void> {
  printed = (await (navigator as KeyboardWithLayout).keyboard?.getLayoutMap().catch(() => null)) ?? printed;
}

export function keyName(code: string): string {
  const [, base = code, side] = code.match(/^(Shift|Control|Alt|Meta|OS)(Left|Right)$/) ?? [];
  if (side) return textFor(`keyName.${side}`, code, { key: base.toUpperCase() });
  if (code.startsWith('Numpad')) return t('keyName.Numpad', { key: keyName(code.slice('Numpad'.length)) });
  const english = code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return printed.get(code)?.trim().toUpperCase() || SYMBOLS[code] || textFor(`keyName.${code}`, english.toUpperCase());
}
