import { readFile } from 'node:fs/promises';
import { createServer } from 'vite';
import { phone } from './support/pilot.js';
import { drift, expect, test } from './support/test.js';

// Between the panes the canvas is still wider than high, so closing them does not turn the room, which would pause it.
test.use({ viewport: { width: 1280, height: 560 } });
const explorer = (page) => page.getByText('Scene Explorer').first();

test('the inspector opens and closes with F4 and from the pause menu, and typing in it does not steer', async ({
  pilot,
  page,
}) => {
  await pilot.open('seed=look&boss=turret&invulnerable');
  await page.keyboard.press('F4');
  await expect(explorer(page)).toBeVisible();
  expect([await page.getByRole('dialog').count(), (await pilot.advance(5)).paused]).toEqual([0, true]);
  await pilot.click('resume');
  await page.getByPlaceholder('Filter').first().click();
  await page.keyboard.type('wingman');
  await page.keyboard.down('d');
  expect([await drift(pilot), (await pilot.state()).paused]).toEqual([0, false]);
  await page.keyboard.up('d');
  await page.getByPlaceholder('Filter').first().fill('TURRET');
  await expect(page.getByRole('treeitem', { name: 'TURRET', exact: true })).toBeVisible();
  await page.keyboard.press('F4');
  await expect(explorer(page)).toBeHidden();
  await page.keyboard.down('d');
  await expect.poll(() => drift(pilot)).toBeGreaterThan(1);
  await pilot.press('Escape');
  await pilot.click('inspector');
  await expect(explorer(page)).toBeVisible();
});

test('every unit has a node with its true place and live figures, which the picker selects, and the run can be stepped', {
  tag: '@pictures',
}, async ({ pilot, page }) => {
  await pilot.open('seed=look&boss=chaser&invulnerable');
  await pilot.advance(170);
  await page.keyboard.press('F2');
  await page.keyboard.press('F4');
  await expect(explorer(page)).toBeVisible();
  const { tick } = await pilot.advance(5);
  const { player, enemies, tick: stepped } = await pilot.click('step').then(() => pilot.advance(5));
  expect([stepped - tick, await pilot.text('debug-2')]).toEqual([1, `tick: ${stepped}`]);
  const nodes = await page.evaluate(() =>
    window.tenthGate.scene
      .getNodeByName('units')
      .getChildren()
      .map(({ name, position, metadata }) => ({ name, x: position.x, z: position.z, hp: metadata.hp })),
  );
  const [{ x, z, hp }] = enemies;
  expect(nodes.slice(0, 2)).toEqual([
    { name: 'player mech', x: player.x, z: player.z, hp: player.hull },
    { name: expect.stringMatching(/^CHASER \d+$/), x, z, hp },
  ]);
  // The picker's button has no name. It is the toolbar's second split button.
  await page.locator('[id$=primaryActionButton]').nth(1).click();
  const canvas = await page.locator('#game').boundingBox();
  const point = await page.evaluate(([x, z]) => window.tenthGate.toScreen(x, z, 1.5), [x, z]);
  await expect
    .poll(async () => {
      await page.mouse.click(canvas.x + point.x, canvas.y + point.y);
      await pilot.advance(0);
      return page.getByRole('treeitem', { name: nodes[1].name }).isVisible();
    })
    .toBe(true);
});

test('the Tools pane records a GIF from the files of the site alone', async ({ pilot, page }) => {
  await pilot.open('seed=look&inspect');
  await page.locator('[role=radio][value=Tools]').click();
  await page.getByRole('button', { name: 'Record GIF' }).click();
  const stop = page.getByRole('button', { name: 'Stop', exact: true });
  await stop.waitFor();
  await pilot.advance(1);
  const [download] = await Promise.all([page.waitForEvent('download'), stop.click()]);
  expect((await readFile(await download.path(), 'latin1')).slice(0, 6)).toBe('GIF89a');
});

test.describe('a helper that downloads from another origin', () => {
  test.use({ expectedErrors: /Content Security Policy|Failed to fetch/ });

  test('is refused, and the run goes on', async ({ pilot, page }) => {
    // Should the page let it through, the request still goes nowhere.
    await page.route('https://**', (route) => route.abort());
    await pilot.open('seed=look&inspect');
    await page.locator('[role=radio][value=Debug]').click();
    const refusal = page.waitForEvent('console', (message) =>
      /assets\.babylonjs\.com.*Content Security Policy/.test(message.text()),
    );
    await page.getByRole('switch').nth(2).click();
    await refusal;
    await pilot.advance(0);
    await pilot.click('resume');
    expect((await pilot.advance(120)).enemies.length).toBeGreaterThan(0);
  });
});

test.describe('on an upright phone', () => {
  test.use(phone(390, 844));

  test('the inspector leaves the canvas its width, and a button closes it', async ({ pilot, page }) => {
    await pilot.open('seed=look&inspect');
    await page.getByRole('button', { name: 'CLOSE INSPECTOR' }).waitFor();
    expect([(await pilot.advance(0)).screen, (await page.locator('#game').boundingBox()).width]).toEqual(['inspecting', 390]);
    await page.getByRole('button', { name: 'CLOSE INSPECTOR' }).tap();
    await expect.poll(async () => (await pilot.advance(0)).screen).toBe('paused');
  });
});

test('the scene is a tidy tree of named things', async ({ pilot, page }) => {
  await pilot.open('seed=look');
  const { roots, names } = await page.evaluate(() => {
    const { scene } = window.tenthGate;
    const things = [...scene.getNodes(), ...scene.materials, ...scene.textures, ...window.tenthGate.controls()];
    return { roots: scene.rootNodes.map(({ name }) => name), names: things.map(({ name }) => name) };
  });
  expect(roots).toEqual([
    'room camera',
    'room',
    'mech',
    'companions',
    'enemies and bosses',
    'fixtures',
    'hazards',
    'shots and effects',
  ]);
  expect(names.filter((name) => !/[a-z]{3}/i.test(name ?? ''))).toEqual([]);
});

test('?inspect opens it in the dev server, where the game also plays', async ({ pilot, page }) => {
  const server = await createServer({
    logLevel: 'error',
    // With a cache that lacks one of today's imports, Vite would reload the page in the middle of the test.
    optimizeDeps: { force: true },
    server: { host: '127.0.0.1', port: 0, strictPort: false, watch: null },
  });
  await server.listen();
  try {
    pilot.base = server.resolvedUrls.local[0].slice(0, -1);
    await pilot.open('seed=dev&inspect');
    await expect(explorer(page)).toBeVisible({ timeout: 180_000 });
    await pilot.advance(0);
    await pilot.click('resume');
    expect((await pilot.advance(120)).enemies.length).toBeGreaterThan(0);
  } finally {
    await page.close();
    await server.close();
  }
});
