import { expect, test } from 'vitest';
import { TickClock } from '../../src/app/tickClock';

test.each([30, 60, 75, 144])('ten seconds at %i frames a second are 600 ticks', (rate) => {
  const clock = new TickClock();
  let ticks = clock.ticksFor(0.01);
  for (let frame = 0; frame < rate * 10; frame++) ticks += clock.ticksFor(1000 / rate);
  expect(ticks).toBe(600);
});

test('a long gap runs a few ticks and is then forgotten', () => {
  const clock = new TickClock();
  expect([clock.ticksFor(60_001), clock.ticksFor(1)]).toEqual([8, 0]);
});
