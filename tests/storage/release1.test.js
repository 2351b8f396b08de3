// What release 1 wrote, in tests/fixtures/release-1/, opened by today's game.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { Audit } from '../../src/cli/balance/audit';
import { choice, idleCommand } from '../../src/sim/core/command';
import { loadRulesFor } from '../../src/sim/releases/rules';
import { exportBackup } from '../../src/storage/backup';
import { EMPTY_PROFILE } from '../../src/storage/profile';
import { CommandLog } from '../../src/storage/recording/commandLog';
import { Playback } from '../../src/storage/recording/playback';
import { importRecording } from '../../src/storage/recording/recording';
import { resume } from '../../src/storage/recording/resume';
import { verifyRecording } from '../../src/storage/recording/verify';
import { havok } from '../support/havok';
import { documentOf, readFixture, release1Fixtures } from '../support/recordings';
import { disk, savedIn, tab } from '../support/storage';

const raw = (name) => readFixture(`release-1/${name}.json`);
const load = (name) => importRecording(raw(name));
const WEAPON_RUNS = release1Fixtures('weapon-');

beforeAll(() => loadRulesFor(load('contract').rooms));

test('the frozen file is the one that `npm run freeze` builds', () => {
  const text = readFileSync('src/sim/releases/release1/frozen.js', 'utf8').replaceAll('\r\n', '\n');
  expect(createHash('sha256').update(text).digest('hex')).toBe(
    '4e6d5a09eea9db6c937a3c33ef46705bc322053fadcc0dd73e9559ff9812c677',
  );
});

test('the fixtures hold every weapon, upgrade, frame and boss of release 1', () => {
  const runs = WEAPON_RUNS.map((name) => raw(name).final);
  const count = (read) => new Set(runs.flatMap(read)).size;
  const ids = (key) => count(({ mech }) => mech[key].map(({ id }) => id));
  expect([ids('weapons'), ids('upgrades'), count(({ mech }) => mech.frame), count((run) => run.lastBossType)]).toEqual([
    12, 38, 3, 3,
  ]);
});

test.each(['contract', 'endless-death', ...WEAPON_RUNS, ...release1Fixtures('save-')])(
  '%s verifies, with its own outcome and hash',
  (name) => {
    const { outcome, rooms, final } = raw(name);
    expect(verifyRecording(havok, importRecording(documentOf(load(name))))).toEqual({
      matches: true,
      outcome,
      hash: rooms.at(-1).hash,
      ticks: final.tick,
      result: null,
    });
  },
);

test.each(WEAPON_RUNS)(
  "the viewer plays %s to its recorded end, through a view that agrees with the old rules' events",
  (name) => {
    const recording = load(name);
    const playback = new Playback(havok, recording, false);
    const audit = new Audit();
    const heard = new Set();
    onTestFinished(() => playback.dispose());
    while (!playback.view.outcome) {
      playback.advance(() => {
        const { view } = playback;
        audit.observe(view);
        for (const event of view.events) {
          const enemy = view.enemies.find(({ id }) => id === event.unit);
          if (event.type === 'telegraph' && enemy) heard.add(enemy.attack.label === event.label && enemy.attack.reach > 0);
        }
      });
    }
    const { run, player } = playback.view;
    expect([run, player.hpMax, [...heard], audit.faults.nonFiniteNumbers]).toEqual([
      recording.final,
      raw(name).final.mech.hullMax,
      [true],
      0,
    ]);
  },
);

test("taking a recording over starts that room's checkpoint under today's rules", () => {
  const playback = new Playback(havok, load('contract'), false);
  playback.seek(12, 500);
  const recorder = playback.takeOver();
  const { tick, mech } = raw('contract').rooms[12].checkpoint;
  const { run, player } = recorder.game.view;
  expect([run.tick, player.hpMax, run.mech.upgrades, recorder.recording().rooms]).toMatchObject([
    tick,
    mech.hullMax,
    mech.upgrades,
    [{ rules: 2 }],
  ]);
  for (const owner of [recorder.game, playback]) owner.dispose();
});

describe.each([
  ['entering', 'combat', false],
  ['fight', 'combat', true],
  ['boss-fight', 'combat', true],
  ['endless', 'combat', true],
  ['boss-falling', 'reward', false],
  ['offer', 'reward', false],
  ['rerolled', 'reward', false],
  ['boss-offer', 'reward', false],
  ['card-taken', 'exits', false],
  ['workshop', 'exits', false],
  ['boss-card-taken', 'exits', false],
  ['victory', 'exits', false],
])('the save "%s"', (name, phase, restarts) => {
  function continued(save = load(`save-${name}`)) {
    const result = resume(havok, save);
    onTestFinished(() => result.recorder.game.dispose());
    return result;
  }

  test(`goes on in the ${phase} phase with all that it had earned`, () => {
    const { recorder, fightRestarted } = continued();
    const { view } = recorder.game;
    expect([view.phase, fightRestarted]).toEqual([phase, restarts]);
    const old = new Playback(havok, load(`save-${name}`), false);
    const { rooms } = old.recording;
    onTestFinished(() => old.dispose());
    if (name === 'boss-falling') {
      expect([view.enemies, view.run.tally.bosses, view.offer.kind]).toEqual([[], 1, 'boss']);
      return;
    }
    old.seek(rooms.length - 1, phase === 'combat' ? 0 : rooms.at(-1).ticks);
    const earned = ({ run, offer, atVictory, player }) => [
      // Release 1 kept no count of the machines met.
      { ...run, bossesMet: null, mech: { ...run.mech, memory: null } },
      offer,
      atVictory,
      player.hpMax,
    ];
    expect(earned(view)).toEqual(earned(old.view));
    // Today's room may have a wall where it stood.
    const stays = phase !== 'combat' && !view.room.walls.isSolidAt(old.view.player);
    expect(view.player.x).toBe((stays ? old.view.player : view.room.entry).x);
  });

  test('can be saved again at once, played on, and replayed across both rules', () => {
    const { recorder } = continued(importRecording(documentOf(continued().recorder.recording())));
    const bot = createBot('expert', 9);
    const { room } = recorder.game.view.run;
    while (recorder.game.view.run.room === room) recorder.step(bot(recorder.game.view));
    recorder.step({ ...idleCommand(), ...choice('retire') });
    const recording = importRecording(documentOf(recorder.recording()));
    expect([recording.rooms[0].rules, recording.rooms.at(-1).rules]).toEqual([1, 2]);
    expect(verifyRecording(havok, recording)).toMatchObject({ matches: true, hash: recorder.game.hash() });
    const playback = new Playback(havok, recording, false);
    for (let tick = 0; tick < recording.final.tick + recording.rooms.length; tick++) playback.advance(() => {});
    expect(playback.view.run).toEqual(recording.final);
    playback.dispose();
  });
});

test('a change to what was carried over from one set of rules to the next is found', () => {
  const { recorder } = resume(havok, load('save-boss-offer'));
  const forged = documentOf(recorder.recording());
  recorder.game.dispose();
  forged.rooms.at(-1).checkpoint.wonRoom.offer.cards[0].id = 'autocannon';
  expect(verifyRecording(havok, importRecording(forged))).toEqual({ matches: false, room: { sector: 1, room: 11 } });
});

test('a save that waited 13 hours at the cards imports', () => {
  const document = raw('save-offer');
  const room = document.rooms.at(-1);
  const log = CommandLog.decode({ ...room, commands: [room.commands] });
  for (let tick = 0, idle = idleCommand(); tick < 13 * 216_000; tick++) log.push(idle);
  Object.assign(room, { ticks: log.length, commands: log.encode() });
  expect(importRecording(document).rooms.at(-1).ticks).toBe(log.length);
});

describe("release 1's database", () => {
  test('opens whole: the save, the history with its recording, the unlocks, and the keys', async () => {
    const vault = await tab(disk(raw('database')));
    expect([vault.faults, await vault.backup()]).toMatchObject([
      [],
      {
        save: load('save-boss-card-taken'),
        recordings: [load('endless-death')],
        profile: { history: [{ outcome: 'died', contractWon: true }], seen: ['railgun', 'TURRET'], threatWon: 0 },
        settings: { shake: 25, keys: { previous: 'KeyR', dash: 'KeyJ', fold: 'KeyF', aimUp: 'KeyI' } },
      },
    ]);
    expect(new Set(Object.values(vault.settings.keys)).size).toBe(15);
  });

  test('is written back as version 2, which release 1 names as newer and leaves alone', async () => {
    const database = disk(raw('database'));
    const vault = await tab(database);
    await Promise.all([vault.saveRun(vault.save), vault.changeSettings({ shake: 0 }), vault.addToProfile(EMPTY_PROFILE)]);
    const documents = ['run', 'settings', 'profile'].map((key) => JSON.parse(database.entries.get(key).current.json));
    expect([...documents, ...exportBackup(await vault.backup())].map(({ version }) => version)).toEqual([2, 2, 2, 2]);
    expect(savedIn(await tab(database))).toEqual(load('save-boss-card-taken'));
  });
});
