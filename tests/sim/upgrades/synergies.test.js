import { expect, test } from 'vitest';
import { wouldComplete } from '../../../src/sim/catalog';
import { CONTENT } from '../../../src/sim/content/content';
import { dropPickup } from '../../../src/sim/systems/rooms/pickups';
import { lost, range } from '../../support/game';
import {
  about,
  afflict,
  DASH,
  dash,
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
  topple,
} from '../../support/promises';

const FULL = { mech: { charge: 1 } };

/** A hit's amount includes the bonuses of the synergy's own pieces, so each of these counts hits of at least its damage. */
function expectHits(game, id, count, damage) {
  const hits = hitsBy(game, id);
  expect(hits).toHaveLength(count);
  for (const amount of hits) expect(amount).toBeGreaterThanOrEqual(damage);
}

const anchored = (game, x, z) => Object.assign(game.dummy(x, z), { knockTaken: 0 });

/** Fires once at the east wall from 2 m off, and returns the shot after its bounce. */
function bounced(game) {
  game.place(game.world.player, 13, 0);
  return shotsOf(game.run(1, EAST).run(5))[0];
}

testPromises('synergies', CONTENT.synergies, {
  steamBurst(game, { damage }) {
    afflict(game, game.dummy(-6, 0), 'burning');
    hit(game, anchored(game, 6, 0));
    expectHits(game.run(61), 'steamBurst', 1, damage);
  },
  plasma(game, { percent }) {
    const dummy = game.dummy(4, 0);
    hit(game, dummy);
    near(dealt(game.run(180), 'plasma'), (100 * CONTENT.upgrades.thermite.perStack * percent) / 100);
    expect(dealt(game, 'thermite')).toBe(0);
  },
  firestorm(game, { damage }) {
    anchored(game, -2.5, 0);
    about(dealt(game.run(1, DASH).run(61), 'firestorm'), damage);
  },
  eruption(game, { bombs, damage }) {
    for (const x of [-6, 0, 6]) game.dummy(x, 6);
    kill(game, 0, -2);
    expectHits(game.run(60), 'eruption', bombs, damage);
  },
  blueFlame: (game) => expect(incoming(game, 9, 0).run(90, EAST).of('playerHit')).toEqual([]),
  shatter(game, { shards, damage, rangeM }) {
    topple(game, game.shaky(4, 0));
    topple(game, afflict(game, game.shaky(4, 4), 'slowed'));
    expect(shotsOf(game, from('shatter'))).toMatchObject(Array(shards).fill({ damage, range: rangeM }));
  },
  tripwire(game, { damage, gapSeconds }) {
    kill(game, 10, 0);
    game.dummy(13, 3);
    expectHits(game.run(60), 'tripwire', 1 / gapSeconds, damage);
  },
  criticalMass(game, { damage, gapSeconds }) {
    for (const x of [-4, 4]) game.dummy(x, 0);
    game.run(60).mech.charge = 1;
    expectHits(game.run(60), 'criticalMass', 2 / gapSeconds, damage);
  },
  blackout: [
    FULL,
    (game) => {
      const foes = [game.spawn('shield', 14, 7), game.spawn('CHASER', -12, 6)];
      game.choose('system');
      expect(foes.map(({ reeling, shield }) => [reeling, shield])).toEqual([
        [true, 0],
        [true, 0],
      ]);
    },
  ],
  pinball: (game) => near(bounced(game).damage, ROUND),
  trickShot(game) {
    const dummy = game.dummy(11, 7);
    bounced(game);
    expect(game.run(30) && lost(dummy)).toBeGreaterThan(0);
  },
  hydra(game) {
    game.dummy(4, 0);
    expect(shotsOf(game.run(1, EAST).run(8)).map(({ forksLeft }) => forksLeft)).toEqual([1, 1, 1, 1]);
  },
  yoYo(game, { percent }) {
    game.dummy(4, 0);
    const hits = hitsBy(shoot(game), 'autocannon');
    expect(hits).toHaveLength(4);
    expect(hits[3] / hits[2]).toBeCloseTo(percent / 100);
  },
  carpetBomb(game, { blasts, stepM }) {
    anchored(game, 5, 0);
    const [first] = shoot(game).of('blast', { source: 'rocketPod' });
    const later = game.of('blast', { source: 'carpetBomb' });
    expect(later).toHaveLength(blasts);
    near(later.at(-1).x, first.x + blasts * stepM);
  },
  suppression(game, { shots, damage }) {
    for (const x of [4, 8]) anchored(game, x, 0);
    game.until(() => game.of('fired').length === 2 * shots, EAST).run(10);
    expectHits(game, 'suppression', 4, damage);
  },
  supernova(game, { gapSeconds, percent }) {
    game.run(gapSeconds * 60 + 1, EAST);
    const [one, other] = shotsOf(game, ({ damage, age }) => Math.abs(damage - (ROUND * percent) / 100) < 1e-9 && age === 1);
    expect(one.along.x * other.along.x + one.along.z * other.along.z).toBeLessThan(-0.98);
    expect(Math.abs(one.along.z)).toBeGreaterThan(0.5);
  },
  wreckingBall(game, { fuel }) {
    const dummy = game.shaky(2, 0);
    game.run(1, DASH).run(5);
    expect([dummy.reeling, game.mech.fuel]).toEqual([true, 75 + fuel]);
    const wary = game.run(60).shaky(game.world.player.x - 2, 0);
    wary.poise.resistTicks = 60;
    const before = game.run(1, { ...DASH, moveX: -16 }).mech.fuel;
    expect([game.run(5).mech.fuel, wary.reeling]).toEqual([before + fuel, false]);
  },
  returnToSender(game, { damage }) {
    expect(shotsOf(dash(incoming(game, 8, 2)), from('returnToSender'))).toMatchObject([{ damage, hostile: false }]);
    expect(hostileShots(game.run(1))).toEqual([]);
  },
  minefield: (game, { mines, damage }) =>
    expect(shotsOf(dash(game).run(60), from('minefield'))).toMatchObject(Array(mines).fill({ damage })),
  wolfPack(game, { gapSeconds, damage }) {
    game.dummy(0, 7);
    expectHits(game.run(gapSeconds * 60), 'wolfPack', 2, damage);
  },
  phalanx(game, { damage }) {
    const [plate] = game.run(30).world.companions;
    expect(shotsOf(incoming(game, plate.x + 0.2, plate.z).run(1))).toMatchObject([{ damage, hostile: false }]);
  },
  carrierGroup(game, { damage }) {
    game.dummy(0, 7);
    expect(shotsOf(game.run(1), from('carrierGroup'))).toMatchObject(Array(3).fill({ damage }));
  },
  landslide(game) {
    const heavy = game.dummy(3, 2, 'shield');
    topple(game, game.shaky(3, 0));
    expect(game.run(40) && Math.hypot(heavy.x, heavy.z)).toBeGreaterThan(6.5);
  },
  guillotine(game, { damage }) {
    const [plain, elite] = [game.shaky(4, 0), Object.assign(game.shaky(4, 4), { elite: 'swift' })].map((foe) =>
      topple(game, foe),
    );
    expect([plain.hp, lost(elite)]).toEqual([0, damage]);
  },
  fortress(game, { damage }) {
    anchored(game, 6, 0);
    expect(dealt(game.run(60, { moveZ: 2 }), 'fortress')).toBe(0);
    expectHits(game.run(80), 'fortress', 2, damage);
  },
  retribution: [
    FULL,
    (game, { damage }) => {
      game.dummy(3, 0);
      expectHits(game.choose('system'), 'retribution', 1, damage);
      expect([suffer(game, 20), suffer(game, 20) > 0]).toEqual([0, true]);
    },
  ],
  goldRush(game, { missiles, damage }) {
    dropPickup(game.world, 'parts', 1, { x: 0, z: 0 });
    expect(shotsOf(game.run(1), from('goldRush'))).toMatchObject(Array(missiles).fill({ damage }));
  },
});

test.each(Object.entries(CONTENT.synergies))('%s forms from all its pieces, and is announced once', (id, { needs }) => {
  expect(range({ give: needs }).win().leave().of('synergyFormed', { id })).toHaveLength(1);
  for (const missing of needs) {
    const game = range({
      weapon: 'railgun',
      give: [...needs.filter((need) => need !== missing), ...(missing === 'pulse' ? ['decoy'] : [])],
    });
    expect(game.of('synergyFormed', { id })).toEqual([]);
    expect(wouldComplete(game.mech, missing)).toContain(id);
  }
});
