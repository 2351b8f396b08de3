// `npm run screenshots`: remakes the pictures in docs/images/ from the built game, with a bot at the controls.
import { join } from 'node:path';
import { ensureBuilt, ROOT } from '../../scripts/workspace.js';

ensureBuilt('site');
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('./support/chromium.js');
const { DIST, host } = await import('./support/hosting.js');
const { Pilot, phone } = await import('./support/pilot.js');

const MONITOR = { viewport: { width: 1600, height: 900 } };
const BUILD =
  'autocannon,rocketPod,railgun,incendiary,thermite,wildfire,gunDrone,splitBarrel,heavyRounds,hotLoads,echo,twinLink,mimicDrone';

const PICTURES = {
  title: [MONITOR, async (pilot) => (await pilot.open()).advance(30)],
  room: [
    MONITOR,
    async (pilot) => {
      await pilot.open('seed=foundry&room=9&invulnerable&give=autocannon,rocketPod,incendiary,gunDrone,splitBarrel');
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
for (const [name, [device, stage]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ ...device, locale: 'en-US', serviceWorkers: 'block' });
  await stage(new Pilot(page, site.url));
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.jpg`), quality: 85, timeout: 120_000 });
  await page.close();
  console.log(`docs/images/${name}.jpg`);
}
await browser.close();
site.close();
