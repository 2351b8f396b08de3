import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readParameters } from '../../src/app/boot/parameters';
import { createBot } from '../../src/bots/bot';
import { CONTENT } from '../../src/sim/content/content';
import { normalizeSeed } from '../../src/sim/core/seed';
import { createRun } from '../../src/sim/newRun';
import { challengeOf, challengeQuery, leadOver } from '../../src/storage/challenge';
import { dailyStreak, EMPTY_PROFILE, earnedBy, mergeProfiles } from '../../src/storage/profile';
import { queryText } from '../../src/storage/queryText';
import { Ghost } from '../../src/storage/recording/ghost';
import { Playback } from '../../src/storage/recording/playback';
import { importRecording } from '../../src/storage/recording/recording';
import { resume } from '../../src/storage/recording/resume';
import { Survey } from '../../src/storage/recording/survey';
import { disposeGamesAfterEach, start } from '../support/game';
import { havok } from '../support/havok';
import { forAll } from '../support/property';
import { atTick, documentOf, record } from '../support/recordings';

disposeGamesAfterEach();

const HOST = 'https://games.example.org/mech-arcades/tenth-gate/?';

function finished(terms = {}) {
  const run = createRun({ seed: 'duel me', ...terms });
  const rooms = Array.from({ length: 33 }, (_, i) => [i + 1, 600 + i * 120, 700]);
  return { ...run, scored: { score: 98_765, merit: 33 * 700, count: 33, rooms } };
}

describe('a challenge link', () => {
  const query = queryText(challengeQuery(finished()));

  test('carries any seed and terms, the score and each time, in under 500 characters', () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 }),
      fc.constantFrom('龘'.repeat(64), '🤖'.repeat(64), '%'.repeat(64)),
    );
    const pick = (table) => fc.constantFrom(...Object.keys(table));
    forAll(
      [text, pick(CONTENT.frames), pick(CONTENT.weapons), pick(CONTENT.systems), fc.integer({ min: 0, max: 10 })],
      (typed, frame, weapon, system, threat) => {
        const terms = { seed: normalizeSeed(typed) ?? 'x', frame, weapon, system, threat };
        const link = queryText(challengeQuery(finished(terms)));
        const { run, challenge, practice, problems } = readParameters(link);
        expect([run, practice, problems, (HOST + link).length < 500]).toMatchObject([terms, false, [], true]);
        expect(challenge).toEqual({
          score: 98_765,
          assisted: false,
          recording: null,
          seconds: Array.from({ length: 33 }, (_, i) => 10 + 2 * i),
        });
      },
    );
  });

  test.each(['a', '*', '%', '🤖'])('stays under 500 characters with any share of Chinese and %s in a seed', (filler) => {
    for (let chinese = 0; chinese <= 64; chinese++) {
      const seed = '龘'.repeat(chinese) + filler.repeat(64 - chinese);
      const link = queryText(challengeQuery(finished({ seed })));
      expect((HOST + link).length).toBeLessThan(500);
      expect(readParameters(link).run.seed).toBe(seed);
    }
  });

  test.each(['ß', '…', 'ﬃ', '½', 'İ'])('leads back to a seed of 64 × %s, which is longer as it is stored', (character) => {
    const seed = normalizeSeed(character.repeat(64));
    expect(readParameters(queryText(challengeQuery(finished({ seed }))))).toMatchObject({
      run: { seed },
      challenge: { score: 98_765 },
      problems: [],
    });
  });

  test('with a packed seed that is too long to store starts no run, and is named', () => {
    const { run, problems } = readParameters(`seed64=${Buffer.from('ß'.repeat(1025)).toString('base64url')}`);
    expect([run, problems.map((words) => words())]).toEqual([null, [expect.stringContaining('"seed64"')]]);
  });

  test.each([
    ['a full stop after it', `${query}.`],
    ['a bracket after it', `${query})`],
    ['capitals', query.toUpperCase()],
    ['an HTML ampersand', query.replace('&', '&amp;')],
    ['a tracking parameter', `${query}&fbclid=abc`],
    ['one after a second question mark', `${query}?utm_source=x`],
    ['a wrapped line', `${query.slice(0, -20)}%0D%0A%20${query.slice(-20)}`],
  ])('reads the same with %s', (_, pasted) => {
    expect(readParameters(pasted)).toEqual(readParameters(query));
  });

  test('says that it is cut, wherever that is, and still has its seed', () => {
    for (let end = query.indexOf('&') + 2; end < query.length; end++)
      expect(readParameters(query.slice(0, end)), query.slice(0, end)).toMatchObject({
        challenge: 'cut',
        run: { seed: 'duel me' },
        problems: [],
      });
  });

  test('is refused with another score or seed, and says when it is from other rules', () => {
    const faults = [
      query.replace((98_765).toString(36), 'zzzz'),
      query.replace('duel', 'dual'),
      query.replace('challenge=2-', 'challenge=3-'),
    ];
    expect(faults.map((link) => readParameters(link).challenge)).toEqual(['cut', 'cut', 'otherRules']);
  });

  test('gives the lead over the rooms cleared so far, and none past its last', () => {
    const challenge = { seconds: [15, 8] };
    const after = (rooms) => ({ ...finished(), scored: { rooms: finished().scored.rooms.slice(0, rooms) } });
    expect([1, 2, 3].map((rooms) => leadOver(challenge, after(rooms)))).toEqual([5, 1, null]);
  });

  test('stays with its run through a save', () => {
    const challenge = challengeOf(finished(), null);
    const save = importRecording(documentOf({ ...record({}, atTick(50)), challenge }));
    const { recorder } = resume(havok, save);
    expect(recorder.recording().challenge).toEqual(challenge);
    recorder.game.dispose();
  });
});

describe('a ghost', () => {
  const best = () => record({ seed: 'race' }, ({ run }) => run.room === 4);

  test('retraces its recording in every room, and changes nothing in the run', () => {
    const recording = best();
    const ghost = new Ghost(havok, recording.rooms);
    const [raced, alone, original] = [0, 1, 2].map(() => start({ seed: 'race', invulnerable: true }));
    const expert = createBot('expert');
    const trail = new Map();
    original.until(
      ({ run, roomTick, player }) => trail.set(`${run.room} ${roomTick}`, [player.x, player.z]) && run.room === 4,
      expert,
    );
    const seen = new Set();
    raced.until((world) => {
      ghost.follow(world);
      const { player } = ghost.view ?? {};
      if (player) expect([player.x, player.z]).toEqual(trail.get(`${world.run.room} ${world.roomTick}`));
      if (player) seen.add(world.run.room);
      return world.run.room === 5;
    }, createBot('novice'));
    ghost.dispose();
    alone.until(({ run }) => run.room === 5, createBot('novice'));
    expect([[...seen], raced.hash()]).toEqual([[1, 2, 3, 4], alone.hash()]);
  });

  test('catches up with a run that is resumed in the middle of a room', () => {
    const ghost = new Ghost(havok, best().rooms);
    const game = start({ seed: 'race', invulnerable: true }).run(300);
    for (let i = 0; i < 15; i++) ghost.follow(game.run(1).world);
    expect(ghost.view.roomTick).toBe(315);
    ghost.dispose();
  });
});

describe('a recording', () => {
  const recording = () =>
    record({ room: 10, invulnerable: true, give: ['flak', 'twinLink', 'echo'] }, ({ boss }) => boss?.phase === 2, {
      bot: createBot('novice'),
    });

  test('is sought to any tick, which shows what playing up to there does', () => {
    const run = recording();
    const [played, sought] = [0, 1].map(() => new Playback(havok, run, false));
    for (const tick of [1, 700, run.rooms[0].ticks - 1, run.rooms[0].ticks, run.rooms[0].ticks + 333]) {
      while (played.tick < tick) played.advance(() => {});
      sought.seekTick(tick);
      expect([sought.tick, sought.view.run]).toEqual([tick, played.view.run]);
    }
    for (const playback of [played, sought]) playback.dispose();
  });

  test('is surveyed for its hits and phases, and proves its score unless that is edited', async () => {
    const run = recording();
    const edited = { ...run, final: { ...run.final, scored: { ...run.final.scored, score: 99_999 } } };
    const surveys = [run, edited].map((each) => new Survey(havok, each));
    await expect.poll(() => surveys.every(({ verdict }) => verdict), { timeout: 60_000 }).toBe(true);
    const kinds = surveys[0].marks.map(({ kind }) => kind);
    expect([kinds.filter((kind) => kind === 'phase').length, kinds.includes('hit')]).toEqual([2, true]);
    expect(surveys.map(({ verdict }) => verdict)).toMatchObject([
      { matches: true, result: { score: run.final.scored.score } },
      { matches: false },
    ]);
  });
});

describe('a profile', () => {
  const scoring = (seed, score, terms) => ({ ...finished({ seed, ...terms }), scored: { ...finished().scored, score } });
  const after = (...runs) =>
    runs.reduce((profile, [run, day]) => mergeProfiles(profile, earnedBy(run, false, day)), EMPTY_PROFILE);

  test('keeps the best of each frame, threat level and daily', () => {
    const day = '2027-03-01';
    const { scores } = after(
      [scoring('a', 5), day],
      [scoring('b', 3, { frame: 'light' }), day],
      [scoring(`daily-${day}`, 4), day],
      [scoring('daily-2027-02-01', 1, { threat: 2 }), day],
    );
    expect(Object.fromEntries(Object.entries(scores).map(([key, { score }]) => [key, score]))).toEqual({
      'frame:standard': 5,
      'frame:light': 3,
      'threat:0': 5,
      'threat:2': 1,
      [`daily:${day}`]: 4,
    });
  });

  test.each([{ frame: 'light' }, { weapon: 'railgun' }, { system: 'overdrive' }, { threat: 1 }])(
    "takes the daily's seed on the terms %o for no daily",
    (terms) => {
      const { scores } = after([scoring('daily-2027-03-01', 9, terms), '2027-03-01']);
      expect(Object.keys(scores).map((key) => key.split(':')[0])).toEqual(['frame', 'threat']);
    },
  );

  test('counts a streak of dailies across a month, which lasts until a whole day is missed', () => {
    const profile = after(
      ...['2027-02-25', '2027-02-27', '2027-02-28', '2027-03-01'].map((day) => [scoring(`daily-${day}`, 1), day]),
    );
    expect(['2027-03-01', '2027-03-02', '2027-03-03'].map((today) => dailyStreak(profile, today))).toEqual([3, 3, 0]);
  });
});
