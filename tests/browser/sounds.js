// `npm run sounds -- FOLDER`: renders each theme and two fights offline. With ffmpeg it writes their sound and spectrograms, and measures them.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from '../../scripts/workspace.js';
import { ffmpeg } from './support/ffmpeg.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the files: npm run sounds -- FOLDER');
ensureInstalled();
mkdirSync(folder, { recursive: true });
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('./support/chromium.js');
const { hostPage } = await import('./support/hosting.js');

const BUILD = 'flak,flak,railgun,twinLink,echo,chainReaction,gunDrone,splitBarrel,hotLoads,mimicDrone'.split(',');
const browser = await chromium.launch(launchOptions());
const site = await hostPage('tests/browser/workbench');
const page = await browser.newPage();
await page.goto(site.url);

async function write(name) {
  const text = await page.evaluate(() => {
    const [left, right] = window.rendered;
    return new Uint8Array(
      Float32Array.from({ length: left.length * 2 }, (_, i) => (i % 2 ? right : left)[i >> 1]).buffer,
    ).toBase64();
  });
  const path = join(folder, name);
  ffmpeg([...'-f f32le -ar 44100 -ac 2 -i -'.split(' '), `${path}.wav`], Buffer.from(text, 'base64'));
  const filters = 'ebur128=peak=true:framelog=verbose,aformat=sample_rates=11025:channel_layouts=mono,showspectrumpic=s=1024x256';
  const report = ffmpeg(['-i', `${path}.wav`, '-lavfi', filters, `${path}.png`]);
  const figure = (label) =>
    report
      .match(new RegExp(`${label}: +(\\S+ \\w+)`, 'g'))
      .at(-1)
      .replace(/ +/, ' ');
  console.log(`${name.padEnd(14)}${figure('I')}   ${figure('Peak')}`);
}

for (const theme of await page.evaluate(() => window.themes)) {
  // A layer comes in every 12 s.
  await page.evaluate((theme) => window.listenToTheme(theme, 96, (second) => Math.min(3, Math.floor(second / 12))), theme);
  await write(theme);
}
for (const [name, place] of Object.entries({ 'fight-room': { sector: 2, room: 9 }, 'fight-boss': { sector: 2, boss: 'kiln' } })) {
  await page.evaluate((options) => window.listenToFight(options, 90), { ...place, give: BUILD });
  await write(name);
}
await browser.close();
site.close();
