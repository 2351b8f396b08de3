import { expect, test } from 'vitest';
import { CONTENT } from '../../src/sim/content/content';
import { MOVE_STEPS } from '../../src/sim/core/command';
import { Coach } from '../../src/ui/hud/coach';
import { disposeGamesAfterEach, fireAt, range } from '../support/game';

disposeGamesAfterEach();

const FRAMES = Object.keys(CONTENT.frames);

/** Gives a function that plays some ticks as a newcomer, and returns the lesson then on the screen. */
function coached(game) {
  const [coach, schooling] = [new Coach(), new Set()];
  return (ticks, input) => {
    for (let tick = 0; tick < ticks; tick++) coach.tick(game.run(1, input).view, schooling);
    return coach.lesson(game.view);
  };
}

test.each(FRAMES)('a %s mech has learnt to move when its stick is only half over', (frame) => {
  const play = coached(range({ frame }));
  expect(play(30)).toBe('move');
  expect(play(30, { moveX: MOVE_STEPS / 2 })).toBe('fire');
});

test.each(FRAMES)('a %s mech has learnt to move when it slides along a wall', (frame) => {
  const game = range({ frame });
  const { player, room } = game.world;
  game.place(player, 0, player.radius - room.depth / 2);
  expect(coached(game)(60, { moveX: 11, moveZ: -11 })).toBe('fire');
  expect(player.x).toBeGreaterThan(2);
});

test('a mech that is thrown across the floor has not learnt to move', () => {
  const game = range();
  const { player } = game.world;
  player.push.x = 15;
  expect(coached(game)(30)).toBe('move');
  expect(player.x).toBeGreaterThan(1);
});

test.each(Object.keys(CONTENT.weapons))('holding the trigger of %s ends the lesson on firing', (id) => {
  const play = coached(range({ mech: { weapons: [{ id, level: 1 }] } }));
  expect(play(10, { moveX: MOVE_STEPS })).toBe('fire');
  expect(play(180, fireAt(0, 5))).toBe('dash');
});

test.each(FRAMES)('a %s mech learns to dash with a tap, and to boost only by holding on', (frame) => {
  const play = coached(range({ frame, room: 2 }));
  expect(play(30, { moveZ: MOVE_STEPS, ...fireAt(0, 5) })).toBe('dash');
  expect(play(5, { moveX: -MOVE_STEPS, boost: true })).toBe('boost');
  expect(play(120)).toBe('boost');
  expect(play(50, { moveX: MOVE_STEPS, boost: true })).toBe(null);
});
