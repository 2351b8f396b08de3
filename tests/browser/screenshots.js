// `npm run screenshots`: remakes the pictures in docs/images/ from the built game, with a bot at the controls.
import { join } from 'node:path';
import { ensureBuilt, ROOT } from '../../scripts/workspace.js';

ensureBuilt('site');
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('./support/chromium.js');
const { DIST, host } = await import('./support/hosting.js');
const { Pilot, phone } = await import('./support/pilot.js');
const { continueFrom } = await import('./support/saves.js');

const MONITOR = { viewport: { width: 1600, height: 900 } };
const weapons = (...levels) => levels.map(([id, level]) => ({ id, level }));
const mech = (...levels) => ({ hull: 104, hullMax: 120, parts: 35, weapons: weapons(...levels), upgrades: [] });

async function resume(pilot, run) {
  await continueFrom(await pilot.open(), run);
  await pilot.click('resume');
}

const PICTURES = {
  title: [MONITOR, async (pilot) => (await pilot.open()).advance(30)],
  room: [
    MONITOR,
    async (pilot) => {
      await resume(pilot, {
        seed: 'foundry',
        sector: 1,
        room: 9,
        kind: 'elite',
        mech: mech(['autocannon', 3], ['rocketPod', 2]),
      });
      await pilot.until(
        ({ enemies, shots }) => shots > 3 && enemies.length > 3 && enemies.some(({ state }) => state === 'windup'),
        { bot: 'regular', step: 7 },
      );
    },
  ],
  boss: [
    MONITOR,
    async (pilot) => {
      const run = { sector: 2, room: 11, kind: 'boss', forcedBoss: 'CHASER', mech: mech(['flak', 3], ['autocannon', 2]) };
      await resume(pilot, run);
      await pilot.until(
        ({ boss, player, enemies: [hound] }) =>
          boss.state === 'windup' && boss.hp < boss.hpMax * 0.8 && Math.abs(hound.x - player.x) > 7 && Math.abs(player.z) < 5,
        { bot: 'expert', step: 25 },
      );
    },
  ],
  'boss-reward': [
    MONITOR,
    async (pilot) => {
      await resume(pilot, { sector: 1, room: 11, kind: 'boss', forcedBoss: 'TURRET', mech: mech(['flak', 1]) });
      await pilot.clearRoom();
    },
  ],
  phone: [
    phone(844, 390, 2),
    async (pilot) => {
      await resume(pilot, {
        sector: 3,
        room: 11,
        kind: 'boss',
        forcedBoss: 'CARRIER',
        mech: mech(['pulseLaser', 3], ['flamer', 2]),
      });
      await pilot.until(({ enemies, boss }) => enemies.length > 4 && boss.state === 'windup', { bot: 'novice', step: 9 });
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
