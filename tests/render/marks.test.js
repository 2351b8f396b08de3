import { describe, expect, test } from 'vitest';
import { SHAPE_NAMES } from '../../src/render/materials/spriteShapes';
import { drawShots } from '../../src/render/views/shotView';
import { drawTelegraphs } from '../../src/render/views/telegraphs';
import { CONTENT } from '../../src/sim/content/content';
import { distance, pointAt } from '../../src/sim/core/math/vector';
import { attackersIn, beamAlong } from '../../src/sim/view';
import { dodging, inPhase } from '../support/bossFights';
import { disposeGamesAfterEach, range, yard } from '../support/game';
import { shotsOf } from '../support/promises';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

/** The discs and strips of one shape that a view draws among the telegraphs. */
function drawn(world, shape, draw) {
  const marks = [];
  const keep = (style, mark) => SHAPE_NAMES[style.shape] === shape && marks.push(mark);
  const telegraphs = {
    disc: (style, { x, z }) => keep(style, { x, z }),
    strip: (style, { x, z }, along, from, to, _, width) => keep(style, { x, z, along: { ...along }, from, to, width }),
  };
  const frame = { view: world, blend: 1, seconds: 0, telegraphs, decals: unseen, effects: unseen, hostileShots: unseen };
  draw(frame, unseen);
  return marks;
}

test.each([
  ['lamprey', 1],
  ['panopticon', 1],
  ['legion', 0.2],
])("%s's diamonds mark every burst, and none for a shot that a wall stops", (boss, share) => {
  const game = inPhase(boss, share);
  const dodge = dodging(game);
  const { world } = game;
  const ends = { burst: 0, stopped: 0 };
  for (let tick = 0; tick < 3000; tick++) {
    // Props and the mech stop shots too, which no mark can foresee.
    game.removeProps();
    const diamonds = drawn(world, 'spawn', (frame, lights) => drawShots(frame, null, lights));
    const flying = shotsOf(game)
      .filter(({ kind, spent }) => kind.splits && !spent)
      .map(({ x, z, along, rangeLeft, speed }) => ({
        end: { x: x + along.x * rangeLeft, z: z + along.z * rangeLeft },
        lands: rangeLeft <= speed / 60,
        next: { x: x + (along.x * speed) / 60, z: z + (along.z * speed) / 60 },
      }));
    expect(diamonds.filter((diamond) => world.room.cover.isSolidAt(diamond))).toEqual([]);
    game.run(1, dodge);
    const pieces = shotsOf(game);
    for (const { end, lands, next } of flying) {
      const marked = diamonds.some((diamond) => distance(diamond, end) < 1e-6);
      if (lands && pieces.some((piece) => !piece.kind.splits && piece.age <= 1 && distance(piece, end) < 0.15)) {
        expect(marked).toBe(true);
        ends.burst++;
      } else if (!lands && world.room.cover.isSolidAt(next)) {
        expect(marked).toBe(false);
        ends.stopped++;
      }
    }
  }
  expect(ends.burst).toBeGreaterThan(0);
  expect(ends.stopped).toBeGreaterThan(0);
});

describe('a ring of many shots', () => {
  const rings = Object.entries(CONTENT.bosses).flatMap(([boss, { phases }]) => {
    const found = phases.flatMap(({ untilHp, attacks }) =>
      attacks.filter(({ spokes }) => spokes.length >= 40).map(({ name }) => [boss, name, untilHp + 0.1]),
    );
    return found.slice(0, 1);
  });

  test.each(rings)("%s's %s ends its wind-up with a spoke for each shot, all apart", (boss, name, share) => {
    const game = inPhase(boss, share);
    const winding = (world) =>
      attackersIn(world).find(({ state, attack, timer }) => state === 'windup' && attack.name === name && timer === 1);
    // In a corner, walls cut most spokes short.
    const isInTheOpen = (world) => winding(world) && Math.abs(world.boss.x) < world.room.width / 4;
    const { world } = game.until(isInTheOpen, dodging(game), 6000);
    const source = winding(world);
    const reach = source.radius + source.attack.mark.size;
    const spokes = drawn(world, 'sight', drawTelegraphs).filter(
      (strip) => distance(strip, source) < 1e-6 && strip.from > source.radius && strip.to <= reach,
    );
    expect(spokes).toHaveLength(source.attack.spokes.length);
    const whole = spokes.filter(({ to }) => to > reach - 0.1);
    expect(whole.length).toBeGreaterThan(spokes.length / 2);
    for (const [i, { along, from, to, width }] of whole.entries()) {
      expect(to - from).toBeGreaterThan(0.89);
      // The rim of a sight line is nearly clear.
      if (i > 0) expect(distance(along, whole[i - 1].along) * from).toBeGreaterThan(width * 0.85);
    }
  });
});

test.each([
  ['tamper', { rings: 1, edges: 0 }],
  ['hermit', { rings: 0, edges: 2 }],
])("%s's shots are marked by a ring or by edges, whichever suits their spread", (kind, marks) => {
  const game = range({ invulnerable: true });
  const enemy = game.spawn(kind, 0, 6);
  const { world } = game.until(() => enemy.state === 'windup' && enemy.attack.mark.shape === 'fan', {}, 2000);
  const edges = drawn(world, 'sight', drawTelegraphs).filter(({ from }) => from === enemy.radius);
  expect({ rings: drawn(world, 'limit', drawTelegraphs).length, edges: edges.length }).toEqual(marks);
});

test.each([
  ['in the open', '.....', 1],
  ['that a wall stops at first', '.#...', 2],
  ['that a wall stops at last', '...#.', 1],
])('a turning beam %s has a spoke where it comes out, and arrows that it will cross', (_, row, spokeCount) => {
  const game = yard([row], { invulnerable: true });
  game.place(game.world.player, 0, -6);
  const prism = game.spawn('prism', 0, 3);
  const { world } = game.until(() => prism.state === 'windup' && prism.timer === 1, {}, 2000);
  const { beams, reach } = prism.attack;
  const spokes = drawn(world, 'sight', drawTelegraphs).filter(({ from }) => from > prism.radius);
  const arrows = drawn(world, 'arrows', drawTelegraphs);
  expect(spokes).toHaveLength(spokeCount);
  expect(arrows).toHaveLength(1);
  expect(world.room.cover.sees(prism, arrows[0])).toBe(true);

  const beam = () => beamAlong({}, prism.facing, beams, 0, prism.attackTick);
  game.until(() => prism.state === 'attack' && world.room.cover.trace(prism, beam(), reach) > 6, {}, 100);
  expect(distance(spokes.at(-1).along, beam())).toBeLessThan(0.03);
  const [{ x, z, along, to }] = arrows;
  const toHead = pointAt({}, prism, { x: x + along.x * to, z: z + along.z * to });
  game.until(() => distance(beam(), toHead) < 0.03, {}, 100);
  expect(prism.state).toBe('attack');
});
