import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortedCopyOf } from '../../src/sim/core/math/data';
import { hashData, hashPlaces } from '../../src/sim/core/math/hash';
import { disposeGamesAfterEach, start } from '../support/game';
import { forAll, whole } from '../support/property';

disposeGamesAfterEach();
const metres = fc.double({ min: 0.01, max: 20, noNaN: true });
const somePlaces = fc.array(fc.record({ x: metres, z: metres }), { minLength: 1, maxLength: 40 });

function flipBit(value, bit) {
  const bits = new BigUint64Array(Float64Array.of(value).buffer);
  bits[0] ^= 1n << BigInt(bit);
  return new Float64Array(bits.buffer)[0];
}

test('one bit of one place changes their hash, and so do two signs', () => {
  forAll([somePlaces, fc.nat(), fc.constantFrom('x', 'z'), whole(0, 63)], (places, pick, axis, bit) => {
    const index = pick % places.length;
    const place = places[index];
    expect(hashPlaces(places.with(index, { ...place, [axis]: flipBit(place[axis], bit) }))).not.toBe(hashPlaces(places));
    expect(hashPlaces(places.with(index, { x: -place.x, z: -place.z }))).not.toBe(hashPlaces(places));
  });
});

test('the order and number of places count, and the sign of a zero does not', () => {
  const [origin, east, north] = [
    { x: 0, z: 0 },
    { x: 1, z: 0 },
    { x: 0, z: 1 },
  ];
  expect(new Set([[], [origin], [origin, origin], [east, north], [north, east]].map(hashPlaces)).size).toBe(5);
  expect(hashPlaces([{ x: -0, z: -0 }])).toBe(hashPlaces([origin]));
});

test("a shot that is a hair out of place changes the game's hash", () => {
  const game = start().until(
    (world) => world.shots.count > 0,
    () => ({ fire: true }),
  );
  const before = game.hash();
  const [shot] = game.world.shots.items;
  shot.z = flipBit(shot.z, 0);
  expect(game.hash()).not.toBe(before);
});

test('data has one hash in any key order', () => {
  expect(hashData({ b: [{ d: 1.5, c: null }], a: 'x' })).toBe('9e1d0e06f750ac4f');
  expect(hashData({ a: 'x', b: [{ c: null, d: 1.5 }] })).toBe('9e1d0e06f750ac4f');
});

test('a sorted copy equals its source and shares nothing with it', () => {
  const source = { b: [{ d: [1], c: null }], a: 'x' };
  const copy = sortedCopyOf(source);
  source.b[0].d.push(2);
  expect(JSON.stringify(copy)).toBe('{"a":"x","b":[{"c":null,"d":[1]}]}');
});
