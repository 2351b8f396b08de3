import { FileToolsOptions } from '@babylonjs/core/Misc/fileTools.pure';
import gifWorkerUrl from 'gif.js.optimized/dist/gif.worker.js?url';

const POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'";

/** Keeps the inspector from asking other origins for scripts, fonts and pictures. Call before it first opens. */
export function keepToOwnOrigin(): void {
  // Its whole Tools pane fails without this script.
  FileToolsOptions.PreprocessUrl = (url) => (url.endsWith('/dist/gif.worker.js') ? gifWorkerUrl : url);
  // The editors, which only the dev server has, need Babylon's own servers.
  if (import.meta.env.PROD)
    document.head.append(
      Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: POLICY }),
    );
}
