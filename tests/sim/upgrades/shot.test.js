import { expect } from 'vitest';
import { SHOT } from '../../../src/sim/content/upgrades/shot';
import { lost, quietRoom, range } from '../../support/game';
import { about, EAST, hit, incoming, near, ROUND, shoot, shotsOf, testPromises } from '../../support/promises';

function oneShotAt(game, x) {
  const dummy = game.dummy(x, 0);
  shoot(game);
  return lost(dummy);
}

testPromises('the shot family', SHOT, {
  hotLoads: (game, { n }) => near(oneShotAt(game, 4), ROUND * (1 + n)),
  longBarrel(game, { n }) {
    const [{ range: metres, speed }] = shotsOf(game.run(1, EAST));
    near(metres, 22 * (1 + n));
    near(speed, 36 * (1 + n));
  },
  ricochet(game, { percent }) {
    game.place(game.world.player, 13, 0);
    expect(oneShotAt(game, 11)).toBe((ROUND * percent) / 100);
    expect(range({ give: ['arcCoil', 'ricochet'] }).world.player.loadout.guns[0].chains).toBe(3);
  },
  piercing(game) {
    const line = [3, 5, 7].map((x) => game.dummy(x, 0));
    expect(shoot(game) && line.map(lost)).toEqual([ROUND, ROUND, 0]);
  },
  splitBarrel(game, { n, percent }) {
    near(oneShotAt(game, 3), ROUND * (1 + percent / 100));
    expect(game.of('unitHit')).toHaveLength(1 + n);
  },
  seekerRounds(game) {
    const dummy = game.dummy(9, 2);
    expect(shoot(game) && lost(dummy)).toBe(ROUND);
  },
  forkRounds(game, { n }) {
    const beside = [1, -1].map((side) => game.dummy(5.5, side * 1.9));
    oneShotAt(game, 4);
    for (const dummy of beside) near(lost(dummy), ROUND * n);
  },
  boomerang: (game, { n }) => near(oneShotAt(game, 4), ROUND * (1 + n)),
  bigBore(game, { n, widthM, widestM }) {
    near(2 * shotsOf(game.run(1, EAST))[0].radius, 0.32 + widthM);
    near(shotsOf(game)[0].damage, ROUND * (1 + n));
    expect(2 * shotsOf(range({ give: ['flamer', 'bigBore'] }).run(1, EAST))[0].radius).toBe(widestM);
  },
  phaseRounds() {
    const cells = Array.from({ length: 19 * 11 }, (_, cell) => (cell === 5 * 19 + 11 ? '=' : '.')).join('');
    const game = quietRoom({ id: 'cover', columns: 19, rows: 11, cells }, { give: ['phaseRounds'] });
    const carrier = game.dummy(6, 0, 'shield');
    game.place(game.world.player, 0, 0);
    Object.assign(carrier.facing, { x: -1, z: 0 });
    expect(shoot(game) && lost(carrier)).toBe(ROUND);
  },
  farShot: (game, { n }) => near(oneShotAt(game, 10.8), ROUND * (1 + 10 * n)),
  impactFuse(game, { n }) {
    const beside = game.dummy(4, 1.8);
    near(hit(game, game.dummy(4, 0)), 100 * (1 + n));
    near(lost(beside), 100 * n);
  },
  echo(game, { n, seconds }) {
    near(oneShotAt(game, 4), ROUND * (1 + n));
    const [first, second] = game.of('unitHit');
    about(second.tick - first.tick, seconds * 60, 0.1);
  },
  tailGun: (game, { n }) => near(oneShotAt(game, -4), ROUND * n),
  starburst(game, { n, percent }) {
    const stars = () => shotsOf(game, ({ damage }) => Math.abs(damage - (ROUND * percent) / 100) < 1e-9);
    expect(
      game.run(13, EAST) && new Set(stars().map(({ along }) => Math.round(Math.atan2(along.z, along.x)))).size,
    ).toBeGreaterThanOrEqual(n - 1);
    expect(stars()).toHaveLength(n);
  },
  interceptors: (game) => expect(incoming(game, 7, 0).run(60, EAST).of('playerHit')).toEqual([]),
  bulletStorm(game, { n, percent, rangePercent }) {
    near(game.world.player.loadout.guns[0].range, 22 * (1 - rangePercent / 100));
    near(oneShotAt(game, 3), ROUND * (1 + percent / 100));
    expect(game.of('unitHit')).toHaveLength(1 + n);
  },
});
