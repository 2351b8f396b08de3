import { expect, onTestFinished, test, vi } from 'vitest';
import { BOSS_MODELS } from '../../assets/looks/bosses/models';
import { TAIL_SWAY } from '../../src/render/models/model';
import { BONE_FLOATS, Skeleton } from '../../src/render/models/skeleton';
import { EnemyPainter } from '../../src/render/views/enemies';
import { rotate } from '../../src/sim/core/math/vector';
import { dodging, inPhase } from '../support/bossFights';
import { disposeGamesAfterEach } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

/** Gives a function that draws the next frame, and returns the boss's pose and skeleton and the strips that lie over all. */
function bossPainter(world) {
  let seen;
  const strip = (_style, { x, z }, _along, _from, _to, height, _width, _alpha, share) =>
    share && seen.bars.push({ x, z, height, share });
  const painter = new EnemyPainter(
    (name, model) => {
      const skeleton = new Skeleton(model);
      return { skeleton, draw: (pose) => name === world.boss.machine && Object.assign(seen, { skeleton, pose: { ...pose } }) };
    },
    { lights: unseen, air: unseen },
  );
  const frame = { view: world, blend: 1, elapsed: 1 / 60, right: { x: 1, z: 0 }, up: { x: 0, z: 1 } };
  return () => {
    seen = { bars: [] };
    painter.draw({ ...frame, seconds: world.roomTick / 60, decals: unseen, effects: unseen, telegraphs: { strip } });
    return seen;
  };
}

test.each(Object.keys(BOSS_MODELS))('each damaged part of %s has a bar just above it, which nothing hides', (boss) => {
  const { world } = inPhase(boss, 1).until((now) => now.boss.state !== 'arriving');
  const paint = bossPainter(world);
  expect(paint().bars).toEqual([]);
  for (const part of world.boss.parts) {
    part.hp = part.hpMax / 4;
    const { bars, skeleton, pose } = paint();
    const bone = BOSS_MODELS[boss].parts.flatMap(({ copies = [0], shows }) => copies.map(() => shows)).indexOf(part.name);
    const top = Math.max(...skeleton.atRest()[bone].flatMap(({ rings }) => rings.flat().map(({ y }) => y * pose.scale)));
    expect(bars).toEqual([{ x: expect.closeTo(part.x), z: expect.closeTo(part.z), height: expect.any(Number), share: 0.25 }]);
    expect(bars[0].height - top).toBeGreaterThan(0.3);
    expect(bars[0].height - top).toBeLessThan(1);
    part.hp = 0;
  }
});

test.each([0.1, 0.4, 0.8])("LAMPREY's tail is whole in the open, and never lies across a wall (sway %d)", (sway) => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(sway);
  onTestFinished(() => random.mockRestore());
  const game = inPhase('lamprey', 0.5);
  const { world } = game;
  const [dodge, paint] = [dodging(game), bossPainter(world)];
  const frames = { open: 0, backedUp: 0 };
  for (let tick = 0; tick < 4000; tick++) {
    game.run(1, dodge);
    const { skeleton, pose } = paint();
    if (pose.away > 0.01 || pose.y > 0) continue;
    const bones = new Float32Array(skeleton.bones.length * BONE_FLOATS);
    skeleton.pose(bones, 0, pose);
    const tail = [2, 3, 4, 5].map((bone) => {
      const row = bones.subarray(bone * BONE_FLOATS);
      return { x: pose.x + row[3] * pose.scale, z: pose.z + row[11] * pose.scale, size: Math.hypot(row[0], row[8]) };
    });
    expect(tail.filter((segment) => segment.size > 0.5 && world.room.tall.isSolidAt(segment))).toEqual([]);
    const swept = [-1, 0, 1].map((side) => rotate({}, world.boss.facing, Math.PI + side * TAIL_SWAY));
    const behind = Math.min(...swept.map((along) => world.room.tall.trace(pose, along, 8)));
    if (behind === 8) {
      for (const { size } of tail) expect(size).toBeCloseTo(1);
      frames.open++;
    } else if (behind < 4) frames.backedUp++;
  }
  expect(frames.open).toBeGreaterThan(100);
  expect(frames.backedUp).toBeGreaterThan(100);
});

test.each([false, true])('a boss that is first drawn in a still picture is wholly there, or wholly hidden (%s)', (hidden) => {
  const game = inPhase('lamprey', 0.5);
  const { world } = game.until(({ boss }) => boss.state !== 'arriving' && boss.hidden === hidden);
  expect(bossPainter(world)().pose.away).toBe(Number(hidden));
});

test('LAMPREY can still be seen a tenth of a second into its dive, and is up a quarter of a second after it strikes', () => {
  const game = inPhase('lamprey', 0.5).until(({ boss }) => boss.state !== 'arriving');
  const paint = bossPainter(game.world);
  const awayAfter = (ticks) => Array.from({ length: ticks }, () => game.run(1) && paint().pose.away).at(-1);
  while (!game.world.boss.hidden) awayAfter(1);
  expect(awayAfter(6)).toBeLessThan(0.4);
  while (game.world.boss.hidden) awayAfter(1);
  expect(awayAfter(15)).toBeLessThan(0.05);
});
