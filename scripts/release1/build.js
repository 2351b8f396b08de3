// Rebuilds release 1's frozen simulation from its commit or, with --fixtures, the files that it wrote for the tests.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../workspace.js';

const COMMIT = '909d951';
/** Under node_modules, so that the old sources find their packages and no tool takes them for today's. */
const CHECKOUT = join(ROOT, 'node_modules/.release-1');

/**
 * Bundles one of this folder's entries against the release's sources.
 * @param {string} entry
 * @param {(string | RegExp)[]} external
 * @returns {Promise<string>} the built file
 */
async function bundle(entry, external) {
  await build({
    configFile: false,
    root: CHECKOUT,
    logLevel: 'error',
    resolve: { alias: { '#release': join(CHECKOUT, 'src') } },
    build: {
      target: 'es2023',
      lib: { entry: join(ROOT, 'scripts/release1', entry), formats: ['es'], fileName: () => 'built.mjs' },
      rolldownOptions: {
        external,
        output: { minify: true, postBanner: `// Built from commit ${COMMIT} by \`npm run freeze\`.` },
      },
    },
  });
  return join(CHECKOUT, 'dist/built.mjs');
}

mkdirSync(CHECKOUT, { recursive: true });
try {
  const archive = execFileSync('git', ['archive', COMMIT, 'src', 'assets/rooms', 'tsconfig.json'], { cwd: ROOT, maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', CHECKOUT], { input: archive });
  if (process.argv.includes('--fixtures')) {
    const script = await bundle('fixtures.js', [/^node:/, '@babylonjs/havok']);
    execFileSync(process.execPath, [script, join(ROOT, 'tests/fixtures/release-1')], { stdio: 'inherit' });
  } else copyFileSync(await bundle('simulation.js', []), join(ROOT, 'src/sim/releases/release1/frozen.js'));
} finally {
  rmSync(CHECKOUT, { recursive: true });
}
