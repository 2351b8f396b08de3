import { expect } from 'vitest';
import { FIRE } from '../../../src/sim/content/upgrades/fire';
import { lost } from '../../support/game';
import { about, afflict, dash, dealt, EAST, hit, hitsBy, kill, near, shoot, testPromises, topple } from '../../support/promises';

testPromises('the fire family', FIRE, {
  incendiary(game, { n, burnSeconds }) {
    hit(game, game.dummy(4, 0));
    near(dealt(game.run(60), 'incendiary'), n);
    near(dealt(game.run(600), 'incendiary'), n * burnSeconds);
  },
  thermite(game, { n, seconds }) {
    hit(game, game.dummy(4, 0));
    near(dealt(game.run(seconds * 60), 'thermite'), 100 * n);
  },
  thermalShock(game, { n }) {
    near(hit(game, game.dummy(4, 0)), 100);
    for (const status of ['burning', 'slowed']) near(hit(game, afflict(game, game.dummy(4, 4), status)), 100 * (1 + n));
  },
  chainReaction(game, { n }) {
    const [close, far] = [game.dummy(4, 2), game.dummy(4, -4)];
    kill(game, 4, 0);
    expect([lost(close), lost(far)]).toEqual([n, 0]);
  },
  wideBlast: [
    { weapon: 'rocketPod' },
    (game, { n }) => {
      game.dummy(5, 0);
      near(shoot(game).of('blast')[0].radius, 2 * (1 + n));
    },
  ],
  wildfire(game, { n, radiusM, burnSeconds }) {
    const [close, far] = [game.dummy(4, radiusM - 1), game.dummy(4, -radiusM - 2)];
    kill(game, 4, 0);
    expect(close.statuses).toEqual([]);
    hit(game, afflict(game, game.dummy(4, 0, 'gunner', 1), 'burning'));
    game.run(61);
    near(lost(close), n);
    expect(lost(far)).toBe(0);
    near(dealt(game.run(600), 'wildfire'), n * burnSeconds);
  },
  napalm: [
    { weapon: 'rocketPod' },
    (game, { n }) => {
      game.dummy(5, 0).knockTaken = 0;
      game
        .run(1, EAST)
        .until(({ hazards }) => hazards.length > 0)
        .run(60);
      about(dealt(game, 'napalm'), n);
    },
  ],
  backdraft(game, { n }) {
    const bystander = game.dummy(4, 2);
    topple(game, game.shaky(4, 0));
    expect(lost(bystander)).toBe(0);
    topple(game, afflict(game, game.shaky(6, 2), 'burning'));
    expect(lost(bystander)).toBe(n);
  },
  runningHot(game, { n, seconds }) {
    const warming = game.run(seconds * 60, EAST).of('fired').length;
    expect(warming).toBeGreaterThan(5.5 * seconds);
    about(game.run(600, EAST).of('fired').length - warming, 55 * (1 + n), 0.03);
  },
  firebomb(game, { n, gapSeconds }) {
    game.dummy(8, 1.5).knockTaken = 0;
    expect(hitsBy(game.run(gapSeconds * 120, EAST), 'firebomb')).toEqual([n, n]);
  },
  heatExchanger: [
    { mech: { fuel: 0 } },
    (game, { n }) => {
      for (const z of [2, 4]) afflict(game, game.dummy(4, z), 'burning');
      near(game.run(60).mech.fuel, 30 + 2 * n);
    },
  ],
  afterburner(game, { n, seconds, burnSeconds }) {
    const dummy = game.dummy(2, 1.3);
    const before = dealt(dash(game), 'afterburner');
    near(game.run(60) && lost(dummy) - before, n);
    about(dealt(game.run(600), 'afterburner'), n * (seconds + burnSeconds));
  },
  sunCore(game, { n, radiusM }) {
    const [close, far] = [game.dummy(radiusM, 0), game.dummy(-radiusM - 1, 0)];
    game.run(75);
    near(lost(close), n);
    expect(lost(far)).toBe(0);
  },
  meltdown(game, { n, seconds, selfDamage }) {
    hit(game, game.dummy(0, 4));
    expect(game.run(seconds * 60, EAST).mech.armor).toBe(50);
    near(dealt(game, 'meltdown'), 100 * n);
    near(game.run(120, EAST).mech.armor, 50 - 2 * selfDamage);
    Object.assign(game.mech, { armor: 0, hull: 2 });
    expect(game.run(180, EAST).mech.hull).toBe(1);
  },
});
