import { spawnSync } from 'node:child_process';
import { phone } from './support/pilot.js';
import { BASIC_CARDS, continueAtOffer, continueFrom, LOADED_MECH } from './support/saves.js';
import { expect, expectBars, press, test } from './support/test.js';

const screenPoint = (pilot, { x, z }) => pilot.page.evaluate(([x, z]) => window.tenthGate.toScreen(x, z), [x, z]);
const nearest = ({ enemies, player }) =>
  enemies.toSorted((a, b) => Math.hypot(a.x - player.x, a.z - player.z) - Math.hypot(b.x - player.x, b.z - player.z))[0];

/** Stands and shoots at the nearest enemy until the console opens. `aim` gets the enemy's and the mech's places on the screen. */
async function fight(pilot, aim) {
  for (let state = await pilot.state(); state.phase === 'combat'; state = await pilot.advance(15, { draw: false })) {
    if (nearest(state)) await aim(await screenPoint(pilot, nearest(state)), await screenPoint(pilot, state.player));
  }
}

/** Takes the first exit, and returns the room that it leads to. `steer` takes a direction on the floor. */
async function walkOut(pilot, steer) {
  const { room, exits } = await pilot.state();
  return (await pilot.walkTo(exits[0], (state) => state.room !== room, steer)).room;
}

/** A first room in which the mech cannot fall, whatever its layout. */
const SEED = 'seed=first&invulnerable';

test('keyboard and mouse: move, fire, clear a room, take a card and leave', async ({ pilot, page }) => {
  await pilot.open(SEED);
  expect(await pilot.text('lesson-text')).toBe('MOVE: W A S D');
  await page.keyboard.down('d');
  expect((await pilot.advance(25)).player.x).toBeGreaterThan(2);
  await page.keyboard.up('d');
  await page.mouse.move(400, 200);
  await page.mouse.down();
  expect((await pilot.advance(2)).shots).toBe(1);
  expect(await pilot.text('lesson-text')).toContain('DASH');
  await page.keyboard.down('a');
  expect((await pilot.press('Space')).player.fuel).toBe(75);
  await page.keyboard.up('a');
  await expectBars(pilot);
  await fight(pilot, ({ x, y }) => page.mouse.move(x, y));
  await page.mouse.up();
  await pilot.advance(25);
  expect(await pilot.text('console-title')).toBe('UPGRADE CONSOLE');
  expect(await pilot.text('card-1')).toContain('+10 max HULL and heal 10');
  await expectBars(pilot);
  expect((await pilot.press('1')).screen).toBe('confirm-box');
  await expectBars(pilot);
  expect(await pilot.press('Escape')).toMatchObject({ screen: 'console', player: { hullMax: 100 } });
  await pilot.press('1');
  expect(await pilot.press('1')).toMatchObject({ phase: 'exits', screen: null, player: { hullMax: 110 } });
  expect(await walkOut(pilot)).toBe(2);
  await pilot.advance(0);
  await expectBars(pilot);
  await pilot.clearRoom();
  await pilot.click('card-1');
  expect((await pilot.click('confirm')).phase).toBe('exits');
});

test.describe('on a phone', () => {
  test.use(phone(844, 390));

  test('two sticks and the buttons: move, fire, dash, clear a room, take a card and leave', async ({ pilot }) => {
    const [left, right] = [
      { x: 150, y: 300 },
      { x: 600, y: 280 },
    ];
    await pilot.open(SEED);
    await pilot.touch(1, left);
    await pilot.touch(2, right);
    await pilot.touch(1, { x: left.x + 50, y: left.y });
    await pilot.touch(2, { x: right.x, y: right.y - 50 });
    const { player, shots } = await pilot.advance(25);
    expect([player.x > 2, player.facing, shots > 0]).toEqual([true, { x: 0, z: 1 }, true]);
    await pilot.touch(1, { x: left.x - 50, y: left.y });
    expect((await pilot.tap('dash')).player.fuel).toBe(75);
    await pilot.lift(1);
    await fight(pilot, (enemy, mech) => {
      const scale = 50 / Math.hypot(enemy.x - mech.x, enemy.y - mech.y);
      return pilot.touch(2, { x: right.x + (enemy.x - mech.x) * scale, y: right.y + (enemy.y - mech.y) * scale });
    });
    await pilot.lift(2);
    await pilot.advance(25);
    await pilot.tap('card-2');
    expect(await pilot.tap('confirm')).toMatchObject({ phase: 'exits', player: { hullMax: 100, armorMax: 60, fuelMax: 100 } });
    await pilot.touch(1, left);
    expect(await walkOut(pilot, (x, z) => pilot.touch(1, { x: left.x + 50 * x, y: left.y - 50 * z }))).toBe(2);
    await pilot.advance(0);
    expect((await pilot.tap('pause')).paused).toBe(true);
    await expectBars(pilot);
    await pilot.tap('debug');
    expect(await pilot.text('debug-1')).toBe('seed: first');
  });
});

for (const [boss, name, callsign, label, card, category] of [
  ['TURRET', 'MOBILE TURRET', 'BASILISK-EM', 'LOCK-ON', 1, 'NEW RARE WEAPON'],
  ['CHASER', 'HEAVY CHASER', 'GRAVEHOUND', 'CHARGE', 2, 'UPGRADE EXISTING WEAPON'],
  ['CARRIER', 'SWARM CARRIER', 'HIVE-ARCH', 'DEPLOY', 3, 'MECH OVERCLOCK'],
]) {
  test(`meet the ${name}, and take ${category}`, async ({ pilot }) => {
    await pilot.open(`seed=meet&boss=${boss}&invulnerable`);
    expect(await pilot.text('banner')).toBe(callsign);
    await pilot.until((state) => state.boss.state === 'windup', { step: 5 });
    const texts = ['boss-name', 'boss-bar-text', 'telegraph-label'].map((control) => pilot.text(control));
    expect(await Promise.all(texts)).toEqual([`BOSS: ${name}`, callsign, label]);
    const [bossBar, fuelBar] = [await pilot.control('boss-bar'), await pilot.control('fuel-bar')];
    expect([bossBar.height > fuelBar.height, bossBar.y > fuelBar.y, bossBar.x]).toEqual([true, true, fuelBar.x]);
    await pilot.press('F2');
    const debug = (await pilot.controls()).map(({ text }) => text).join('\n');
    for (const word of [
      `bossType: ${boss}`,
      'hp:',
      'state: windup',
      'cooldown',
      'droneCount',
      'seed: meet',
      'tick time',
      'frame time',
      'draw calls',
    ])
      expect(debug).toContain(word);

    const { player: before } = await pilot.clearRoom();
    expect(await pilot.text(`card-${card}`)).toContain(category);
    await pilot.click(`card-${card}`);
    const { player, phase, offer } = await pilot.press('Enter');
    expect([phase, offer]).toEqual(['exits', null]);
    await expectBars(pilot);
    const levels = player.weapons.map(({ level }) => level);
    const worth = (mech) => mech.hullMax + mech.armorMax + mech.fuelMax + 40 * mech.upgrades.length;
    expect([levels, worth(player) - worth(before)]).toEqual(
      [
        [[1, 1], 0],
        [[2], 0],
        [[1], 40],
      ][card - 1],
    );
    if (card < 3)
      expect(await pilot.text('banner')).toMatch(card === 1 ? /^WEAPON ACQUIRED: / : 'SYNTHESIS SUCCESS: AUTOCANNON Lv+1');
  });
}

async function die(pilot) {
  await pilot.until((state) => state.screen === 'recap');
  return pilot.advance(25);
}

test('die, read the recap, and restart, retry or practise', async ({ pilot }) => {
  await pilot.open('seed=doomed');
  expect(await die(pilot)).toMatchObject({ phase: 'over', playback: { speed: 0.4 } });
  expect(await pilot.text('killer')).toBe('Killed by RUSHER: lunge');
  await expectBars(pilot);
  expect(await pilot.click('retry')).toMatchObject({ seed: 'doomed', mode: 'live', phase: 'combat', tick: 1 });
  await die(pilot);
  const anew = await pilot.press('r');
  expect([anew.seed === 'doomed', anew.phase, anew.player.hull]).toEqual([false, 'combat', 100]);
  await die(pilot);
  expect(await pilot.click('practise')).toMatchObject({ seed: anew.seed, mode: 'practice', phase: 'combat' });
});

test('practice says that it is, and its recap leads back to a run that counts', async ({ pilot }) => {
  await pilot.open('seed=doomed');
  expect(await pilot.control('track-mark')).toBeUndefined();
  await die(pilot);
  expect(await pilot.control('practice-note')).toBeUndefined();
  await press(pilot, 'rewind', 'resume');
  expect(await pilot.text('track-mark')).toBe('PRACTICE');
  expect(await press(pilot, 'pause', 'restart', 'confirm')).toMatchObject({ mode: 'practice', seed: 'doomed', tick: 1 });
  await die(pilot);
  expect(await pilot.text('practice-note')).toContain('nothing was saved');
  expect(await pilot.press('r')).toMatchObject({ mode: 'practice', seed: 'doomed' });
  await die(pilot);
  expect(await pilot.click('retry')).toMatchObject({ mode: 'live', seed: 'doomed', tick: 1 });
  expect(await pilot.control('track-mark')).toBeUndefined();
  await die(pilot);
  await press(pilot, 'practise');
  await die(pilot);
  const anew = await pilot.click('restart');
  expect([anew.mode, anew.seed === 'doomed']).toEqual(['live', false]);
});

test('a practice link stays practice on a new seed, and does not call that a new run', async ({ pilot }) => {
  await pilot.open('seed=doomed&room=5');
  await pilot.until(({ screen }) => screen === 'recap');
  await press(pilot, 'practise');
  await die(pilot);
  expect(await pilot.text('restart-text')).toBe('NEW SEED');
  const anew = await pilot.press('r');
  expect([anew.mode, anew.room, anew.seed === 'doomed']).toEqual(['practice', 5, false]);
});

test('the third boss wins the contract, and the player may go on or stop', async ({ pilot }) => {
  await pilot.open();
  await continueFrom(pilot, { sector: 3, room: 11, kind: 'boss', forcedBoss: 'CARRIER', mech: LOADED_MECH });
  await pilot.click('resume');
  await pilot.clearRoom();
  await pilot.click('card-3');
  await pilot.click('confirm');
  expect((await pilot.advance(25)).screen).toBe('victory');
  await expectBars(pilot);
  expect(await pilot.click('retire')).toMatchObject({ outcome: 'won', screen: 'recap' });
  await pilot.advance(25);
  await pilot.click('to-title');
  await pilot.click('custom');
  await pilot.reveal('threat-more');
  await pilot.click('threat-more');
  expect(await pilot.control('threat-problem')).toBeUndefined();
  await pilot.click('threat-more');
  expect(await pilot.text('threat-problem')).toContain('Locked');
});

test('weapons switch by number, Q and E, the wheel and a click', async ({ pilot, page }) => {
  await pilot.open();
  await continueFrom(pilot, { mech: { ...LOADED_MECH, slot: 0 } });
  await pilot.click('resume');
  const slots = [];
  for (const key of ['3', 'e', 'e', 'q']) slots.push((await pilot.press(key)).player.slot);
  slots.push((await pilot.click('weapon-2')).player.slot);
  expect(slots).toEqual([2, 3, 0, 3, 1]);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await pilot.advance()).player.slot).toBe(2);
  // One flick of a trackpad, which goes on for over a second.
  await page.evaluate(() => {
    for (let i = 0; i < 80; i++) {
      const event = new WheelEvent('wheel', { deltaY: -60 * 0.95 ** i, cancelable: true });
      Object.defineProperty(event, 'timeStamp', { value: 1e7 + i * 16 });
      document.querySelector('canvas').dispatchEvent(event);
    }
  });
  expect((await pilot.advance(20)).player.slot).toBe(1);
});

test('the console folds away, and opens again with the same key or at a closed exit', async ({ pilot }) => {
  await continueAtOffer(await pilot.open(), BASIC_CARDS);
  const screens = [];
  for (const press of [() => pilot.press('f'), () => pilot.press('f'), () => pilot.click('fold')])
    screens.push((await press()).screen);
  expect(screens).toEqual([null, 'console', null]);
  const { exits, room } = await pilot.state();
  expect(await pilot.walkTo(exits[0], ({ screen }) => screen)).toMatchObject({ screen: 'console', room });
});

test('drawing and sound change nothing: the page reaches the hash of the command line', async ({ pilot }) => {
  const give =
    'rocketPod,railgun,railgun,glassCannon,splitBarrel,echo,twinLink,incendiary,thermite,teslaCoil,gunDrone,mimicDrone';
  await pilot.open(`seed=twin&sector=3&room=10&bot=expert&invulnerable&give=${give}`);
  await pilot.page.keyboard.press('F2');
  while ((await pilot.advance(401)).phase !== 'over');
  const flags = `simulate --seed twin --sector 3 --room 10 --invulnerable --give ${give}`.split(' ');
  expect(spawnSync(process.execPath, ['dist-cli/main.js', ...flags], { encoding: 'utf8' }).stdout).toContain(
    (await pilot.state()).hash,
  );
});

test('on the real clock a bot plays behind the title, a run moves, and a paused one is not drawn again', async ({
  pilot,
  page,
}) => {
  await page.goto(`${pilot.base}/?debug`);
  await page.evaluate(() => window.tenthGate.ready);
  await page.waitForFunction(() => window.tenthGate.state().tick > 10);
  expect(await pilot.state()).toMatchObject({ mode: 'attract', screen: 'title' });
  await page.keyboard.press('Enter');
  await page.keyboard.down('w');
  await page.waitForFunction(() => window.tenthGate.state().mode === 'live' && window.tenthGate.state().player.z > -7);
  await page.keyboard.press('p');
  const framesDrawn = () =>
    page.evaluate(async () => {
      const first = window.tenthGate.scene.getFrameId();
      for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
      return window.tenthGate.scene.getFrameId() - first;
    });
  await framesDrawn();
  expect(await framesDrawn()).toBe(0);
});
