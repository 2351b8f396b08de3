import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { distance } from '../../../src/sim/core/math/vector';
import { disposeGamesAfterEach, fireAt, lost, range, start } from '../../support/game';
import { forAll } from '../../support/property';

disposeGamesAfterEach();

describe('the room loop', () => {
  test('an exit is shut in combat and at the open console, and works once a card is taken', () => {
    const game = start({ invulnerable: true });
    const [exit] = game.world.exits;
    const tryExit = () => game.place(game.world.player, exit.x, exit.z - 1.4) && game.run(40, { moveZ: 16 }).world.run.room;
    expect(tryExit()).toBe(1);
    game.win().place(game.world.player, exit.x, exit.z - 1.4);
    game.run(1);
    expect([tryExit(), game.of('consoleTouched').length]).toEqual([1, 1]);
    game.choose('card', 0);
    expect([game.world.run.room, game.world.run.kind]).toEqual([2, exit.kind]);
  });

  test('clearing a room removes hostile shots and hazards', () => {
    const game = range({ invulnerable: true });
    for (const kind of ['mortar', 'gunner', 'gunner']) game.spawn(kind, 12, game.world.enemies.length * 2);
    game.until(({ shots, hazards }) => shots.count > 0 && hazards.length > 0).win();
    expect([game.world.shots.count, game.world.hazards]).toEqual([0, []]);
  });

  test('three sectors of ten rooms and a boss win the contract, and endless sectors follow', () => {
    const game = start();
    while (game.world.run.sector < 5) game.win().leave();
    const rooms = game.of('roomEntered').slice(0, 44);
    expect(rooms.map(({ sector, room, kind }) => [sector, room, kind === 'boss'])).toEqual(
      rooms.map((_, i) => [Math.floor(i / 11) + 1, (i % 11) + 1, i % 11 === 10]),
    );
    expect(new Set(rooms.slice(0, 33).map(({ layout }) => layout)).size).toBe(33);
    expect(game.of('contractWon').map(({ tick }) => tick)).toEqual([game.of('cardTaken')[32].tick]);
    expect(game.choose('retire').of('runEnded')).toMatchObject([{ outcome: 'won' }]);
  });
});

describe('waves', () => {
  const wavesOf = (seed, run) => start({ seed, objective: 'clear', run }).world.waves;

  test('a room has one to six waves, and only an elite room has elites', () => {
    forAll(
      [fc.string(), fc.integer({ min: 1, max: 40 }), fc.integer({ min: 2, max: 10 }), fc.constantFrom('combat', 'elite')],
      (seed, sector, room, kind) => {
        const waves = wavesOf(seed, { sector, room, kind });
        expect([1, 2, 3, 4, 5, 6]).toContain(waves.length);
        expect(waves.flat(2).some(({ elite }) => elite)).toBe(kind === 'elite');
      },
    );
  });

  test('every spawn is marked 0.8 s ahead, at least 5 m from the mech', () => {
    const game = start({ room: 2, invulnerable: true });
    game.until((world) => {
      for (const event of world.events)
        if (event.type === 'spawnMarked') expect(distance(event, world.player)).toBeGreaterThanOrEqual(5);
      return world.run.room === 4 && world.phase === 'reward';
    }, createBot('regular'));
    const spawns = game.of('enemySpawned').filter(({ kind }) => kind !== 'splinter');
    expect(spawns.length).toBeGreaterThan(30);
    expect(spawns).toEqual(game.of('spawnMarked').map((mark) => ({ ...mark, type: 'enemySpawned', tick: mark.tick + 48 })));
  });
});

describe('props', () => {
  test('a crate stops shots, breaks, and drops parts', () => {
    const game = range();
    game.prop('crate', 3, 0);
    const dummy = game.dummy(9, 0);
    game.until((world) => world.props.length === 0, fireAt(3, 0));
    expect([lost(dummy), game.run(120, { moveX: 8 }).mech.parts]).toEqual([0, 1]);
  });

  test('barrels explode in a chain, each after its fuse, and hurt both sides', () => {
    const game = range();
    for (const x of [2.5, 5, 7.5]) game.prop('barrel', x, 0);
    const dummy = game.dummy(9.5, 1);
    game.until((world) => world.props[0].fuse > 0, fireAt(3, 0)).run(200);
    const fuses = game.of('telegraph', { source: 'barrel' });
    expect(game.of('attack', { source: 'barrel' }).map(({ tick }, i) => tick - fuses[i].tick)).toEqual([42, 42, 42]);
    expect([lost(dummy) >= 70, game.of('playerHit')[0].source]).toEqual([true, 'barrel']);
  });

  test('an enemy knocked into a wall takes damage', () => {
    const game = range({ mech: { weapons: [{ id: 'pileBunker', level: 1 }] } });
    game.place(game.world.player, 11, 0);
    game.dummy(13.5, 0);
    expect(game.run(1, fireAt(3, 0)).run(60).of('unitHit', { source: 'slam' })).toHaveLength(1);
  });
});
