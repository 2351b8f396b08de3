import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { explode } from '../../../src/sim/systems/combat/blasts';
import { addHazard } from '../../../src/sim/systems/combat/hazards';
import { disposeGamesAfterEach, lost, range, yard } from '../../support/game';
import { DASH, EAST, hitsBy, incoming, ROUND, shoot } from '../../support/promises';

disposeGamesAfterEach();

/** A room with one column of `symbol`, 3.2 m east of the mech. */
function before(symbol, frame) {
  const game = yard(Array(11).fill(symbol.padStart(12, '.').padEnd(19, '.')), { frame, room: 1 });
  game.place(game.world.player, 0, 0);
  return game;
}

const FRAMES = Object.keys(CONTENT.frames);
const crossers = (symbol, input) => FRAMES.filter((frame) => before(symbol, frame).run(60, input).run(60).world.player.x > 4);

test('only the tetrapod walks over a pit, only the reverse-joint leaps cover, and nothing crosses a wall', () => {
  expect(crossers('o', { moveX: 16 })).toEqual(['tetrapod']);
  expect(crossers('o', DASH)).toEqual(['light', 'tetrapod']);
  expect(crossers('=', DASH)).toEqual(['light']);
  expect(crossers('#', DASH)).toEqual([]);
});

describe('the reverse-joint', () => {
  test('leaps over an enemy, and lands with impact', () => {
    const game = range({ frame: 'light' });
    const [under, beside] = [game.shaky(2, 0), game.shaky(6, 2)];
    const { damage } = CONTENT.frames.light.leap;
    game.run(1, DASH).run(23);
    expect([lost(under), lost(beside), beside.poise.impact]).toEqual([0, damage, 3 * damage]);
  });

  test('flies clear of cover that it was pressed against', () => {
    const game = before('=', 'light').run(60, { moveX: 16 });
    const { player } = game.run(1, DASH).run(18, { moveX: 16 }).world;
    expect([player.airborne, player.x > 4]).toEqual([true, true]);
  });

  test('lands short rather than in a pit', () => {
    const game = before('o', 'light');
    game.place(game.world.player, -3, 0);
    expect(game.run(1, DASH).run(60).world.player.x).toBeLessThan(2.4);
  });
});

describe('the tank', () => {
  test('turns wide', () => {
    const drift = (frame) => {
      const game = range({ frame }).run(30, { moveX: 16 });
      const { x } = game.world.player;
      return game.run(40, { moveZ: 16 }).world.player.x - x;
    };
    expect(drift('heavy')).toBeGreaterThan(4 * drift('standard'));
  });

  test('ignores recoil, which moves the biped', () => {
    const [tank, biped] = ['heavy', 'standard'].map((frame) => shoot(range({ frame, weapon: 'railgun' })).world.player.x);
    expect([tank, biped < -0.5]).toEqual([0, true]);
  });

  test('rams what Havok says it meets under boost, and not at a walk', () => {
    const rammed = (boost) => {
      const game = range({ frame: 'heavy' });
      game.dummy(8, 0);
      return hitsBy(game.run(boost ? 38 : 100, { moveX: 16, boost }), 'heavy');
    };
    expect([rammed(true), rammed(false)]).toEqual([[CONTENT.frames.heavy.ram.damage], []]);
  });
});

describe('the tetrapod', () => {
  test('plants when it stands, and fires harder until it moves', () => {
    const game = range({ frame: 'tetrapod' });
    game.dummy(5, 0);
    shoot(game.run(30))
      .run(1, { ...EAST, moveZ: 1 })
      .run(20, { moveZ: 1 });
    expect(hitsBy(game, 'autocannon')).toEqual([ROUND * 1.4, ROUND]);
  });

  test('is not hurt by what runs along the floor', () => {
    const hurtFrames = FRAMES.filter((frame) => {
      const game = range({ frame });
      const cause = { source: 'TURRET', attack: 'craters', unit: 99 };
      const harm = { damage: 1, force: undefined, gapTicks: 5 };
      addHazard(game.world, { x: 0, z: 0 }, { kind: 'molten', radius: 2, ticks: 30, cause, hostile: true, harm });
      explode(game.world, { x: 0, z: 0 }, { radius: 2, toHostile: 0, toFriendly: 1, knock: 0, grounded: true }, cause);
      return game.run(30).mech.armor < game.figures.armorMax;
    });
    expect(hurtFrames).toEqual(['standard', 'light', 'heavy']);
  });

  test('slides off a pit when it is left there', () => {
    const game = before('o', 'tetrapod').until(({ player }) => player.x > 2.7, { moveX: 8 });
    expect(game.run(90).world.room.walls.isSolidAt(game.world.player)).toBe(false);
  });
});

test('a dash that meets a shot at the last moment refunds its fuel, once', () => {
  const after = (...places) => {
    const game = range();
    for (const x of places) incoming(game, x, 0);
    game.run(1, DASH).run(11);
    return [game.mech.fuel, game.of('closeCall').length, game.of('playerHit').length];
  };
  expect([after(1.5), after(1.5, 2), after(5.5)]).toEqual([
    [100, 1, 0],
    [100, 1, 0],
    [75, 0, 0],
  ]);
});
