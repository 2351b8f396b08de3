import { expect, test } from 'vitest';
import { drawPickups } from '../../src/render/views/pickupView';
import { distance } from '../../src/sim/core/math/vector';
import { dropPickup } from '../../src/sim/systems/rooms/pickups';
import { disposeGamesAfterEach, range, start } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

function drawn(view, more) {
  const poses = [];
  const rig = { draw: (pose) => poses.push({ ...pose }) };
  drawPickups({ view, blend: 1, seconds: 0, decals: unseen, ...more }, { parts: rig, repair: rig });
  return poses;
}

function lying(kind, amount) {
  const { world } = range();
  dropPickup(world, kind, amount, { x: 8, z: 0 });
  return drawn(world);
}

test('a pile has a nut for each part, up to seven', () => {
  expect([1, 3, 7, 25].map((parts) => lying('parts', parts).length)).toEqual([1, 3, 7, 7]);
});

test('a repair kit grows with the hull in it', () => {
  expect([1, 15, 60].map((hull) => lying('repair', hull)[0].scale)).toEqual([0.75, 1, expect.closeTo(1.5, 1)]);
});

test.each([{ room: 1 }, { boss: 'TURRET' }])('what is left in a won room (%o) reaches the mech as the cards open', (where) => {
  const game = start({ ...where, invulnerable: true });
  const { world } = game.win(({ ticksSinceBeaten }) => ticksSinceBeaten > 0);
  world.pickups.length = 0;
  dropPickup(world, 'parts', 1, { x: world.player.x, z: world.player.z + 10 });
  const gaps = { moving: [], reduced: [] };
  for (; world.phase === 'combat'; game.run(1)) {
    gaps.moving.push(distance(drawn(world)[0], world.player));
    gaps.reduced.push(distance(drawn(world, { reducedMotion: true })[0], world.player));
  }
  expect([gaps.moving[0], gaps.moving.at(-1), gaps.reduced.at(-1)]).toEqual([10, 0, 10].map((gap) => expect.closeTo(gap, 1)));
  expect(Math.max(...gaps.moving.slice(1).map((gap, i) => gaps.moving[i] - gap))).toBeLessThan(1);
});
