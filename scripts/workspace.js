// Plain JavaScript with no dependencies, because it runs on a fresh clone before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = [
  'src',
  'assets',
  'scripts',
  'index.html',
  'vite.config.ts',
  'package-lock.json',
  'LICENSE',
  'THIRD-PARTY-NOTICES.md',
];
const BUILDS = {
  site: { folder: 'dist', config: 'vite.config.ts' },
  cli: { folder: 'dist-cli', config: 'scripts/cli.config.ts' },
};

/**
 * Runs a step with its output on stderr, which keeps stdout for the command that follows. Exits if it fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
function runStep(command, args) {
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    // Vite takes any other value to mean a development build, which does not play offline.
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 2, 2],
    shell: command === 'npm' && process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function manifestIn(folder) {
  const path = join(folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** @returns {void} */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
    console.error(`Tenth Gate needs Node 20.19 or a later 20, or 22.12 or later; this is ${process.versions.node}.`);
    process.exit(1);
  }
  const { dependencies, devDependencies } = manifestIn(ROOT);
  const wanted = Object.entries({ ...dependencies, ...devDependencies });
  if (wanted.every(([name, version]) => manifestIn(join(ROOT, 'node_modules', name)).version === version.replace(/^[~^]/, '')))
    return;
  console.error('Installing dependencies (once)…');
  runStep('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash('sha1');
  for (const source of SOURCES.map((name) => join(ROOT, name)).filter(existsSync)) {
    const paths = statSync(source).isDirectory()
      ? readdirSync(source, { recursive: true, encoding: 'utf8' }).map((name) => join(source, name))
      : [source];
    for (const path of paths.sort()) if (statSync(path).isFile()) hash.update(path.slice(ROOT.length)).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/**
 * Builds what is missing or older than its sources.
 * @param {(keyof typeof BUILDS)[]} names
 * @returns {void}
 */
export function ensureBuilt(...names) {
  ensureInstalled();
  const current = fingerprint();
  for (const name of names) {
    const { folder, config } = BUILDS[name];
    const stamp = join(ROOT, folder, '.sources');
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    if (name === 'site') console.error('Building the game…');
    runStep(process.execPath, [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--config', config, '--logLevel', 'error']);
    writeFileSync(stamp, current);
  }
}
