import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  continueFrom,
  continueRelease1,
  download,
  dropFile,
  fixture,
  restore,
  savedRun,
  stored,
  untilSaved,
  waitForScreen,
} from './support/saves.js';
import { expect, simulate, test } from './support/test.js';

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
  await expect(page.locator('input[type=file]')).toHaveCount(1);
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

test("release 1's saves keep a won room and say when a fight starts over, and its recordings play and can be taken over", async ({
  pilot,
}) => {
  await continueRelease1(await pilot.open(), 'boss-card-taken');
  const { mech } = JSON.parse(fixture('release-1/save-boss-card-taken.json')).final;
  expect(await pilot.click('resume')).toMatchObject({
    room: 11,
    phase: 'exits',
    enemies: [],
    player: { weapons: mech.weapons, hullMax: mech.hullMax },
  });
  expect(await pilot.text('notice-text')).not.toContain('starts over');
  await continueRelease1(await pilot.open(), 'boss-fight');
  expect(await pilot.text('notice-text')).toContain('starts over');

  await dropFile(await pilot.open(), fixture('release-1/weapon-flamer.json'));
  await waitForScreen(pilot, 'past-run');
  expect(await pilot.text('earlier-rules')).toContain('cannot be raced');
  await pilot.reveal('watch');
  await pilot.click('watch');
  for (let i = 0; i < 5; i++) await pilot.advance(1500);
  expect((await pilot.state()).playback).toMatchObject({
    room: 2,
    tick: JSON.parse(fixture('release-1/weapon-flamer.json')).final.tick,
  });
  expect(await pilot.click('take-over')).toMatchObject({ mode: 'practice', room: 11, phase: 'combat' });
  expect(await pilot.text('notice-text')).toContain('earlier rules');
});

test('the history shows a win that an endless sector ended, its seed and its time, and a retry keeps its terms', async ({
  pilot,
}) => {
  const backup = JSON.parse(fixture('backup-v1.json'));
  const run = JSON.parse(fixture('release-1/endless-death.json'));
  Object.assign(run.final, { threat: 1, seed: 'daily-2026-11-02', mech: { ...run.final.mech, frame: 'light' } });
  Object.assign(backup, {
    recordings: [run],
    profile: { ...backup.profile, history: [], threatWon: 0, bests: { ...backup.profile.bests, bosses: 3 } },
  });
  await restore(await pilot.open(), backup);
  await pilot.click('history');
  expect(await pilot.text('run-1')).toMatch(
    /^CONTRACT COMPLETE, LOST IN ENDLESS\n.* \d+:\d\d.[AP]M.*\nREVERSE-JOINT · THREAT.1 · Seed daily-2026-11-02$/,
  );
  await pilot.click('run-1');
  await waitForScreen(pilot, 'past-run');
  await pilot.click('retry');
  await pilot.advance(30);
  expect(await pilot.click('confirm')).toMatchObject({ mode: 'live', seed: 'daily-2026-11-02', player: { frame: 'light' } });
  await expect.poll(async () => (await savedRun(pilot.page)).final.threat).toBe(1);
});

test('the codex opens from the pause menu, with the enemies of this very room', async ({ pilot }) => {
  await pilot.open('seed=met');
  await pilot.until(({ enemies }) => enemies.length > 0);
  await pilot.press('p');
  for (const name of ['codex', 'tab-enemies']) await pilot.click(name);
  expect(await pilot.text('codex-rusher-title')).toBe('RUSHER');
});

test('a backup that is imported and exported again is whole', async ({ pilot }) => {
  const backup = JSON.parse(fixture('backup-v2.json'));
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
    [recording.replace(/"ticks":\d+/, '"ticks":90000000'), '72 hours'],
    [recording.replace(/"ticks":\d+/, '"ticks":5'), 'unpacks past'],
    [200_000_001, '200 MB'],
    [recording.replace(/"slot":0(?!.*"slot":0)/s, '"slot":9'), 'damaged. Room 3 of its recording holds'],
  ]) {
    await dropFile(pilot, content);
    await waitForScreen(pilot, 'message');
    expect(`${await pilot.text('message-text-1')} ${await pilot.text('message-text-2')}`).toContain(cause);
    await pilot.click('back');
  }
  await dropFile(pilot, recording, recording);
  await pilot.advance(1);
  expect(await pilot.text('notice-text')).toContain('one file at a time');
  expect([await stored(page, 'profile'), await stored(page, 'run')]).toEqual([undefined, undefined]);
});

test.describe('sharing', () => {
  test.use({ timezoneId: 'Asia/Taipei', permissions: ['clipboard-read', 'clipboard-write'] });

  test('the daily contract follows the UTC date', async ({ pilot, page }) => {
    await page.clock.setFixedTime('2027-03-01T23:30:00Z');
    await pilot.open();
    expect((await pilot.click('daily')).seed).toBe('daily-2027-03-01');
    await pilot.advance(100);
    await pilot.press('p');
    await pilot.click('to-title');
    await pilot.advance(30);
    expect(await pilot.click('daily')).toMatchObject({ seed: 'daily-2027-03-01', tick: 101, paused: true });
    await pilot.advance(30);
    await pilot.click('restart');
    await pilot.advance(30);
    expect(await pilot.click('confirm')).toMatchObject({ seed: 'daily-2027-03-01', tick: 1 });
  });

  test('a link carries the frame and the threat level, and is practice while they are locked', async ({ pilot, page }) => {
    await pilot.open('seed=terms&frame=heavy&threat=2&mibextid=1&ref_x=2');
    expect(await pilot.press('p')).toMatchObject({ mode: 'practice', player: { frame: 'heavy' } });
    expect(await pilot.text('notice-text')).toMatch(/unknown parameter: "ref_x".*practice/);
    await pilot.click('copy-link');
    expect(new URL(await page.evaluate(() => navigator.clipboard.readText())).search).toBe('?seed=terms&frame=heavy&threat=2');
  });

  test("a link's seed and language leave the address once the player has chosen otherwise", async ({ pilot, page }) => {
    const query = () => page.evaluate(() => location.search);
    await pilot.open('seed=linked&lang=zh-TW');
    await pilot.press('p');
    for (const name of ['settings', 'language-more']) await pilot.click(name);
    expect(await query()).toBe('?debug=manual&seed=linked');
    for (const name of ['back', 'to-title']) await pilot.click(name);
    expect(await query()).toBe('?debug=manual');
  });

  for (const [typed, seed = typed] of [['機甲 & <b>?#'], ['ß'.repeat(33), 'ss'.repeat(33)]])
    test(`the typed seed ${typed} makes a link that leads back to it`, async ({ pilot, page }) => {
      await pilot.open();
      await pilot.click('custom');
      await pilot.reveal('seed-field');
      await page.getByRole('textbox').fill(typed);
      await pilot.advance(0);
      await pilot.click('copy-link');
      await pilot.open(new URL(await page.evaluate(() => navigator.clipboard.readText())).search.slice(1));
      expect(await pilot.state()).toMatchObject({ seed, mode: 'live' });
    });

  test('a message pasted into the seed field starts its challenge, and a wrong link is named', async ({ pilot, page }) => {
    const [, score, query] = simulate('--seed pasted --frame heavy --max-ticks 3000'.split(' ')).match(
      /score +(\d+).*\nchallenge (\S+)/,
    );
    // So low that the fault's words push the field to another page.
    await page.setViewportSize({ width: 568, height: 320 });
    await pilot.open();
    await pilot.click('custom');
    await pilot.reveal('seed-field');
    await page.getByRole('textbox').fill('https://example.org/?seed=a&weapon=spoon');
    await pilot.advance(0);
    expect(await pilot.text('seed-problem')).toContain('"spoon"');
    await expect(page.getByRole('textbox')).toBeFocused();
    expect(await pilot.click('launch')).toMatchObject({ screen: 'hangar' });
    await page.getByRole('textbox').fill(`Can you? Beat this (https://example.org/${query}). Good luck!`);
    await pilot.advance(0);
    expect(await pilot.text('seed-problem')).toContain('"pasted"');
    expect(await pilot.choose('launch')).toMatchObject({
      seed: 'pasted',
      mode: 'live',
      player: { hullMax: 130 },
      challenge: { score: Number(score) },
    });
  });
});
