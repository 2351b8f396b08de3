import { expect, test } from 'vitest';
import { Skeleton } from '../../src/render/models/skeleton';
import { EnemyPainter } from '../../src/render/views/enemies';
import { disposeGamesAfterEach, range } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

/** The height and scale of an enemy in each tick of its arrival. */
function arrivalOf(kind) {
  const game = range();
  const enemy = game.spawn(kind, 8, 0);
  const poses = [];
  const makeRig = (_name, model) => ({ skeleton: new Skeleton(model), draw: ({ y, scale }) => poses.push({ y, scale }) });
  const painter = new EnemyPainter(makeRig, { lights: unseen, air: unseen });
  for (; enemy.state === 'arriving'; game.run(1))
    painter.draw({ view: game.world, blend: 1, seconds: 0, elapsed: 1 / 60, decals: unseen });
  return poses;
}

test.each(['splinter', 'drone', 'mote', 'gunNest'])('a %s unfolds where it stands', (kind) => {
  const poses = arrivalOf(kind);
  expect(Math.max(...poses.map(({ y }) => y))).toBeLessThan(0.01);
  expect(poses[0].scale / poses.at(-1).scale).toBeLessThan(0.5);
});

test('a gunner drops from above at its full size', () => {
  const poses = arrivalOf('gunner');
  expect(poses[0].y).toBeGreaterThan(4);
  expect(poses[0].scale).toBe(poses.at(-1).scale);
});
