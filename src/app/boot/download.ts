import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import mediumFontUrl from '@fontsource/chakra-petch/files/chakra-petch-latin-500-normal.woff2?url';
import boldFontUrl from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2?url';
import type { Havok } from '../../sim/core/physics';

/** Roughly. A compressed response does not state its unpacked size, and this only paces the progress bar. */
const WASM_BYTES = 2_100_000;
const WASM_SHARE = 0.6;

async function downloadHavok(onProgress: (share: number) => void): Promise<Havok> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${wasmUrl}: HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      onProgress(Math.min(1, received / WASM_BYTES));
      output.enqueue(chunk);
    },
  });
  return HavokPhysics({ wasmBinary: await new Response(response.body?.pipeThrough(counter)).arrayBuffer() });
}

async function downloadFont(url: string, weight: string): Promise<void> {
  document.fonts.add(await new FontFace('Chakra Petch', `url(${url})`, { weight }).load());
}

/** Code that arrived and then failed to parse or run is the browser's lack, not the network's. */
export function isDownloadFault(error: unknown): boolean {
  return /fetch|network|load|HTTP|module script|import|stream/i.test(String(error));
}

/** Fetches the physics engine, the game's code and its font side by side. */
export async function downloadGame(
  onProgress: (share: number) => void,
): Promise<{ havok: Havok; start: typeof import('../start').start }> {
  let wasmShare = 0;
  let codeShare = 0;
  const report = (): void => onProgress(wasmShare * WASM_SHARE + codeShare * (1 - WASM_SHARE));
  const [havok, start] = await Promise.all([
    downloadHavok((share) => {
      wasmShare = share;
      report();
    }),
    import('../start').then((game) => {
      codeShare = 1;
      report();
      return game.start;
    }),
    downloadFont(mediumFontUrl, '500'),
    downloadFont(boldFontUrl, '700'),
  ]);
  return { havok, start };
}
