import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { hostPage } from './support/hosting.js';

/** Keeps a fresh Firefox from calling home: its proxy is the test's own server, which speaks no SOCKS. */
const preferences = (site) => ({
  'network.proxy.type': 1,
  'network.proxy.socks': '127.0.0.1',
  'network.proxy.socks_port': Number(new URL(site.url).port),
  'network.proxy.socks_remote_dns': true,
});

test('Node, Chromium and Firefox reach the same hash for a whole contract', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const file = join(outputDir, 'run.json');
  const node = spawn(process.execPath, ['dist-cli/main.js', 'simulate', '--seed', 'engines', '--invulnerable', '--record', file]);
  const [summary] = await Promise.all([once(node.stdout, 'data'), once(node, 'close')]);
  const verdicts = [];
  const site = await hostPage('tests/browser/workbench', ({ url }, response) => {
    if (url.startsWith('/verdict?'))
      return verdicts.push(JSON.parse(decodeURIComponent(url.slice('/verdict?'.length)))) && response.end();
    return url === '/recording' && response.end(readFileSync(file));
  });
  writeFileSync(
    join(outputDir, 'user.js'),
    Object.entries(preferences(site))
      .map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`)
      .join('\n'),
  );
  const firefox = spawn(process.env.FIREFOX_PATH, ['--headless', '--no-remote', '--profile', outputDir, `${site.url}/?verify`], {
    stdio: 'ignore',
  });
  try {
    await page.goto(`${site.url}/?verify`, { waitUntil: 'commit' });
    await expect.poll(() => verdicts.length, { timeout: 240_000 }).toBe(2);
    const agreed = { matches: true, outcome: 'won', hash: String(summary).match(/hash +(\w+)/)[1] };
    expect(verdicts).toMatchObject([agreed, agreed]);
  } finally {
    firefox.kill();
    site.close();
  }
});
