import { expect, test } from 'vitest';
import { facesOf } from '../../src/render/models/faces';

const LOOKS = import.meta.glob(['../../assets/looks/**/*.ts', '!**/*.d.ts'], { eager: true });

/** Each solid anywhere in a value, by the way to it. */
function solidsIn(value, path) {
  if (typeof value !== 'object' || value === null) return [];
  if ('rings' in value) return [[path, value]];
  return Object.entries(value).flatMap(([key, each]) => solidsIn(each, `${path}.${key}`));
}

/** Where two faces meet, each runs along the edge the other way. One that does not is culled, and leaves a hole. */
function isClosed(solid) {
  const all = solid.rings.flat();
  const edges = facesOf(solid).flatMap(({ corners }) =>
    corners.map((corner, i) => `${all.indexOf(corner)} ${all.indexOf(corners[(i + 1) % corners.length])}`),
  );
  return new Set(edges).size === edges.length;
}

test('no piece of any model has a face that looks inward', () => {
  const solids = Object.values(LOOKS).flatMap((exported) => solidsIn(exported, ''));
  expect(solids.length).toBeGreaterThan(2000);
  expect(solids.flatMap(([path, solid]) => (isClosed(solid) ? [] : path))).toEqual([]);
});
