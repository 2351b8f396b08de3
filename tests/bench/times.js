// The measurements that depend on the machine. Only the benchmark takes them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/workspace.js';
import { dropFile, waitForScreen } from '../browser/support/saves.js';

function spread(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], p99: sorted[Math.ceil(sorted.length * 0.99) - 1] };
}

/**
 * Milliseconds of script in each frame of one tick. The page waits for the picture between frames, off the clock.
 * With `paced` it also sleeps until the display's next frame, after which a short frame finds the processor's caches cold.
 * With `still` no tick runs, so all frames do the same work, and their spread is the machine's own.
 */
async function sampleFrames(page, { warmUp = 0, frames, paced, still = false }) {
  const times = await page.evaluate(
    async ([count, paced, still]) => {
      const frame = still ? () => window.tenthGate.advance(0) : (window.drawFrame ?? (() => window.tenthGate.advance(1)));
      const gl = document.querySelector('canvas').getContext('webgl2');
      const times = [];
      while (times.length < count) {
        if (paced) await new Promise(requestAnimationFrame);
        const start = performance.now();
        frame();
        times.push(performance.now() - start);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      }
      return times;
    },
    [warmUp + frames, paced, still],
  );
  return times.slice(warmUp);
}

export async function frameTimes(page, options) {
  return spread(await sampleFrames(page, options));
}

const TURN = { warmUp: 5, frames: 25 };

/** Times pages that are to be compared a few frames at a time, since a shared machine's speed can double from one minute to the next. */
export async function inTurns(pages, { warmUp = 0, frames, paced }) {
  const times = pages.map(() => []);
  for (const page of pages) await sampleFrames(page, { frames: warmUp, paced: false });
  for (let taken = 0; taken < frames; taken += TURN.frames)
    for (const [i, page] of pages.entries()) times[i].push(...(await sampleFrames(page, { ...TURN, paced })));
  return times.map((each) => spread(each).median);
}

/** Paced frames by the time that the page's thread had a core, which leaves out whatever else the browser ran meanwhile. */
export async function threadTimes(page, frames) {
  const browser = page.context().browser();
  await page.evaluate(() => {
    const frame = window.drawFrame ?? (() => window.tenthGate.advance(1));
    window.drawFrame = () => {
      performance.mark('frame');
      frame();
      performance.mark('frame');
    };
  });
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  await frameTimes(page, { frames, paced: true });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const marks = traceEvents.flatMap(({ name, tts }) => (name === 'frame' ? tts / 1000 : [])).sort((a, b) => a - b);
  return spread(Array.from({ length: frames }, (_, i) => marks[2 * i + 1] - marks[2 * i]));
}

export async function enterSwarm(pilot) {
  await pilot.open('scene=swarm');
  await pilot.advance(1200, { draw: false });
}

/** A late room played through the keyboard and mouse, so that no bot's work is counted. A dash every 2 s keeps the GUI changing. */
export async function enterCombat(pilot) {
  await pilot.open('seed=bench&sector=3&room=8&objective=clear&invulnerable');
  await pilot.page.mouse.move(320, 150);
  await pilot.page.mouse.down();
  await pilot.page.keyboard.down('w');
  await pilot.advance(1200, { draw: false });
  await pilot.page.evaluate(() => {
    let frames = 0;
    window.drawFrame = () => {
      if (frames++ % 120 === 0)
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
      window.tenthGate.advance(1);
    };
  });
}

const HEAVIEST_BUILD =
  `flak,seekerSwarm,cutterBeam,needler,twinLink,echo,splitBarrel,boomerang,ricochet,piercing,seekerRounds,bigBore,broadside,
  shoulderMount,tailGun,bulletStorm,autoloader,hotLoads,injection,incendiary,thermite,wildfire,thermalShock,chainReaction,shrapnel,staticCharge,
  teslaCoil,tether,capacitor,gunDrone,mortarDrone,mimicDrone,spotterDrone,wingman,impactFuse,concussion,faultLines,heavyRounds,wideBlast,cryo,
  farShot,runningHot,longBarrel,pointBlank`.replace(/\s/g, '');

/** Four weapons and 40 upgrades against the third phase of a swarm whose health lasts, in an endless sector. A bot plays, and its work is counted. */
export async function enterHeaviest(pilot) {
  await pilot.open(`seed=bench&sector=60&boss=legion&invulnerable&bot=regular&give=${HEAVIEST_BUILD}`);
  await pilot.until(({ boss }) => boss.phase === 3, { step: 60, limit: 200_000 });
}

/** One bot's fight, alone or beside a ghost of itself. */
export async function enterRace(pilot, recording, raced) {
  await pilot.open();
  await dropFile(pilot, recording);
  await waitForScreen(pilot, 'past-run');
  await pilot.page.waitForFunction(
    () =>
      window.tenthGate.advance(0) ?? window.tenthGate.controls().some(({ name, kind }) => name === 'race' && kind === 'button'),
    null,
    { polling: 100 },
  );
  if (raced) await pilot.click('race');
  else await pilot.open(RACE_QUERY);
  await pilot.page.evaluate(() => window.tenthGate.setBot('regular'));
}

const RACE_QUERY = 'seed=bench&sector=3&room=8&objective=clear&invulnerable';

/** A recording of the room that `enterRace` plays. */
export function raceRecording() {
  const folder = mkdtempSync(join(tmpdir(), 'tenth-gate-'));
  const flags =
    'simulate --seed bench --bot regular --sector 3 --room 8 --objective clear --invulnerable --max-ticks 3000 --record run.json';
  spawnSync(process.execPath, [join(ROOT, 'dist-cli/main.js'), ...flags.split(' ')], { cwd: folder });
  const recording = readFileSync(join(folder, 'run.json'), 'utf8');
  rmSync(folder, { recursive: true });
  return recording;
}

/** The longest frame at each of a sector's eleven room changes, from the step through the door to half a second later. */
export async function roomChanges(pilot) {
  await pilot.open('seed=bench&invulnerable');
  const longest = await pilot.page.evaluate(async () => {
    const game = window.tenthGate;
    const gl = document.querySelector('canvas').getContext('webgl2');
    const frame = async () => {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      game.advance(1);
      const time = performance.now() - start;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return time;
    };
    const longest = [];
    while (longest.length < 11) {
      const { room } = game.state();
      game.setBot('expert');
      while (game.state().phase === 'combat') game.advance(120);
      const toDoor = ({ player, exits }) => Math.min(...exits.map(({ x, z }) => Math.hypot(x - player.x, z - player.z)));
      for (let tick = 0; game.state().phase !== 'exits' || toDoor(game.state()) > 2; tick++)
        game.advance(1, { draw: tick % 30 === 0 });
      await frame();
      let time = 0;
      while (game.state().room === room) time = await frame();
      game.setBot(null);
      for (let i = 0; i < 30; i++) time = Math.max(time, await frame());
      longest.push(time);
    }
    return longest;
  });
  return { median: spread(longest).median, worst: Math.max(...longest) };
}

/** Bytes allocated for each frame, by the heap profiler's sampling with collected objects kept in. */
export async function garbagePerFrame(page, frames) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((count) => {
    const frame = window.drawFrame ?? (() => window.tenthGate.advance(1));
    for (let i = 0; i < count; i++) frame();
  }, frames);
  const sizeOf = (node) => node.children.reduce((sum, child) => sum + sizeOf(child), node.selfSize);
  return sizeOf((await devtools.send('HeapProfiler.stopSampling')).profile.head) / frames;
}

/** Game seconds for each second that `simulate` takes, start-up included; the median of three contracts. */
export function simulationSpeed() {
  const speeds = ['bench-1', 'bench-2', 'bench-3'].map((seed) => {
    const start = performance.now();
    const { stdout } = spawnSync(
      process.execPath,
      [join(ROOT, 'dist-cli/main.js'), 'simulate', '--seed', seed, '--invulnerable'],
      {
        encoding: 'utf8',
      },
    );
    if (!/outcome +won/.test(stdout)) throw new Error(`The bot did not finish the contract:\n${stdout}`);
    return stdout.match(/(\d+) ticks/)[1] / 60 / ((performance.now() - start) / 1000);
  });
  return spread(speeds).median;
}
