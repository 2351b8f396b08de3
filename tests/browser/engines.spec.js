import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DIST, host, hostPage } from './support/hosting.js';
import { DRAWING_BROWSERS, OTHER_BROWSERS, openIn } from './support/otherBrowsers.js';
import { PIXEL_READERS } from './support/pixels.js';
import { simulate } from './support/test.js';

const VERIFYING = { browsers: ['Chromium', ...OTHER_BROWSERS], draws: false };
const DRAWING = { browsers: ['Chromium', ...DRAWING_BROWSERS], draws: true };

/** Opens a page in each browser in turn, and gives what it sends to `/verdict`. `serve` takes an interceptor, as `host` does. */
async function verdictsOn({ browsers, draws }, query, serve, page, folder) {
  const heard = [];
  const site = await serve(
    ({ url }, response) =>
      url.startsWith('/verdict?') && heard.push(JSON.parse(decodeURIComponent(url.slice('/verdict?'.length)))) && response.end(),
  );
  const url = `${site.url}/?${query}`;
  try {
    for (const [i, name] of browsers.entries()) {
      const close = name === 'Chromium' ? null : openIn(name, url, folder, draws);
      if (!close) await page.goto(url, { waitUntil: 'commit' });
      await expect
        .poll(() => heard.length, { message: `${name} gives no verdict`, timeout: 120_000 })
        .toBe(i + 1)
        .finally(close);
    }
  } finally {
    site.close();
  }
  return Object.fromEntries(browsers.map((name, i) => [name, heard[i]]));
}

const inEach = ({ browsers }, verdict) => Object.fromEntries(browsers.map((name) => [name, verdict]));

test(`${VERIFYING.browsers.join(', ')} and Node reach the same hash for a whole contract`, async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const file = join(outputDir, 'run.json');
  const [, hash] = simulate(['--seed', 'engines', '--invulnerable', '--record', file]).match(/hash +(\w+)/);
  const serve = (listen) =>
    hostPage('tests/browser/workbench', (request, response) =>
      request.url === '/recording' ? response.end(readFileSync(file)) : listen(request, response),
    );
  expect(await verdictsOn(VERIFYING, 'verify', serve, page, outputDir)).toMatchObject(
    inEach(VERIFYING, { matches: true, outcome: 'won', hash }),
  );
});

/** Runs in the game's page before the game does. Reports a room's mean colours tile by tile, and how the GUI came out. */
async function lookAtRoom(width, height, tile) {
  const errors = [];
  console.error = (...words) => errors.push(words.join(' '));
  window.addEventListener('error', ({ message }) => errors.push(message));
  window.addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  Object.assign(document.getElementById('frame').style, { width: `${width}px`, height: `${height}px` });
  while (!window.tenthGate) await new Promise((done) => setTimeout(done, 50));
  const game = window.tenthGate;
  await game.ready;
  for (let i = 0; i < 3; i++) game.advance(30);
  const pixels = window.readPicture();
  const gui = window.readGui();
  const tiles = new Array((width / tile) * (height / tile) * 3).fill(0);
  const solid = { kept: 0, changed: 0 };
  for (let i = 0; i < width * height; i++) {
    const inTile = Math.floor(i / width / tile) * (width / tile) + Math.floor((i % width) / tile);
    for (let channel = 0; channel < 3; channel++) {
      const shown = pixels[i * 4 + channel];
      tiles[inTile * 3 + channel] += shown / tile ** 2;
      if (gui[i * 4 + 3] === 255) solid[Math.abs(gui[i * 4 + channel] - shown) > 2 ? 'changed' : 'kept']++;
    }
  }
  // WebKit smooths a slanted edge differently in main memory and on the graphics card.
  const misplaced = window.changesOnRedraw().filter((change) => change > 100).length;
  await fetch(`/verdict?${encodeURIComponent(JSON.stringify({ errors, tiles: tiles.map(Math.round), solid, misplaced }))}`);
}

test(`${DRAWING.browsers.join(', ')} draw the same room under a sharp GUI`, async ({ page }, { outputDir }) => {
  const html = readFileSync(join(DIST, 'index.html'), 'utf8').replace(
    '</body>',
    () => `<script>${PIXEL_READERS}(${lookAtRoom})(640, 360, 40)</script></body>`,
  );
  const serve = (listen) =>
    host(DIST, (request, response) =>
      request.url.startsWith('/?') ? response.setHeader('content-type', 'text/html').end(html) : listen(request, response),
    );
  const verdicts = await verdictsOn(DRAWING, 'debug=manual&seed=engines&room=4&lang=en&bot=random', serve, page, outputDir);
  expect(verdicts).toMatchObject(inEach(DRAWING, { errors: [], solid: { changed: 0 }, misplaced: 0 }));
  for (const [name, { tiles, solid }] of Object.entries(verdicts)) {
    const gaps = tiles.map((mean, i) => Math.abs(mean - verdicts.Chromium.tiles[i]));
    expect(Math.max(...gaps), name).toBeLessThan(10);
    expect(solid.kept, name).toBeGreaterThan(10_000);
  }
});
