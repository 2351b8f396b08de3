import { at } from '../../sim/core/math/lists';

/** A measured value with its 95 % confidence interval, from `count` samples. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  count: number;
}

const Z = 1.96;

/** A percentage, with Wilson's score interval. */
export function percentOf<T>(items: readonly T[], test: (item: T) => boolean): Estimate {
  const count = items.length;
  const share = items.filter(test).length / count;
  const centre = share + (Z * Z) / (2 * count);
  const margin = Z * Math.sqrt((share * (1 - share)) / count + (Z * Z) / (4 * count * count));
  const scale = 100 / (1 + (Z * Z) / count);
  return {
    value: share * 100,
    low: Math.max(0, (centre - margin) * scale),
    high: Math.min(100, (centre + margin) * scale),
    count,
  };
}

/** The median, with the interval that the order statistics give. */
export function medianOf(values: readonly number[]): Estimate {
  const count = values.length;
  if (count === 0) return { value: Number.NaN, low: Number.NaN, high: Number.NaN, count };
  const sorted = [...values].sort((a, b) => a - b);
  const rank = (position: number): number => at(sorted, Math.max(0, Math.min(count - 1, position)));
  const middle = (count - 1) / 2;
  const reach = (Z * Math.sqrt(count)) / 2;
  const value = (rank(Math.floor(middle)) + rank(Math.ceil(middle))) / 2;
  return { value, low: rank(Math.floor(middle - reach)), high: rank(Math.ceil(middle + reach)), count };
}

export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): [K, T[]][] {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups];
}
