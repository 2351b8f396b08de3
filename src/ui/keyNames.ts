interface KeyboardWithLayout {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

let printed: ReadonlyMap<string, string> = new Map();

/** Learns what is printed on this keyboard's keys, where the browser tells. */
export async function learnKeyNames(): Promise<void> {
  printed = (await (navigator as KeyboardWithLayout).keyboard?.getLayoutMap().catch(() => null)) ?? printed;
}

export function keyName(code: string): string {
  return (printed.get(code)?.trim() || code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')).toUpperCase();
}
