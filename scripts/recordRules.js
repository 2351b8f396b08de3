// `npm run record-rules`: records the runs whose Commands hold today's rules in the tests.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, ROOT } from './workspace.js';

ensureBuilt('cli');
const folder = mkdtempSync(join(tmpdir(), 'tenth-gate-'));

/**
 * @param {string} line
 * @returns {string}
 */
function cli(line) {
  return execFileSync(process.execPath, [join(ROOT, 'dist-cli/main.js'), ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
}

/** @type {Record<'weapons' | 'upgrades', { id: string }[]>} */
const { weapons, upgrades } = JSON.parse(cli('catalog'));
const everyUpgrade = upgrades.map(({ id }) => id);
const runs = [
  '--seed contract --invulnerable',
  ...weapons.map(({ id }) => {
    const gear = [...Array(5).fill(id), ...everyUpgrade];
    return `--seed ${id} --bot regular --sector 4 --room 9 --threat 5 --max-ticks 900 --give ${gear}`;
  }),
];
const recordings = runs.map((flags) => {
  cli(`simulate ${flags} --record run.json`);
  return { ...JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')), startedAt: 0 };
});
rmSync(folder, { recursive: true });
writeFileSync(join(ROOT, `tests/fixtures/rules-${recordings[0].rooms[0].rules}.json`), `${JSON.stringify(recordings)}\n`);
