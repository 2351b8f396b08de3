import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { TINY } from './support/pilot.js';
import { download, savedRun, stored, untilSaved, waitForScreen } from './support/saves.js';
import { expect, test } from './support/test.js';

async function leaveSave(pilot) {
  await pilot.open('seed=kept');
  await pilot.advance(70);
  await untilSaved(pilot, 60);
  await pilot.advance(20);
  await pilot.press('p');
  await untilSaved(pilot);
}

test.describe('killing the page', () => {
  test.use(TINY);

  // Each half is a run of its own, so that two workers can share the 50 kills.
  for (const seed of [1, 2]) {
    test(`25 times at random moments of run ${seed} loses under 2 s each time`, async ({ pilot: first, context }) => {
      const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(900), fc.nat(150))), { seed, numRuns: 25 });
      let reached = 0;
      for (const [skipped, played] of [...moments, []]) {
        const pilot = await (await first.inNewTab()).open(`seed=kill-${seed}`);
        const { page } = pilot;
        const { tick, paused } = await pilot.state();
        expect([paused, reached - tick >= 0 && reached - tick < 120], `saved ${tick} of ${reached}`).toEqual([tick > 0, true]);
        if (skipped === undefined) break;
        if (paused) await page.keyboard.press('p');
        await page.evaluate(() => window.tenthGate.setBot('expert'));
        await pilot.advance(skipped, { draw: false });
        await untilSaved(pilot, 60);
        // These last ticks come at the real pace, and then the page's process dies with no chance to save.
        reached = await page.evaluate(async (ticks) => {
          for (let left = ticks; left > 0; left -= 3) {
            await new Promise((done) => setTimeout(done, 50));
            window.tenthGate.advance(3, { draw: false });
          }
          return window.tenthGate.state().tick;
        }, played);
        const crashed = page.waitForEvent('crash');
        (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
        await crashed;
        await page.close();
      }
      expect(reached).toBeGreaterThan(8000);
    });
  }
});

test('a damaged save gives way to the last good copy, the player is told, and the damaged one is exported', async ({
  pilot,
  page,
}) => {
  await leaveSave(pilot);
  await stored(page, 'run', (run) => ({ ...run, current: { ...run.current, json: run.current.json.slice(0, 300) } }));
  await pilot.open();
  expect(await pilot.text('notice-text')).toContain('last good copy was loaded');
  expect((await pilot.click('continue')).tick).toBe(70);
  await pilot.click('settings');
  const { damaged } = JSON.parse(readFileSync(await download(pilot, 'export-data')));
  expect(damaged).toEqual([expect.stringContaining('"tenth-gate-recording"')]);
});

test('a save from a newer version is named as such and never overwritten', async ({ pilot, page }) => {
  await leaveSave(pilot);
  await stored(page, 'run', (run) => ({
    ...run,
    current: { ...run.current, json: run.current.json.replace('"version":2', '"version":99') },
  }));
  const before = await stored(page, 'run');
  await pilot.open();
  expect(await pilot.text('notice-text')).toContain('newer version');
  await pilot.click('start');
  await pilot.until((state) => state.screen === 'recap');
  await expect.poll(async () => (await stored(page, 'profile')).current.json).toContain('"died"');
  expect(await stored(page, 'run')).toEqual(before);
});

for (const [fault, arrange] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  },
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  },
  'missing, as in some private windows': () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
})) {
  test(`when storage is ${fault}, play goes on with a warning`, async ({ pilot, page }) => {
    await page.addInitScript(arrange);
    await pilot.open('seed=nowhere');
    await pilot.until((state) => state.room === 2, { bot: 'expert' });
    await expect.poll(async () => (await pilot.advance(0)) && pilot.text('notice-text')).toContain('not being saved');
  });
}

test('a connection that the browser has closed is opened again, and storage is asked to persist', async ({ pilot, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection ??= this;
      return transaction.apply(this, args);
    };
    navigator.storage.persist = async () => {
      window.asked = true;
      return false;
    };
  });
  await leaveSave(pilot);
  expect(await page.evaluate(() => window.connection.close() ?? window.asked)).toBe(true);
  await pilot.press('p');
  await pilot.advance(100);
  await untilSaved(pilot, 60);
  await pilot.open();
  await expect.poll(async () => (await pilot.advance(0)) && pilot.text('notice-text')).toContain('Install the game, or export');
  const button = await pilot.control('continue');
  await pilot.advance(480);
  expect([await pilot.control('notice-text'), await pilot.control('continue')]).toEqual([
    undefined,
    { ...button, text: 'CONTINUE' },
  ]);
});

test("a tab on the title screen exports another's run, and does not end it by starting the daily", async ({ pilot: idle }) => {
  await idle.open();
  await leaveSave(await idle.inNewTab());
  await idle.click('settings');
  expect(JSON.parse(readFileSync(await download(idle, 'export-data'))).save.final.seed).toBe('kept');
  for (const name of ['back', 'daily']) await idle.click(name);
  await waitForScreen(idle, 'question');
  expect([JSON.parse((await stored(idle.page, 'profile')).current.json).history, (await savedRun(idle.page)).final.seed]).toEqual(
    [[], 'kept'],
  );
});

test('a stale tab cannot overwrite newer progress, and offers to take over', async ({ pilot: stale }) => {
  await leaveSave(stale);
  const fresh = await (await stale.inNewTab()).open('seed=kept');
  await fresh.click('resume');
  await fresh.advance(100);
  const { tick, hash } = await fresh.press('p');
  await untilSaved(fresh);
  await stale.click('resume');
  await stale.advance(70);
  await waitForScreen(stale, 'question');
  expect([await stale.text('confirm'), (await savedRun(stale.page)).final.tick]).toEqual(['TAKE OVER', tick]);
  await stale.advance(30);
  await stale.click('confirm');
  expect(await waitForScreen(stale, 'paused')).toMatchObject({ tick, hash });
});

test('a lost WebGL context pauses the game, which comes back with the same picture', { tag: '@pictures' }, async ({
  pilot,
  page,
}) => {
  await pilot.open('seed=context&room=4');
  await pilot.advance(150);
  const { tick } = await pilot.press('p');
  const before = await page.screenshot();
  await pilot.press('p');
  const extension = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await extension.evaluate((lose) => lose.loseContext());
  await expect(page.getByRole('alert')).toContainText('graphics were reset');
  await extension.evaluate((lose) => lose.restoreContext());
  await expect(page.locator('#splash')).toBeHidden();
  await page.evaluate(() => window.tenthGate.scene.whenReadyAsync());
  expect(await pilot.advance(10)).toMatchObject({ paused: true, tick: tick + 1 });
  // A picture that lost its floor, models or text packs into a much smaller file.
  expect((await page.screenshot()).length / before.length).toBeCloseTo(1, 1);
  expect((await pilot.press('p')).tick).toBe(tick + 2);
});

test('after a reset that wipes the 2D canvases too, and with shaders that compile late, the paused picture comes back by itself', {
  tag: '@pictures',
}, async ({ pilot, page }) => {
  await page.addInitScript(() => {
    const COMPLETION_STATUS_KHR = 0x91b1;
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension, getProgramParameter } = gl;
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(window, { compiling: false, pens: [] });
    gl.getExtension = function (name) {
      return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
    };
    gl.getProgramParameter = function (program, name) {
      return name === COMPLETION_STATUS_KHR ? !window.compiling : getProgramParameter.call(this, program, name);
    };
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === '2d') window.pens.push(context);
      return context;
    };
  });
  const frames = (count) =>
    page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, count);
  await page.goto(`${pilot.base}/?debug&seed=context&boss=turret`);
  await page.evaluate(() => window.tenthGate.ready);
  await page.keyboard.press('p');
  await frames(20);
  const before = await page.screenshot();
  const extension = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await extension.evaluate((lose) => {
    lose.loseContext();
    window.compiling = true;
    for (const pen of window.pens) pen.reset();
  });
  await expect(page.getByRole('alert')).toContainText('graphics were reset');
  await extension.evaluate((lose) => lose.restoreContext());
  await expect(page.locator('#splash')).toBeHidden();
  await frames(20);
  await page.evaluate(() => Object.assign(window, { compiling: false }) && 0);
  // A picture that lost its floor, models or text packs into a much smaller file.
  await expect.poll(async () => (await page.screenshot()).length / before.length).toBeCloseTo(1, 1);
});

test('an unexpected exception shows a screen that offers the recording, and the save survives', async ({ pilot, page }) => {
  await leaveSave(pilot);
  await page.goto(`${pilot.base}/?debug&seed=kept`);
  await page.evaluate(() => window.tenthGate.ready);
  await page.evaluate(() => window.tenthGate.scene.onBeforeRenderObservable.add(() => null.boom));
  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('unexpected error');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'SAVE THE RECORDING' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path())).final.seed).toBe('kept');
  await pilot.open();
  expect((await pilot.click('continue')).tick).toBeGreaterThanOrEqual(90);
});
