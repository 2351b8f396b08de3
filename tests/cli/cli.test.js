import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '../../scripts/workspace.js';
import { CONTENT } from '../../src/sim/content/content';

const MAIN = resolve('dist-cli/main.js');
const folder = mkdtempSync(join(tmpdir(), 'tenth-gate-'));
const cli = (line) => spawnSync(process.execPath, [MAIN, ...line.split(' ')], { cwd: folder, encoding: 'utf8', maxBuffer: 1e8 });
const eventsOf = (flags) =>
  cli(`simulate --events ${flags}`)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const read = (name) => readFileSync(join(folder, name), 'utf8');

beforeAll(() => ensureBuilt('cli', 'site'));
afterAll(() => rmSync(folder, { recursive: true }));

describe('simulate', () => {
  test('prints the public events with their fields', () => {
    const events = eventsOf('--seed fields --room 10 --boss carrier --sectors 1 --bot novice --invulnerable');
    const awarded = eventsOf('--seed fields --sectors 1 --invulnerable').filter(({ type }) => type === 'weaponAwarded');
    const FIELDS = {
      roomEntered: 'sector room kind',
      bossSpawned: 'bossType hpMax',
      telegraph: 'source label',
      attack: 'source attack count',
      playerHit: 'source attack amount armorBefore armor hullBefore hull',
      roomCleared: 'sector room',
      offer: 'kind cards',
      weaponAwarded: 'id outcome weapons',
      runEnded: 'outcome hash',
    };
    for (const [type, fields] of Object.entries(FIELDS)) {
      expect(Object.keys([...events, ...awarded].find((event) => event.type === type))).toEqual(
        expect.arrayContaining(['tick', ...fields.split(' ')]),
      );
    }
    expect(events.find(({ attack }) => attack === 'deploy').dronesAlive).toBeGreaterThanOrEqual(2);
    expect(events.at(-1)).toMatchObject({ type: 'runEnded', outcome: 'stopped' });
  });

  test('stops at --max-ticks, with the same hash for any spelling of the seed', () => {
    const [end, again] = ['Gate', 'ｇａｔｅ'].map((seed) => eventsOf(`--seed ${seed} --max-ticks 500`).at(-1));
    expect([end.tick, end.outcome, end.hash]).toEqual([500, 'stopped', again.hash]);
  });

  test('prints a challenge that a chat will not take for emphasis', () => {
    expect(cli('simulate --seed *star* --max-ticks 5').stdout).toMatch(/^challenge \?seed=%2Astar%2A&challenge=/m);
  });

  test('takes a boss by its callsign', () => {
    expect(eventsOf('--boss Gravehound --max-ticks 5')).toContainEqual(expect.objectContaining({ bossId: 'CHASER' }));
  });

  test.each([
    ['--max-ticks 50', '--max-ticks 50'],
    ['--boss turret --sectors 1 --give railgun,railgun,railgun', '--sectors 1'],
    ['--bot idle --invulnerable', '30 minutes in one room'],
  ])('with %s says which limit stopped it', (flags, limit) => {
    expect(cli(`simulate ${flags}`).stdout).toContain(`outcome   stopped\nlimit     ${limit}`);
  });

  test("spells out a seed's control characters", () => {
    expect(cli('simulate --max-ticks 5 --seed a\u001b[2j\u009b\u202e').stdout).toContain('a\\u001b[2j\\u009b\\u202e\n');
  });

  test('finishes its recording when the reader of its events has gone, and can record to a device', async () => {
    const child = spawn(process.execPath, [MAIN, ...'simulate --events --sectors 1 --record piped.json'.split(' ')], {
      cwd: folder,
    });
    child.stdout.once('data', () => child.stdout.destroy());
    expect([await once(child, 'exit'), cli('verify piped.json').status]).toEqual([[0, null], 0]);
    expect(cli(`simulate --max-ticks 5 --record ${devNull}`)).toMatchObject({ status: 0, stderr: '' });
  });

  test('starts with the gear that it is given', () => {
    cli('simulate --max-ticks 1 --give flak,Ram,flak --give railgun,ram --record given.json');
    expect(JSON.parse(read('given.json')).final.mech).toMatchObject({
      weapons: [
        { id: 'flak', level: 2 },
        { id: 'railgun', level: 1 },
      ],
      upgrades: [{ id: 'ram', stacks: 2 }],
    });
  });

  test('lets hits land on an invulnerable mech', () => {
    const hits = eventsOf('--bot idle --invulnerable --max-ticks 3000').filter(({ type }) => type === 'playerHit');
    expect(hits.at(-1)).toMatchObject({ armor: 0, hull: 1 });
  });
});

describe('verify', () => {
  test('agrees with the run that --record wrote, and names the room where a changed one diverges', () => {
    const { stdout } = cli('simulate --max-ticks 4000 --record run.json');
    const [hash, score] = [/hash +\w+/, /score +[1-9]\d+, grade \w/].map((line) => stdout.match(line)[0]);
    expect(cli('verify run.json')).toMatchObject({ status: 0, stdout: `outcome   stopped\nticks     4000\n${hash}\n${score}\n` });
    const recording = JSON.parse(read('run.json'));
    recording.rooms[1].checkpoint.mech.parts++;
    writeFileSync(join(folder, 'changed.txt'), JSON.stringify(recording));
    expect(cli('verify changed.txt')).toMatchObject({ status: 1, stdout: 'diverges in sector 1, room 2\n' });
  });

  test("gives a release-1 recording's outcome and hash", () => {
    const file = resolve('tests/fixtures/release-1/endless-death.json');
    const { final, rooms } = JSON.parse(readFileSync(file));
    expect(cli(`verify ${file}`)).toMatchObject({
      status: 0,
      stdout: `outcome   died\nticks     ${final.tick}\nhash      ${rooms.at(-1).hash}\n`,
    });
  });

  test.each([
    ['nested brackets', '['.repeat(1e7) + ']'.repeat(1e7)],
    ['empty objects', `{"format":"tenth-gate-recording","version":2,"rooms":[${'{},'.repeat(6e6)}{}]}`],
  ])('refuses 20 MB of %s under a 256 MB heap', (_, text) => {
    writeFileSync(join(folder, 'dense.json'), text);
    const result = spawnSync(process.execPath, ['--max-old-space-size=256', MAIN, 'verify', 'dense.json'], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('nested or packed') });
  });
});

test('catalog lists every kind of content with its figures and words', () => {
  const catalog = JSON.parse(cli('catalog').stdout);
  for (const kind of ['weapons', 'upgrades', 'enemies', 'bosses', 'frames', 'systems', 'synergies']) {
    expect(catalog[kind].map(({ id, name }) => name !== id && id)).toEqual(Object.keys(CONTENT[kind]));
  }
  expect(catalog.weapons[0]).toMatchObject({ name: 'AUTOCANNON', text: 'Steady fire at any range.', damage: 12 });
  expect(catalog.upgrades.find(({ id }) => id === 'pointBlank').text).toBe('Damage +20% within 6.5 m.');
  expect(catalog.upgrades.find(({ id }) => id === 'pointBlank').family).toBe(CONTENT.upgrades.pointBlank.family);
  expect(catalog.synergies.map(({ needs }) => needs)).toEqual(Object.values(CONTENT.synergies).map(({ needs }) => needs));
  expect(catalog.bosses.at(-1)).toMatchObject({ id: 'legion', bossType: 'CARRIER', sector: 3 });
  expect([catalog.rooms.length, /\{\w+\}/.test(JSON.stringify(catalog))]).toEqual([72 + 18, false]);
});

test.each([
  ['simulate --give flak,wings', '"wings"'],
  ['simulate --give aegis,aegis', 'at most 1 of "aegis"'],
  ['simulate --give flak,flamer,railgun,arcCoil,rocketPod', 'at most 4 weapons'],
  ['simulate --seed --events', '--seed needs a value'],
  ['simulate --sector 3 --sectors 2', '--sectors'],
  ['simulate extra', 'too many arguments'],
  ['--hots', '--hots'],
  ['simulate --sed x', '--sed'],
  ['simulate --seed', '--seed needs a value'],
  [`simulate --seed ${'x'.repeat(65)}`, '--seed'],
  ['simulate --bot genius', '"genius"'],
  ['simulate --room 12', '--room'],
  ['simulate --sector 1.5', '--sector'],
  ['simulate --boss dragon', '--boss'],
  ['simulate --max-ticks -1', '--max-ticks'],
  ['simulate --record missing/run.json', '--record'],
  ['verify', 'needs a recording'],
  ['verify missing.json', 'missing.json'],
  ['balance --seeds 0', '--seeds'],
  ['balance --out missing/report', '--out'],
  ['--port 99999', '--port'],
  ['simualte', '"simualte"'],
])('"%s" gets one line that names the fault, and exit status 2', (line, named) => {
  const { status, stdout, stderr } = cli(line);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(named)]]);
});

test('balance gives the same results on one worker as on two, and writes JSON and a report with plots', () => {
  for (const workers of [1, 2]) {
    const { status, stderr } = cli(
      `balance --seeds 1 --only contracts --seed-prefix <b> --workers ${workers} --out report-${workers}`,
    );
    expect([status, stderr]).toEqual([0, expect.stringContaining('#] 4/4 runs')]);
  }
  expect(read('report-1.json')).toBe(read('report-2.json'));
  expect(JSON.parse(read('report-1.json')).results.map(({ bot }) => bot)).toEqual(['idle', 'novice', 'regular', 'expert']);
  expect(read('report-1.html')).toMatch(/Contracts won, by bot<\/h2><svg/);
  expect(read('report-1.html')).not.toContain('<b>');
});

describe('serving', () => {
  async function serve(main = MAIN) {
    const server = spawn(process.execPath, [main, '--port', '0']);
    onTestFinished(() => server.kill());
    return new URL(String(await once(server.stdout, 'data')).match(/http:\S+/)[0]);
  }

  test('is on loopback, compressed, and with the right types', async () => {
    const url = await serve();
    const fileLike = (pattern) => `assets/${readdirSync('dist/assets').find((name) => pattern.test(name))}`;
    expect(url.hostname).toBe('127.0.0.1');
    for (const [path, type] of [
      ['', 'text/html'],
      [fileLike(/\.wasm$/), 'application/wasm'],
      [fileLike(/^game.*\.js$/), 'text/javascript'],
    ]) {
      const response = await fetch(new URL(path, url));
      await response.arrayBuffer();
      expect([response.headers.get('content-type'), response.headers.get('content-encoding')]).toEqual([
        expect.stringContaining(type),
        'gzip',
      ]);
    }
    expect((await fetch(new URL('missing.js', url))).status).toBe(404);
  });

  test('outlives a backward range, and a file removed since it started', async () => {
    const copy = join(folder, 'copy');
    cpSync('dist-cli', join(copy, 'dist-cli'), { recursive: true });
    cpSync('package.json', join(copy, 'package.json'));
    for (const name of ['index.html', 'LICENSE']) cpSync(join('dist', name), join(copy, 'dist', name));
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
    const url = await serve(join(copy, 'dist-cli/main.js'));
    const status = async (path, headers) => (await fetch(new URL(path, url), { headers })).status;
    expect([await status('LICENSE', { Range: 'bytes=10-5' }), await status('LICENSE')]).toEqual([200, 200]);
    rmSync(join(copy, 'dist/LICENSE'));
    expect([await status('LICENSE'), await status('')]).toEqual([404, 200]);
  });

  test('on a busy port says so', async () => {
    const { port } = await serve();
    expect(cli(`--port ${port}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(`port ${port} is already in use`) });
  });
});

test('the package admits the Node versions that Vite does', () => {
  const enginesOf = (path) => JSON.parse(readFileSync(path)).engines.node;
  expect(enginesOf('package.json')).toBe(enginesOf('node_modules/vite/package.json'));
});
