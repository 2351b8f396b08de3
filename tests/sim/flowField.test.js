import { expect, test } from 'vitest';
import { FlowField } from '../../src/sim/core/flowField';
import { Grid } from '../../src/sim/core/grid';

test.each([
  ['north', 0, 1],
  ['south', 0, -1],
  ['east', 1, 0],
  ['west', -1, 0],
])('the way to a goal just %s of the room leads there', (_, x, z) => {
  const flow = new FlowField(new Grid(5, 5, () => false));
  expect(flow.direction({ x: 0, z: 0 }, { x: 0, z: 0 }, { x: 4.5 * x, z: 4.5 * z })).toEqual({ x, z });
});
