import * as v from 'valibot';

export function whole(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function between(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export function hasUniqueIds(items: readonly { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size === items.length;
}
