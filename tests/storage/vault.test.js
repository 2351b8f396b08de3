import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { exportBackup, importBackup } from '../../src/storage/backup';
import { EMPTY_PROFILE, HISTORY_LIMIT, highestThreat, isFrameUnlocked, progressOf } from '../../src/storage/profile';
import { Vault } from '../../src/storage/vault';
import { atTick, record } from '../support/recordings';

const [EARLY, LATE] = [100, 200].map((tick) => record({}, atTick(tick)));
const DEAD = record({}, () => false, { bot: createBot('idle') });

/** A store in memory, on which faults can be arranged. The browser suite runs the same faults on IndexedDB. */
function disk() {
  const entries = new Map();
  return {
    entries,
    full: false,
    get: async (key) => structuredClone(entries.get(key)),
    async update(key, change) {
      if (this.full) throw new DOMException('full', 'QuotaExceededError');
      entries.set(key, change(structuredClone(entries.get(key))));
    },
    delete: async (key) => void entries.delete(key),
  };
}

async function tab(database) {
  const vault = Object.assign(new Vault(database), { troubles: [] });
  vault.onTrouble = (subject, trouble) => trouble && vault.troubles.push(`${subject} ${trouble}`);
  await vault.load();
  return vault;
}

async function diskWith(...saves) {
  const database = disk();
  const vault = await tab(database);
  for (const save of saves) await vault.saveRun(save);
  return database;
}

describe('a damaged save', () => {
  test.each([
    ['cut short', (json) => json.slice(0, 200)],
    ['with one digit changed', (json) => json.replace('"hull":100', '"hull":90')],
  ])('%s gives way to the last good copy, and is kept for export through later saves', async (_, damage) => {
    const database = await diskWith(EARLY, LATE);
    const { current } = database.entries.get('run');
    current.json = damage(current.json);
    const vault = await tab(database);
    expect([vault.save, vault.troubles]).toEqual([EARLY, ['save recovered']]);
    await vault.saveRun(LATE);
    expect(await (await tab(database)).backup()).toMatchObject({ save: LATE, damaged: [current.json] });
  });

  test('with no good copy is reported and kept', async () => {
    const database = disk();
    database.entries.set('run', 'rubbish');
    const vault = await tab(database);
    expect([vault.save, vault.troubles, (await vault.backup()).damaged]).toEqual([null, ['save lost'], ['"rubbish"']]);
  });

  test('never brings back a dead mech', async () => {
    const database = await diskWith(EARLY, LATE, DEAD);
    database.entries.get('run').current.json = '{';
    const vault = await tab(database);
    expect([vault.save, vault.profile.history.map(({ outcome }) => outcome)]).toEqual([null, ['died']]);
  });
});

test.each([
  ['run', 'save', (vault) => vault.saveRun(LATE)],
  ['settings', 'settings', (vault) => vault.changeSettings({ shake: 0 })],
  ['profile', 'profile', (vault) => vault.addToProfile({ ...EMPTY_PROFILE, seen: ['flak'] })],
])('%s data from a newer version is named as such and never overwritten', async (key, subject, write) => {
  const database = disk();
  await write(await tab(database));
  const { current } = database.entries.get(key);
  current.json = current.json.replace(/"version":\d+/, '"version":99');
  const before = structuredClone(database.entries.get(key));
  const vault = await tab(database);
  expect([await write(vault), vault.troubles]).toEqual([false, [`${subject} newer`, `${subject} newer`]]);
  expect(database.entries.get(key)).toEqual(before);
});

test('when storage is full everything stays in memory, and saving goes on once there is room', async () => {
  const database = await diskWith(EARLY);
  const vault = await tab(database);
  database.full = true;
  await vault.archive(DEAD, true);
  expect([await vault.saveRun(LATE), vault.save, (await vault.backup()).recordings]).toEqual([false, LATE, [DEAD]]);
  expect(vault.troubles).toContain('save unavailable');
  database.full = false;
  await vault.saveRun(LATE);
  expect((await tab(database)).save).toEqual(LATE);
});

describe('a stale tab', () => {
  test('cannot overwrite newer progress until it has loaded it', async () => {
    const database = await diskWith(EARLY);
    const [stale, fresh] = [await tab(database), await tab(database)];
    await fresh.saveRun(LATE);
    expect([await stale.saveRun(EARLY), stale.troubles, (await tab(database)).save]).toEqual([false, ['save stale'], LATE]);
    await stale.load();
    expect(await stale.saveRun(DEAD)).toBe(true);
  });

  test("adds to the other tab's unlocks and settings", async () => {
    const database = disk();
    const [one, two] = [await tab(database), await tab(database)];
    await Promise.all([one.addToProfile({ ...EMPTY_PROFILE, seen: ['flak'] }), one.changeSettings({ shake: 0 })]);
    await Promise.all([two.addToProfile({ ...EMPTY_PROFILE, seen: ['ram'] }), two.changeSettings({ autoFire: true })]);
    expect(await tab(database)).toMatchObject({ profile: { seen: ['flak', 'ram'] }, settings: { shake: 0, autoFire: true } });
  });
});

test('a run that is replaced goes to the history, which keeps the newest 30', async () => {
  const database = await diskWith(...Array.from({ length: HISTORY_LIMIT + 3 }, (_, startedAt) => ({ ...EARLY, startedAt })));
  const vault = await tab(database);
  expect(vault.profile.history.map(({ startedAt }) => startedAt)).toEqual(Array.from({ length: 30 }, (_, i) => 31 - i));
  expect([...database.entries.keys()].filter((key) => key.startsWith('recording/'))).toHaveLength(30);
});

test('everything exports as one file, and imports whole into another browser', async () => {
  const source = await tab(await diskWith(DEAD, { ...LATE, startedAt: 2000 }));
  await Promise.all([
    source.changeSettings({ leftHanded: true }),
    source.addToProfile({ ...progressOf(DEAD.final, false), seen: ['flak'] }),
  ]);
  const database = disk();
  await (await tab(database)).restore(importBackup(JSON.parse(JSON.stringify(exportBackup(await source.backup())))));
  expect(await (await tab(database)).backup()).toEqual(await source.backup());
});

test('bosses earn the frames, and a won contract the next threat level', () => {
  const after = (bosses, contractWon) => {
    const profile = progressOf({ ...DEAD.final, contractWon, tally: { kills: 0, bosses } }, false);
    return [isFrameUnlocked(profile, 'light'), isFrameUnlocked(profile, 'heavy'), highestThreat(profile)];
  };
  expect([after(0, false), after(1, false), after(3, true)]).toEqual([
    [false, false, 0],
    [true, false, 0],
    [true, true, 1],
  ]);
});
