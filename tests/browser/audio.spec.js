import { hostPage } from './support/hosting.js';
import { expect, test } from './support/test.js';

test('rendered offline, every sound and theme is audible, and neither a fight nor all sounds at once clip', async ({ page }) => {
  const site = await hostPage('tests/browser/workbench');
  await page.goto(site.url);
  const loudest = ({ left, right }) => Math.max(...left, ...right);
  const each = await page.evaluate(() =>
    window.listen(
      190,
      (mixer, second, names) =>
        second % 2 === 1 && names[second >> 1] && mixer.play(names[second >> 1], 0, second) && names[second >> 1],
    ),
  );
  expect(each.results.filter(Boolean).length).toBeGreaterThan(70);
  expect(each.results.filter((name, second) => name && !(each.left[second] > 0.03))).toEqual([]);

  for (const theme of await page.evaluate(() => window.themes))
    expect(loudest(await page.evaluate((theme) => window.listenToTheme(theme, 3), theme)), theme).toBeGreaterThan(0.1);

  const panned = await page.evaluate(() => window.listen(1, (mixer) => mixer.play('blast', -0.8, 0.2)));
  expect(panned.left[0]).toBeGreaterThan(3 * panned.right[0]);

  const fight = await page.evaluate(() =>
    window.listenToFight({ sector: 2, room: 9, give: ['flak', 'twinLink', 'echo', 'chainReaction'] }, 25),
  );
  const storm = await page.evaluate(() =>
    window.listen(5, (mixer, second, names) => {
      mixer.playMusic({ theme: 'CHASER', intensity: 3 }, second);
      return Array.from(
        { length: 60 },
        (_, tick) => names.toReversed().filter((name) => mixer.play(name, 0, second + tick / 60)).length,
      )[0];
    }),
  );
  expect(storm.results[0]).toBe(20);
  for (const heard of [fight, storm]) expect([loudest(heard) > 0.4, loudest(heard) < 0.95]).toEqual([true, true]);
  site.close();
});

test('sound starts on the first gesture, follows the game, and stops while the page is hidden', async ({ pilot, page }) => {
  await page.addInitScript(() => {
    window.voices = [];
    // ZzFX asks for a context of its own as it loads, so a second one would mean synthesis on the page's thread.
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      index = window.contexts++;
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.voices.push(this);
      start.apply(this, when);
    };
  });
  const state = () => page.evaluate(() => window.voices[0]?.context.state);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await pilot.open('seed=sound');
  await pilot.advance(100);
  expect(await state()).toBeUndefined();
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await expect.poll(() => pilot.advance(10).then(state)).toBe('running');
  await pilot.advance(30);
  expect(await page.evaluate(() => window.voices.filter(({ loop }) => !loop).length)).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.contexts)).toBe(1);
  await setHidden(true);
  await expect.poll(state).toBe('suspended');
  await setHidden(false);
  await expect.poll(state).toBe('running');
});

test("the fight's music ends with the mech, although the recap replays its last seconds", async ({ pilot, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { soundClock: 0, layers: new Set() });
    Object.defineProperty(AudioContext.prototype, 'currentTime', { get: () => window.soundClock });
    const { connect } = AudioNode.prototype;
    // A note goes straight into its layer, and an effect through a panner.
    AudioBufferSourceNode.prototype.connect = function (target) {
      if (target instanceof GainNode) window.layers.add(target);
      return connect.call(this, target);
    };
  });
  const layersOver = (seconds) =>
    page.evaluate((seconds) => {
      window.layers.clear();
      for (let half = 0; half < 2 * seconds; half++, window.soundClock += 0.5) window.tenthGate.advance(30);
      return window.layers.size;
    }, seconds);
  await pilot.open('seed=sound&boss=CHASER');
  await page.keyboard.press('w');
  await expect.poll(() => page.evaluate(() => window.tenthGate.advance(0) ?? window.layers.size)).toBeGreaterThan(0);
  expect(await layersOver(2)).toBeGreaterThan(1);
  await pilot.until(({ screen }) => screen === 'recap');
  // Layers linger for a few seconds.
  await layersOver(8);
  expect(await layersOver(12)).toBe(1);
});
