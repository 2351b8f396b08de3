// `npm run bench`: measures every performance target and prints the table, or JSON with --json.
import { cpus } from 'node:os';
import { ensureBuilt } from '../../scripts/workspace.js';
import { download, drawing, leaks } from './counts.js';
import { rowsOf } from './rows.js';
import {
  enterCombat,
  enterHeaviest,
  enterRace,
  enterSwarm,
  frameTimes,
  garbagePerFrame,
  inTurns,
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

async function openPilot(site, device = { viewport: { width: 640, height: 360 } }) {
  const pilot = new Pilot(await browser.newPage({ ...device, serviceWorkers: 'block' }), site.url);
  await pilot.drawBlank({ everyCall: true });
  return pilot;
}

async function measure(name, site, work, device) {
  console.error(`Measuring ${name}…`);
  const pilot = await openPilot(site, device);
  const result = await work(pilot, pilot.page);
  await pilot.page.close();
  return result;
}

/** Measures the game with a second page open beside it. */
function compare(name, otherSite, work) {
  return measure(name, sites.game, async (pilot) => {
    const other = await openPilot(otherSite);
    const result = await work(pilot, other, [pilot.page, other.page]);
    await other.page.close();
    return result;
  });
}

async function load({ page, base }, ready) {
  await page.goto(base);
  await page.waitForFunction(ready, null, { timeout: 120_000 });
}

const figures = { frames: {}, garbage: {}, pairs: {} };
for (const [scene, enter] of Object.entries({ swarm: enterSwarm, combat: enterCombat })) {
  await measure(`the ${scene} scene`, sites.game, async (pilot, page) => {
    await enter(pilot);
    await frameTimes(page, { frames: 1200, paced: false });
    figures.frames[scene] = {
      paced: await frameTimes(page, { frames: 600, paced: true }),
      still: await frameTimes(page, { frames: 600, paced: true, still: true }),
    };
    figures.garbage[scene] = await garbagePerFrame(page, 300);
    figures.frames[scene].onThread = await threadTimes(page, 600);
  });
}
figures.roomChange = await measure('room changes', sites.game, roomChanges);
await compare('the swarm beside the baseline', sites.baseline, async (swarm, baseline, pages) => {
  await enterSwarm(swarm);
  await frameTimes(swarm.page, { frames: 400, paced: false });
  await load(baseline, 'window.drawFrame !== undefined');
  figures.pairs.unpaced = await inTurns(pages, { warmUp: 200, frames: 300, paced: false });
  figures.pairs.paced = await inTurns(pages, { frames: 300, paced: true });
});
figures.pairs.heaviest = await compare('the heaviest moment beside the swarm', sites.game, async (heaviest, swarm, pages) => {
  await enterHeaviest(heaviest);
  await enterSwarm(swarm);
  const medians = await inTurns(pages, { warmUp: 300, frames: 500, paced: true });
  if ((await heaviest.state()).phase !== 'combat') throw new Error('The boss fell before the heaviest moment was measured');
  return medians;
});
figures.pairs.ghost = await compare('a fight with a ghost beside one without', sites.game, async (raced, alone, pages) => {
  const recording = raceRecording();
  await enterRace(raced, recording, true);
  await enterRace(alone, recording, false);
  return inTurns(pages, { warmUp: 600, frames: 500, paced: true });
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
