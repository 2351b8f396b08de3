import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { ROOT } from '../../../scripts/workspace.js';

export const DIST = join(ROOT, 'dist');

/** Serves a folder on a free port of this machine. `intercept` sees each request first, and returns true if it answers. */
export async function host(folder, intercept = () => false) {
  const files = sirv(folder, { gzip: true });
  const server = createServer((request, response) => intercept(request, response) || files(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Builds and serves a page of the tests' own, from its folder's index.html. */
export async function hostPage(root, intercept) {
  const outDir = mkdtempSync(join(tmpdir(), 'tenth-gate-'));
  await build({ configFile: false, root: join(ROOT, root), logLevel: 'error', build: { outDir, target: 'es2023' } });
  const site = await host(outDir, intercept);
  return {
    url: site.url,
    close() {
      site.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
