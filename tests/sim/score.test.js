import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { CONTENT } from '../../src/sim/content/content';
import { LICENCES, PAINTS } from '../../src/sim/content/licences';
import { licencesEarnedBy } from '../../src/sim/content/unlocks';
import { gradeOf, gradeOfRun, meritOf } from '../../src/sim/core/score';
import { createRun } from '../../src/sim/newRun';
import { isRematch, rematchRun } from '../../src/sim/rematch';
import { disposeGamesAfterEach, start } from '../support/game';
import { forAll } from '../support/property';

disposeGamesAfterEach();

const PAR = { ticks: 1200, parTicks: 1200, damage: 0, staggers: 5, boss: false };

test.each([
  [{}, 1000, 'S'],
  [{ ticks: 2100 }, 800, 'A'],
  [{ ticks: 3000, staggers: 50 }, 600, 'B'],
  [{ damage: 100, staggers: 1 }, 440, 'C'],
  [{ damage: 100, staggers: 0, boss: true }, 600, 'B'],
  [{ ticks: 9000, damage: 900, staggers: 0 }, 0, 'D'],
])('a room of %o has merit %i, grade %s', (showing, merit, grade) => {
  expect([meritOf({ ...PAR, ...showing }), gradeOf(merit)]).toEqual([merit, grade]);
});

test('being slower or taking more never raises merit', () => {
  const count = fc.integer({ min: 0, max: 5000 });
  forAll([count, count, count], (ticks, damage, more) => {
    const merit = meritOf({ ...PAR, ticks, damage });
    expect([
      meritOf({ ...PAR, ticks: ticks + more, damage }) <= merit,
      meritOf({ ...PAR, ticks, damage: damage + more }) <= merit,
    ]).toEqual([true, true]);
  });
});

test('a room scores its merit and 200, tripled for a boss, with 10 % for each threat level', () => {
  const scored = (options) => start(options).win().of('roomCleared')[0];
  expect([scored({}), scored({ threat: 4 }), scored({ room: 11 })]).toMatchObject([
    { score: 1000, grade: 'A' },
    { score: 1400, grade: 'A' },
    { score: 3000, grade: 'A' },
  ]);
});

test("a run's score is its rooms', and its grade rises no faster than its bosses fall", () => {
  const game = start();
  const grades = [];
  while (game.world.run.sector < 4) {
    game.win();
    if (game.world.run.room >= 10) grades.push(gradeOfRun(game.world.run));
    game.leave();
  }
  const score = game.of('roomCleared').reduce((sum, room) => sum + room.score, 0);
  expect(grades).toEqual(['C', 'B', 'B', 'A', 'A', 'A']);
  expect(game.choose('retire').of('runEnded')).toMatchObject([{ score, grade: 'A' }]);
});

describe('licences', () => {
  const { frames, weapons, systems } = CONTENT;

  test('are 30 different feats, and unlock every frame, weapon, system and paint but the first', () => {
    const prizes = [Object.keys(frames), Object.keys(weapons), Object.keys(systems), PAINTS].flatMap((ids) => ids.slice(1));
    expect(Object.keys(LICENCES).sort()).toEqual(prizes.sort());
    expect(new Set(Object.values(LICENCES).map(({ feat, count }) => `${feat} ${count}`)).size).toBe(30);
  });

  test('are earned at their count and not before', () => {
    const run = createRun({ seed: '' });
    for (const [id, { feat, count }] of Object.entries(LICENCES)) {
      const after = (done) => ({
        ...run,
        deeds: { [feat]: done },
        tally: { bosses: feat === 'bosses' ? done : 0 },
        mech: { synergies: Array(feat === 'synergies' ? done : 0) },
        contractWon: feat === 'threat',
        threat: done,
      });
      expect([count - 1, count].map((done) => licencesEarnedBy(after(done)).includes(id))).toEqual([false, true]);
    }
  });

  test('count what a pilot really does', () => {
    const game = start({ seed: 'deeds', invulnerable: true }).until(({ run }) => run.sector === 2, createBot('expert'));
    const own = (type) => game.of(type, { mech: undefined }).length;
    expect(game.world.run.deeds).toMatchObject({ staggers: own('staggered'), systemsUsed: own('systemUsed'), rivals: 1 });
    expect(licencesEarnedBy(game.world.run)).toEqual(expect.arrayContaining(['light', 'scattergun']));
  });
});

test.each(Object.keys(CONTENT.bosses))("the hangar's loan beats %s in under three minutes", (boss) => {
  const game = start({ run: { ...rematchRun(boss, {}), invulnerable: true } });
  expect(game.mech.upgrades.filter(({ id, stacks }) => stacks > CONTENT.upgrades[id].maxStacks)).toEqual([]);
  game.until(({ phase }) => phase === 'reward', createBot('expert'), 3 * 3600);
  expect([game.world.boss.machine, isRematch(game.checkpoint)]).toEqual([boss, true]);
});
