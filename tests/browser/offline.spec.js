import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zhTW } from '../../assets/locales/zh-TW.ts';
import { DIST, host } from './support/hosting.js';
import { Pilot } from './support/pilot.js';
import { expect, test } from './support/test.js';

test.use({ serviceWorkers: 'allow' });
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

/** A host that keeps the game under /games/gate/, beside a page that frames it. */
async function portal(pilot, newWorker = () => false) {
  const site = await host(DIST, (request, response) => {
    if (request.url === '/')
      return response.end(
        '<!doctype html><link rel="icon" href="data:,"><iframe src="/games/gate/?debug=manual&seed=framed" width="700" height="400">',
      );
    if (!request.url.startsWith('/games/gate/')) return response.writeHead(404).end();
    request.url = request.url.slice('/games/gate'.length);
    if (request.url !== '/sw.js' || !newWorker()) return false;
    return response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(`${readFileSync(join(DIST, 'sw.js'))}\n// next`);
  });
  pilot.base = `${site.url}/games/gate`;
  return site;
}

test('from a sub-path it can be installed, and after one visit it plays with the server gone', async ({
  pilot,
  page,
  context,
}) => {
  const site = await portal(pilot);
  await pilot.open();
  await isCached(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect([errors, installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), JSON.parse(data).start_url]).toEqual([
    [],
    [],
    './',
  ]);
  await devtools.send('Network.clearBrowserCache');
  site.close();
  await pilot.open('seed=offline');
  await pilot.press('d');
  expect((await pilot.clearRoom()).screen).toBe('console');
});

test('it plays inside an iframe', async ({ pilot, page }) => {
  const site = await portal(pilot);
  await page.goto(site.url);
  const framed = new Pilot(page.frames()[1]);
  await framed.page.evaluate(() => window.tenthGate.ready);
  await page.mouse.click(350, 250);
  await page.keyboard.down('d');
  expect((await framed.advance(30)).player.x).toBeGreaterThan(2);
  site.close();
});

test("an update waits for the title screen, and keeps the link's language but not its run", async ({ pilot, page, context }) => {
  let released = false;
  const site = await portal(pilot, () => released);
  await page.clock.install();
  await pilot.open('seed=update&lang=zh-TW');
  await isCached(page);
  released = true;
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await expect.poll(isWaiting).toBe(true);
  await pilot.press('p');
  await page.clock.runFor(5000);
  expect([await isWaiting(), (await pilot.state()).mode]).toEqual([true, 'live']);
  await page.evaluate(() => Object.assign(window, { isOld: true }).isOld);
  await pilot.click('to-title');
  // The new worker takes over once the old one stops. With a debugger attached, Chromium can keep that alive for five minutes.
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await expect(async () => {
    await page
      .waitForFunction(() => !window.isOld && window.tenthGate, null, { polling: 50, timeout: 10_000 })
      .catch(async (error) => {
        await devtools.send('ServiceWorker.stopAllWorkers');
        throw error;
      });
  }).toPass({ timeout: 120_000 });
  await page.evaluate(() => window.tenthGate.ready);
  expect([await isWaiting(), (await pilot.state()).screen, await pilot.text('continue-text')]).toEqual([
    false,
    'title',
    zhTW['title.continue'],
  ]);
  site.close();
});
