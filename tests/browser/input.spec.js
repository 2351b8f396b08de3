// The input faults that players report in other games.
import { phone } from './support/pilot.js';
import { BASIC_CARDS, continueAtOffer, continueFrom, LOADED_MECH, stored } from './support/saves.js';
import { drift, expect, test } from './support/test.js';

/** No enemy arrives for the first seconds of a boss's entrance, and the arena's south side is open. */
const QUIET = 'seed=input&boss=turret&invulnerable';
const gains = ({ player }) => player.hullMax + player.armorMax + player.fuelMax - 250;

async function pageOf(pilot) {
  const [index, count] = (await pilot.text('page-number')).split('/').map(Number);
  return { index, count };
}

/** Returns how many pages it has. */
async function openLongList(pilot, options) {
  await pilot.open();
  for (const name of ['codex', 'tab-synergies']) await pilot.choose(name, options);
  await pilot.advance(25);
  const { count } = await pageOf(pilot);
  expect(count).toBeGreaterThan(3);
  return count;
}

test.describe('touch', () => {
  test.use(phone(640, 360));
  const START = { x: 150, y: 280 };

  async function holdStick(pilot) {
    await pilot.open(QUIET);
    await pilot.touch(1, START);
    await pilot.touch(1, { x: START.x + 60, y: START.y });
    expect((await pilot.advance(15)).player.x).toBeGreaterThan(1);
  }

  for (const [ending, end] of Object.entries({
    'is cancelled': (pilot) => pilot.cancelTouches(),
    'slides off the screen': (pilot) => pilot.touch(1, { x: -30, y: 400 }).then(() => pilot.lift(1)),
    'ends on a button': async (pilot) => {
      await pilot.touch(1, await pilot.centre('pause'));
      await pilot.lift(1);
    },
    'outlasts a rotation, which pauses': async (pilot) => {
      await pilot.page.setViewportSize({ width: 360, height: 640 });
      await expect.poll(async () => (await pilot.advance(0)).paused).toBe(true);
      await pilot.press('Escape');
    },
  })) {
    test(`a stick is let go when its touch ${ending}`, async ({ pilot }) => {
      await holdStick(pilot);
      await end(pilot);
      expect([await drift(pilot), (await pilot.state()).paused]).toEqual([0, false]);
    });
  }

  test('a swipe turns a page, and presses no button that it stays on; a sloppy tap still does', async ({ pilot }) => {
    await openLongList(pilot, { touch: true });
    const swipe = async (from, x, y) => {
      await pilot.touch(1, from);
      await pilot.touch(1, { x: from.x + x, y: from.y + y });
      await pilot.lift(1);
      return (await pilot.advance(25)).screen === 'codex' && (await pageOf(pilot)).index;
    };
    const [middle, back] = [await pilot.centre('codex-panel'), await pilot.centre('back')];
    expect([await swipe(middle, 90, 0), await swipe(middle, -90, 20), await swipe(middle, 10, -70)]).toEqual([1, 2, 3]);
    expect([await swipe(back, 90, 0), await swipe(back, 20, 5)]).toEqual([2, false]);
  });

  test('a stepper whose own text pushes it to another page stays in view', async ({ pilot, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await (await pilot.open()).choose('custom');
    await pilot.advance(25);
    await pilot.reveal('threat-more');
    const pages = new Set([(await pageOf(pilot)).index]);
    for (let level = 1; level <= 3; level++) {
      await pilot.tap('threat-more');
      expect(await pilot.text('threat-value')).toBe(String(level));
      pages.add((await pageOf(pilot)).index);
    }
    expect(pages.size).toBe(2);
  });

  test('the moving stick follows a thumb that strays, so a short stroke back turns the mech', async ({ pilot }) => {
    await holdStick(pilot);
    const first = await pilot.centre('move-stick');
    await pilot.touch(1, { x: START.x + 200, y: START.y });
    await pilot.advance();
    expect((await pilot.centre('move-stick')).x).toBeGreaterThan(first.x + 100);
    await pilot.touch(1, { x: START.x + 70, y: START.y });
    const { player } = await pilot.advance(15);
    expect((await pilot.advance(15)).player.x).toBeLessThan(player.x - 1);
  });

  test('a third finger neither steals a stick nor ends it', async ({ pilot }) => {
    await holdStick(pilot);
    await pilot.touch(2, { x: 420, y: 280 });
    await pilot.touch(3, { x: 250, y: 200 });
    await pilot.touch(3, { x: 170, y: 200 });
    const { player } = await pilot.advance(20);
    await pilot.lift(3);
    expect([player.x > 3, (await pilot.advance(20)).player.x - player.x > 2]).toEqual([true, true]);
  });

  test('a touch is not also a click, and the page never scrolls, zooms, selects or opens a menu', async ({ pilot, page }) => {
    await pilot.open();
    await continueFrom(pilot, { mech: { ...LOADED_MECH, slot: 0 } });
    await pilot.tap('resume');
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['mousedown', 'click']) window.addEventListener(type, () => window.heard.push(type), true);
    });
    expect(await pilot.tap('weapon')).toMatchObject({ shots: 0, player: { slot: 1 } });
    for (const [id, x] of [
      [1, 300],
      [2, 340],
    ])
      await pilot.touch(id, { x, y: 200 });
    for (const [id, x] of [
      [1, 100],
      [2, 520],
    ])
      await pilot.touch(id, { x, y: 60 });
    const aftermath = await page.evaluate(() => ({
      heard: window.heard,
      view: [window.visualViewport.scale, window.scrollX, window.scrollY, String(window.getSelection())],
      menuOpens: document.querySelector('canvas').dispatchEvent(new Event('contextmenu', { cancelable: true })),
    }));
    expect(aftermath).toEqual({ heard: [], view: [1, 0, 0, ''], menuOpens: false });
  });

  test('two cards pressed together give one reward', async ({ pilot }) => {
    await pilot.open();
    await pilot.tap('settings');
    await pilot.reveal('confirmRoomCards-more');
    await pilot.tap('confirmRoomCards-more');
    await pilot.tap('back');
    await pilot.tap('start');
    await pilot.clearRoom();
    await pilot.touch(1, await pilot.centre('card-1'));
    await pilot.touch(2, await pilot.centre('card-2'));
    await pilot.lift(1);
    await pilot.lift(2);
    expect(gains(await pilot.advance(5))).toBe(10);
  });

  test('the left-handed layout swaps the sticks, auto-fire shoots unasked, and a hit vibrates', async ({ pilot, page }) => {
    await page.addInitScript(() => {
      navigator.vibrate = (milliseconds) => Object.assign(window, { vibrated: milliseconds });
    });
    await pilot.open();
    await continueFrom(pilot, { room: 11, kind: 'boss', forcedBoss: 'CHASER', settings: { leftHanded: true, autoFire: true } });
    await pilot.tap('resume');
    expect((await pilot.centre('dash')).x).toBeLessThan(100);
    await pilot.touch(1, { x: 480, y: 280 });
    await pilot.touch(1, { x: 420, y: 280 });
    expect((await pilot.advance(20)).player.x).toBeLessThan(-1);
    await pilot.until(({ boss, player }) => boss.hp < boss.hpMax && player.armor < player.armorMax);
    expect(await page.evaluate(() => window.vibrated)).toBeGreaterThan(0);
  });

  test('the aiming stick is drawn onto a boss that it just misses, and keeps its own line farther off', async ({ pilot }) => {
    const degreesOf = ({ x, z }) => (Math.atan2(z, x) * 180) / Math.PI;
    const toBoss = ({ player, enemies: [boss] }) => degreesOf({ x: boss.x - player.x, z: boss.z - player.z });
    await pilot.open(`${QUIET}&weapon=railgun`);
    const thumb = { x: 420, y: 200 };
    await pilot.touch(1, thumb);
    let state = await pilot.advance(200, { draw: false });
    const missOf = async (degrees) => {
      const angle = ((toBoss(state) + degrees) * Math.PI) / 180;
      await pilot.touch(1, { x: thumb.x + 60 * Math.cos(angle), y: thumb.y - 60 * Math.sin(angle) });
      state = await pilot.advance();
      return Math.abs(degreesOf(state.player.facing) - toBoss(state));
    };
    // The piece nearest the stick's line is a part on the boss's flank.
    expect(await missOf(13)).toBeLessThan(10);
    expect(await missOf(40)).toBeCloseTo(40, 0);
  });

  test('upright, the room turns and the stick still leads up the screen', async ({ pilot, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await pilot.open(QUIET);
    const mechOnScreen = () =>
      page.evaluate(() => window.tenthGate.toScreen(window.tenthGate.state().player.x, window.tenthGate.state().player.z));
    const from = await mechOnScreen();
    await pilot.touch(1, { x: 80, y: 560 });
    await pilot.touch(1, { x: 80, y: 500 });
    expect((await pilot.advance(30)).player.x).toBeGreaterThan(2);
    expect((await mechOnScreen()).y).toBeLessThan(from.y - 15);
  });
});

test.describe('keyboard', () => {
  for (const [cause, interrupt] of Object.entries({
    'switching windows': () => window.dispatchEvent(new Event('blur')),
    'leaving fullscreen': () => document.dispatchEvent(new Event('fullscreenchange')),
    'hiding the page': () => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  })) {
    test(`${cause} pauses and lets go of every key and button`, async ({ pilot, page }) => {
      await pilot.open(QUIET);
      await page.keyboard.down('d');
      await page.mouse.move(400, 400);
      await page.mouse.down();
      await pilot.advance(10);
      await page.evaluate(interrupt);
      expect((await pilot.advance(60)).paused).toBe(true);
      await pilot.press('Escape');
      expect([await drift(pilot), (await pilot.state()).shots]).toEqual([0, 0]);
    });
  }

  test('keys work by position: on AZERTY, with Caps Lock, and with an input method on', async ({ pilot, page, context }) => {
    await pilot.open(QUIET);
    const devtools = await context.newCDPSession(page);
    for (const [key, windowsVirtualKeyCode] of [
      ['q', 81],
      ['A', 65],
      ['Process', 229],
    ]) {
      const { player } = await pilot.state();
      await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyA', key, windowsVirtualKeyCode });
      expect((await pilot.advance(15)).player.x).toBeLessThan(player.x - 1);
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyA', key: 'a', windowsVirtualKeyCode: 65 });
      expect((await pilot.advance(20)).player.x).toBeCloseTo((await pilot.advance(5)).player.x);
    }
  });

  test('Space dashes while Shift boosts, and so does the right button', async ({ pilot, page }) => {
    for (const press of [() => page.keyboard.press('Space'), () => page.mouse.click(400, 300, { button: 'right' })]) {
      await pilot.open(QUIET);
      await page.keyboard.down('Shift');
      const { player } = await pilot.advance(20);
      await press();
      expect((await pilot.advance(2)).player.fuel).toBeCloseTo(player.fuel - 24.5);
      await page.keyboard.up('Shift');
    }
  });

  test('a dash pressed just too early follows the first, unless the game is paused between them', async ({ pilot }) => {
    for (const [keys, fuel] of [
      [[], 50],
      [['Escape', 'Escape'], 75],
    ]) {
      await pilot.open(QUIET);
      await pilot.press('Space');
      await pilot.advance(6);
      await pilot.press('Space');
      for (const key of keys) await pilot.press(key);
      const { player } = await pilot.until(({ tick }) => tick === 13, { step: 1 });
      expect(Math.floor(player.fuel)).toBe(fuel);
    }
  });

  test('a click or an aim key just before a reload ends still fires, unless the game is paused between', async ({
    pilot,
    page,
  }) => {
    const click = () => page.mouse.click(100, 350);
    for (const [pull, keys, fires] of [
      [click, [], true],
      [() => page.keyboard.press('j'), [], true],
      [click, ['Escape', 'Escape'], false],
    ]) {
      await pilot.open(`${QUIET}&weapon=scattergun`);
      await pull();
      expect([(await pilot.advance()).shots, (await pilot.advance(34)).shots]).toEqual([7, 0]);
      await pull();
      await pilot.advance(2);
      for (const key of keys) await pilot.press(key);
      expect((await pilot.until(({ tick }) => tick === 44, { step: 1 })).shots > 0).toBe(fires);
    }
  });

  test('of two opposite keys the later counts, for the aim and for a dash, until it is let go', async ({ pilot, page }) => {
    for (const [keys, way] of [
      ['ajdl', 1],
      ['dlaj', -1],
    ]) {
      await pilot.open(QUIET);
      for (const key of keys) await page.keyboard.down(key);
      await pilot.press('Space');
      const { player } = await pilot.advance(11);
      expect([player.x * way > 3, player.facing.x]).toEqual([true, way]);
      for (const key of keys.slice(2)) await page.keyboard.up(key);
      const back = (await pilot.advance(40)).player;
      expect([back.x * way < player.x * way, back.facing.x]).toEqual([true, -way]);
      for (const key of keys.slice(0, 2)) await page.keyboard.up(key);
    }
  });

  test('a diagonal is no faster', async ({ pilot, page }) => {
    await pilot.open(QUIET);
    const speed = async () => {
      const { player: from } = await pilot.advance(22);
      const { player: to } = await pilot.advance(1);
      return Math.hypot(to.x - from.x, to.z - from.z);
    };
    await page.keyboard.down('ArrowRight');
    const straight = await speed();
    await page.keyboard.down('ArrowUp');
    expect(await speed()).toBeCloseTo(straight, 3);
  });

  test('a press from the fight, an early press and a held key all choose nothing', async ({ pilot, page }) => {
    await pilot.open('seed=guard');
    await page.mouse.move(400, 250);
    await page.mouse.down();
    await page.keyboard.down('2');
    await pilot.until((state) => state.phase === 'reward', { bot: 'expert', step: 5 });
    expect((await pilot.press('1')).screen).toBe('console');
    await pilot.advance(30);
    await page.mouse.up();
    await page.keyboard.down('2');
    expect((await pilot.advance()).screen).toBe('console');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('3');
    const held = await pilot.advance(30);
    expect([held.screen, gains(held)]).toEqual(['confirm-box', 0]);
  });

  test('the keyboard alone aims and fires, and auto-fire picks its own targets while there is no pointer', async ({
    pilot,
    page,
  }) => {
    await pilot.open(QUIET);
    await page.keyboard.down('j');
    expect(await pilot.advance(3)).toMatchObject({ shots: 1, player: { facing: { x: -1 } } });
    await page.keyboard.up('j');
    await continueFrom(await pilot.open(), { room: 11, kind: 'boss', forcedBoss: 'CHASER', settings: { autoFire: true } });
    await page.reload();
    await page.evaluate(() => window.tenthGate.ready);
    for (const key of ['Enter', 'Escape']) await pilot.press(key);
    const { boss } = await pilot.advance(400, { draw: false });
    expect(boss.hp).toBeLessThan(boss.hpMax - 100);
  });

  test('a key that went down under Ctrl works once Ctrl is let go', async ({ pilot, page }) => {
    await pilot.open(QUIET);
    await page.keyboard.down('Control');
    await page.keyboard.down('a');
    await page.keyboard.up('Control');
    expect(await drift(pilot)).toBeGreaterThan(1);
  });

  test("the aim follows a held button out of the window, and the mouse's Back button stays in the game", async ({
    pilot,
    page,
    context,
  }) => {
    await pilot.open(QUIET);
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(-200, 380, { steps: 1 });
    const { player, shots } = await pilot.advance(2);
    expect([player.facing.x < -0.9, shots]).toEqual([true, 1]);
    await page.mouse.up();
    const devtools = await context.newCDPSession(page);
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'back', x: 400, y: 300, clickCount: 1 });
    expect([(await pilot.advance(30)).seed, page.url()]).toEqual(['input', expect.stringContaining('seed=input')]);
  });

  test("rebinding says what it swapped or refused, and the console's buttons follow it", async ({ pilot }) => {
    await continueAtOffer(await pilot.open(), BASIC_CARDS, { mech: { parts: 30 } });
    for (const name of ['pause', 'settings', 'tab-controls']) await pilot.click(name);
    await pilot.reveal('key-next');
    await pilot.click('key-next');
    await pilot.press('Control');
    expect(await pilot.text('message-text-1')).toContain('CONTROL LEFT is reserved');
    await pilot.press('r');
    expect(await pilot.text('notice-text')).toBe('R was "Reroll, restart", which is now E.');
    for (let i = 0; i < 2; i++) await pilot.press('Escape');
    expect(await pilot.text('reroll')).toContain('[E]');
    expect((await pilot.press('e')).player.parts).toBe(20);
  });

  test('the screen is kept awake in play, and not in the pause menu', async ({ pilot, page }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => ++window.locks && { release: async () => void window.locks-- };
    });
    await (await pilot.open(QUIET)).advance();
    expect(await page.evaluate(() => window.locks)).toBe(1);
    await pilot.press('p');
    expect(await page.evaluate(() => window.locks)).toBe(0);
  });

  test('Space presses a button after the dash has left it, and after the core system has taken it', async ({ pilot }) => {
    await pilot.open();
    await pilot.choose('settings');
    for (const [action, key] of [
      ['dash', 'x'],
      ['system', 'Space'],
    ]) {
      await pilot.choose('tab-controls');
      await pilot.choose(`key-${action}`);
      await pilot.press(key);
      await pilot.advance(25);
      expect((await pilot.press('Space')).screen).toBe('message');
      await pilot.press('Escape');
    }
  });

  test('a held key or page button leafs to the last page and stays there, and a press or the wheel turns one', async ({
    pilot,
    page,
  }) => {
    const pageAfter = async (ticks) => (await pilot.advance(ticks)) && (await pageOf(pilot)).index;
    const count = await openLongList(pilot);
    await pilot.press('e');
    await page.mouse.wheel(0, 100);
    await expect.poll(() => pageAfter(100)).toBe(3);
    await page.keyboard.down('q');
    expect([await pageAfter(20), await pageAfter(200)]).toEqual([2, 1]);
    await page.keyboard.up('q');
    const next = await pilot.centre('page-next');
    await page.mouse.move(next.x, next.y);
    await page.mouse.down();
    expect([await pageAfter(20), await pageAfter(12), await pageAfter(200)]).toEqual([1, 2, count]);
    await page.mouse.up();
    expect(await pageAfter(100)).toBe(count);
    await page.keyboard.down('e');
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    expect(await pageAfter(100)).toBe(1);
  });

  test('a key can be rebound, and stays so after a reload', async ({ pilot, page }) => {
    await pilot.open();
    await pilot.click('settings');
    await pilot.click('tab-controls');
    await pilot.reveal('key-right');
    await pilot.click('key-right');
    await pilot.press('l');
    await expect.poll(async () => (await stored(page, 'settings'))?.current.json).toContain('KeyL');
    await pilot.open(QUIET);
    await page.keyboard.down('d');
    expect((await pilot.advance(20)).player.x).toBe(0);
    await page.keyboard.down('l');
    expect((await pilot.advance(20)).player.x).toBeGreaterThan(1);
  });
});

test.describe('gamepad', () => {
  const BUTTONS = { a: 0, b: 1, x: 2, rightShoulder: 5, leftTrigger: 6, rightTrigger: 7, start: 9, down: 13 };

  /** Chromium cannot be given a real pad from outside, so the page gets one that the test moves. */
  function setPad(pilot, { axes = [0, 0, 0, 0], down = [], connected = true, mapping = 'standard' }, ticks = 1) {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: down.some((name) => BUTTONS[name] === i) }));
    return pilot.page
      .evaluate(
        (pad) => {
          navigator.getGamepads = () => [null, pad.connected ? pad : null];
        },
        { index: 1, connected, mapping, axes, buttons },
      )
      .then(() => pilot.advance(ticks));
  }
  const push = (pilot, name) => setPad(pilot, { down: [name] }).then(() => setPad(pilot, {}));

  test('plugged in late, it starts a run, moves past its dead zone, fires, dashes, and pauses when pulled out', async ({
    pilot,
  }) => {
    await pilot.open();
    const started = await push(pilot, 'a');
    const { x } = started.player;
    expect(started).toMatchObject({ mode: 'live', player: { fuel: 100 } });
    expect(await pilot.text('lesson-text')).toBe('MOVE: left stick');
    expect(await setPad(pilot, { axes: [0.15, 0.1, 0.2, 0] }, 20)).toMatchObject({ player: { x, facing: { x: 0 } } });
    const moving = await setPad(pilot, { axes: [1, 0, -1, 0], down: ['rightTrigger', 'leftTrigger'] }, 3);
    expect([moving.player.x - x > 0.5, moving.player.facing.x, moving.player.fuel]).toEqual([true, -1, 75]);
    await setPad(pilot, { axes: [1, 0, 0, 0] }, 20);
    expect(await pilot.control('lesson-text')).toBeUndefined();
    expect((await setPad(pilot, { connected: false })).paused).toBe(true);
    expect((await push(pilot, 'start')).paused).toBe(false);
  });

  test('A dashes while the left trigger boosts', async ({ pilot }) => {
    await pilot.open(QUIET);
    const { player } = await setPad(pilot, { down: ['leftTrigger'] }, 20);
    expect((await setPad(pilot, { down: ['leftTrigger', 'a'] }, 2)).player.fuel).toBeCloseTo(player.fuel - 24.5);
  });

  test('one that lies there takes nothing over, with an axis resting at -1 or with drift', async ({ pilot, page }) => {
    await pilot.open(QUIET);
    await page.mouse.move(780, 380);
    for (const drifting of [0.31, 0.45, 0.35]) {
      const { player } = await setPad(pilot, { mapping: '', axes: [drifting, 0, -1, 0] }, 10);
      expect([player.facing.x > 0.9, player.x]).toEqual([true, 0]);
    }
  });

  test('a shoulder button turns pages for as long as it is held', async ({ pilot }) => {
    await openLongList(pilot);
    await setPad(pilot, { down: ['rightShoulder'] }, 32);
    await setPad(pilot, {}, 100);
    expect((await pageOf(pilot)).index).toBe(3);
  });

  test('X asks before it restarts a practice run', async ({ pilot }) => {
    await (await pilot.open(QUIET)).advance(50);
    await push(pilot, 'start');
    expect(await push(pilot, 'x')).toMatchObject({ screen: 'question', tick: 50 });
  });

  test('one push moves a menu one item, and a held button neither picks nor confirms twice', async ({ pilot }) => {
    await pilot.open('seed=pad');
    await setPad(pilot, { down: ['a', 'rightTrigger'] });
    await pilot.clearRoom();
    expect((await pilot.advance(30)).screen).toBe('console');
    for (const tilt of [0.7, 1, 0.55, 0.9, 1]) await setPad(pilot, { axes: [tilt, 0, 0, 0] }, 10);
    for (let i = 0; i < 3; i++) expect((await setPad(pilot, { down: ['a'] }, 20)).screen).toBe('confirm-box');
    await setPad(pilot, {});
    const taken = await push(pilot, 'a');
    expect([taken.player.armorMax, gains(taken)]).toEqual([60, 10]);
  });
});

test("a stray character cannot start the browser's search, and the browser keeps its own keys", async ({ pilot, page }) => {
  await pilot.open('seed=keys');
  await page.evaluate(() => {
    window.taken = [];
    window.addEventListener('keydown', ({ key, defaultPrevented }) => defaultPrevented && window.taken.push(key));
  });
  for (const key of ['/', "'", 'z', 'F9', 'Control+b']) await pilot.press(key);
  expect(await page.evaluate(() => window.taken)).toEqual(['/', "'", 'z']);
});
