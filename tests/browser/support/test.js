import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { ROOT } from '../../../scripts/workspace.js';
import { DIST, host } from './hosting.js';
import { Pilot } from './pilot.js';

export { expect };

/**
 * Every test gets a pilot for the built game, and fails on a console error or a request to another origin.
 * It draws only the pictures that it reads with `readPicture`, unless it is tagged `@pictures`.
 */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await host(DIST);
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** The errors that a test provokes on purpose. */
  expectedErrors: [null, { option: true }],
  async pilot({ page, context, site, expectedErrors }, use, { tags }) {
    const pilot = new Pilot(page, site);
    await pilot.fixSeeds();
    if (!tags.includes('@pictures')) await pilot.drawBlank();
    const problems = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(String(error.error().stack)));
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(pilot.base).origin) problems.push(`request to ${request.url()}`);
    });
    await use(pilot);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

/** Checks that the three bars stand top-left and say what the state does. */
export async function expectBars(pilot) {
  const { player } = await pilot.state();
  const controls = await pilot.controls();
  const bars = ['hull', 'armor', 'fuel'].map((name) => controls.find((control) => control.name === `${name}-bar-text`));
  expect(bars.map((bar) => bar?.text)).toEqual([
    `HULL: ${Math.ceil(player.hull)}/${player.hullMax}`,
    `ARMOR: ${Math.floor(player.armor)}/${player.armorMax}`,
    `FUEL: ${Math.floor(player.fuel)}/${player.fuelMax}`,
  ]);
  expect(bars.every(({ x, y }) => x < 40 && y < 100)).toBe(true);
}

/** How far the mech moves in 30 ticks, once any earlier movement has died away. */
export async function drift(pilot) {
  const { player: from } = await pilot.advance(25);
  const { player: to } = await pilot.advance(30);
  return Math.hypot(to.x - from.x, to.z - from.z);
}

/** Clicks controls in turn, waiting out the press guard before each. */
export async function press(pilot, ...names) {
  for (const name of names) await pilot.choose(name);
  return pilot.state();
}

/** Runs the built command's `simulate`, and returns what it prints. */
export const simulate = (flags) =>
  execFileSync(process.execPath, [join(ROOT, 'dist-cli/main.js'), 'simulate', ...flags], { encoding: 'utf8' });
