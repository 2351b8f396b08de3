import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DashButton } from '../../src/input/dashButton';
import { CONTENT } from '../../src/sim/content/content';
import { MOVE_STEPS } from '../../src/sim/core/command';
import { disposeGamesAfterEach, range } from '../support/game';
import { forAll, whole } from '../support/property';

disposeGamesAfterEach();

/** Walks to and fro for 60 ticks. Each press is `[from, ticks held]` on a key of its own. Returns the ticks that had each event. */
function play(game, presses, button = new DashButton()) {
  const seen = { dashStarted: [], dashRefused: [], boosting: [] };
  for (let tick = 0; tick < 60; tick++) {
    const isHeld = presses.some(([from, ticks]) => tick >= from && tick < from + ticks);
    const isPressed = presses.some(([from]) => from === tick);
    game.run(1, {
      moveX: tick % 20 < 10 ? MOVE_STEPS : -MOVE_STEPS,
      boost: button.read(isHeld, isPressed, game.view.player.dashTicks),
    });
    for (const { type } of game.events) seen[type]?.push(tick);
    if (game.view.player.boosting) seen.boosting.push(tick);
  }
  return seen;
}

const tap = (tick) => [tick, 1];

describe.each(Object.keys(CONTENT.frames))('a %s mech', (frame) => {
  const length = CONTENT.frames[frame].handling.dashTicks;
  const dashesOf = (...presses) => play(range({ frame }), presses).dashStarted;

  test('dashes again as its dash ends, for a tap in the last 0.1 s and for none before', () => {
    for (let tick = 1; tick <= length; tick++)
      expect(dashesOf(tap(0), tap(tick))).toEqual(tick >= length - 6 ? [0, length] : [0]);
  });

  test('dashes once more, and only once, for a mash as its dash ends', () => {
    expect(dashesOf(tap(0), tap(length - 5), tap(length - 3), tap(length - 1))).toEqual([0, length]);
  });

  test('dashes one tick after a tap while another key boosts', () => {
    const game = range({ frame, upgrades: ['leanBurn'] });
    expect(play(game, [[0, 60], tap(length + 2)]).dashStarted).toEqual([0, length + 3]);
  });
});

test('an early press that is held boosts on after its dash', () => {
  const { dashStarted, boosting } = play(range(), [tap(0), [8, 22]]);
  expect([dashStarted, boosting]).toEqual([
    [0, 12],
    [24, 25, 26, 27, 28, 29],
  ]);
});

test('an early press without the fuel sputters once, and is not kept', () => {
  const seen = play(range({ mech: { fuel: 48 } }), [tap(0), tap(8)]);
  expect([seen.dashStarted, seen.dashRefused]).toEqual([[0], [12]]);
});

test('a press that was waiting is forgotten once cleared', () => {
  const button = new DashButton();
  button.read(true, true, 3);
  button.clear();
  expect(play(range(), [], button).dashStarted).toEqual([]);
});

test('whatever is pressed, each dash has a press of its own, at most 0.1 s and a tick before it', () => {
  forAll(
    [fc.array(fc.tuple(whole(0, 50), whole(1, 30)), { minLength: 1, maxLength: 8 })],
    (presses) => {
      const { dashStarted } = play(range(), presses);
      expect(dashStarted[0]).toBe(Math.min(...presses.map(([from]) => from)));
      for (const tick of dashStarted) expect(presses.some(([from]) => from <= tick && from >= tick - 7)).toBe(true);
    },
    60,
  );
});
