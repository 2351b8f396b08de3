import { hostPage } from './support/hosting.js';
import { expect, test } from './support/test.js';

const BOSSES = ['TURRET', 'CHASER', 'CARRIER', 'kiln', 'lamprey', 'midwife', 'panopticon', 'cutlass', 'legion'];

test('rendered offline, every sound and tune is audible, and all of them at once neither clip nor exceed the voices', async ({
  page,
}) => {
  const site = await hostPage('tests/browser/workbench');
  await page.goto(site.url);
  const each = await page.evaluate(() =>
    window.listen(170, (mixer, names) => names.map((name, i) => mixer.play(name, i * 2 + 1) && name)),
  );
  expect(each.result.filter((_, i) => !(each.peaks[i * 2 + 1] > 0.03))).toEqual([]);

  const tunes = await page.evaluate(
    (bosses) =>
      window.listen(44, (mixer) => ['calm', 'combat', ...bosses].filter((mood, i) => !mixer.setMood(mood, i * 4)), bosses),
    BOSSES,
  );
  expect(tunes.result.filter((_, i) => !(tunes.peaks[i * 4 + 3] > 0.1))).toEqual([]);

  const storm = await page.evaluate(() =>
    window.listen(
      6,
      (mixer, names) => {
        mixer.setMood('CHASER', 0);
        return Array.from(
          { length: 300 },
          (_, tick) => names.toReversed().filter((name) => mixer.play(name, tick / 60)).length,
        )[0];
      },
      ['CHASER'],
    ),
  );
  expect(storm.result).toBe(20);
  expect([Math.max(...storm.peaks) > 0.5, Math.max(...storm.peaks) < 1]).toEqual([true, true]);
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
  await expect.poll(state).toBe('running');
  await pilot.advance(30);
  expect(await page.evaluate(() => window.voices.filter(({ loop }) => !loop).length)).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.contexts)).toBe(1);
  await setHidden(true);
  await expect.poll(state).toBe('suspended');
  await setHidden(false);
  await expect.poll(state).toBe('running');
});
