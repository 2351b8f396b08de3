import type { Estimate } from './statistics';

export interface TargetRow {
  name: string;
  target: string;
  measured: string;
  met: boolean;
}

/** A range without a `max` has no upper end. */
export function rangeRow(
  name: string,
  { value, low, high, count }: Estimate,
  [min, max = Infinity]: readonly number[],
  unit: string,
): TargetRow {
  const show = (figure: number): string => figure.toFixed(unit === '%' ? 0 : unit === '×' ? 2 : 1);
  const bound = (figure = 0): string => String(Math.round(figure * 10) / 10);
  const measured = count === 0 ? 'no data' : `${show(value)} ${unit} (${show(low)}–${show(high)}, n=${count})`;
  const target = max === Infinity ? `${bound(min)} ${unit} or more` : `${bound(min)}–${bound(max)} ${unit}`;
  return { name, target, measured, met: value >= (min ?? 0) && value <= max };
}

/** The largest of some values, with the smallest beside it. */
export function worstRow(name: string, values: readonly number[], max: number, unit: string): TargetRow {
  const high = Math.max(...values);
  return rangeRow(name, { value: high, low: Math.min(...values), high, count: values.length }, [0, max], unit);
}

export function countRow(name: string, count: number, runs: number, wanted: 'none' | 'some'): TargetRow {
  return {
    name,
    target: wanted === 'none' ? '0' : '1 or more',
    measured: `${count} in ${runs} runs`,
    met: count > 0 === (wanted === 'some'),
  };
}
