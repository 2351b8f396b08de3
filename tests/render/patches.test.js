import { expect, test } from 'vitest';
import { PatchPainter } from '../../src/render/views/patchView';
import { NORTH } from '../../src/sim/core/math/vector';
import { disposeGamesAfterEach, yard } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

test.each([
  ['on its side', NORTH, 0],
  ['upright', { x: 1, z: 0 }, Math.PI / 2],
])('with the screen %s, every bolt of a field stands upright, whichever way its strips run', (_, up, upright) => {
  const { view } = yard(['zzzzz', 'z...z', 'z...z', 'z...z']);
  const yaws = [];
  const makeRig = () => ({ draw: ({ yaw }) => yaws.push(yaw) });
  new PatchPainter(makeRig, unseen).draw({ view, up, seconds: 0 });
  expect(new Set(view.patches.map(({ along }) => along.x === 0)).size).toBe(2);
  expect(yaws).toEqual(Array(11).fill(upright));
});
