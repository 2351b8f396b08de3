import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  continueFrom,
  download,
  dropFile,
  fixture,
  restore,
  savedRun,
  stored,
  untilSaved,
  waitForScreen,
} from './support/saves.js';
import { expect, test } from './support/test.js';

test('CONTINUE returns, paused, to the saved tick: mid-boss, and at an open reward', async ({ pilot }) => {
  const reload = async () => {
    const { tick, hash, offer, boss } = await pilot.press('p');
    await untilSaved(pilot);
    await pilot.open();
    await pilot.click('continue');
    expect(await pilot.advance(30)).toMatchObject({ tick, hash, offer, boss, paused: true });
    return pilot.click('resume');
  };
  await pilot.open();
  await continueFrom(pilot, { room: 11, kind: 'boss' });
  await pilot.click('resume');
  await pilot.until(({ boss }) => boss.hp < boss.hpMax * 0.8, { bot: 'expert' });
  await reload();
  await pilot.clearRoom();
  expect((await reload()).screen).toBe('console');
});

test("a seed's link resumes its own save and asks before ending another, and practice touches neither", async ({
  pilot,
  page,
}) => {
  await pilot.open('seed=mine');
  await pilot.advance(100);
  await pilot.press('p');
  await untilSaved(pilot);
  const before = [await stored(page, 'run'), await stored(page, 'profile')];
  await pilot.open('seed=other&room=5');
  await pilot.until((state) => state.screen === 'recap');
  await pilot.open('seed=other');
  expect(await pilot.text('question-text')).toContain('Your saved run');
  await pilot.click('cancel');
  expect((await pilot.click('start')).screen).toBe('question');
  expect([await stored(page, 'run'), await stored(page, 'profile')]).toEqual(before);
  await pilot.open('seed=ＭＩＮＥ');
  expect(await pilot.state()).toMatchObject({ tick: 100, paused: true });
});

test('a reload does not bring back a dead mech; its recording is in the history, and verifies', async ({ pilot, page }) => {
  await pilot.open('seed=gone');
  const { hash } = await pilot.until((state) => state.phase === 'over', { step: 1 });
  await expect.poll(async () => (await savedRun(page))?.outcome).toBe('died');
  await pilot.open();
  expect(await pilot.control('continue')).toBeUndefined();
  await pilot.click('history');
  await pilot.click('run-1');
  await waitForScreen(pilot, 'past-run');
  const { stdout } = spawnSync(process.execPath, ['dist-cli/main.js', 'verify', await download(pilot, 'export')], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(new RegExp(`died.*${hash}`, 's'));
});

test('a recording imports by picker; the viewer pauses, speeds up, jumps to a room and hands over', async ({ pilot, page }) => {
  await pilot.open();
  await pilot.click('history');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), pilot.click('import')]);
  await picker.setFiles({
    name: 'run.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${fixture('recording-v1.json')}`, 'utf16le'),
  });
  await waitForScreen(pilot, 'past-run');
  await pilot.reveal('watch');
  const ticksPlayed = async (button) => {
    const { playback } = await pilot.click(button);
    return (await pilot.advance(20)).playback.tick - playback.tick;
  };
  expect([await ticksPlayed('watch'), await ticksPlayed('viewer-speed'), await ticksPlayed('viewer-play')]).toEqual([20, 40, 0]);
  await pilot.click('viewer-rooms');
  await pilot.reveal('room-3');
  await pilot.click('room-3');
  await pilot.click('viewer-play');
  const { playback } = await pilot.advance(50);
  expect(await pilot.click('take-over')).toMatchObject({ mode: 'practice', room: 3, paused: true, playback: null });
  expect([playback.room, await savedRun(page)]).toEqual([2, undefined]);
});

test('under newer rules a save says that its room starts over, and a recording that it may differ', async ({ pilot }) => {
  const backup = JSON.parse(fixture('backup-v1.json'));
  for (const recording of [backup.save, ...backup.recordings]) recording.rules = 0;
  await pilot.open();
  await restore(pilot, backup);
  expect((await pilot.click('continue')).tick).toBe(backup.save.rooms.at(-1).checkpoint.tick);
  expect(await pilot.text('notice-text')).toContain('starts over');
  await pilot.reveal('to-title');
  for (const name of ['to-title', 'history', 'run-1']) await pilot.click(name);
  await waitForScreen(pilot, 'past-run');
  await pilot.reveal('watch');
  await pilot.click('watch');
  expect(await pilot.text('notice-text')).toContain('playback may differ');
});

test('a backup that is imported and exported again is whole', async ({ pilot }) => {
  const backup = JSON.parse(fixture('backup-v1.json'));
  await pilot.open();
  await restore(pilot, backup);
  await pilot.click('settings');
  expect(JSON.parse(readFileSync(await download(pilot, 'export-data')))).toEqual(backup);
});

test('a bad file is refused with its cause, and nothing stored changes', async ({ pilot, page }) => {
  const recording = fixture('recording-v1.json');
  await pilot.open();
  for (const [content, cause] of [
    ['', 'empty'],
    [recording.slice(0, 900), 'cut short'],
    ['{"a":1}', 'not a Tenth Gate'],
    [recording.replace('"version":1', '"version":99'), 'newer version'],
    [recording.replace(/"ticks":\d+/, '"ticks":9000000'), '12 hours'],
    [recording.replace(/"ticks":\d+/, '"ticks":5'), 'unpacks past'],
    [20_000_001, '20 MB'],
  ]) {
    await dropFile(pilot, content);
    await waitForScreen(pilot, 'message');
    expect(await pilot.text('message-text-1')).toContain(cause);
    await pilot.click('back');
  }
  expect([await stored(page, 'profile'), await stored(page, 'run')]).toEqual([undefined, undefined]);
});

test.describe('sharing', () => {
  test.use({ timezoneId: 'Asia/Taipei', permissions: ['clipboard-read', 'clipboard-write'] });

  test('the daily contract follows the UTC date', async ({ pilot, page }) => {
    await page.clock.setFixedTime('2027-03-01T23:30:00Z');
    await pilot.open();
    expect((await pilot.click('daily')).seed).toBe('daily-2027-03-01');
  });

  test('any typed seed makes a link that leads back to it', async ({ pilot, page }) => {
    const seed = '機甲 & <b>?#';
    await pilot.open();
    await pilot.click('custom');
    await page.getByRole('textbox').fill(seed);
    await pilot.advance(0);
    await pilot.click('copy-link');
    await pilot.open(new URL(await page.evaluate(() => navigator.clipboard.readText())).search.slice(1));
    expect(await pilot.state()).toMatchObject({ seed, mode: 'live' });
  });
});
