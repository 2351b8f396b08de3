import { readFileSync } from 'node:fs';
import { lendPixelReaders } from './support/pixels.js';
import { dropFile, waitForScreen } from './support/saves.js';
import { expect, press, simulate, test } from './support/test.js';

test.beforeEach(lendPixelReaders);

/** Opens the viewer, paused, on a sector's last room and its boss. */
test.beforeEach(async ({ pilot }, info) => {
  const path = info.outputPath('run.json');
  simulate(['--seed', 'seek', '--room', '10', '--bot', 'novice', '--invulnerable', '--sectors', '1', '--record', path]);
  await dropFile(await pilot.open(), readFileSync(path, 'utf8'));
  await waitForScreen(pilot, 'past-run');
  await press(pilot, 'watch', 'viewer-play');
});

test('a paused viewer that skips to a room shows it whole and lit in one frame', async ({ pilot, page }) => {
  await page.keyboard.press('e');
  const { differences, paused } = await page.evaluate(() => {
    window.brightness = () => window.readPicture().reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0);
    const first = window.readPicture();
    return { differences: window.readPicture().filter((value, i) => value !== first[i]).length, paused: window.brightness() };
  });
  expect(differences).toBe(0);
  await pilot.press('p');
  expect((await pilot.advance(16)).playback.room).toBe(1);
  expect(paused / (await page.evaluate(() => window.brightness()))).toBeGreaterThan(0.9);
});

test('after a seek, paused or not, the bars show that moment and nothing of the one before', async ({ pilot, page }) => {
  const timeline = await pilot.control('timeline');
  const barsAt = async (share, ticks) => {
    await pilot.advance(25, { draw: false });
    await page.mouse.click(timeline.x + timeline.width * share, timeline.y + timeline.height / 2);
    await pilot.advance(ticks);
    const widths = Object.fromEntries((await pilot.controls()).map(({ name, width }) => [name, width]));
    const shareOf = (name) => (widths[name] ?? 0) / widths[name.replace(/-\w+$/, '-shade')];
    const trails = ['hull', 'armor', 'boss'].map((bar) => shareOf(`${bar}-bar-trail`) - shareOf(`${bar}-bar-fill`));
    expect(Math.max(...trails)).toBeLessThan(0.03);
    return shareOf('boss-bar-fill');
  };
  const [early, late] = [await barsAt(0.5, 0), await barsAt(0.9, 0)];
  expect(late).toBeGreaterThan(0);
  expect(early - late).toBeGreaterThan(0.2);
  await pilot.press('p');
  expect(await barsAt(0.5, 1)).toBeCloseTo(early, 1);
  expect(await barsAt(0.9, 1)).toBeCloseTo(late, 1);
});

test('the viewer shows no pause button but its own, and the run that is taken over has one', async ({ pilot }) => {
  expect(await pilot.control('pause')).toBeUndefined();
  expect((await press(pilot, 'take-over', 'resume', 'pause')).screen).toBe('paused');
});

test('at its end the viewer stops and lets the screen sleep, plays on from a seek, and starts over from its play button', async ({
  pilot,
  page,
}) => {
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  const timeline = await pilot.control('timeline');
  const locksAfter = async (ticks) => (await pilot.advance(ticks, { draw: false })) && page.evaluate(() => window.locks);
  await pilot.press('p');
  await press(pilot, 'viewer-next', 'viewer-next');
  expect([await locksAfter(1), await locksAfter(200)]).toEqual([1, 0]);
  await page.mouse.click(timeline.x + timeline.width - 2, timeline.y + timeline.height / 2);
  expect([await locksAfter(1), await locksAfter(600)]).toEqual([1, 0]);
  await press(pilot, 'viewer-play');
  expect((await pilot.advance(9)).playback).toMatchObject({ room: 0, tick: 10 });
});

test('an arrow that is held on the timeline goes on stepping until it is let go', async ({ pilot, page }) => {
  const clockAfter = async (ticks) => (await pilot.advance(ticks)) && pilot.text('viewer-clock');
  await pilot.press('ArrowUp');
  await page.keyboard.down('ArrowRight');
  expect([await clockAfter(20), await clockAfter(20)]).toEqual(['0:05', '0:15']);
  await page.keyboard.up('ArrowRight');
  expect(await clockAfter(100)).toBe('0:15');
});

test('the timeline names the moment under a mouse or a finger, and a drag seeks wherever it stops or ends', async ({
  pilot,
  page,
}) => {
  const line = await pilot.control('timeline');
  const along = (share, rise = 0) => ({ x: line.x + line.width * share, y: line.y + line.height / 2 - rise });
  const moveMouse = ({ x, y }) => page.mouse.move(x, y);
  const shown = async (ticks = 25) => {
    const { playback } = await pilot.advance(ticks);
    return { room: playback.room, clock: await pilot.text('viewer-clock'), tip: await pilot.text('timeline-tip-text') };
  };
  const start = await shown();
  await moveMouse(along(0.01));
  expect(await shown()).toEqual({ ...start, tip: expect.stringMatching(/^0:0\d · SECTOR 1 · ROOM 10\/10$/) });
  await page.mouse.down();
  await moveMouse(along(0.9, 200));
  const dragged = await shown(3);
  expect(dragged).toEqual({ ...start, tip: expect.stringContaining('BOSS ROOM') });
  const sought = { room: 1, clock: dragged.tip.split(' ')[0], tip: undefined };
  expect(await shown()).toEqual({ ...sought, tip: dragged.tip });
  await page.mouse.up();
  expect(await shown()).toEqual(sought);
  await moveMouse(along(0.5));
  await moveMouse(along(0.5, 200));
  expect(await shown()).toEqual(sought);

  await pilot.touch(1, along(0.5));
  await pilot.touch(1, along(-0.05, 100));
  expect((await shown(3)).tip).toMatch(/^0:00/);
  await pilot.cancelTouches();
  expect(await shown()).toEqual(sought);
  await pilot.touch(1, along(0.5));
  await pilot.touch(1, along(-0.05, 100));
  await pilot.lift(1);
  expect(await shown()).toEqual({ room: 0, clock: '0:00', tip: undefined });
});

test('a replay plays on from where a drag stops, and neither a trembling finger nor letting go takes it back', async ({
  pilot,
}) => {
  const line = await pilot.control('timeline');
  const at = (pixels) => ({ x: Math.round(line.x + line.width * 0.7) + pixels, y: line.y + line.height / 2 });
  const tickAfter = async (ticks) => (await pilot.advance(ticks)).playback.tick;
  await pilot.press('p');
  await pilot.advance(25);
  await pilot.touch(1, at(-100));
  await pilot.touch(1, at(0));
  const stopped = await tickAfter(20);
  expect((await pilot.state()).playback.room).toBe(1);
  await pilot.touch(1, at(2));
  expect(await tickAfter(20)).toBe(stopped + 20);
  await pilot.touch(1, at(0));
  await pilot.lift(1);
  expect(await tickAfter(20)).toBe(stopped + 40);
});
