import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(names) {
  return names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return process.env.CHROME_PATH || (onPath(NAMES) ?? [...PLACES, chromium.executablePath()].find(existsSync));
}

/** The path of a Chromium, installed now if need be. Throws with the command to run if there is none to be had. */
export function chromiumPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  const installers = ['npx playwright install chromium'];
  // As root Debian's package goes first: it brings the system libraries that the download would lack.
  if (process.getuid?.() === 0 && onPath(['apt-get']))
    installers.unshift('apt-get update -qq && apt-get install -y -qq chromium');
  for (const installer of installers) {
    if (findChromium()) break;
    spawnSync(installer, { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  const path = findChromium();
  if (!path) throw new Error('The browser tests need Chrome or Chromium. Run: npx playwright install --with-deps chromium');
  return path;
}

/**
 * The first two load the address bar's popups with every new context, which costs a second of each test. The flag replaces
 * Playwright's own, so the rest repeats what the tests need of that.
 */
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/**
 * Software rendering gives the same picture on every machine, with or without a GPU. It draws only the game:
 * the page is put together more cheaply without it.
 */
export const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-accelerated-2d-canvas',
  '--disable-quic',
  `--disable-features=${DISABLED_FEATURES}`,
];

export function launchOptions() {
  return { executablePath: chromiumPath(), args: FLAGS };
}
