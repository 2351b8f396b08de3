/** Plain data that cannot be changed at any depth. */
export type Frozen<T> = { readonly [K in keyof T]: Frozen<T[K]> };

export function copyOf<T>(data: Frozen<T> | T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}
