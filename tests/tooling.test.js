import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scripts/workspace.js';

test("reading Playwright's configuration, as the linter does, installs no browser", () => {
  const folder = mkdtempSync(join(tmpdir(), 'tenth-gate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const mark = join(folder, 'installed');
  for (const installer of ['apt-get', 'npx'])
    writeFileSync(join(folder, installer), `#!/bin/sh\n: > '${mark}'\n`, { mode: 0o755 });
  const env = { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder };

  const { status, stderr } = spawnSync(process.execPath, ['playwright.config.js'], { cwd: ROOT, env, encoding: 'utf8' });

  expect(existsSync(mark)).toBe(false);
  expect(status, stderr).toBe(0);
});
