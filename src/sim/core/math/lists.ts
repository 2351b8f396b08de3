/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** The index of the first of the greatest numbers. */
export function indexOfMax(numbers: readonly number[]): number {
  return numbers.indexOf(Math.max(...numbers));
}

/** The first item of the greatest worth, in a list that is not empty. Each is rated once. */
export function bestBy<T>(items: readonly T[], worthOf: (item: T) => number): T {
  return at(items, indexOfMax(items.map(worthOf)));
}

export function keysOf<K extends string>(table: Readonly<Record<K, unknown>>): K[] {
  return Object.keys(table) as K[];
}

/** Drops the items that fail `keep`, in place and in order. */
export function retain<T>(items: T[], keep: (item: T) => boolean): void {
  let kept = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i] as T;
    if (keep(item)) items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}

/** The entry for an id that the caller knows the table to have. */
export function lookUp<T>(table: Readonly<Record<string, T>>, id: string): T {
  if (!Object.hasOwn(table, id)) throw new RangeError(`Nothing is defined as "${id}"`);
  return table[id] as T;
}
