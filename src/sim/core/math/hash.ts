import { sortedCopyOf } from './data';
import type { Vec } from './vector';

/** A 32-bit FNV-1a hash with a final avalanche, so that similar texts give unrelated results. */
export function hashText(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b1);
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

const BITS = new DataView(new ArrayBuffer(8));

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x85ebca6b);
  return product ^ (product >>> 15);
}

function mixNumber(hash: number, value: number): number {
  // Adding 0 turns -0 into 0, as JSON does.
  BITS.setFloat64(0, value + 0);
  return mix(mix(hash, BITS.getInt32(0)), BITS.getInt32(4));
}

/** Depends on every bit of every place, and on their order. Writing hundreds of them out as text costs far more. */
export function hashPlaces(places: readonly Readonly<Vec>[]): number {
  return places.reduce((hash, { x, z }) => mixNumber(mixNumber(hash, x), z), places.length + 1);
}

/** Sixteen hex digits that depend on plain data's values but not on its key order. */
export function hashData(data: unknown): string {
  return hashSorted(sortedCopyOf(data));
}

/** As `hashData`, for what `sortedCopyOf` gave. */
export function hashSorted(sorted: unknown): string {
  const text = JSON.stringify(sorted);
  return [1, 2].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, '0')).join('');
}
