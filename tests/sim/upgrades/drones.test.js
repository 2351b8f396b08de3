import { expect } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { DRONES } from '../../../src/sim/content/upgrades/drones';
import { lost } from '../../support/game';
import {
  about,
  dealt,
  EAST,
  from,
  hit,
  hitsBy,
  hostileShots,
  incoming,
  kill,
  near,
  ROUND,
  shoot,
  shotsOf,
  suffer,
  testPromises,
} from '../../support/promises';

const THREE_GUNS = { give: ['autocannon', 'rocketPod', 'railgun'] };
const RAILGUN = CONTENT.weapons.railgun.stats.damage;

testPromises('the drones family', DRONES, {
  gunDrone(game, { n, gapSeconds }) {
    game.dummy(8, 0).knockTaken = 0;
    expect(dealt(game.run(60), 'gunDrone')).toBe(0);
    expect(hitsBy(game.run(120, EAST).run(30), 'gunDrone')).toEqual(Array(2 / gapSeconds).fill(n));
  },
  sawDrone(game, { n }) {
    const dummy = game.dummy(3.2, 0);
    expect(hitsBy(game.run(120), 'sawDrone')[0]).toBe(n);
    expect(dummy.x).toBeGreaterThan(3.7);
  },
  shieldDrone(game, { n }) {
    expect(game.run(30).world.companions).toHaveLength(n);
    const [plate] = game.world.companions;
    expect(hostileShots(incoming(game, plate.x + 0.2, plate.z).run(1))).toEqual([]);
  },
  mortarDrone(game, { n, gapSeconds }) {
    const [close, far] = [game.dummy(-4, 0), Object.assign(game.dummy(12, 0), { knockTaken: 0 })];
    game.run(gapSeconds * 120);
    expect([lost(close), lost(far)]).toEqual([0, 2 * n]);
  },
  spotterDrone(game, { n }) {
    const targets = [game.dummy(4, 0, 'gunner', 500), game.dummy(8, 0)];
    game.run(2);
    near(hit(game, targets[0]), 100);
    near(hit(game, targets[1]), 100 * (1 + n));
  },
  mimicDrone(game, { n }) {
    game.dummy(8, 0);
    near(dealt(shoot(game), 'autocannon'), ROUND * (1 + n));
  },
  droneLink: [
    { give: ['gunDrone'] },
    (game, { n }) => {
      game.dummy(8, 0).knockTaken = 0;
      about(hitsBy(game.run(300, EAST).run(30), 'gunDrone').length, 20 * (1 + n));
    },
  ],
  scrapWasps(game, { n, damage }) {
    game.dummy(4, 5);
    kill(game, 4, 0);
    expect(hitsBy(game.run(120), 'scrapWasps')).toEqual(Array(n).fill(damage));
  },
  fieldRefit(game, { n, kills, damage, gapSeconds }) {
    game.dummy(4, 5).knockTaken = 0;
    for (let i = 0; i < kills; i++) {
      expect(game.world.companions).toEqual([]);
      kill(game, 4, 0);
    }
    expect(hitsBy(game.run(n * 60 + 60), 'fieldRefit')).toEqual(Array(n / gapSeconds).fill(damage));
  },
  vengeance: [
    { give: ['shieldDrone'] },
    (game, { n, damage }) => {
      suffer(game, 1);
      expect(shotsOf(game, from('vengeance')).map((shot) => shot.damage)).toEqual(Array(2 * n).fill(damage));
    },
  ],
  shoulderMount: [
    THREE_GUNS,
    (game, { n }) => {
      game.dummy(0, 6);
      near(hitsBy(game.run(30), 'railgun')[0], RAILGUN * n);
      expect(Object.keys(game.world.run.tally.dealt)).toEqual(['railgun']);
    },
  ],
  wingman(game, { n, gapSeconds }) {
    game.dummy(0, 5).knockTaken = 0;
    expect(hitsBy(game.run(gapSeconds * 300), 'wingman')).toEqual(Array(5).fill(n));
  },
  twinLink: [
    { give: ['autocannon', 'railgun'] },
    (game, { n }) => {
      game.dummy(6, 0);
      expect(dealt(game.run(30), 'railgun')).toBe(0);
      near(dealt(shoot(game), 'railgun'), RAILGUN * n);
    },
  ],
  hiveMind: [
    THREE_GUNS,
    (game, { n, slowPercent }) => {
      game.dummy(0, 6);
      near(hitsBy(game.run(60), 'railgun')[0], RAILGUN * n);
      expect(Object.keys(game.world.run.tally.dealt).sort()).toEqual(['railgun', 'rocketPod']);
      about(game.run(600, EAST).of('fired').length, 55 * (1 - slowPercent / 100), 0.04);
    },
  ],
});
