import { createServer } from 'vite';
import { drift, expect, test } from './support/test.js';

test.use({ viewport: { width: 1280, height: 600 } });
const explorer = (page) => page.getByText('Scene Explorer').first();

test('the inspector opens and closes with F4 and from the pause menu, and typing in it does not steer', async ({
  pilot,
  page,
}) => {
  await pilot.open('seed=look&boss=turret&invulnerable');
  await page.keyboard.press('F4');
  await expect(explorer(page)).toBeVisible();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await page.getByPlaceholder('Filter').first().click();
  await page.keyboard.type('wingman');
  await page.keyboard.down('d');
  expect([await drift(pilot), (await pilot.state()).paused]).toEqual([0, false]);
  await page.keyboard.up('d');
  await page.getByPlaceholder('Filter').first().fill('TURRET cannon');
  await expect(page.getByRole('treeitem', { name: 'TURRET cannon' })).toBeVisible();
  await page.keyboard.press('F4');
  await expect(explorer(page)).toBeHidden();
  await page.keyboard.down('d');
  await expect.poll(() => drift(pilot)).toBeGreaterThan(1);
  await pilot.press('Escape');
  await pilot.click('inspector');
  await expect(explorer(page)).toBeVisible();
});

test('the scene is a tidy tree of named things', async ({ pilot, page }) => {
  await pilot.open('seed=look');
  const { roots, names } = await page.evaluate(() => {
    const { scene } = window.tenthGate;
    const things = [...scene.getNodes(), ...scene.materials, ...scene.textures, ...window.tenthGate.controls()];
    return { roots: scene.rootNodes.map(({ name }) => name), names: things.map(({ name }) => name) };
  });
  expect(roots).toEqual(['room camera', 'room', 'mech', 'enemies and bosses', 'fixtures', 'shots and effects']);
  expect(names.filter((name) => !/[a-z]{3}/i.test(name ?? ''))).toEqual([]);
});

test('?inspect opens it in the dev server, where the game also plays', async ({ pilot, page }) => {
  const server = await createServer({
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, strictPort: false, watch: null },
  });
  await server.listen();
  try {
    pilot.base = server.resolvedUrls.local[0].slice(0, -1);
    await pilot.open('seed=dev&inspect');
    await expect(explorer(page)).toBeVisible({ timeout: 180_000 });
    expect((await pilot.advance(120)).enemies.length).toBeGreaterThan(0);
  } finally {
    await page.close();
    await server.close();
  }
});
