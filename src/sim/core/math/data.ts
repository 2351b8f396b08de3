/** Plain data that cannot be changed at any depth. */
export type Frozen<T> = { readonly [K in keyof T]: Frozen<T[K]> };

export function copyOf<T>(data: Frozen<T> | T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}

/** A copy with the keys of every object in order. It costs less than `copyOf`, but keeps -0 and undefined, which JSON would not. */
export function sortedCopyOf<T>(data: T): T {
  if (data === null || typeof data !== 'object') return data;
  if (Array.isArray(data)) return data.map(sortedCopyOf) as T;
  const copy = {} as T;
  for (const key of Object.keys(data).sort() as (keyof T)[]) copy[key] = sortedCopyOf(data[key]);
  return copy;
}
