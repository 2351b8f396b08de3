import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import HavokPhysics from '@babylonjs/havok';
import type { Havok } from '../sim/core/physics';

export async function loadHavok(): Promise<Havok> {
  const wasm = await readFile(createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm'));
  return HavokPhysics({ wasmBinary: new Uint8Array(wasm).buffer });
}
