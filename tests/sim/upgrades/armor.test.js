import { expect } from 'vitest';
import { ARMOR } from '../../../src/sim/content/upgrades/armor';
import { lost } from '../../support/game';
import { DASH, hit, hostileShots, incoming, near, suffer, testPromises, topple } from '../../support/promises';

testPromises('the armor family', ARMOR, {
  ablative: (game, { n }) => near(suffer(game, 20), 20 * (1 - n)),
  reactive(game, { n }) {
    const dummy = game.dummy(3, 0);
    suffer(incoming(game, 0, 4, 1), 49);
    expect([lost(dummy), hostileShots(game).length]).toEqual([0, 1]);
    suffer(game, 1);
    expect([lost(dummy), hostileShots(game.run(1)).length]).toEqual([n, 0]);
  },
  thornPlating(game, { n }) {
    const attacker = game.shaky(9, 0);
    suffer(game, 1, attacker);
    expect([lost(attacker), attacker.poise.impact]).toEqual([n, 3 * n]);
  },
  glacis(game, { n }) {
    near(suffer(game, 20, game.dummy(0, 6)), 20 * (1 - n));
    near(suffer(game, 20, game.dummy(6, 0)), 20);
  },
  crumpleZone: (game, { n }) => expect([suffer(game, 90), suffer(game, 20), suffer(game.run(n * 60), 20)]).toEqual([50, 0, 20]),
  mercyField: (game, { n }) => expect([suffer(game, 20), suffer(game, 20), suffer(game.run(n * 60), 20)]).toEqual([20, 0, 20]),
  kineticShield(game, { n }) {
    const hitAfterStagger = () => topple(game, game.shaky(4, 0)) && suffer(game, 20);
    expect([hitAfterStagger(), hitAfterStagger(), game.run(n * 60) && hitAfterStagger()]).toEqual([0, 20, 0]);
    for (let i = 0; i < 2; i++) topple(game.run(n * 60), game.shaky(4, 4));
    expect([suffer(game, 20), suffer(game, 20)]).toEqual([0, 20]);
  },
  deadWeight: [{ mech: { armor: 30 } }, (game, { n, armor }) => near(hit(game, game.dummy(4, 0)), 100 * (1 + (n * 30) / armor))],
  painEngine: (game, { n }) => expect(suffer(game, 1) && game.mech.charge).toBe(n),
  digIn(game, { seconds, gapSeconds }) {
    expect([
      suffer(game, 20),
      suffer(game.run(seconds * 60), 20),
      suffer(game, 20),
      suffer(game.run(gapSeconds * 60), 20),
    ]).toEqual([20, 0, 20, 0]);
    expect(game.run(3 * gapSeconds * 60).world.player.status('barrier').strength).toBe(1);
  },
  secondWind(game, { n }) {
    for (let i = 0; i <= n; i++) expect(suffer(game, 500) >= 0 && game.mech.hull).toBe(1);
    expect(suffer(game, 500) && game.world.outcome).toBe('died');
  },
  aegis: (game) => expect([suffer(game, 20), suffer(game, 20)]).toEqual([0, 20]),
  redline(game, { n }) {
    const dummy = game.dummy(4, 0);
    near(hit(game, dummy), 100);
    near(suffer(game, 50) && hit(game, dummy), 100 * (1 + n));
  },
  glassCannon(game, { n, hull }) {
    near(hit(game, game.dummy(4, 0)), 100 * (1 + n));
    expect(game.figures).toMatchObject({ hull: 100 - hull, hullMax: 100 - hull });
  },
  juggernaut(game, { n, slowPercent }) {
    near(suffer(game, 20), 20 * (1 - n));
    near(game.run(40, { moveZ: 16 }).world.player.drive.z, 7 * (1 - slowPercent / 100));
    expect(game.run(1, DASH).mech.fuel).toBe(50);
  },
});
