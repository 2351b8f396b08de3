import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/sim/content/content';
import { RULES_VERSION } from '../../src/sim/core/run';
import { BACKUP, importBackup } from '../../src/storage/backup';
import { migration, unwrap, wrap } from '../../src/storage/format';
import { PROFILE } from '../../src/storage/profile';
import { importRecording, RECORDING } from '../../src/storage/recording/recording';
import { replay, verifyRecording } from '../../src/storage/recording/verify';
import { SETTINGS } from '../../src/storage/settings';
import { havok } from '../support/havok';
import { readFixture } from '../support/recordings';

const ADVICE = 'The rules have changed. See "Changing the rules" in docs/formats.md';

describe.each([RECORDING, SETTINGS, PROFILE, BACKUP])('the $kind format', (format) => {
  const current = format.migrations.length + 1;
  const sampleOf = (version) => readFixture(`${format.kind}-v${version}.json`);

  test('opens a sample of every version, and keeps all of the newest', () => {
    for (let version = 1; version <= current; version++) {
      expect(sampleOf(version).version).toBe(version);
      expect(() => (format === BACKUP ? importBackup(sampleOf(version)) : unwrap(format, sampleOf(version)))).not.toThrow();
    }
    expect(wrap(format, unwrap(format, sampleOf(current)))).toEqual(sampleOf(current));
  });
});

test('migrations run in order from the stored version, and each checks what it is given', () => {
  const schema = v.object({ steps: v.array(v.string()) });
  const migrations = ['two', 'three'].map((step) => migration(schema, (old) => ({ steps: [...old.steps, step] })));
  const open = (version, steps = []) =>
    unwrap({ kind: 'profile', migrations, schema }, { format: 'tenth-gate-profile', version, steps });
  expect([1, 2, 3].map((version) => open(version).steps)).toEqual([['two', 'three'], ['three'], []]);
  expect(() => open(1, 7)).toThrow('damaged ("steps")');
});

describe("today's rules play the recorded Commands", () => {
  const recordings = readFixture(`rules-${RULES_VERSION}.json`).map(importRecording);

  test.each(recordings.map((recording) => [recording.final.seed, recording]))('of "%s" as they were recorded', (_, recording) => {
    expect(verifyRecording(havok, recording), ADVICE).toMatchObject({ matches: true });
  });

  test('of a won contract, and of every weapon and upgrade', () => {
    const used = (key) => new Set(recordings.flatMap(({ final }) => final.mech[key].map(({ id }) => id))).size;
    const known = (key) => Object.keys(CONTENT[key]).length;
    expect([recordings[0].outcome, used('weapons'), used('upgrades')], ADVICE).toEqual([
      'won',
      known('weapons'),
      known('upgrades'),
    ]);
  });

  test('of every phase and attack of every boss', () => {
    const met = new Set();
    for (const recording of recordings) {
      for (const { boss, events } of replay(havok, recording)) {
        if (!boss) continue;
        met.add(`${boss.machine} ${boss.phase}`);
        for (const { type, attack } of events) if (type === 'attack') met.add(`${boss.machine} ${attack}`);
      }
    }
    const all = Object.entries(CONTENT.bosses).flatMap(([id, { phases }]) =>
      phases.flatMap(({ attacks }, phase) => [phase, ...attacks.map(({ name }) => name)].map((each) => `${id} ${each}`)),
    );
    expect(
      all.filter((each) => !met.has(each)),
      ADVICE,
    ).toEqual([]);
  });
});
