import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scripts/workspace.js';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tenth-gate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("reading Playwright's configuration, as the linter does, installs no browser", () => {
  const folder = scratchFolder();
  const mark = join(folder, 'installed');
  for (const installer of ['apt-get', 'npx'])
    writeFileSync(join(folder, installer), `#!/bin/sh\n: > '${mark}'\n`, { mode: 0o755 });
  const env = { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder };

  const { status, stderr } = spawnSync(process.execPath, ['playwright.config.js'], { cwd: ROOT, env, encoding: 'utf8' });

  expect(existsSync(mark)).toBe(false);
  expect(status, stderr).toBe(0);
});

test.each(['development', 'test'])('with NODE_ENV=%s the game is still built for production', (NODE_ENV) => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'scripts'), join(folder, 'scripts'), { recursive: true });
  for (const path of ['dist', 'dist-cli', 'node_modules/vite/bin']) mkdirSync(join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'node_modules/vite/bin/vite.js'), 'console.log("built for", process.env.NODE_ENV);');

  const { stderr } = spawnSync(process.execPath, ['scripts/build.js'], { cwd: folder, env: { NODE_ENV }, encoding: 'utf8' });

  expect(stderr.match(/built for \w+/g)).toEqual(['built for production', 'built for production']);
});
