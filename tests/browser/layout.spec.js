import { DIRECTIONS, neighbour } from '../../src/ui/focus.ts';
import { DESKTOP, Pilot, phone } from './support/pilot.js';
import { continueFrom } from './support/saves.js';
import { expect, test } from './support/test.js';
import { layoutFaults, overlap, tour } from './support/tour.js';

/** The buttons of a page that the arrow keys and a gamepad cannot reach from some other one. */
function outOfReach(controls) {
  const buttons = controls.filter(({ kind }) => kind === 'button');
  return buttons.flatMap((start) => {
    const reached = new Set([start]);
    for (const from of reached) for (const way of Object.keys(DIRECTIONS)) reached.add(neighbour(from, buttons, way) ?? start);
    return buttons.filter((button) => !reached.has(button)).map(({ name }) => `no arrow leads from ${start.name} to ${name}`);
  });
}

for (const [name, device, settings] of [
  ['the smallest phone, upright, in Chinese', phone(320, 568), { language: 'zh-TW', textSize: 130, stickSize: 140 }],
  ['the smallest phone, upright, in English', phone(320, 568), { leftHanded: true }],
  ['the smallest phone, on its side, in English', phone(568, 320), { textSize: 130, stickSize: 140 }],
  ['the smallest desktop window', { viewport: { width: 940, height: 530 } }, {}],
]) {
  test.describe(name, () => {
    test.use(device);

    test('no screen has clipped, overlapping or tiny text, a small target, or a button that arrows miss', async ({ pilot }) => {
      const faults = [];
      const seen = [];
      await pilot.open();
      await tour(pilot, { touch: device.hasTouch, settings }, async (screen) => {
        seen.push(screen);
        const controls = await pilot.controls();
        const missed = (await pilot.state()).screen ? outOfReach(controls) : [];
        faults.push(...[...layoutFaults(controls, device.viewport), ...missed].map((fault) => `${screen}: ${fault}`));
      });
      expect([seen.length > 24, faults]).toEqual([true, []]);
    });
  });
}

test('resizing in a fight and at the cards keeps the whole room and every control on the screen', async ({ pilot, page }) => {
  const sizes = [
    [390, 844],
    [844, 390],
    [768, 1024],
    [1024, 768],
    [1720, 720],
    [360, 640],
    [667, 320],
  ];
  const resizeThrough = async () => {
    for (const [width, height] of sizes) {
      await pilot.resize(width, height);
      expect(layoutFaults(await pilot.controls(), { width, height })).toEqual([]);
      const corners = await page.evaluate(() => {
        const { width, height } = window.tenthGate.state().layout;
        return [-0.8, 0.8].flatMap((x) => [-0.8, 0.8].map((z) => window.tenthGate.toScreen(x * width, z * height, 0)));
      });
      expect(corners.filter(({ x, y }) => x < 0 || x > width || y < 0 || y > height)).toEqual([]);
    }
  };
  await pilot.open('seed=sizes&room=9&invulnerable');
  await resizeThrough();
  await pilot.clearRoom();
  await resizeThrough();
});

test("a banner and a lesson stand over the floor's middle, wherever the HUD puts that", async ({ pilot, page }) => {
  await pilot.open('seed=a');
  await pilot.advance(30);
  for (const size of [
    [568, 320],
    [667, 375],
    [844, 390],
    [390, 844],
    [1280, 720],
  ]) {
    await pilot.resize(...size);
    const middle = await page.evaluate(() => window.tenthGate.toScreen(0, 0, 0).x);
    for (const name of ['banner', 'banner-subtitle', 'lesson'])
      expect(Math.abs((await pilot.centre(name)).x - middle), `${name} at ${size}`).toBeLessThan(1.5);
  }
});

test.describe('an upright phone', () => {
  test.use(phone(390, 844));

  test("a new weapon's banner stands clear of the doors' signs", async ({ pilot }) => {
    await pilot.open('seed=tour-d&frame=tetrapod&invulnerable');
    await pilot.until(({ room, phase }) => room === 2 && phase === 'exits', { bot: 'expert', step: 15 });
    await pilot.advance(15);
    expect(await pilot.text('banner')).toMatch(/^WEAPON ACQUIRED/);
    expect(layoutFaults(await pilot.controls(), { width: 390, height: 844 })).toEqual([]);
  });
});

/** What a body as wide as the widest boss takes of the screen, up to 3 m above the floor. */
function bossArea() {
  const radius = 1.7;
  const game = window.tenthGate;
  const [{ x, z }] = game.state().enemies;
  const corners = [-radius, radius].flatMap((dx) =>
    [-radius, radius].flatMap((dz) => [0, 3].map((height) => game.toScreen(x + dx, z + dz, height))),
  );
  const [xs, ys] = ['x', 'y'].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

test.describe('on a touch screen', () => {
  test.use(phone(390, 844));

  // One lands farthest east, one nearest the middle, and one has the longest words.
  for (const boss of ['TURRET', 'panopticon', 'kiln']) {
    test(`the name card of ${boss} is clear of its body, and no button covers the card's words`, async ({ pilot, page }) => {
      const faults = [];
      await pilot.open(`seed=a&boss=${boss}&invulnerable`);
      for (const [width, height] of [
        [390, 844],
        [360, 640],
        [375, 553],
        [320, 568],
        [768, 1024],
        [568, 320],
        [844, 390],
        [1024, 768],
      ]) {
        await pilot.resize(width, height);
        await pilot.touchOnce({ x: 60, y: height - 60 });
        await pilot.advance(1);
        const controls = await pilot.controls();
        const named = (pattern) => controls.filter(({ name }) => pattern.test(name));
        const words = named(/^(banner|name-card-(text|skip))$/);
        const buttons = named(/^(system|dash|weapon|radio)$/);
        expect([words.length, buttons.length]).toEqual([3, 4]);
        const covered = [
          ...(overlap(await pilot.control('name-card'), await page.evaluate(bossArea)) ? ['the boss'] : []),
          ...[...words, ...named(/^banner-subtitle$/)]
            .filter((word) => buttons.some((button) => overlap(word, button)))
            .map(({ name }) => name),
        ];
        faults.push(...covered.map((what) => `${width} × ${height}: ${what}`));
      }
      expect(faults).toEqual([]);
    });
  }
});

test.describe('a 3× phone with a notch', () => {
  test.use(phone(844, 390, 3));

  test('draws the GUI at every device pixel, even at low quality, and keeps it out of the notch', async ({
    pilot,
    page,
    context,
  }) => {
    const insets = { left: 47, right: 47, bottom: 21 };
    await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await pilot.open();
    await continueFrom(pilot, { settings: { quality: 'low' } });
    await pilot.tap('resume');
    const sizes = await page.evaluate(() => {
      const { scene } = window.tenthGate;
      return [scene.getTextureByName('gui').getSize().width, scene.activeCamera._getFirstPostProcess().width];
    });
    expect(sizes).toEqual([2532, 633]);
    const shown = (await pilot.controls()).filter(({ kind, name }) => kind !== 'shape' || name === 'dash');
    expect(shown.filter(({ x, y, width, height }) => x < 47 || x + width > 844 - 47 || y + height > 390 - 21)).toEqual([]);
  });

  // As Firefox reports when it resists fingerprinting.
  test('with textures of 2,048 pixels at most, draws that many and takes taps where it shows buttons', async ({
    pilot,
    page,
  }) => {
    await page.addInitScript(() => {
      const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
    });
    await pilot.open();
    const size = await page.evaluate(() => window.tenthGate.scene.getTextureByName('gui').getSize());
    expect(size).toEqual({ width: 2048, height: 946 });
    expect((await pilot.tap('settings')).screen).toBe('settings');
  });
});

test('on a display scaled to 125 %, the canvas has exactly the pixels that it covers', async ({
  playwright,
  launchOptions,
  site,
}) => {
  // An emulated screen is always a whole number of CSS pixels wide, and a real one is not.
  const args = [...launchOptions.args, '--force-device-scale-factor=1.25', '--window-size=701,503'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const pilot = new Pilot(await browser.newPage({ viewport: null }), site);
  await pilot.drawBlank();
  await pilot.open();
  for (const width of [601, 602, 603, 604, 605]) {
    const [drawn, covered] = await pilot.page.evaluate(async (pixels) => {
      const canvas = document.getElementById('game');
      Object.assign(canvas.parentElement.style, { width: `${pixels / 1.25}px`, height: `${(pixels - 200) / 1.25}px` });
      window.dispatchEvent(new Event('resize'));
      window.tenthGate.advance(0);
      const [{ devicePixelContentBoxSize }] = await new Promise((done) => new ResizeObserver(done).observe(canvas));
      const [{ inlineSize, blockSize }] = devicePixelContentBoxSize;
      return [`${canvas.width} × ${canvas.height}`, `${inlineSize} × ${blockSize}`];
    }, width);
    expect([drawn, covered]).toEqual(new Array(2).fill(`${width} × ${width - 200}`));
  }
  await browser.close();
});

test.describe('in a Taiwanese browser', () => {
  test.use({ ...DESKTOP, locale: 'zh-TW' });

  test('the game speaks Chinese, unless the link asks for English', async ({ pilot, page }) => {
    await pilot.open();
    expect([await pilot.text('settings'), await page.getAttribute('html', 'lang')]).toEqual(['設定', 'zh-TW']);
    await pilot.open('lang=en');
    expect(await pilot.text('settings')).toBe('SETTINGS');
  });
});

test('menus, cards and banners are announced to screen readers', async ({ pilot, page }) => {
  const spoken = page.getByRole('status');
  await pilot.open();
  await expect(spoken).toContainText('NEW RUN');
  await pilot.press('ArrowDown');
  await expect(spoken).toHaveText('DAILY CONTRACT');
  await pilot.open('seed=spoken&boss=chaser&invulnerable');
  await expect(spoken).toContainText('GRAVEHOUND');
  await pilot.clearRoom();
  await expect(spoken).toContainText(/NEW RARE WEAPON.*UPGRADE EXISTING WEAPON.*MECH OVERCLOCK/s);
});

for (const [reducedMotion, shakes] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with the system's motion preference at "${reducedMotion}" a hit ${shakes ? 'shakes' : 'does not shake'} the picture`, async ({
    pilot,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await pilot.open('seed=shake&invulnerable');
    const projection = () => page.evaluate(() => window.tenthGate.scene.activeCamera.getProjectionMatrix().m.join());
    const calm = await projection();
    await pilot.until((state) => state.player.armor < 50, { step: 2 });
    expect((await projection()) !== calm).toBe(shakes);
  });

  test(`with it at "${reducedMotion}" the fight behind the title ${shakes ? 'goes on' : 'stands still'}`, async ({
    pilot,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await pilot.open();
    const { tick } = await pilot.state();
    expect((await pilot.advance(30, { draw: false })).tick - tick).toBe(shakes ? 30 : 0);
  });

  test(`with it at "${reducedMotion}" the ending beside a death's recap ${shakes ? 'plays' : 'stands still'}`, async ({
    pilot,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await pilot.open('seed=shake');
    const { playback } = await pilot.until(({ screen }) => screen === 'recap');
    const later = await pilot.advance(60, { draw: false });
    expect(later.playback.tick > playback.tick).toBe(shakes);
  });
}

test("the assists slow the hits and stand in the run's summary", async ({ pilot }) => {
  await pilot.open('seed=assist');
  await pilot.press('Escape');
  await pilot.click('settings');
  await pilot.reveal('damageTaken-less');
  for (const name of ['damageTaken-less', 'damageTaken-less', 'back', 'resume']) await pilot.click(name);
  expect((await pilot.until((state) => state.player.armor < 50, { step: 1 })).player.armor).toBe(43);
  await pilot.until((state) => state.screen === 'recap');
  expect(await pilot.text('summary-assists')).toBe('Assists: speed 100%, damage 50%');
});

test.describe('the smallest phone with large text', () => {
  test.use(phone(320, 568));

  test('the first lesson leaves the mech in sight', async ({ pilot, page }) => {
    await pilot.open();
    await pilot.choose('settings', { touch: true });
    await pilot.choose('tab-display', { touch: true });
    for (const name of ['textSize-more', 'textSize-more', 'back', 'start']) await pilot.choose(name, { touch: true });
    const { player } = await pilot.advance(20);
    const { x, y } = await page.evaluate(({ x, z }) => window.tenthGate.toScreen(x, z, 1), player);
    expect((await pilot.control('lesson-text')).fontSize).toBeGreaterThan(18);
    expect(overlap(await pilot.control('lesson'), { x: x - 15, y: y - 15, width: 30, height: 30 })).toBe(false);
  });
});
