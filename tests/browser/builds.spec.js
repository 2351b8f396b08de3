import { phone } from './support/pilot.js';
import { continueAtOffer, continueToday } from './support/saves.js';
import { expect, test } from './support/test.js';
import { layoutFaults } from './support/tour.js';

const level1 = (...ids) => ids.map((id) => ({ id, level: 1 }));
const CHARGED = { sector: 1, room: 11, kind: 'boss', forcedBoss: 'TURRET', invulnerable: true };

test('the confirm box measures damage before and after, and the console shows the build and what a card completes', async ({
  pilot,
  page,
}) => {
  const cards = [
    ['upgrade', 'hotLoads'],
    ['upgrade', 'cryo'],
    ['system', 'salvo'],
  ];
  await continueAtOffer(await pilot.open(), cards, { mech: { upgrades: [{ id: 'incendiary', stacks: 1 }] } });
  expect(await pilot.text('card-2')).toContain('Completes STEAM BURST');
  expect(await pilot.control('gear-incendiary')).toBeDefined();
  const bodies = () => page.evaluate(() => window.tenthGate.counts().havok);
  const before = await bodies();
  await pilot.press('1');
  const [was, now] = (await pilot.text('confirm-dps-value')).split(' → ').map(Number);
  expect([now > was * 1.05, now < was * 1.2, await bodies()]).toEqual([true, true, before]);
  expect(await pilot.text('confirm-measured')).toContain('15 s of AUTOCANNON');
  await pilot.click('cancel');
  await pilot.advance(30);
  await pilot.press('2');
  await pilot.press('2');
  expect(await pilot.advance(2).then(() => pilot.text('banner'))).toBe('SYNERGY: STEAM BURST');
});

test("a key and a gamepad's X use a full core system", async ({ pilot, page }) => {
  await continueToday(await pilot.open(), { ...CHARGED, mech: { charge: 1 } });
  expect(await pilot.text('system-key')).toBe('[C]');
  expect((await pilot.press('c')).player.charge).toBe(0);
  await continueToday(await pilot.open(), { ...CHARGED, mech: { charge: 1 } });
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === 2 }));
    navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
  });
  expect((await pilot.advance(2)).player.charge).toBe(0);
});

test.describe('on a phone', () => {
  test.use(phone(844, 390));

  test('one button uses the core system, and one goes to the finisher on a stagger and back', async ({ pilot }) => {
    const mech = { charge: 1, system: 'sentry', weapons: level1('rocketPod', 'flak', 'railgun') };
    await continueToday(await pilot.open(), { ...CHARGED, mech, settings: { autoFire: true } });
    await pilot.touchOnce({ x: 100, y: 320 });
    await pilot.advance(1);
    expect((await pilot.tap('system')).player.charge).toBe(0);
    await pilot.until(({ boss }) => boss.state === 'stunned', { step: 5 });
    expect((await pilot.tap('weapon')).player.slot).toBe(2);
    await pilot.until(({ boss }) => boss.state !== 'stunned');
    expect((await pilot.tap('weapon')).player.slot).toBe(0);
    await pilot.advance(30);
    expect((await pilot.tap('weapon')).player.slot).toBe(1);
  });

  test("a machine's id starts its fight, with a name card, phase marks, an impact gauge and every timer on F2", async ({
    pilot,
  }) => {
    await pilot.open('boss=Panopticon&sector=3&threat=3&invulnerable');
    expect((await pilot.advance(20)).boss).toMatchObject({ bossType: 'TURRET', bossId: 'panopticon', phase: 2 });
    expect([await pilot.text('boss-name'), await pilot.text('banner')]).toEqual(['BOSS: MOBILE TURRET', 'PANOPTICON']);
    await pilot.press('Space');
    await pilot.advance(20);
    await pilot.press('F2');
    const controls = await pilot.controls();
    expect(controls.map(({ name }) => name).filter((name) => /^(name-card|boss-phase-\d|boss-impact)$/.test(name))).toEqual([
      'boss-phase-3',
      'boss-impact',
    ]);
    const lines = controls.filter(({ name }) => /^debug-\d/.test(name));
    for (const word of ['phase: 2', 'rearPylon', 'impact', 'resist', 'wheel', 'verdict'])
      expect(lines.map(({ text }) => text).join()).toContain(word);
    expect(layoutFaults(lines, { width: 844, height: 390 })).toEqual([]);
  });
});
