import { describe, expect, onTestFinished, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { highestThreat, isUnlocked } from '../../src/sim/content/unlocks';
import { Game } from '../../src/sim/game';
import { createRun } from '../../src/sim/newRun';
import { exportBackup, importBackup } from '../../src/storage/backup';
import { readJsonFile } from '../../src/storage/jsonFile';
import { EMPTY_PROFILE, earnedBy, HISTORY_LIMIT } from '../../src/storage/profile';
import { progressOf } from '../../src/storage/recording/progress';
import { Recorder } from '../../src/storage/recording/recorder';
import { importRecording } from '../../src/storage/recording/recording';
import { verifyRecording } from '../../src/storage/recording/verify';
import { withChecksum } from '../../src/storage/slot';
import { havok } from '../support/havok';
import { atTick, readFixture, record } from '../support/recordings';
import { disk, savedIn, tab } from '../support/storage';

const [EARLY, LATE] = [100, 200].map((tick) => record({}, atTick(tick)));
const DEAD = record({}, () => false, { bot: createBot('idle') });
const deadAt = (startedAt) => ({ ...DEAD, startedAt });
const save = (vault, recording) => vault.saveRun(progressOf(recording));
const datesIn = (vault) => vault.profile.history.map(({ startedAt }) => startedAt);
const throughFile = (backup) => exportBackup(backup).map((file) => importBackup(JSON.parse(JSON.stringify(file))))[0];

async function diskWith(...saves) {
  const database = disk();
  const vault = await tab(database);
  for (const recording of saves) await save(vault, recording);
  return database;
}

/** A run in play, which `playTo(tick)` takes to that tick and saves. */
async function live(options = {}) {
  const database = disk();
  const vault = await tab(database);
  const recorder = new Recorder(new Game(havok, createRun({ seed: 'live', invulnerable: true, ...options })), 1000);
  const bot = createBot(options.bot ?? 'expert', 9);
  onTestFinished(() => recorder.game.dispose());
  const playTo = (tick) => {
    while (recorder.game.world.run.tick < tick) recorder.step(bot(recorder.game.view));
    return vault.saveRun(recorder.progress());
  };
  return { database, vault, recorder, playTo };
}

describe('a save', () => {
  test('keeps what its run has unlocked, which no recording of it holds', async () => {
    const database = disk();
    await (await tab(database)).saveRun({ ...progressOf(EARLY), unlocked: ['light', 1] });
    const vault = await tab(database);
    expect(vault.save.unlocked).toEqual(['light', 1]);
    expect((await vault.backup()).save).toEqual(EARLY);
  });

  test.each([
    ['many rooms', {}],
    ['one endless room', { bot: 'idle' }],
  ])('writes about as much after fifteen minutes of %s as after four, and loads whole', async (_, options) => {
    const { database, recorder, playTo } = await live(options);
    // A save is largest just before its stretch is sealed, so each figure is the most within one minute.
    const writtenAt = async (start) => {
      let most = 0;
      await playTo(start);
      for (let tick = start + 120; tick <= start + 3600; tick += 120) {
        await playTo(tick);
        most = Math.max(most, database.written);
      }
      return most;
    };
    // By then the mech has a build, which every save holds.
    const early = await writtenAt(10_800);
    expect(await writtenAt(50_400)).toBeLessThan(early * 2);
    expect(savedIn(await tab(database))).toEqual(recorder.recording());
  });

  test("of a new run leaves none of the old one's stretches behind", async () => {
    const { database, vault, playTo } = await live();
    await playTo(5000);
    await save(vault, { ...EARLY, startedAt: 2000 });
    expect([[...database.entries.keys()].filter((key) => key.startsWith('run')), datesIn(vault)]).toEqual([['run'], [1000]]);
  });
});

describe('a damaged save', () => {
  test.each([
    ['cut short', (json) => json.slice(0, 200)],
    ['with one digit changed', (json) => json.replace('"hull":100', '"hull":90')],
    ['with one letter of an id changed', (json) => json.replace('autocannon', 'autocannom')],
  ])('%s gives way to the last good copy, and is kept for export through later saves', async (_, damage) => {
    const { database, playTo } = await live();
    for (const tick of [2000, 4000]) await playTo(tick);
    const { current } = database.entries.get('run');
    current.json = damage(current.json);
    const vault = await tab(database);
    expect(verifyRecording(havok, savedIn(vault)).matches).toBe(true);
    expect([vault.save.final.tick, vault.faults]).toEqual([2000, ['save recovered']]);
    await save(vault, LATE);
    expect(await (await tab(database)).backup()).toMatchObject({ save: LATE, damaged: [current.json] });
  });

  test('in an early room costs the recording of the rooms up to there, and not the run', async () => {
    const { database, recorder, playTo } = await live();
    await playTo(6000);
    database.entries.get('run/1').json += ' ';
    const vault = await tab(database);
    const { rooms, final } = savedIn(vault);
    expect([vault.faults, final, rooms]).toEqual([
      ['save recovered'],
      recorder.recording().final,
      recorder.recording().rooms.slice(3),
    ]);
  });

  test('with no good copy is reported and kept', async () => {
    const vault = await tab(disk({ run: 'rubbish' }));
    expect([vault.save, vault.faults, (await vault.backup()).damaged]).toEqual([null, ['save lost'], ['"rubbish"']]);
  });

  test('never brings back a dead mech', async () => {
    const database = await diskWith(EARLY, LATE, DEAD);
    database.entries.get('run').current.json = '{';
    const vault = await tab(database);
    expect([vault.save, vault.profile.history.map(({ outcome }) => outcome)]).toEqual([null, ['died']]);
  });
});

const asVersion99 = (copy) => ({ ...copy, json: copy.json.replace(/"version":\d+/, '"version":99') });
const withUnknownWeapon = ({ json }) => withChecksum(JSON.parse(json.replaceAll('autocannon', 'plasmaLance')));

test.each([
  ['run', 'save', asVersion99, (vault) => save(vault, LATE)],
  ['run', 'save', withUnknownWeapon, (vault) => save(vault, LATE)],
  ['settings', 'settings', asVersion99, (vault) => vault.changeSettings({ shake: 0 })],
  ['profile', 'profile', asVersion99, (vault) => vault.addToProfile({ ...EMPTY_PROFILE, seen: ['flak'] })],
])('%s data from a newer version is named as such and never overwritten (case %#)', async (key, subject, renew, write) => {
  const database = disk();
  await write(await tab(database));
  database.entries.get(key).current = renew(database.entries.get(key).current);
  const before = structuredClone(database.entries.get(key));
  const vault = await tab(database);
  expect([await write(vault), vault.faults]).toEqual([false, [`${subject} newer`, `${subject} newer`]]);
  expect(database.entries.get(key)).toEqual(before);
});

describe('when storage is full', () => {
  test('everything stays in memory, and saving goes on once there is room', async () => {
    const { database, vault, recorder, playTo } = await live();
    await playTo(100);
    database.full = true;
    await vault.archive(DEAD, 'imported');
    expect([await playTo(4000), await vault.backup()]).toMatchObject([false, { save: recorder.recording(), recordings: [DEAD] }]);
    expect(vault.faults).toContain('save unavailable');
    database.full = false;
    await playTo(4060);
    expect(savedIn(await tab(database))).toEqual(recorder.recording());
  });

  test('an import says that it failed', async () => {
    const backup = await (await tab(await diskWith(DEAD))).backup();
    expect(await (await tab(Object.assign(disk(), { full: true }))).restore(backup)).toBe(false);
  });
});

describe('a stale tab', () => {
  async function twoTabs() {
    const database = await diskWith(EARLY);
    const [stale, fresh] = [await tab(database), await tab(database)];
    await save(fresh, LATE);
    return { database, stale, fresh };
  }

  test('cannot overwrite newer progress until it has loaded it, even after an export', async () => {
    const { database, stale } = await twoTabs();
    await stale.backup();
    expect([await save(stale, EARLY), stale.faults, savedIn(await tab(database))]).toEqual([false, ['save stale'], LATE]);
    await stale.load();
    expect(await save(stale, DEAD)).toBe(true);
  });

  test("does not list the other tab's run as ended when it tries to start one", async () => {
    const { database, stale } = await twoTabs();
    await save(stale, { ...EARLY, startedAt: 5000 });
    expect((await tab(database)).profile.history).toEqual([]);
  });

  test("exports the other tab's runs, unlocks, settings and save", async () => {
    const { stale, fresh } = await twoTabs();
    await Promise.all([
      fresh.archive(deadAt(7), 'played'),
      fresh.addToProfile({ ...EMPTY_PROFILE, threatWon: 1 }),
      fresh.changeSettings({ shake: 0 }),
    ]);
    expect(await stale.backup()).toMatchObject({
      save: LATE,
      recordings: [deadAt(7)],
      profile: { threatWon: 1 },
      settings: { shake: 0 },
    });
  });

  test("stores an imported save, and the other tab's goes to the history as it last stood", async () => {
    const { database, stale } = await twoTabs();
    const imported = { ...EARLY, startedAt: 5000 };
    expect(await stale.restore(await (await tab(await diskWith(imported))).backup())).toBe(true);
    expect(await (await tab(database)).backup()).toMatchObject({ save: imported, recordings: [LATE] });
  });

  test("adds to the other tab's unlocks and settings", async () => {
    const database = disk();
    const [one, two] = [await tab(database), await tab(database)];
    await Promise.all([one.addToProfile({ ...EMPTY_PROFILE, seen: ['flak'] }), one.changeSettings({ shake: 0 })]);
    await Promise.all([two.addToProfile({ ...EMPTY_PROFILE, seen: ['ram'] }), two.changeSettings({ autoFire: true })]);
    expect(await tab(database)).toMatchObject({ profile: { seen: ['flak', 'ram'] }, settings: { shake: 0, autoFire: true } });
  });
});

describe('the history', () => {
  const upTo = (count, from = 1) => Array.from({ length: count - from + 1 }, (_, i) => from + i);
  async function played(count) {
    const database = await diskWith(...upTo(count).map(deadAt));
    return { database, vault: await tab(database) };
  }

  test('keeps the newest 30 runs that were played, and their recordings alone', async () => {
    const { database, vault } = await played(33);
    expect(datesIn(vault)).toEqual(upTo(33, 4).reverse());
    expect([...database.entries.keys()].filter((key) => key.startsWith('recording/'))).toHaveLength(HISTORY_LIMIT);
  });

  test('loses no run to the import of a backup or a recording, and stays in order of date', async () => {
    const { vault } = await played(30);
    const backup = throughFile(await vault.backup());
    for (const startedAt of upTo(33, 31)) await save(vault, deadAt(startedAt));
    await save(vault, { ...EARLY, startedAt: 34 });
    await vault.restore({ ...backup, save: { ...EARLY, startedAt: 99 } });
    await vault.archive(deadAt(0), 'imported');
    expect((await vault.backup()).recordings.map(({ startedAt }) => startedAt)).toEqual(upTo(34, 0).reverse());
  });

  test('gets a run that had ended just before the page closed', async () => {
    const database = await diskWith(DEAD);
    database.entries.delete('profile');
    expect(datesIn(await tab(database))).toEqual([DEAD.startedAt]);
  });
});

describe('a backup', () => {
  test('restores everything on another device', async () => {
    const source = await tab(await diskWith(deadAt(1), deadAt(2), LATE));
    await source.changeSettings({ shake: 0 });
    const database = disk();
    await (await tab(database)).restore(throughFile(await source.backup()));
    expect(await (await tab(database)).backup()).toEqual(await source.backup());
  });

  test('that would pass the size limit is several files under it, which restore everything in any order', async () => {
    const all = await (await tab(await diskWith(...[1, 2, 3, 4, 5, 6].map(deadAt), LATE))).backup();
    const files = exportBackup(all, 12_000).map((file) => JSON.stringify(file));
    expect([files.length > 2, files.every(({ length }) => length < 12_000)]).toEqual([true, true]);
    const vault = await tab(disk());
    for (const file of files.toReversed()) await vault.restore(importBackup(JSON.parse(file)));
    expect(await vault.backup()).toEqual(all);
  });

  test('of 30 long runs, well over 20 MB, imports', async () => {
    const contract = importRecording(readFixture('release-1/contract.json'));
    const rooms = Array.from({ length: 7 }, () => contract.rooms).flat();
    const recordings = Array.from({ length: 30 }, (_, startedAt) => ({ ...contract, startedAt, rooms }));
    const [file] = exportBackup({ ...(await (await tab(disk())).backup()), recordings });
    const bytes = Buffer.from(JSON.stringify(file));
    const read = await readJsonFile(bytes.length, async () => bytes);
    expect([bytes.length > 24e6, importBackup(read).recordings.length]).toEqual([true, 30]);
  });
});

test('bosses earn the frames, and a won contract the next threat level', () => {
  const after = (bosses, contractWon) => {
    const profile = earnedBy({ ...DEAD.final, contractWon, tally: { ...DEAD.final.tally, bosses } }, false, '2027-03-01');
    return [isUnlocked(profile, 'light'), isUnlocked(profile, 'heavy'), highestThreat(profile)];
  };
  expect([after(0, false), after(1, false), after(3, true)]).toEqual([
    [false, false, 0],
    [true, false, 0],
    [true, true, 1],
  ]);
});
