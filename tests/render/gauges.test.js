import { expect, test } from 'vitest';
import { Skeleton } from '../../src/render/models/skeleton';
import { BUBBLES } from '../../src/render/views/bubble';
import { bonusTimeLeft, drawGauges, echoNearness } from '../../src/render/views/mechGauges';
import { MechPainter } from '../../src/render/views/mechView';
import { NORTH } from '../../src/sim/core/math/vector';
import { disposeGamesAfterEach, range } from '../support/game';
import { dash, hit, incoming, suffer, topple } from '../support/promises';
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

function arcsOf({ view }) {
  const arcs = [];
  const telegraphs = { disc: (style, _place, _height, _radius, _alpha, share) => arcs.push({ style, share }) };
  drawGauges({ view, decals: unseen, telegraphs, up: NORTH }, { yaw: 0 });
  return arcs;
}

test('QUICKDRAW has an arc in just the ticks in which it adds to a hit on what reels', () => {
  const game = range({ give: ['autocannon', 'railgun'], upgrades: ['quickdraw'] });
  const dummy = topple(game, game.shaky(4, 0));
  const plain = hit(game, dummy);
  expect(arcsOf(game)).toEqual([]);
  game.choose('weapon', 1);
  const shares = [];
  for (let i = 0; i < 130; i++) {
    dummy.poise.reelTicks = 60;
    const [arc] = arcsOf(game.run(1));
    expect(arc !== undefined).toBe(hit(game, dummy) > plain + 1);
    if (arc) shares.push(arc.share);
  }
  expect([shares[0], shares.at(-1)]).toEqual([expect.closeTo(1, 1), expect.closeTo(0, 1)]);
});

test('of two bonuses the shorter has the arc, and then the other has it back', () => {
  const game = range({ give: ['autocannon', 'railgun'], upgrades: ['momentum', 'quickdraw'] });
  const [momentum] = arcsOf(dash(game));
  const [quickdraw, ...others] = arcsOf(game.choose('weapon', 1).run(1));
  expect([quickdraw.style === momentum.style, others]).toEqual([false, []]);
  expect(arcsOf(game.run(125))).toEqual([{ style: momentum.style, share: bonusTimeLeft(game.view, 'momentum') }]);
});

test.each(['pulse', 'salvo', 'barrier'])('the arc of %s fills until the tick in which ECHO CORE sets it off again', (system) => {
  const game = range({ give: [system], upgrades: ['echoCore'], mech: { charge: 1 } });
  game.dummy(0, 7).knockTaken = 0;
  expect(arcsOf(game)).toEqual([]);
  const usedAt = game.choose('system').run(1).view.player.systemTick;
  let last;
  while (game.view.player.systemTick === usedAt) {
    last = arcsOf(game);
    expect(last).toHaveLength(1);
    game.run(1);
  }
  expect([last[0].share, echoNearness(game.view)]).toEqual([expect.closeTo(1, 1), 0]);
  expect(arcsOf(game.run(240))).toEqual([]);
});

test('no arc promises an echo once the fight is won', () => {
  const game = range({ upgrades: ['echoCore'], mech: { charge: 1 } });
  expect(arcsOf(game.choose('system').run(30))).toHaveLength(1);
  expect(arcsOf(game.win())).toEqual([]);
});

test.each([
  ['sentry', [], 0],
  ['decoy', [], 0],
  ['pulse', ['echoCore'], 0],
  ['overdrive', [], 1],
  ['barrier', [], 1],
])(
  'in an extra wave called at once, %s with %j has %i arcs, as only what outlasts a fight keeps one',
  (system, upgrades, arcs) => {
    const game = range({ room: 5, give: [system], upgrades, mech: { charge: 1 } });
    expect(arcsOf(game.choose('system').run(2))).toHaveLength(1);
    game.win().choose('extraWave').run(2);
    expect([game.view.phase, game.view.companions, arcsOf(game).length]).toEqual(['combat', [], arcs]);
  },
);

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
