import { expect, test } from './support/test.js';

for (const [lack, message, remove] of [
  [
    'WebGL',
    'needs WebGL',
    () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  ],
  [
    'WebGL 2',
    'needs WebGL 2',
    () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === 'webgl2' ? null : getContext.call(this, kind);
      };
    },
  ],
  [
    'WebAssembly SIMD',
    'needs WebAssembly SIMD',
    () => {
      WebAssembly.validate = () => false;
    },
  ],
]) {
  test(`without ${lack} there is a message and a retry`, async ({ pilot, page }) => {
    await page.addInitScript(remove);
    await page.goto(pilot.base);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('button', { name: 'RETRY' })).toBeVisible();
  });
}

test.describe('a failed download', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  for (const file of ['*.wasm', 'game-*.js', 'boot-*.js']) {
    test(`of ${file} gets a message, and the retry works`, async ({ pilot, page }) => {
      await page.route(`**/assets/${file}`, (route) => route.abort(), { times: 1 });
      await page.goto(`${pilot.base}/?debug=manual`);
      await expect(page.getByRole('alert')).toContainText('could not be downloaded');
      await page.getByRole('button', { name: 'RETRY' }).click();
      await expect(page.locator('#splash')).toBeHidden();
    });
  }
});

test('without Intl.Segmenter the game plays, in Chinese too', async ({ pilot, page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await pilot.open('seed=old&lang=zh-TW');
  expect((await pilot.clearRoom()).screen).toBe('console');
});

test('code that arrives and cannot run is not blamed on the network', async ({ pilot, page }) => {
  await page.route('**/assets/game-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'new Intl.Missing();' }),
  );
  await page.goto(pilot.base);
  await expect(page.getByRole('alert')).toContainText('this browser cannot run it');
});

test('loading shows its progress', async ({ pilot, page }) => {
  const held = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.goto(`${pilot.base}/?debug=manual`);
  await expect(page.getByRole('alert')).toHaveText('LOADING 40%');
  await (await held).continue();
  await expect(page.locator('#splash')).toBeHidden();
});

test('a wrong parameter is named, as text, on the title screen', async ({ pilot, page }) => {
  await pilot.open('seed=fine&boss=<img src=x>');
  expect((await pilot.state()).screen).toBe('title');
  expect(await pilot.text('notice-text')).toContain('"boss" is wrong: "<img src=x>"');
  await expect(page.locator('img')).toHaveCount(0);
});

test('?scene=swarm holds 100 enemies and 2,000 shots, and ?bench reports its frame times', async ({ pilot, page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await pilot.open('scene=swarm');
  const { enemies, shots } = await pilot.advance(120);
  expect([enemies.length >= 100, shots >= 2000]).toEqual([true, true]);
  await page.goto(`${pilot.base}/?debug&bench`);
  await page.evaluate(() => window.tenthGate.ready);
  await expect.poll(() => pilot.text('message-text-1')).toMatch(/^Frame time: median [\d.]+ ms, 99th percentile [\d.]+ ms/);
});
