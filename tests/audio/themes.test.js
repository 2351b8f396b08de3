import { expect, test } from 'vitest';
import { playStep, stepCountOf, stepSecondsOf } from '../../src/audio/arrangement';
import { moodOf, playCues } from '../../src/audio/cues';
import { THEMES } from '../../src/audio/themes';
import { disposeGamesAfterEach, range, start } from '../support/game';

function notesOf(theme, first, count) {
  return Array.from({ length: count }, (_, i) => {
    const notes = [];
    playStep(theme, first + i, (note) => notes.push(note));
    return notes;
  });
}

test.each(Object.entries(THEMES))('%s plays 90 s or more in four layers, and no eight bars of it come twice', (_, theme) => {
  const steps = stepCountOf(theme);
  const sections = Array.from({ length: steps / 128 }, (_, i) => notesOf(theme, i * 128, 128));
  expect(steps * stepSecondsOf(theme)).toBeGreaterThanOrEqual(90);
  expect(new Set(sections.map((section) => JSON.stringify(section))).size).toBe(sections.length);
  for (const section of sections) expect(new Set(section.flat().map(({ layer }) => layer)).size).toBe(4);
  expect(notesOf(theme, steps, 128)).toEqual(sections[0]);
});

disposeGamesAfterEach();

test('the layers follow the fight, and the theme the place or the boss', () => {
  const game = range({ sector: 2 });
  const moods = [0, 4, 5].map((more) => {
    for (let i = 0; i < more; i++) game.dummy(i, 5);
    return moodOf(game.world, false);
  });
  expect([...moods, moodOf(game.win().world, false)]).toEqual([1, 2, 3, 0].map((intensity) => ({ theme: 'foundry', intensity })));
  expect(moodOf(start({ boss: 'kiln' }).world, false).theme).toBe('kiln');
});

test('a sound is panned to where it is on the screen, whichever way that is turned', () => {
  const game = range();
  game.dummy(-12, 4).hp = 0;
  const panOf = (right) => {
    const pans = {};
    playCues(game.world, right, (name, pan) => Object.assign(pans, { [name]: pan }));
    return pans.kill;
  };
  game.run(1);
  expect([panOf({ x: 1, z: 0 }), panOf({ x: 0, z: 1 })]).toEqual([expect.closeTo(-0.63, 1), expect.closeTo(0.36, 1)]);
});
