import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each gives the command that opens a page. Its proxy is that page's own server, which speaks no SOCKS, so it cannot call home. */
const COMMANDS = {
  Firefox(path, url, home) {
    const preferences = {
      'network.proxy.type': 1,
      'network.proxy.socks': url.hostname,
      'network.proxy.socks_port': Number(url.port),
      'network.proxy.socks_remote_dns': true,
    };
    const lines = Object.entries(preferences).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`);
    writeFileSync(join(home, 'user.js'), lines.join('\n'));
    return [path, '--no-remote', '--profile', home, url.href];
  },
  WebKit: (path, url) => [path, `--proxy=socks5://${url.host}`, `--ignore-host=${url.hostname}`, url.href],
};

const pathOf = (name) => process.env[`${name.toUpperCase()}_PATH`];

/** Those that this machine names in `FIREFOX_PATH` and `WEBKIT_PATH`. Playwright can drive only its own builds of them. */
export const OTHER_BROWSERS = Object.keys(COMMANDS).filter(pathOf);

/** Those that can draw the game here. Firefox has no WebGL when headless, and WebKit has no headless mode. */
export const DRAWING_BROWSERS = spawnSync('xvfb-run', ['--help']).error ? [] : OTHER_BROWSERS;

/** Opens a page with a fresh profile in `folder`, on a screen of its own if it needs one. Returns the function that closes it. */
export function openIn(name, url, folder, draws) {
  const home = join(folder, name);
  mkdirSync(home, { recursive: true });
  const options = { env: { ...process.env, HOME: home, TMPDIR: home }, stdio: 'ignore' };
  const [path, ...words] = COMMANDS[name](pathOf(name), new URL(url), home);
  if (name === 'Firefox' && !draws) {
    const firefox = spawn(path, ['--headless', ...words], options);
    return () => firefox.kill();
  }
  const { pid } = spawn('xvfb-run', ['--auto-servernum', path, ...words], { ...options, detached: true });
  return () => process.kill(-pid);
}
