import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { FLAGS, findChromium } from './tests/browser/support/chromium.js';
import { OTHER_BROWSERS } from './tests/browser/support/otherBrowsers.js';
import { SMALL } from './tests/browser/support/pilot.js';

// The linter reads this file too, so installing is left to the setup. Workers read it again after that.
const launchOptions = { executablePath: findChromium(), args: FLAGS };

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/setup.js',
  // Firefox and WebKit are needed only where they are named, as they are in CI.
  testIgnore: OTHER_BROWSERS.length > 0 ? [] : ['**/engines.spec.js'],
  fullyParallel: true,
  forbidOnly: true,
  workers: Math.min(4, availableParallelism()),
  // The limits only catch a hang: software rendering is slow, and no test here measures speed.
  timeout: 420_000,
  expect: { timeout: 60_000 },
  use: { ...SMALL, locale: 'en-US', serviceWorkers: 'block', actionTimeout: 90_000, launchOptions },
});
