import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { hashData } from '../../src/sim/math/hash';
import { UPGRADES } from '../../src/sim/rewards/upgrades';
import { layoutsIn } from '../../src/sim/rooms/layouts';
import { RULES_VERSION } from '../../src/sim/run/state';
import { WEAPONS } from '../../src/sim/weapons/catalog';
import { BACKUP, importBackup } from '../../src/storage/backup';
import { unwrap, wrap } from '../../src/storage/format';
import { PROFILE } from '../../src/storage/profile';
import { importRecording, RECORDING } from '../../src/storage/recording/recording';
import { verifyRecording } from '../../src/storage/recording/verify';
import { SETTINGS } from '../../src/storage/settings';
import { disposeGamesAfterEach, havok, start } from '../support/game';
import { readFixture } from '../support/recordings';

disposeGamesAfterEach();
const ADVICE = 'The rules have changed. See "Changing the rules" in docs/formats.md';

describe.each([RECORDING, SETTINGS, PROFILE, BACKUP])('$name', (format) => {
  const current = format.migrations.length + 1;
  const sampleOf = (version) => readFixture(`${format.name.replace('tenth-gate-', '')}-v${version}.json`);

  test('opens a sample of every version, and keeps all of the newest', () => {
    for (let version = 1; version <= current; version++) {
      expect(sampleOf(version).version).toBe(version);
      expect(() => (format === BACKUP ? importBackup(sampleOf(version)) : unwrap(format, sampleOf(version)))).not.toThrow();
    }
    expect(wrap(format, unwrap(format, sampleOf(current)))).toEqual(sampleOf(current));
  });
});

test('migrations run in order from the stored version', () => {
  const migrations = ['two', 'three'].map((step) => (old) => ({ steps: [...old.steps, step] }));
  const format = { name: 'sample', migrations, schema: v.object({ steps: v.array(v.string()) }) };
  const stepsFrom = (version) => unwrap(format, { format: 'sample', version, steps: [] }).steps;
  expect([1, 2, 3].map(stepsFrom)).toEqual([['two', 'three'], ['three'], []]);
});

describe('the rules version', () => {
  test('replays the contract that was stored under it', () => {
    const recording = importRecording(readFixture(`rules-${RULES_VERSION}.json`));
    expect(verifyRecording(havok, recording), ADVICE).toMatchObject({ matches: true, outcome: 'won' });
  });

  test('still opens the contracts of all earlier ones', () => {
    const stored = readdirSync('tests/fixtures').filter((name) => /^rules-\d+\.json$/.test(name));
    expect(stored.map((name) => importRecording(readFixture(name)).rules).sort((a, b) => a - b)).toEqual(
      Array.from({ length: RULES_VERSION }, (_, i) => i + 1),
    );
  });

  test('also holds for the weapons, upgrades and rooms that one contract does not meet', async () => {
    const upgrades = Object.keys(UPGRADES);
    const fights = Object.keys(WEAPONS).map((id) => {
      const game = start({ sector: 4, room: 9, threat: 5, upgrades, mech: { weapons: [{ id, level: 5 }] } });
      return `${id} ${game.run(900, createBot('regular')).hash()}`;
    });
    const rooms = ['combat', 'turret', 'chaser', 'carrier'].map((folder) => `${folder} ${hashData(layoutsIn(folder))}`);
    await expect(`${[...fights, ...rooms].join('\n')}\n`, ADVICE).toMatchFileSnapshot(`../fixtures/rules-${RULES_VERSION}.txt`);
  });
});
