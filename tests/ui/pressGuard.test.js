import { expect, test } from 'vitest';
import { PressGuard } from '../../src/ui/pressGuard';

const SPACE = { source: 'Space' };
const tap = (x, more) => ({ source: 'pointer', point: { x, y: 0 }, ...more });

/** A guard whose `after(ticks, press)` tells whether that press, that much later, may choose. */
function guarded() {
  const guard = new PressGuard();
  guard.after = (ticks, press, mayRepeat) => {
    for (let i = 0; i < ticks; i++) guard.tick();
    return guard.admits(press, mayRepeat);
  };
  return guard;
}

test.each([4, 10, 20, 30])('mashing every %i ticks chooses nothing on a screen that opens by itself, until it stops', (gap) => {
  for (const pressAt of [() => SPACE, (i) => tap(i * 90)]) {
    const guard = guarded();
    guard.noteInFight(pressAt(0).source);
    guard.moveOn(true);
    expect(Array.from({ length: 40 }, (_, i) => guard.after(gap, pressAt(i)))).not.toContain(true);
    expect(guard.after(40, pressAt(0))).toBe(true);
  }
});

test('whoever keeps pressing for 1.5 s is told why nothing happens, until a press chooses or the screen changes', () => {
  const guard = guarded();
  const told = [];
  guard.onPress = (puzzled) => told.push(puzzled);
  const press = (gaps) => {
    for (const gap of gaps) guard.after(gap, tap(0));
    return told.splice(0);
  };
  guard.moveOn(true);
  expect(press([10, 30, 30, 29, 1, 30])).toEqual([false, false, false, false, true, true]);
  guard.moveOn(true);
  expect(press([10, 30, 30, 30, 40])).toEqual([false, false, false, true, false]);
});

test('a screen that opens by itself takes a fresh press after 0.35 s, and none before', () => {
  const pressAfter = (ticks) => {
    const guard = guarded();
    guard.moveOn(true);
    return guard.after(ticks, SPACE);
  };
  expect([20, 21].map(pressAfter)).toEqual([false, true]);
});

test.each([
  ['the second half of a double tap', tap(0), 10, tap(12), false],
  ['the second half of a double press', SPACE, 10, SPACE, false],
  ['a quick tap somewhere else', tap(0), 1, tap(80), true],
  ['a quick press of another key', SPACE, 1, { source: 'Enter' }, true],
  ['a later tap on the same spot', tap(0), 24, tap(0), true],
  ['BACK twice', tap(0, { leadsBack: true }), 5, tap(0, { leadsBack: true }), true],
  ['BACK under a double tap', tap(0), 5, tap(0, { leadsBack: true }), false],
])('after a press has changed the screen: %s', (_, first, gap, second, admitted) => {
  const guard = guarded();
  guard.admits(first);
  guard.moveOn(false);
  expect(guard.after(gap, second)).toBe(admitted);
});

test('a control that stays, such as a stepper, can be pressed as fast as one likes', () => {
  const guard = guarded();
  expect([1, 2, 3].map(() => guard.after(3, tap(0)))).toEqual([true, true, true]);
});

test("a card's key confirms at once where the page allows it", () => {
  const guard = guarded();
  guard.admits({ source: 'Digit1' });
  guard.moveOn(false);
  expect(guard.after(3, { source: 'Digit1' }, true)).toBe(true);
});
