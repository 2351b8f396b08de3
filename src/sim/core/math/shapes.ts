// An engine compiles a busy function for the shapes of the objects that it has met: their keys, in order, and which hold
// whole numbers. Each new shape throws that code away, and with many shapes every fraction that is read becomes garbage.
import { FRACTION } from './scalar';

/** A copy with its keys sorted, which has the shape of every other such copy with those keys. A spread gives each its own. */
export function sharedShape<T extends object>(data: T): T {
  return Object.fromEntries(Object.entries(data).sort(([a], [b]) => (a < b ? -1 : 1))) as T;
}

/** Readies fields that start as whole numbers for the fractions that will come. Changes no value. */
export function expectFractions<Key extends string>(data: Readonly<Record<NoInfer<Key>, number>>, keys: readonly Key[]): void {
  const fields: Record<Key, number> = data;
  for (const key of keys) {
    const value = fields[key];
    fields[key] = FRACTION;
    fields[key] = value;
  }
}

/** A copy of a table whose entries all have one shape: a key that an entry lacks holds undefined. */
export function uniformTable<Table extends Record<string, object>>(table: Table): Table {
  const blank = Object.fromEntries(Object.values(table).flatMap((entry) => Object.keys(entry).map((key) => [key, undefined])));
  return Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, sharedShape({ ...blank, ...entry })])) as Table;
}
