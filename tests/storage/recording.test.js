import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { Audit } from '../../src/cli/balance/audit';
import { ACTIONS, idleCommand, setAim } from '../../src/sim/core/command';
import { Random } from '../../src/sim/core/math/random';
import { Game } from '../../src/sim/game';
import { createRun } from '../../src/sim/newRun';
import { checkpointOf } from '../../src/sim/releases/rules';
import { DataError } from '../../src/storage/dataError';
import { wrap } from '../../src/storage/format';
import { readJsonFile } from '../../src/storage/jsonFile';
import { MAX_TICKS } from '../../src/storage/limits';
import { resultOf } from '../../src/storage/profile';
import { CommandLog } from '../../src/storage/recording/commandLog';
import { Playback } from '../../src/storage/recording/playback';
import { Recorder } from '../../src/storage/recording/recorder';
import { importRecording, RECORDING } from '../../src/storage/recording/recording';
import { resume } from '../../src/storage/recording/resume';
import { verifyRecording } from '../../src/storage/recording/verify';
import { havok } from '../support/havok';
import { forAll, whole } from '../support/property';
import { atTick, record } from '../support/recordings';

const SAVE = record({}, (world) => world.run.room === 3 && world.roomTick === 400);
const TEXT = JSON.stringify(wrap(RECORDING, SAVE));
const edited = (edit) => {
  const document = JSON.parse(TEXT);
  edit(document);
  return document;
};
const readBytes = async (bytes) => importRecording(await readJsonFile(bytes.length, async () => bytes));

function resumed(save) {
  const { recorder, fightRestarted } = resume(havok, save);
  const result = { fightRestarted, recording: recorder.recording(), offer: recorder.game.world.offer };
  recorder.game.dispose();
  return result;
}

test('a save holds the run of its own tick, whatever is played after it', () => {
  const recorder = new Recorder(new Game(havok, createRun({ seed: 'record' })), 1000);
  const { game } = recorder;
  const bot = createBot('expert');
  while (game.world.run.tick < 300) recorder.step(bot(game.world));
  const before = { final: structuredClone(game.world.run), hash: game.hash() };
  const save = recorder.progress();
  while (game.world.run.room < 3) recorder.step(bot(game.world));
  game.dispose();
  expect(save.final).toEqual(before.final);
  expect(save.newest.hash).toBe(before.hash);
});

describe('resuming', () => {
  test.each([
    ['in a fight', {}, atTick(500)],
    ['mid-boss', { room: 11 }, atTick(900)],
    ['late in a long room', { room: 11 }, atTick(2500)],
    ['at an open reward', { room: 11 }, (world) => world.offer],
    ['on the first tick of a room', {}, (world) => world.run.room === 2],
  ])('%s returns to the saved tick and state', (_, options, stop) => {
    const save = record(options, stop);
    expect(resumed(importRecording(JSON.parse(JSON.stringify(wrap(RECORDING, save)))))).toMatchObject({
      fightRestarted: false,
      recording: save,
    });
  });
});

describe('playback', () => {
  test('reaches the recorded end, and can be taken over at any tick', () => {
    const playback = new Playback(havok, SAVE, false);
    for (let i = 0; i < SAVE.final.tick + 50; i++) playback.advance(() => {});
    expect(playback.view.run).toEqual(SAVE.final);
    playback.seek(1, 200);
    const { game } = playback.takeOver();
    expect(game.world.run).toEqual(playback.view.run);
    for (const owner of [game, playback]) owner.dispose();
  });
});

describe('verifying', () => {
  test('a true recording gives its hash', () => {
    expect(verifyRecording(havok, SAVE)).toEqual({
      matches: true,
      outcome: null,
      result: resultOf(SAVE.final),
      hash: SAVE.rooms[2].hash,
      ticks: SAVE.final.tick,
    });
  });

  test.each([
    [
      'Commands',
      2,
      (document) => Object.assign(document.rooms[1], { commands: SAVE.rooms[0].commands, ticks: SAVE.rooms[0].ticks }),
    ],
    ['a checkpoint', 2, (document) => document.rooms[1].checkpoint.mech.parts++],
    ['the result', 3, (document) => Object.assign(document, { outcome: 'won' })],
  ])('a change to %s diverges in room %i', (_, room, edit) => {
    expect(verifyRecording(havok, importRecording(edited(edit)))).toMatchObject({ matches: false, room: { room } });
  });
});

test('20 minutes with a pointer that never rests, and trembles, take under 500 KB', () => {
  const bot = createBot('regular', 9);
  const hand = new Random('hand');
  const pointer = { x: 0, z: 0 };
  const human = (world) => {
    const command = { ...bot(world) };
    // The pointer chases the bot's aim, with up to two pixels of noise on every tick.
    pointer.x += (world.player.x + command.aimX / 16 - pointer.x) * 0.3 + hand.range(-0.06, 0.06);
    pointer.z += (world.player.z + command.aimZ / 16 - pointer.z) * 0.3 + hand.range(-0.06, 0.06);
    setAim(command, pointer.x - world.player.x, pointer.z - world.player.z);
    return command;
  };
  const recording = record({ invulnerable: true }, atTick(72_000), { bot: human });
  expect(recording.final.tick).toBe(72_000);
  expect(JSON.stringify(wrap(RECORDING, recording)).length).toBeLessThan(500_000);
});

test.each([
  ['hours', [{ ...SAVE.rooms[0], ticks: MAX_TICKS - 10 }], 10],
  ['rooms', Array(4999).fill({ ...SAVE.rooms[0], ticks: 0 }), 1],
])('a run retires at the limit of %s, so that its recording can be imported', (limit, earlier, ticks) => {
  const recorder = new Recorder(new Game(havok, createRun({ seed: 'long' })), 0, earlier);
  for (let i = 0; i < 20; i++) recorder.step(idleCommand());
  expect([recorder.limitReached, recorder.game.view.outcome, recorder.game.view.run.tick]).toEqual([limit, 'stopped', ticks]);
  recorder.game.dispose();
});

describe('a file', () => {
  const reversed = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value);

  test.each([
    ['a BOM', Buffer.from(`\ufeff${TEXT}`)],
    ['CRLF and tabs', Buffer.from(JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n'))],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16 and no BOM', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['another key order', Buffer.from(JSON.stringify(JSON.parse(TEXT), reversed))],
  ])('with %s reads and replays as the clean one does', async (_, bytes) => {
    const recording = await readBytes(bytes);
    expect([recording, verifyRecording(havok, recording).matches]).toEqual([SAVE, true]);
  });

  const json = (edit) => JSON.stringify(edited(edit));
  const bomb = Buffer.from(deflateSync(new Uint8Array(50_000_000))).toString('base64');

  test.each([
    ['empty', ''],
    ['notJson', TEXT.slice(0, -40)],
    ['notJson', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff])],
    ['foreign', '{"name":"something else"}'],
    ['foreign', 'null'],
    ['newer', json((document) => document.version++)],
    ['invalid', json((document) => document.rooms[0].checkpoint.mech.weapons.push({ id: 'autocannon', level: 1 }))],
    ['invalid', json((document) => Object.assign(document.rooms[0].checkpoint, { objective: 'boss' }))],
    ['invalid', json((document) => Object.assign(document.final, { objective: ' clear ' }))],
    ['newer', json((document) => Object.assign(document.rooms[0], { rules: 3 }))],
    ['newer', json((document) => document.final.mech.upgrades.push({ id: 'wings', stacks: 1 }))],
    ['tooDense', '['.repeat(100_000)],
    ['tooDense', `{"format":"tenth-gate-recording","rooms":[${'{},'.repeat(100_000)}{}]}`],
    ['tooManyRooms', json((document) => Object.assign(document, { rooms: Array(5001).fill(document.rooms[2]) }))],
    ['tooLong', json((document) => Object.assign(document.rooms[0], { ticks: 1e11 }))],
    ['badCommands', json((document) => Object.assign(document.rooms[0], { commands: [bomb] }))],
  ])('is refused as %s (case %#)', async (fault, content) => {
    await expect(readBytes(Buffer.from(content))).rejects.toMatchObject({ fault });
  });

  test('over 200 MB is refused before it is read', async () => {
    await expect(readJsonFile(200_000_001, () => expect.fail('it was read'))).rejects.toThrow('200 MB');
  });
});

describe('fuzzing', () => {
  test('any Commands come back from the log as they went in', () => {
    const [move, aim, percent] = [whole(-16, 16), whole(-640, 640), whole(0, 100)];
    const buttons = { fire: fc.boolean(), boost: fc.boolean(), action: fc.constantFrom(...ACTIONS) };
    const command = fc.record({ moveX: move, moveZ: move, aimX: aim, aimZ: aim, ...buttons, value: percent, target: percent });
    forAll([fc.array(command, { maxLength: 200, size: 'max' })], (commands) => {
      const log = new CommandLog();
      for (const each of commands) log.push(each);
      const decoded = CommandLog.decode({ commands: [log.encode()], ticks: commands.length });
      expect(commands.map((_, tick) => ({ ...decoded.at(tick) }))).toEqual(commands);
    });
  });

  /** A document is either refused with a cause, or safe to enter and play. */
  function refusesOrPlays(document) {
    let recording;
    try {
      recording = importRecording(document);
    } catch (error) {
      expect(error).toBeInstanceOf(DataError);
      return;
    }
    for (const room of recording.rooms) {
      const game = new Game(havok, checkpointOf(room));
      const audit = new Audit();
      const log = CommandLog.decode(room);
      for (let tick = 0; tick < Math.min(log.length, 130); tick++) audit.observe(game.step(log.at(tick)) ?? game.view);
      expect([Object.values(audit.faults), game.view.run.tick - room.checkpoint.tick]).toEqual([
        [0, 0, 0, 0],
        game.view.outcome ? expect.any(Number) : Math.min(log.length, 130),
      ]);
      game.dispose();
    }
  }

  test('any value in any place', () => {
    const placesIn = (value, path) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])])
        : [];
    const value = fc.oneof(fc.jsonValue(), fc.constantFrom(0, 1, -1, 5, 11, 1e5, 1e12, 0.5, '__proto__', 'boss', undefined));
    forAll(
      [fc.constantFrom(...placesIn(JSON.parse(TEXT), [])), value],
      (path, replacement) =>
        refusesOrPlays(
          edited((document) => {
            path.slice(0, -1).reduce((inner, key) => inner[key], document)[path.at(-1)] = replacement;
          }),
        ),
      1500,
    );
  });

  test('any damage to the packed Commands', () => {
    forAll(
      [fc.array(fc.tuple(fc.nat(), whole(0, 255)), { maxLength: 4 }), fc.nat(3)],
      (changes, cut) => {
        const bytes = Buffer.from(SAVE.rooms[0].commands[0], 'base64');
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        refusesOrPlays(
          edited((document) =>
            Object.assign(document.rooms[0], { commands: [bytes.subarray(0, bytes.length - cut).toString('base64')] }),
          ),
        );
      },
      500,
    );
  });
});
