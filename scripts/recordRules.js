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

/** @type {Record<'weapons' | 'upgrades' | 'bosses' | 'frames' | 'systems', { id: string, sector?: number, family?: string }[]>} */
const { weapons, upgrades, bosses, frames, systems } = JSON.parse(cli('catalog'));

/**
 * @param {{ id: string }[]} list
 * @param {number} index
 * @returns {string}
 */
const nth = (list, index) => list[index % list.length]?.id ?? '';

const runs = [
  '--seed contract --invulnerable',
  ...weapons.map(({ id }, i) => {
    const share = upgrades.filter((_, place) => place % 3 === i % 3).map((upgrade) => upgrade.id);
    const gear = [...Array(5).fill(id), nth(systems, i), ...share];
    const place = i % 2 === 0 ? `--boss ${nth(bosses, i / 2)}` : '--room 9';
    return `--seed ${id} --bot regular --sector 4 ${place} --frame ${nth(frames, i)} --threat 5 --max-ticks 900 --give ${gear}`;
  }),
  // A whole fight with each machine, with a build that is slow enough to meet its attacks.
  ...bosses.map(({ id, sector = 1 }) => {
    const share = upgrades.filter(({ family }) => family === 'shot').slice(0, (sector - 1) * 6);
    const gear = [...Array(sector + 2).fill(nth(weapons, 0)), ...share.map((upgrade) => upgrade.id)];
    return `--seed ${id} --bot circler --boss ${id} --sectors 1 --invulnerable --give ${gear}`;
  }),
];
const recordings = runs.map((flags) => {
  cli(`simulate ${flags} --record run.json`);
  return { ...JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')), startedAt: 0 };
});
rmSync(folder, { recursive: true });
writeFileSync(join(ROOT, `tests/fixtures/rules-${recordings[0].rooms[0].rules}.json`), `${JSON.stringify(recordings)}\n`);
