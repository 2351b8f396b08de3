import { expect } from 'vitest';
import { DASH as FAMILY } from '../../../src/sim/content/upgrades/dash';
import { lost } from '../../support/game';
import {
  about,
  DASH,
  dash,
  dealt,
  EAST,
  hit,
  hitsBy,
  hostileShots,
  incoming,
  kill,
  near,
  testPromises,
} from '../../support/promises';

testPromises('the dash family', FAMILY, {
  servos: (game, { n }) => near(game.run(40, { moveX: 16 }).world.player.drive.x, 7 * (1 + n)),
  turbine: [{ mech: { fuel: 0 } }, (game, { n }) => near(game.run(60).mech.fuel, 30 * (1 + n))],
  leanBurn: (game, { n }) => expect(game.run(1, DASH).mech.fuel).toBe(75 + n),
  siphon: [
    { mech: { fuel: 10 } },
    (game, { n }) => {
      kill(game, 4, 0);
      near(game.mech.fuel, 10.5 + n);
    },
  ],
  ram(game, { n }) {
    const dummy = game.dummy(2.5, 0);
    expect(hitsBy(dash(game).run(30), 'ram')).toEqual([n]);
    expect(dummy.x).toBeGreaterThan(5);
  },
  dashMine(game, { n, radiusM, mineSeconds }) {
    dash(game).run(60).dummy(-1, 0);
    expect(hitsBy(game.run(2), 'dashMine')).toEqual([n]);
    expect(
      dash(game)
        .run((mineSeconds - 1) * 60)
        .of('blast'),
    ).toHaveLength(1);
    expect(game.run(60).of('blast')).toMatchObject(Array(2).fill({ radius: radiusM }));
  },
  deflector(game, { n }) {
    game.dummy(10, 0);
    expect(hitsBy(dash(incoming(game, 3, 0)).run(30), 'deflector')).toEqual([n]);
  },
  momentum(game, { n, seconds }) {
    const dummy = game.dummy(0, 5);
    near(hit(dash(game), dummy), 100 * (1 + n));
    near(hit(game.run(seconds * 60), dummy), 100);
  },
  slipstream(game, { n, count }) {
    game.dummy(4, 6);
    expect(hitsBy(dash(game).run(120), 'slipstream')).toEqual(Array(count).fill(n));
  },
  timeSlip(game, { n, radiusM }) {
    incoming(incoming(game, 0, radiusM - 1), 0, radiusM + 1).run(1, DASH);
    expect(hostileShots(game).map(({ speed }) => speed)).toEqual([12 * (1 - n), 12]);
  },
  afterimage(game, { n }) {
    const enemy = game.spawn('mortar', -10, 6);
    dash(dash(game));
    expect(game.world.companions).toEqual([enemy.target]);
    expect(game.run(n * 60).world.companions).toEqual([]);
  },
  undertow(game, { radiusM }) {
    const [close, far] = [game.dummy(0, radiusM), game.dummy(0, -radiusM - 1)];
    dash(game).run(45);
    expect(close.z).toBeLessThan(2);
    near(far.z, -radiusM - 1);
  },
  strafingRun(game, { n }) {
    game.dummy(4, 6).knockTaken = 0;
    expect(dealt(game.run(30), 'strafingRun')).toBe(0);
    expect(hitsBy(game.run(60, DASH).run(60), 'strafingRun')).toEqual(Array(4).fill(n));
  },
  riposte(game, { n }) {
    const dummy = game.dummy(0, 5);
    near(hit(dash(game), dummy), 100);
    near(hit(dash(incoming(game.run(20), game.world.player.x + 1.5, 0)), dummy), 150);
    near(hit(game.run(n * 60), dummy), 100);
  },
  novaDash(game, { n }) {
    const dummy = game.dummy(4.5, 2);
    expect(dash(game) && lost(dummy)).toBe(n);
  },
  injection: [{ mech: { fuel: 50 } }, (game, { n }) => near(hit(game, game.dummy(4, 0)), 100 * (1 + n / 2))],
  nitroFeed(game, { n, fuelPerSecond }) {
    about(game.run(300, { ...EAST, moveZ: 1 }).of('fired').length, 27.5 * (1 + n), 0.04);
    about(100 - game.mech.fuel, 5 * (fuelPerSecond - 12));
  },
});
