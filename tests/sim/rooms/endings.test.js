// Rooms that never end: each way that one could, ruled out.
import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { distance } from '../../../src/sim/core/math/vector';
import { knock } from '../../../src/sim/core/unit';
import { COMBAT_LAYOUTS, damageOf, disposeGamesAfterEach, fireAt, quietRoom, range } from '../../support/game';

disposeGamesAfterEach();

function farthestFloor({ room, player, props }) {
  const floor = room.floor.filter((cell) => props.every((prop) => distance(prop, cell) > 1));
  return floor.reduce((far, cell) => (distance(cell, player) > distance(far, player) ? cell : far));
}

test.each(COMBAT_LAYOUTS)('in %s the widest enemy finds its way from the far corner to the mech', (_, layout) => {
  const game = quietRoom(layout);
  const { x, z } = farthestFloor(game.world);
  game.spawn('splitter', x, z);
  expect(game.until((world) => world.run.mech.armor < 50, {}, 3600).of('playerHit')).toHaveLength(1);
});

test.each(COMBAT_LAYOUTS)('in %s the shortest weapon reaches an enemy that hides in the far corner', (_, layout) => {
  const game = quietRoom(layout, { invulnerable: true, mech: { weapons: [{ id: 'pileBunker', level: 1 }] } });
  const { x, z } = farthestFloor(game.world);
  game.dummy(x, z, 'sniper', 50);
  expect(game.until((world) => world.enemies.length === 0, createBot('expert'), 3600).of('enemyKilled')).toHaveLength(1);
});

test('an enemy wedged behind crates breaks out', () => {
  const game = range();
  game.spawn('rusher', 14.5, 8.1);
  for (const [x, z] of [
    [13.3, 8.15],
    [13.4, 6.95],
    [14.55, 6.85],
  ]) {
    const crate = game.prop('crate', x, z);
    game.world.physics.remove(crate);
    game.world.physics.add(Object.assign(crate, { mass: 1e6 }), false);
  }
  game.until((world) => world.run.mech.armor < 50, {}, 1200);
  expect(game.of('propBroken').length).toBeGreaterThan(0);
});

test.each(COMBAT_LAYOUTS.slice(0, 8))('in %s the hardest knocks push no body through a wall', (_, layout) => {
  const game = quietRoom(layout, { invulnerable: true });
  const { x, z } = farthestFloor(game.world);
  for (const kind of ['drone', 'drone', 'shield', 'splinter', 'mortar', 'shield']) game.dummy(x, z, kind);
  const { enemies, props, room, player } = game.world;
  for (let tick = 0; tick < 1200; tick++) {
    const turn = Math.floor(tick / 40) * 2.4;
    for (const unit of [player, ...enemies, ...props]) knock(unit, { x: Math.sin(turn), z: Math.cos(turn) }, 1000);
    game.run(1);
    expect([player, ...enemies, ...props].filter((unit) => room.walls.isSolidAt(unit))).toEqual([]);
  }
});

test('menders run out of charges and never mend each other', () => {
  const game = range({ invulnerable: true });
  const patient = game.dummy(10, 0, 'gunner', 1000);
  const menders = [2, -2].map((z) => Object.assign(game.spawn('mender', 10, z), { hp: 1 }));
  for (let i = 0; i < 60; i++) {
    patient.hp = 1;
    game.place(patient, menders[i % 2].x * 0.8, menders[i % 2].z * 0.8);
    game.run(60);
  }
  expect([game.of('beam', { look: 'mend' }).length, menders.map(({ hp }) => hp)]).toEqual([10, [1, 1]]);
});

test('a shield that cannot be flanked breaks under fire', () => {
  const game = range();
  const shield = game.spawn('shield', 8, 0);
  Object.assign(shield, { state: 'stunned', timer: 1e9, poise: null });
  game.until((world) => world.enemies.length === 0, fireAt(8, 0), 900);
  expect(game.of('hitBlocked')).toHaveLength(Math.ceil(shield.definition.shield / damageOf('autocannon')));
});

test('props that were pushed in front of the exits are gone when the room is clear', () => {
  const game = range();
  for (const exit of game.world.exits)
    for (const side of [-1, 0, 1]) game.prop(side ? 'crate' : 'barrel', exit.x + side * 1.2, 8);
  expect(game.win().world.props).toEqual([]);
  expect([game.leave().world.run.room, game.of('playerHit')]).toEqual([2, []]);
});
