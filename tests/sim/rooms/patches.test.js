import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { Audit } from '../../../src/cli/balance/audit';
import { CONTENT } from '../../../src/sim/content/content';
import { TILES } from '../../../src/sim/content/rooms';
import { knock } from '../../../src/sim/core/unit';
import {
  COMBAT_LAYOUTS,
  disposeGamesAfterEach,
  everywhere,
  fireAt,
  lost,
  quietRoom,
  seeds,
  start,
  yard,
} from '../../support/game';

disposeGamesAfterEach();

const HARMFUL = Object.entries(TILES)
  .filter(([, { patch }]) => CONTENT.patches[patch]?.toFriendly > 0)
  .map(([symbol, { patch }]) => [patch, symbol]);
const on = (symbol, options) => {
  const game = yard([symbol.repeat(3)], { invulnerable: true, ...options });
  game.place(game.world.player, 0, 0);
  return game;
};

describe.each(HARMFUL)('%s', (source, symbol) => {
  const { toFriendly, toHostile, grounded } = CONTENT.patches[source];

  test('warns 0.9 s ahead or more, and then hurts both sides', () => {
    const game = on(symbol);
    const dummy = game.dummy(-1.5, 0);
    const audit = new Audit();
    game.until((world) => audit.observe(world) ?? game.of('playerHit').length > 0);
    const [[warning], [hit]] = [game.of('telegraph', { source }), game.of('playerHit')];
    expect([hit.source, hit.amount, hit.tick - warning.tick >= 54]).toEqual([source, toFriendly, true]);
    expect([game.of('unitHit', { source, unit: dummy.id })[0].amount, Object.values(audit.faults)]).toEqual([
      toHostile,
      [0, 0, 0, 0],
    ]);
  });

  test(`${grounded ? 'passes under' : 'reaches'} a mech that hovers`, () => {
    expect(on(symbol, { frame: 'tetrapod' }).run(300).of('playerHit').length === 0).toBe(grounded);
  });

  test('stops when the fight is won, and is absent from the first two rooms', () => {
    expect(on(symbol).win().run(600).of('playerHit')).toEqual([]);
    const layout = { id: 'early', columns: 19, rows: 11, cells: `${'.'.repeat(100)}${symbol}b`.padEnd(209, '.') };
    const { patches, props } = quietRoom(layout, { room: 2 }).world;
    expect([patches, props]).toEqual([[], []]);
  });
});

test('a belt carries a mech and a barrel its way, and hurts neither', () => {
  const game = yard(['>>>>>>>>>']);
  const barrel = game.prop('barrel', -2, 0);
  game.place(game.world.player, -5, 0);
  game.run(120);
  expect([game.world.player.x > -2, barrel.x > 1, game.of('playerHit'), game.of('telegraph')]).toEqual([true, true, [], []]);
});

test('an airlock draws in a mech that stands near, and a dash passes a laser gate', () => {
  const lock = yard(['x'], { invulnerable: true });
  lock.place(lock.world.player, 3, 0);
  expect(lock.run(260).of('playerHit')[0].source).toBe('airlock');
  const crossing = (boost) => {
    const gate = yard(['lllll']).until(({ patches }) => patches[0].state === 'active');
    gate.place(gate.world.player, 0, -1.5);
    return gate.run(30, { moveZ: 16, boost }).of('playerHit').length;
  };
  expect([crossing(false), crossing(true)]).toEqual([1, 0]);
});

test('an enemy walks round the melt, and one that is knocked into it burns', () => {
  const game = yard(['mmmmmmmmm'], { invulnerable: true });
  const rusher = Object.assign(game.spawn('splitter', 0, 4), { attacks: [] });
  game.until(() => rusher.z < -2, {}, 900);
  expect(lost(rusher)).toBe(0);
  knock(rusher, { x: 0, z: 1 }, 45);
  expect(game.run(40).of('unitHit', { source: 'melt' })).not.toEqual([]);
});

test.each([
  ['gunner', 1],
  ['skimmer', 0],
])('a %s that is knocked at a pit falls in: %i', (kind, falls) => {
  const game = yard(['ooo']);
  knock(game.dummy(0, -2, kind), { x: 0, z: 1 }, 25);
  game.run(30);
  expect([game.of('fell').length, game.of('enemyKilled', { source: 'pit' }).length, game.world.run.deeds.pitKills ?? 0]).toEqual([
    falls,
    falls,
    falls,
  ]);
});

test('a barricade stops shots until it breaks', () => {
  const game = yard(['%']);
  const dummy = game.dummy(0, 4);
  game.until((world) => world.props.length === 0, fireAt(0, 5));
  expect([lost(dummy), lost(game.run(60, fireAt(0, 5)) && dummy) > 0]).toEqual([0, true]);
});

test('now and then a wall holds a cache, which outlasts the fight and pays when it is broken', () => {
  const layout = { id: 'walled', columns: 19, rows: 11, cells: `${'.'.repeat(104)}#`.padEnd(209, '.') };
  const games = seeds(20).map((seed) => quietRoom(layout, { seed, room: 4 }));
  const hollow = games.filter(({ world }) => world.props.length > 0);
  expect([hollow.length > 2, hollow.length < 16]).toEqual([true, true]);
  const game = hollow[0].win();
  const { parts } = game.mech;
  game.until((world) => world.props.length === 0, fireAt(0, 5)).run(90, { moveZ: 16 });
  expect([game.mech.parts - parts, game.world.run.deeds.caches]).toEqual([20, 1]);
});

function expectWalkOut(layoutId, options, placesIn, ticks) {
  const [, layout] = COMBAT_LAYOUTS.find(([id]) => id === layoutId);
  const enter = () => start({ ...options, room: 4, objective: 'clear', content: everywhere(layout) }).win();
  for (const { x, z } of placesIn(enter().world.room)) {
    const game = enter();
    game.place(game.world.player, x, z);
    expect(game.until(({ run }) => run.room === 5, createBot('regular'), ticks).world.run.room).toBe(5);
  }
}

test('after a fight a bot walks out from every cell of melt, even one that shunned floor rings in', () => {
  expectWalkOut('foundry', { sector: 2 }, (room) => room.placesOf(({ id }) => id === 'melt'), 3000);
});

test('after a fight a bot in a fast tank finds the gap from every cell, and does not circle before it', () => {
  expectWalkOut('tap-hole', { sector: 3, frame: 'heavy', give: ['servos'] }, (room) => room.floor, 1500);
});

test.each(Object.keys(CONTENT.frames))('a bot in the %s frame goes round barricades to the door', (frame) => {
  const game = yard([`.${'%'.repeat(18)}`], { frame }).win();
  expect(game.until(({ run }) => run.room === 5, createBot('regular'), 3000).world.run.room).toBe(5);
});

test.each(Object.keys(CONTENT.frames))('a bot in the %s frame goes round barricades to a zone', (frame) => {
  const game = yard([`.${'%'.repeat(18)}`], { frame, objective: 'hold' });
  game.world.objective.zones[0] = { x: 0, z: 5 };
  game.place(game.world.player, 0, -5);
  expect(game.run(900, createBot('regular')).world.objective.progress).toBeGreaterThan(0);
});
