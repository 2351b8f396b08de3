// `npm run bench`: measures every performance target and prints the table, or JSON with --json.
import { cpus } from 'node:os';
import { ensureBuilt } from '../../scripts/workspace.js';
import { download, drawing, leaks } from './counts.js';
import { rowsOf } from './rows.js';
import {
  enterCombat,
  enterHeaviest,
  enterRace,
  frameTimes,
  garbagePerFrame,
  raceRecording,
  roomChanges,
  simulationSpeed,
  threadTimes,
} from './times.js';

const unknown = process.argv.slice(2).find((flag) => flag !== '--json');
if (unknown) {
  console.error(`bench: unknown flag ${unknown}; the only one is --json`);
  process.exit(2);
}
ensureBuilt('cli', 'site');
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('../browser/support/chromium.js');
const { DIST, host, hostPage } = await import('../browser/support/hosting.js');
const { Pilot, TINY } = await import('../browser/support/pilot.js');

/** An isolated page gets a clock that counts microseconds. */
function isolate(_, response) {
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
}

const browser = await chromium.launch(launchOptions());
const sites = {
  game: await host(DIST, isolate),
  baseline: await hostPage('tests/bench/baseline', isolate),
  ticks: await hostPage('tests/bench/ticks', isolate),
};

async function measure(name, site, work, device = { viewport: { width: 640, height: 360 } }) {
  console.error(`Measuring ${name}…`);
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  const pilot = new Pilot(page, site.url);
  await pilot.drawBlank();
  const result = await work(pilot, page);
  await page.close();
  return result;
}

async function load({ page, base }, ready) {
  await page.goto(base);
  await page.waitForFunction(ready, null, { timeout: 120_000 });
}

async function bothPaces(page, frames) {
  return {
    unpaced: await frameTimes(page, { warmUp: frames, frames, paced: false }),
    paced: await frameTimes(page, { frames, paced: true }),
  };
}

const figures = { frames: {}, garbage: {} };
for (const [scene, enter] of Object.entries({
  swarm: async (pilot) => (await pilot.open('scene=swarm')).advance(1200, { draw: false }),
  combat: enterCombat,
})) {
  await measure(`the ${scene} scene`, sites.game, async (pilot, page) => {
    await enter(pilot);
    figures.frames[scene] = await bothPaces(page, 600);
    figures.frames[scene].still = await frameTimes(page, { frames: 600, paced: true, still: true });
    figures.garbage[scene] = await garbagePerFrame(page, 300);
    figures.frames[scene].onThread = await threadTimes(page, 600);
  });
}
figures.frames.heaviest = await measure('the heaviest moment', sites.game, async (pilot, page) => {
  await enterHeaviest(pilot);
  const times = await frameTimes(page, { warmUp: 300, frames: 600, paced: true });
  if ((await pilot.state()).phase !== 'combat') throw new Error('The boss fell before the heaviest moment was measured');
  return times;
});
for (const [name, raced] of Object.entries({ alone: false, raced: true })) {
  figures.frames[name] = await measure(`a fight, ${name}`, sites.game, async (pilot, page) => {
    await enterRace(pilot, raceRecording(), raced);
    return frameTimes(page, { warmUp: 600, frames: 600, paced: true });
  });
}
figures.roomChange = await measure('room changes', sites.game, roomChanges);
figures.frames.baseline = await measure('the baseline', sites.baseline, async (pilot, page) => {
  await load(pilot, 'window.drawFrame !== undefined');
  return bothPaces(page, 200);
});
figures.ticks = await measure('ticks', sites.ticks, async (pilot, page) => {
  await load(pilot, 'window.measure !== undefined');
  return page.evaluate(async () => ({ ...window.measure(), saveMs: await window.measureSaves([1, 34, 321]) }));
});
for (const [name, work] of Object.entries({ download, drawing, leaks }))
  figures[name] = await measure(name, sites.game, work, TINY);
const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}, software rendering`;
await browser.close();
for (const site of Object.values(sites)) site.close();
figures.simulationSpeed = simulationSpeed();

const rows = rowsOf(figures);
if (process.argv.includes('--json')) console.log(JSON.stringify({ machine, rows, figures }, null, 2));
else {
  for (const { name, target, measured, met } of rows)
    console.log(`${name.padEnd(48)}${target.padEnd(17)}${measured.padEnd(32)}${met === null ? '' : met ? 'met' : 'MISSED'}`);
  console.log(machine);
}
