import { expect, test } from 'vitest';
import { ENEMY_MODELS } from '../../assets/looks/enemies/models';
import { Effects } from '../../src/render/effects/effects';
import { REACTIONS } from '../../src/render/effects/reactions';
import { Skeleton } from '../../src/render/models/skeleton';
import { EnemyPainter } from '../../src/render/views/enemies';
import { knock } from '../../src/sim/core/unit';
import { disposeGamesAfterEach, range, start, yard } from '../support/game';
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

test('a hauler that gets away is lifted out of sight, rather than gone at once', () => {
  const game = start({ room: 4, objective: 'convoy', invulnerable: true });
  const [getaway] = game.until(() => game.of('escaped').length > 0).of('escaped');
  const heights = [];
  const effects = new Effects(null);
  const enemies = new EnemyPainter((name) => ({ draw: ({ y }) => name === 'hauler' && heights.push(y) }), effects);
  REACTIONS.escaped(getaway, { effects, enemies });
  for (const age of [0, 0.1, 0.79, 0.81]) enemies.draw({ view: { enemies: [] }, seconds: effects.air.now + age });
  expect(heights).toEqual([0, expect.closeTo(0.5), expect.closeTo(31, 0)]);
});

test.each([null, 'swift'])('an enemy (trait %s) goes over an edge backward, from where and as it stood', (elite) => {
  const game = yard(['ooo']);
  const enemy = game.spawn('gunner', 0, -2, elite);
  game.until(() => enemy.state !== 'arriving');
  knock(enemy, { x: 0, z: 1 }, 25);
  const poses = [];
  const effects = new Effects(null);
  const packs = [];
  const makeRig = (name, model) => ({
    skeleton: new Skeleton(model),
    draw: (pose) => poses.push({ ...pose }),
    ride: () => packs.push(name),
  });
  const enemies = new EnemyPainter(makeRig, effects);
  const frame = { blend: 1, seconds: 0, elapsed: 1 / 60, decals: unseen, telegraphs: unseen, right: unseen, up: unseen };
  enemies.draw({ ...frame, view: game.world });
  const [fall] = game.until(() => game.of('fell').length > 0).of('fell');
  REACTIONS.fell(fall, { effects, enemies });
  for (const age of [0, 0.3]) enemies.draw({ view: { enemies: [] }, seconds: effects.air.now + age });
  const [standing, first, later] = poses;
  expect(first).toMatchObject({ x: enemy.x, z: enemy.z, scale: standing.scale, yaw: Math.atan2(enemy.facing.x, enemy.facing.z) });
  expect(later).toMatchObject({ x: expect.closeTo(fall.x), z: expect.closeTo(fall.z) });
  expect(Math.max(later.y, later.tumble)).toBeLessThan(-0.5);
  expect(packs).toEqual(Array(elite ? 3 : 0).fill('swift pack'));
});

test('a machine tumbles in one piece', () => {
  const skeleton = new Skeleton(ENEMY_MODELS.gunner);
  const [upright, tumbling] = [0, 1].map((tumble) =>
    skeleton.atRest({ yaw: 2, legYaw: 2, tumble }).map(([{ rings }]) => rings[0][0]),
  );
  const spans = (corners) => corners.map((corner) => corner.subtract(corners[0]).length());
  expect(spans(tumbling)).toEqual(spans(upright).map((span) => expect.closeTo(span, 4)));
  expect(tumbling[0].subtract(upright[0]).length()).toBeGreaterThan(0.3);
});
