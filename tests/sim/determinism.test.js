import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { ACTIONS } from '../../src/sim/core/command';
import { cos, sin } from '../../src/sim/core/math/scalar';
import { pointAt } from '../../src/sim/core/math/vector';
import { normalizeSeed } from '../../src/sim/core/seed';
import { Game } from '../../src/sim/game';
import { createRun } from '../../src/sim/newRun';
import { disposeGamesAfterEach, seeds, start } from '../support/game';
import { havok } from '../support/havok';
import { forAll, whole } from '../support/property';

disposeGamesAfterEach();
const anyCommand = fc.record({
  moveX: whole(-16, 16),
  moveZ: whole(-16, 16),
  aimX: whole(-640, 640),
  aimZ: whole(-640, 640),
  fire: fc.boolean(),
  boost: fc.boolean(),
  action: fc.constantFrom(...ACTIONS.filter((action) => action !== 'retire')),
  value: whole(0, 100),
  target: whole(0, 100),
});

test('the same seed and Commands give the same events and hash, even with another game stepping in between', () => {
  forAll(
    [fc.string(), whole(1, 11), fc.array(anyCommand, { minLength: 20, maxLength: 20 })],
    (seed, room, commands) => {
      const [alone, mixed, other] = [seed, seed, `${seed}!`].map((seed) => start({ seed, room, sector: 2 }));
      for (const command of commands) alone.run(25, command);
      for (const command of commands) for (let i = 0; i < 25; i++) [mixed, other].map((game) => game.run(1, command));
      expect([mixed.hash(), mixed.log]).toEqual([alone.hash(), alone.log]);
    },
    25,
  );
});

test('another seed plays differently: other rooms, and other enemies in other places', () => {
  const played = seeds(8).map((seed) => start({ seed, room: 6, objective: 'clear' }).run(200));
  expect(new Set(played.map((game) => JSON.stringify(game.of('enemySpawned')))).size).toBe(8);
  expect(new Set(played.map((game) => game.world.room.layout.id)).size).toBeGreaterThan(4);
});

test('a direction between two bodies on one spot owes nothing to earlier work', () => {
  expect(pointAt({ x: -1, z: 0 }, { x: 2, z: 2 }, { x: 2, z: 2 })).toEqual({ x: 0, z: 1 });
});

test('one Command that differs changes the hash', () => {
  expect(start().run(1, { moveX: 1 }).run(200).hash()).not.toBe(start().run(201).hash());
});

test('a room plays the same from its checkpoint as it does within the run', () => {
  const whole = start({ invulnerable: true }).until((world) => world.run.room === 3, createBot('expert'));
  const resumed = start({ run: structuredClone(whole.checkpoint), mech: structuredClone(whole.checkpoint.mech) });
  expect(resumed.run(900, createBot('expert')).hash()).toBe(whole.run(900, createBot('expert')).hash());
});

test('rooms leave no Havok object behind', () => {
  const count = () => havok.HP_GetStatistics()[1].slice(0, 6);
  const before = count();
  const game = new Game(havok, createRun({ seed: 'leak', room: 9, invulnerable: true }));
  const bot = createBot('expert');
  expect(count()).not.toEqual(before);
  while (game.world.run.sector < 2) game.step(bot(game.world));
  game.dispose();
  expect(count()).toEqual(before);
});

test("the simulation's sine and cosine are within 1e-7 of the true ones", () => {
  forAll([fc.double({ min: -50, max: 50, noNaN: true })], (radians) => {
    expect(Math.max(Math.abs(sin(radians) - Math.sin(radians)), Math.abs(cos(radians) - Math.cos(radians)))).toBeLessThan(1e-7);
  });
});

test('case, full-width forms and outer spaces do not matter in a seed', () => {
  expect(new Set([' Gate 10 ', 'ＧＡＴＥ　１０', 'gate 10\n'].map(normalizeSeed))).toEqual(new Set(['gate 10']));
  expect(normalizeSeed('Straße')).toBe(normalizeSeed('STRASSE'));
  expect(['', '  ', 'x'.repeat(65)].map(normalizeSeed)).toEqual([null, null, null]);
  expect(normalizeSeed('🤖'.repeat(64))).toBe('🤖'.repeat(64));
  expect(normalizeSeed(`${' '.repeat(5000)}${'ᾂ'.normalize('NFD').repeat(64)}`)).toBe('ἂι'.repeat(64));
  expect(normalizeSeed('ﷺ'.repeat(64))).toHaveLength(64 * 18);
});

test('a seed that is shared and read again is the same seed', () => {
  forAll(
    [fc.string({ unit: 'grapheme', maxLength: 8 })],
    (text) => {
      const seed = normalizeSeed(text);
      if (seed) expect(normalizeSeed(seed)).toBe(seed);
    },
    2000,
  );
});
