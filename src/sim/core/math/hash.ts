import { sharedShape } from './shapes';

/** A 32-bit FNV-1a hash with a final avalanche, so that similar texts give unrelated results. */
export function hashText(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b1);
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return sharedShape(value);
}

/** Sixteen hex digits that depend on plain data's values but not on its key order. */
export function hashData(data: unknown): string {
  const text = JSON.stringify(data, sortKeys);
  return [1, 2].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, '0')).join('');
}
