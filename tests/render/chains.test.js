import { expect, test } from 'vitest';
import { Effects } from '../../src/render/effects/effects';
import { REACTIONS } from '../../src/render/effects/reactions';
import { SHAPE_NAMES } from '../../src/render/materials/spriteShapes';
import { muzzleOf } from '../../src/render/views/muzzle';
import { drawShots } from '../../src/render/views/shotView';
import { TICK_SECONDS } from '../../src/sim/core/math/scalar';
import { distance } from '../../src/sim/core/math/vector';
import { disposeGamesAfterEach, fireAt, range } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

/** Gives a function that steps the game a tick, and gives the ends of each chain that is then drawn. */
function watch(game) {
  const effects = new Effects(null);
  return (input) => {
    const { world: view } = game.run(1, input);
    effects.advance(TICK_SECONDS);
    for (const event of view.events.filter(({ type }) => type === 'beam' || type === 'playerHit'))
      REACTIONS[event.type](event, { view, effects });
    const chains = [];
    const strip = ({ shape }, { x, z }, along, _start, metres) =>
      SHAPE_NAMES[shape] === 'chain' && chains.push({ from: { x, z }, to: { x: x + along.x * metres, z: z + along.z * metres } });
    const frame = { view, blend: 1, seconds: effects.air.now, effects: { ...unseen, strip }, hostileShots: unseen };
    drawShots(frame, null, unseen);
    effects.chains.draw(frame);
    return chains;
  };
}

test("a winch's chain follows its hook, then the mech that it drags in, and then is gone", () => {
  const game = range({ invulnerable: true });
  const winch = game.spawn('winch', 12, 0);
  const { player, shots } = game.world;
  const step = watch(game);
  game.until(() => shots.count > 0 && shots.at(0).flown > 4);
  const [flying] = step();
  expect([distance(flying.from, winch), distance(flying.to, shots.at(0))]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  while (game.of('playerHit').length === 0) step();
  const gaps = Array.from({ length: 40 }, () => step().map(({ to }) => distance(to, player)));
  expect(player.x).toBeGreaterThan(2);
  expect(gaps.slice(0, 20)).toEqual(Array(20).fill([expect.closeTo(0)]));
  expect(gaps.at(-1)).toEqual([]);
});

test("a harpoon's chain runs from the muzzle to its catch, and goes when that dies", () => {
  const game = range({ weapon: 'harpoon' });
  const dummy = game.dummy(11, 0);
  const step = watch(game);
  while (dummy.hp === dummy.hpMax) step(fireAt(11, 0));
  const [{ from, to }] = Array.from({ length: 10 }, () => step()).at(-1);
  expect(dummy.x).toBeLessThan(9);
  expect([distance(from, muzzleOf(game.world.player)), distance(to, dummy)]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  dummy.hp = 0;
  expect(step()).toEqual([]);
});

test('the hook of a winch that has died flies on without a chain', () => {
  const game = range();
  const winch = game.spawn('winch', 12, 0);
  game.dummy(-9, 6);
  game.until(({ shots }) => shots.count > 0 && shots.at(0).flown > 4);
  winch.hp = 0;
  expect([watch(game)(), game.world.shots.count]).toEqual([[], 1]);
});

test('only three harpoons of a large volley trail chains', () => {
  const game = range({ weapon: 'harpoon', upgrades: ['splitBarrel', 'bulletStorm', 'tailGun'] });
  game.dummy(0, 7);
  game.until(({ shots }) => shots.count > 0 && shots.at(0).flown > 4, fireAt(11, 0));
  expect(watch(game)()).toHaveLength(3);
  expect(game.world.shots.count).toBeGreaterThan(6);
});
