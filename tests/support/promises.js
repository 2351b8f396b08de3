import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/sim/content/content';
import { shotKind, shotStats } from '../../src/sim/core/shot';
import { hurt } from '../../src/sim/systems/combat/hits';
import { stagger } from '../../src/sim/systems/combat/stagger';
import { inflict } from '../../src/sim/systems/combat/statuses';
import { later } from '../../src/sim/systems/hooks';
import { disposeGamesAfterEach, fireAt, range } from './game';

const AUTOCANNON = { source: 'autocannon', attack: 'shot', unit: 0 };
const HOSTILE = { source: 'gunner', attack: 'shot', unit: 9999 };

export const EAST = fireAt(8, 0);
export const DASH = { moveX: 16, boost: true };
export const ROUND = CONTENT.weapons.autocannon.stats.damage;

/** Lands one weapon hit, and returns what the target lost to it at once. */
export function hit(game, target, amount = 100, force = undefined) {
  const before = target.hp;
  hurt(game.world, target, amount, AUTOCANNON, force);
  return before - target.hp;
}

export function kill(game, x, z, kind = 'gunner') {
  const victim = game.dummy(x, z, kind, 1);
  hit(game, victim, 1);
  game.run(1);
  return victim;
}

export function topple(game, target) {
  stagger(game.world, target.poise, game.world.player);
  return target;
}

export function afflict(game, target, id, strength = 0.001) {
  inflict(game.world, target, id, strength, AUTOCANNON);
  return target;
}

/** Hits the mech, lets its upgrades hear of it, and returns what it lost. */
export function suffer(game, amount, attacker = null) {
  const before = game.mech.hull + game.mech.armor;
  later(game.world, 1, () => hurt(game.world, game.world.player, amount, { ...HOSTILE, unit: attacker?.id ?? HOSTILE.unit }));
  game.run(1);
  return before - game.mech.hull - game.mech.armor;
}

/** Launches a hostile shot of 10 damage that flies west. */
export function incoming(game, x, z, speed = 12) {
  const stats = shotStats({ damage: 10, speed, range: 30 });
  game.world.shots.launch(shotKind('hostile'), stats, HOSTILE, true, { x, z }, { x: -1, z: 0 });
  return game;
}

export const shotsOf = ({ world: { shots } }, test = () => true) => shots.items.slice(0, shots.count).filter(test);
export const from = (id) => (shot) => shot.cause.source === id;
export const hostileShots = (game) => shotsOf(game, ({ hostile }) => hostile);
export const dealt = (game, id) => game.world.run.tally.dealt[id] ?? 0;
export const hitsBy = (game, id) => game.of('unitHit', { source: id }).map(({ amount }) => amount);
export const shoot = (game) => game.run(1, EAST).run(60);
export const dash = (game) => game.run(1, DASH).run(13);
export const near = (actual, expected) => expect(actual).toBeCloseTo(expected, 1);
/** Within a share of what is expected, for what is counted in whole ticks or shots. */
export const about = (actual, expected, share = 0.07) =>
  expect(Math.abs(actual / expected - 1), `${actual} for ${expected}`).toBeLessThan(share);

/**
 * One test for each id of a table. A scene gets a range with that gear given, and its figures with `n` as on its card.
 * A scene may come with more options for its range, as `[options, scene]`.
 */
export function testPromises(name, table, scenes) {
  disposeGamesAfterEach();
  describe(name, () => {
    test.each(Object.keys(table))('%s does what its text says', (id) => {
      const [{ give = [], ...options }, scene] = Array.isArray(scenes[id]) ? scenes[id] : [{}, scenes[id]];
      const { needs, perStack, figures } = table[id];
      expect.hasAssertions();
      scene(range({ ...options, give: [...(Array.isArray(needs) ? needs : [id]), ...give] }), { n: perStack, ...figures });
    });
  });
}
