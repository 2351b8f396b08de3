import { expect, test } from 'vitest';
import { Skeleton } from '../../src/render/models/skeleton';
import { BUBBLES } from '../../src/render/views/bubble';
import { bonusTimeLeft, drawGauges } from '../../src/render/views/mechGauges';
import { MechPainter } from '../../src/render/views/mechView';
import { NORTH } from '../../src/sim/core/math/vector';
import { disposeGamesAfterEach, range } from '../support/game';
import { dash, hit, incoming, suffer } from '../support/promises';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

test.each([
  ['momentum', 1, 240],
  ['riposte', 1, 120],
  ['riposte', 2, 240],
])('%s x %i has an arc in just the ticks in which it adds to a hit, which empties as they pass', (id, stacks, ticks) => {
  const game = range({ mech: { upgrades: [{ id, stacks }] } });
  const dummy = game.dummy(0, 5);
  expect(bonusTimeLeft(game.view, id)).toBe(0);
  let last = bonusTimeLeft(dash(incoming(game.run(20), 1.5, 0)).view, id);
  expect(last).toBeGreaterThan(0.85);
  for (let i = 0; i < ticks; i++) {
    const left = bonusTimeLeft(game.run(1).view, id);
    expect([left, left > 0]).toEqual([expect.closeTo(Math.max(0, last - 1 / ticks), 6), hit(game, dummy) > 100]);
    last = left;
  }
  expect(last).toBe(0);
});

test.each([
  ['standard', []],
  ['standard', ['leanBurn']],
  ['light', []],
  ['heavy', ['juggernaut']],
  ['tetrapod', []],
])('the ring of a %s mech with %j is yellow, with an arc, just when a press would not dash', (frame, upgrades) => {
  const game = range({ frame, upgrades });
  const seen = new Set();
  for (let i = 0; i < 40; i++) {
    // Boosting runs the tank dry, which locks it.
    game.run(i % 8 === 7 ? 120 : 0, { moveZ: 16, boost: true }).until(({ player }) => player.dashTicks === 0);
    const [rings, arcs] = [[], []];
    const [decals, telegraphs] = [rings, arcs].map((drawn) => ({ disc: (style) => drawn.push(style) }));
    drawGauges({ view: game.run(1 + ((i * 7) % 23)).view, decals, telegraphs, up: NORTH }, { yaw: 0 });
    const dashed = game.run(1, { moveX: i % 2 ? 16 : -16, boost: true }).world.player.dashTicks > 0;
    expect([rings[0].blue > rings[0].red, arcs.length]).toEqual([dashed, dashed ? 0 : 1]);
    seen.add(dashed);
  }
  expect(seen.size).toBe(2);
});

test('a barrier has a shell for each hit that it will block', () => {
  const game = range({ upgrades: ['secondWind'] });
  const painter = new MechPainter((_name, model) => ({ skeleton: new Skeleton(model), draw() {} }), {}, { air: unseen });
  const shellsAfter = (damage) => {
    const styles = [];
    suffer(game, damage);
    const effects = { strip: (style) => styles.push(style) };
    painter.draw({ view: game.view, blend: 1, seconds: 0, elapsed: 0, up: NORTH, decals: unseen, effects }, 'factory');
    return styles.filter((style) => style === BUBBLES.barrier).length;
  };
  expect([1, 500, 1, 1, 1].map(shellsAfter)).toEqual([0, 3, 2, 1, 0]);
});
