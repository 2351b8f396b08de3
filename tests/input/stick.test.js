import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stick } from '../../src/input/stick';
import { forAll, whole } from '../support/property';

const RADIUS = 40;
const START = { x: 100, y: 200 };

function dragged(stick, path) {
  stick.begin(1, START);
  for (const point of path) stick.drag(point, RADIUS);
  return stick;
}

const paths = fc.array(fc.record({ x: whole(0, 800), y: whole(0, 400) }), { minLength: 1, maxLength: 8 });

test('a stick on a leash stays put up to its end, and is pulled along past it', () => {
  expect(dragged(new Stick(1.5), [{ x: 160, y: 200 }]).origin).toEqual(START);
  expect(dragged(new Stick(1.5), [{ x: 100, y: 50 }])).toMatchObject({ origin: { x: 100, y: 110 }, tilt: { x: 0, y: -1 } });
});

test('wherever a thumb has strayed, a stroke back of the leash and a radius tilts the stick fully the other way', () => {
  forAll([paths], (path) => {
    const stick = dragged(new Stick(1.5), path);
    const [thumb, size] = [path.at(-1), Math.hypot(stick.tilt.x, stick.tilt.y)];
    fc.pre(size > 0);
    const [x, y] = [stick.tilt.x / size, stick.tilt.y / size];
    stick.drag({ x: thumb.x - x * 2.5 * RADIUS, y: thumb.y - y * 2.5 * RADIUS }, RADIUS);
    expect(stick.tilt.x * x + stick.tilt.y * y).toBeCloseTo(-1);
  });
});

test('a stick without a leash stays where it began', () => {
  forAll([paths], (path) => expect(dragged(new Stick(), path).origin).toEqual(START));
});
