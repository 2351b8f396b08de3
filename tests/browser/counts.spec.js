import { download, drawing, leaks } from '../bench/counts.js';
import { TINY } from './support/pilot.js';
import { expect, test } from './support/test.js';

test.use(TINY);

test('after 200 rooms and 20 restarts every count is back, and the data on the heap is within 10 %', async ({ pilot }) => {
  const { rooms, first, middle, last } = await leaks(pilot);
  expect([rooms, last.objects]).toEqual([200, first.objects]);
  expect(last.data / first.data).toBeLessThanOrEqual(1.1);
  expect(last.heap / middle.heap).toBeLessThanOrEqual(1.1);
});

test('the first room needs at most 1.6 MB in 40 requests', async ({ pilot }) => {
  const { bytes, requests } = await download(pilot);
  expect(bytes).toBeLessThanOrEqual(1_600_000);
  expect(requests).toBeLessThanOrEqual(40);
});

test('no scene takes over 80 draw calls, shots add none, and combat compiles no shader', async ({ pilot }) => {
  const { shaders, ...calls } = await drawing(pilot);
  expect(Object.values(calls).filter((count) => count < 10 || count > 80)).toEqual([]);
  expect([calls.swarmOf2000, shaders]).toEqual([calls.swarmOf200, 0]);
});

test("nothing in the game's download adds to Babylon's vectors, which would make them slow in WebKit", async ({
  pilot,
  page,
}) => {
  await pilot.open();
  const members = await page.evaluate(() =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(window.tenthGate.scene.activeCamera.position)),
  );
  expect(members.filter((name) => ['x', 'rank'].includes(name))).toEqual(['x']);
});
