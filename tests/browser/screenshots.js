// `npm run screenshots`: remakes the pictures in docs/images/ and the link preview from the built game, with a bot at the controls.
// The README's clip needs ffmpeg.

import { join } from 'node:path';
import { ensureBuilt, ROOT } from '../../scripts/workspace.js';
import { ffmpeg } from './support/ffmpeg.js';

ensureBuilt('site');
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('./support/chromium.js');
const { DIST, host } = await import('./support/hosting.js');
const { Pilot, phone } = await import('./support/pilot.js');

const MONITOR = { viewport: { width: 1600, height: 900 } };
const BUILD =
  'autocannon,rocketPod,railgun,incendiary,thermite,wildfire,gunDrone,splitBarrel,heavyRounds,hotLoads,echo,twinLink,mimicDrone';

const PICTURES = {
  room: [
    MONITOR,
    async (pilot) => {
      await pilot.open('seed=dock&room=10&objective=hold&invulnerable&give=autocannon,rocketPod,incendiary,gunDrone,splitBarrel');
      await pilot.advance(200, { draw: false });
      await pilot.until(
        ({ enemies, shots }) => shots > 2 && enemies.length > 2 && enemies.some(({ state }) => state === 'windup'),
        { bot: 'regular', step: 7 },
      );
    },
  ],
  boss: [
    MONITOR,
    async (pilot) => {
      await pilot.open(`seed=gate&sector=3&boss=panopticon&frame=tetrapod&invulnerable&give=${BUILD}`);
      await pilot.until(({ boss, shots }) => boss.hp < boss.hpMax * 0.68 && shots > 40, { bot: 'expert', step: 25 });
    },
  ],
  foundry: [
    MONITOR,
    async (pilot) => {
      await pilot.open(`seed=melt&sector=2&room=4&objective=convoy&frame=heavy&invulnerable&give=${BUILD}`);
      await pilot.until(({ tick }) => tick > 560, { bot: 'novice' });
    },
  ],
  hangar: [
    MONITOR,
    async (pilot) => {
      await (await pilot.open()).click('custom');
      await pilot.advance(30);
    },
  ],
  'boss-reward': [
    MONITOR,
    async (pilot) => {
      await pilot.open('seed=gate&boss=TURRET&invulnerable&give=flak,flak,hotLoads,incendiary,gunDrone');
      await pilot.clearRoom();
    },
  ],
  phone: [
    phone(844, 390, 2),
    async (pilot) => {
      await pilot.open(`seed=gate&sector=2&boss=kiln&frame=light&invulnerable&give=${BUILD}`);
      await pilot.until(({ boss, shots }) => boss.hp < boss.hpMax * 0.65 && shots > 20, { bot: 'regular', step: 9 });
      await pilot.touch(1, { x: 100, y: 320 });
      await pilot.touch(1, { x: 130, y: 295 });
      await pilot.advance(1);
    },
  ],
};

const browser = await chromium.launch(launchOptions());
const site = await host(DIST);
const newPilot = async (device) =>
  new Pilot(await browser.newPage({ ...device, locale: 'en-US', serviceWorkers: 'block' }), site.url);

async function photograph(path, device, stage) {
  const pilot = await newPilot(device);
  await stage(pilot);
  await pilot.page.screenshot({ path: join(ROOT, path), quality: 85, timeout: 120_000 });
  await pilot.page.close();
  console.log(path);
}

/** Five seconds of a boss's second phase, at 15 frames a second. */
async function film(path) {
  const pilot = await newPilot({ viewport: { width: 960, height: 540 } });
  await pilot.open(`seed=gate&sector=2&boss=kiln&invulnerable&bot=expert&give=${BUILD}`);
  await pilot.until(({ boss }) => boss.hp < boss.hpMax * 0.62);
  const frames = [];
  while (frames.length < 75) {
    await pilot.advance(4);
    frames.push(await pilot.page.screenshot({ timeout: 120_000 }));
  }
  const flags = '-f image2pipe -framerate 15 -i - -c:v libwebp_anim -quality 60 -loop 0'.split(' ');
  ffmpeg([...flags, join(ROOT, path)], Buffer.concat(frames));
  console.log(path);
}

for (const [name, [device, stage]] of Object.entries(PICTURES)) await photograph(`docs/images/${name}.jpg`, device, stage);
await photograph('assets/public/preview.jpg', { viewport: { width: 1200, height: 630 } }, async (pilot) =>
  (await pilot.open()).advance(30),
);
await film('docs/images/boss-fight.webp');
await browser.close();
site.close();
