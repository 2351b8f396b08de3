import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELL_METRES, Grid } from '../../src/sim/core/grid';
import { bestBy } from '../../src/sim/core/math/lists';
import { distance } from '../../src/sim/core/math/vector';
import { forAll, whole } from '../support/property';

test('the best item is the one that a stable sort puts first, and each is rated once', () => {
  forAll([fc.array(fc.record({ worth: whole(-3, 3) }), { minLength: 1 })], (items) => {
    const rated = [];
    const best = bestBy(items, (item) => rated.push(item) && item.worth);
    expect(best).toBe(items.toSorted((a, b) => b.worth - a.worth)[0]);
    expect(rated).toEqual(items);
  });
});

test('the open cells round a point are those within a cell and a half, and none past an edge', () => {
  forAll([fc.array(fc.boolean(), { minLength: 20, maxLength: 20 })], (solid) => {
    const grid = new Grid(5, 4, (cell) => solid[cell]);
    const open = grid.centres.filter((_, cell) => !solid[cell]);
    for (const centre of grid.centres)
      expect(grid.openAround(centre)).toBe(open.filter((other) => distance(other, centre) < 1.5 * CELL_METRES).length);
  });
});
