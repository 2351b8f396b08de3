import { expect, test } from 'vitest';
import { CONTENT } from '../../src/sim/content/content';
import { FlowField } from '../../src/sim/core/flowField';
import { Grid } from '../../src/sim/core/grid';
import { distance } from '../../src/sim/core/math/vector';
import { Room } from '../../src/sim/core/room';
import { COMBAT_LAYOUTS, disposeGamesAfterEach, quietRoom, yard } from '../support/game';

disposeGamesAfterEach();

test.each([
  ['north', 0, 1],
  ['south', 0, -1],
  ['east', 1, 0],
  ['west', -1, 0],
])('the way to a goal just %s of the room leads there', (_, x, z) => {
  const flow = new FlowField(new Grid(5, 5, () => false));
  expect(flow.direction({ x: 0, z: 0 }, { x: 0, z: 0 }, { x: 4.5 * x, z: 4.5 * z })).toEqual({ x, z });
});

/** Follows the field in short steps, and returns whether it came to the goal. */
function arrives(flow, from, goal) {
  const place = { ...from };
  const along = { x: 0, z: 0 };
  for (let steps = 0; steps < 400 && distance(place, goal) > 0.4; steps++) {
    flow.direction(along, place, goal);
    place.x += along.x * 0.4;
    place.z += along.z * 0.4;
  }
  return distance(place, goal) <= 0.4;
}

test.each(COMBAT_LAYOUTS)('in %s a way leads to the entry from every cell but a wall or cover', (_, layout) => {
  const room = new Room(layout, CONTENT.tiles);
  const flow = new FlowField(room.paths);
  expect(room.placesOf((tile) => !tile.stopsShots).filter((place) => !arrives(flow, place, room.entry))).toEqual([]);
});

test('an enemy closes in on a mech that hovers over melt between barricades', () => {
  const game = yard(['.%.', 'mmm', '.%.'], { frame: 'tetrapod', invulnerable: true });
  const mech = game.place(game.world.player, 0, 0);
  const walker = Object.assign(game.spawn('splitter', 13, -7), { attacks: [] });
  expect(game.until(() => distance(walker, mech) < 4, {}, 900).world.enemies).toContain(walker);
});

test('an enemy walks out of every cell of melt, even one between barricades', () => {
  const [, layout] = COMBAT_LAYOUTS.find(([id]) => id === 'foundry');
  const enter = () => quietRoom(layout, { sector: 2, room: 4, invulnerable: true });
  const stuck = enter()
    .world.room.placesOf(({ id }) => id === 'melt')
    .filter(({ x, z }) => {
      const game = enter();
      const walker = Object.assign(game.spawn('splitter', x, z), { attacks: [], hp: 1e6, hpMax: 1e6 });
      return game.run(300).world.room.paths.isSolidAt(walker);
    });
  expect(stuck).toEqual([]);
});
