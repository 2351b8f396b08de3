import { expect } from 'vitest';
import { SHOCK } from '../../../src/sim/content/upgrades/shock';
import { HEAVY_FORCE } from '../../../src/sim/core/hit';
import { speedScaleOf } from '../../../src/sim/systems/combat/statuses';
import { lost } from '../../support/game';
import { about, afflict, dealt, EAST, hit, hitsBy, incoming, kill, near, testPromises, topple } from '../../support/promises';

testPromises('the shock family', SHOCK, {
  autoloader: (game, { n }) => about(game.run(600, EAST).of('fired').length, 55 * (1 + n), 0.03),
  staticCharge(game, { n, every }) {
    const [target, other] = [game.dummy(4, 0), game.dummy(4, 3)];
    for (let i = 0; i < 2 * every + 1; i++) hit(game.run(6), target);
    expect(lost(other)).toBe(2 * n);
  },
  cryo(game, { n, seconds, bossPercent }) {
    const [enemy, boss] = [game.dummy(4, 0), game.dummy(8, 0, 'CHASER')];
    for (const target of [enemy, boss]) hit(game, target);
    expect(speedScaleOf(enemy)).toBeCloseTo(1 - n);
    expect(speedScaleOf(boss)).toBeCloseTo(1 - (n * bossPercent) / 100);
    expect([seconds * 60 - 1, 1].map((ticks) => game.run(ticks) && enemy.statuses.length)).toEqual([1, 0]);
  },
  ionRounds(game, { n, seconds }) {
    const dummy = game.shaky(4, 0);
    for (let i = 0; i < 2; i++) hit(game, dummy);
    near(dummy.poise.impact, 50 + 50 * (1 + n));
    expect(game.run(seconds * 60) && dummy.statuses).toEqual([]);
  },
  teslaCoil(game, { n, reachM, impactPercent, seconds }) {
    const [close, far] = [game.dummy(reachM - 1, 0), game.dummy(-reachM, 0)];
    game.run(120);
    expect([lost(close), lost(far), close.statuses[0].id]).toEqual([2 * n, 0, 'shocked']);
    expect(close.statuses[0].strength).toBe(impactPercent / 100);
    about(close.statuses[0].ticksLeft, seconds * 60, 0.01);
  },
  conduction(game, { n, most }) {
    const [target, ...others] = [0, 1.5, 3, -1.5, -3].map((z) => game.dummy(4, z));
    hit(game, target);
    expect(dealt(game, 'conduction')).toBe(0);
    hit(game, afflict(game, target, 'shocked'));
    expect(others.map(lost).filter(Boolean)).toEqual(Array(most).fill(100 * n));
  },
  shortCircuit(game) {
    const snipers = [3, -3].map((z) => Object.assign(game.spawn('sniper', 12, z), { poise: null }));
    game.until(() => snipers.every(({ state }) => state === 'windup'));
    for (const sniper of snipers) hit(game, afflict(game, sniper, 'shocked'), 1);
    expect(snipers.map(({ state }) => state)).toEqual(['stunned', 'windup']);
  },
  thunderclap(game, { n, jumps }) {
    const others = [1.5, 3, 4.5, -1.5, -3].map((z) => game.dummy(4, z));
    expect(lost(topple(game, game.shaky(4, 0)))).toBeGreaterThanOrEqual(n);
    expect(others.map(lost).filter(Boolean)).toEqual(Array(jumps).fill(n));
  },
  capacitor(game, { n, seconds }) {
    const dummy = game.shaky(4, 0);
    game.run(seconds * 60);
    expect([hit(game, dummy), hit(game, dummy)]).toEqual([100 + n, 100]);
    near(dummy.poise.impact, 100 + 3 * n);
    const reeling = topple(game.run(seconds * 30), game.shaky(4, 4));
    near(hit(game, reeling) - hit(game, reeling), (n / 2) * HEAVY_FORCE.direct);
  },
  arcScreen(game, { seconds }) {
    incoming(incoming(game, 6, 0), 8, 0).run(seconds * 60 + 30);
    expect(game.of('playerHit')).toHaveLength(1);
    expect(incoming(game, 6, 0).run(60).of('playerHit')).toHaveLength(1);
  },
  dynamo(game, { n }) {
    game.dummy(0, 6);
    expect(game.run(60).mech.charge).toBe(0);
    expect(game.run(60, { moveX: 16 }).mech.charge).toBeCloseTo(n);
  },
  ballLightning(game, { n, seconds, gapSeconds }) {
    game.dummy(4, 3);
    kill(game, 4, 0);
    expect(hitsBy(game.run(600), 'ballLightning')).toEqual(Array(seconds / gapSeconds).fill(n));
  },
  tether(game, { n }) {
    const [first, last] = [game.dummy(4, 0), game.dummy(0, 6)];
    for (const target of [first, last]) hit(game, target, 1);
    game.run(60);
    near(lost(last), 1 + n);
    expect(lost(first)).toBe(1);
  },
  echoCore: [
    { give: ['salvo'], mech: { charge: 1 } },
    (game, { n }) => {
      game.dummy(6, 0).knockTaken = 0;
      const once = hitsBy(game.choose('system').run(n * 60 - 1), 'salvo').length;
      expect(hitsBy(game.run(n * 60), 'salvo')).toHaveLength(2 * once);
      expect(once).toBeGreaterThan(0);
    },
  ],
  overvolt: [
    { mech: { fuel: 0 } },
    (game, { n, others, refuelPercent }) => {
      const [target, ...rest] = [0, 2, 4, -2].map((z) => game.dummy(4, z));
      near(hit(game, target), 100 * (1 + n));
      expect(rest.map(lost).filter(Boolean)).toHaveLength(others);
      near(game.run(60).mech.fuel, 30 * (1 - refuelPercent / 100));
    },
  ],
});
