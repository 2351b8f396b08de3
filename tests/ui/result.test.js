import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { CATALOG } from '../../src/sim/catalog';
import { isBossRoom } from '../../src/sim/core/sector';
import { createRun } from '../../src/sim/newRun';
import { gradesBySector, resultLines } from '../../src/ui/result';
import { record } from '../support/recordings';

const STRONG = ['railgun', 'railgun', 'railgun', ...Object.keys(CATALOG.upgrades).slice(0, 100)];

test('a result grades the rooms of the last two endless sectors as they were graded in play, and says how far the run got', () => {
  const played = [];
  const recording = record(
    { sector: 4, room: 9, give: STRONG, invulnerable: true },
    ({ run: { sector, room }, events }) => {
      for (const { type, grade } of events)
        if (type === 'roomCleared') played.push({ sector, room, grade, boss: isBossRoom({ room }) });
      return sector === 6 && room === 3;
    },
    { bot: createBot('regular', 9) },
  );
  const rows = gradesBySector(recording.final, recording.rooms);
  expect(rows.flatMap(({ grades }) => grades)).toEqual(played.filter(({ sector }) => sector > 4));
  expect(new Set(played.map(({ grade }) => grade)).size).toBeGreaterThan(1);
  expect(resultLines(recording).slice(1)).toEqual([
    expect.stringMatching(/ · SECTOR 6 · ROOM 3\/10$/),
    expect.stringMatching(/^Sector 5: ([SABCD] ){10}\[[SABCD]\]$/),
    expect.stringMatching(/^Sector 6: [SABCD] [SABCD]$/),
  ]);
});

test('a result names the day of a daily contract, and of no other run', () => {
  const termsOf = (terms) => resultLines({ outcome: 'died', final: createRun(terms), rooms: [] })[1];
  const seed = 'daily-2027-03-01';
  expect([{ seed }, { seed: 'daily-grind' }, { seed, threat: 2 }].map(termsOf)).toEqual([
    'DAILY CONTRACT 2027-03-01 · BIPED · threat 0 · 0:00',
    'BIPED · threat 0 · 0:00',
    'BIPED · threat 2 · 0:00',
  ]);
});
