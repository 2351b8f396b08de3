// A press that was meant for one screen must not land on the next.
import { phone } from './support/pilot.js';
import { BASIC_CARDS, continueAtOffer, continueFrom, LOADED_MECH } from './support/saves.js';
import { expect, test } from './support/test.js';

for (const [name, press] of Object.entries({
  Space: (page) => page.keyboard.press('Space'),
  clicks: (page) => page.mouse.click(400, 230),
})) {
  const mash = async (pilot, times) => {
    for (let i = 0; i < times; i++) await press(pilot.page).then(() => pilot.advance(12, { draw: false }));
    return pilot.advance(0);
  };

  test(`mashing ${name} as a room ends takes no card`, async ({ pilot, page }) => {
    await pilot.open('seed=mash&invulnerable');
    await page.mouse.move(400, 230);
    await page.evaluate(() => window.tenthGate.setBot('expert'));
    while ((await pilot.state()).phase === 'combat') await press(page).then(() => pilot.advance(20, { draw: false }));
    await page.evaluate(() => window.tenthGate.setBot(null));
    expect(await mash(pilot, 15)).toMatchObject({ screen: 'console', phase: 'reward' });
    expect(await pilot.text('notice-text')).toBe('Stop pressing for a moment, then choose.');
    await pilot.advance(40);
    expect((await pilot.click('card-2')).screen).toBe('confirm-box');
    expect(await pilot.control('notice-text')).toBeUndefined();
  });

  test(`mashing ${name} at death does not skip the recap`, async ({ pilot }) => {
    await pilot.open('seed=mash&sector=3&room=9');
    await pilot.until((state) => state.phase === 'over', { step: 5 });
    expect(await mash(pilot, 20)).toMatchObject({ screen: 'recap', outcome: 'died' });
  });
}

test('with full slots, "3 twice" scraps nothing, even with the confirm box off', async ({ pilot }) => {
  const { weapons } = LOADED_MECH;
  await continueAtOffer(await pilot.open(), BASIC_CARDS.with(2, ['weapon', 'railgun']), {
    mech: { weapons },
    settings: { confirmRoomCards: false },
  });
  await pilot.press('3');
  expect((await pilot.press('3')).screen).toBe('picker');
  await pilot.advance(30);
  await pilot.press('3');
  expect(await pilot.press('3')).toMatchObject({ screen: 'confirm-box', player: { weapons } });
  await pilot.advance(30);
  expect((await pilot.press('3')).player.weapons[2].id).toBe('railgun');
});

test.describe('on an upright phone, a double tap', () => {
  test.use(phone(390, 844));

  /** Taps the point of `name` that lies nearest to where `next` then appears, twice. */
  async function doubleTap(pilot, name, next, back) {
    const area = await pilot.control(name);
    await pilot.tap(name);
    const goal = await pilot.centre(next);
    await pilot.advance(30);
    if (back) await pilot.tap(back).then(() => pilot.advance(30));
    const near = (value, from, size) => Math.max(from + 2, Math.min(from + size - 2, value));
    for (let i = 0; i < 2; i++) {
      await pilot.touch(1, { x: near(goal.x, area.x, area.width), y: near(goal.y, area.y, area.height) });
      await pilot.lift(1);
      await pilot.advance(9);
    }
    return pilot.state();
  }

  test('on NEW RUN leaves the question open', async ({ pilot }) => {
    await continueFrom(await pilot.open(), {});
    await pilot.tap('to-title');
    await pilot.advance(30);
    expect(await doubleTap(pilot, 'start', 'confirm', 'cancel')).toMatchObject({ screen: 'question', mode: 'attract' });
  });

  test('on a card stops at the confirm box, one in the workshop buys once, and the console can be paused', async ({ pilot }) => {
    await continueAtOffer(await pilot.open(), BASIC_CARDS, { kind: 'workshop', mech: { parts: 200 } });
    expect((await pilot.tap('pause')).paused).toBe(true);
    await pilot.tap('resume');
    await pilot.advance(30);
    expect((await doubleTap(pilot, 'card-2', 'confirm', 'cancel')).screen).toBe('confirm-box');
    await pilot.advance(30);
    await pilot.tap('confirm');
    await pilot.advance(40);
    expect(await doubleTap(pilot, 'forge-1', 'confirm', 'cancel')).toMatchObject({
      screen: 'confirm-box',
      player: { parts: 200 },
    });
    await pilot.advance(30);
    const confirm = await pilot.centre('confirm');
    for (let i = 0; i < 2; i++)
      await pilot
        .touch(1, confirm)
        .then(() => pilot.lift(1))
        .then(() => pilot.advance(9));
    expect(await pilot.state()).toMatchObject({ screen: 'workshop', player: { parts: 140 } });
  });
});
