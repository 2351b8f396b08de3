import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { syllabusAt } from '../../../src/sim/systems/rooms/syllabus';
import { disposeGamesAfterEach, seeds, start } from '../../support/game';

disposeGamesAfterEach();

/** What each room of a contract holds, with every fight won at once. */
function contract(seed) {
  const game = start({ seed });
  const rooms = [];
  while (game.world.run.sector < 4) {
    const { run, waves, patches, objective } = game.world;
    const enemies = waves.flat(2).map(({ id }) => id);
    rooms.push({ sector: run.sector, objective: objective.kind, enemies, hazards: patches.length > 0 });
    game.win().leave();
  }
  return rooms;
}

const ownedBy = (place) =>
  Object.keys(CONTENT.enemies).filter((id) => CONTENT.enemies[id].recruit && CONTENT.enemies[id].recruit.place === place);

test.each(seeds(4))('on %s the first sector brings one thing at a time, and each has one duel and its own enemies', (seed) => {
  const rooms = contract(seed);
  const known = new Set(['clear']);
  const news = rooms.slice(0, 10).map(({ objective, enemies, hazards }) => {
    const before = known.size;
    for (const thing of [objective, ...enemies, ...(hazards ? ['hazards'] : [])]) known.add(thing);
    return known.size - before;
  });
  expect(news).toEqual(Array(10).fill(1));
  expect(new Set(rooms.slice(0, 10).map(({ objective }) => objective)).size).toBe(4);
  CONTENT.places.forEach(({ id }, i) => {
    const own = rooms.filter(({ sector }) => sector === i + 1);
    const met = new Set(own.flatMap(({ enemies }) => enemies));
    expect(own.filter(({ objective }) => objective === 'duel')).toHaveLength(1);
    expect([...met].filter((enemy) => ![undefined, id].includes(CONTENT.enemies[enemy].recruit.place))).toEqual([]);
    expect(ownedBy(id).filter((enemy) => met.has(enemy))).toHaveLength(i === 0 ? 3 : 4);
  });
  expect(rooms.flatMap(({ enemies }) => enemies)).toEqual(expect.arrayContaining(ownedBy(undefined)));
});

test('over many seeds the first sector has all of the eight shared enemies and its own four', () => {
  const met = new Set(seeds(60).flatMap((seed) => syllabusAt(CONTENT, seed, { sector: 1, room: 10 }).enemies));
  expect([...met].sort()).toEqual([...ownedBy(undefined), ...ownedBy('dock')].sort());
  expect(met.size).toBe(12);
});

test('a room says what it asks and how large it is', () => {
  const game = start({ room: 4, objective: 'hold' });
  const { id: layout, columns: width, rows: height } = game.world.room.layout;
  expect(game.of('roomEntered')).toMatchObject([{ layout, objective: 'hold', width, height }]);
});
