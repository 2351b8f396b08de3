import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { Audit } from '../../../src/cli/balance/audit';
import { CONTENT } from '../../../src/sim/content/content';
import { hurt } from '../../../src/sim/systems/combat/hits';
import { disposeGamesAfterEach, fireAt, lost, range, start } from '../../support/game';

disposeGamesAfterEach();
const EAST = fireAt(8, 0);
const DASH = { moveX: 16, boost: true };
const CAUSE = { source: 'gunner', attack: 'shot', unit: 1 };

/** The damage that a dummy takes while `play` runs. */
const damageAt = (x, z, play, kind) => (game) => {
  const dummy = game.dummy(x, z, kind);
  play(game, dummy);
  return lost(dummy);
};
const shoot = (game) => game.run(1, EAST).run(60);
const dash = (game) => game.run(1, DASH).run(40);
const killNearby = (game) => {
  game.dummy(4, 0, 'gunner', 1);
  shoot(game);
};
const afterHits =
  (...amounts) =>
  (game) => {
    for (const amount of amounts) hurt(game.world, game.world.player, amount, CAUSE);
    return game.mech.hull + game.mech.armor;
  };
const TWO_GUNS = {
  weapons: [
    { id: 'autocannon', level: 1 },
    { id: 'railgun', level: 1 },
  ],
};
const only = (id) => ({ weapons: [{ id, level: 1 }] });

/** For each upgrade: a scene that gives a number which the upgrade raises, and the mech that it starts from. */
const SCENES = {
  hotLoads: [damageAt(4, 0, shoot)],
  autoloader: [(game) => game.run(300, EAST).of('fired').length],
  servos: [(game) => game.run(60, { moveX: 16 }).world.player.x],
  longBarrel: [damageAt(8.8, 0, (game) => game.run(60, EAST)), only('flamer')],
  turbine: [(game) => game.run(60).mech.fuel, { fuel: 10 }],
  leanBurn: [(game) => game.run(1, DASH).mech.fuel],
  wideBlast: [(game) => shoot(game.dummy(5, 0) && game).of('blast')[0].radius, only('rocketPod')],
  heavyRounds: [(game) => [game.dummy(4, 0), shoot(game)][0].x],
  ablative: [afterHits(20)],
  ricochet: [damageAt(11, 0, (game) => shoot(game.place(game.world.player, 13, 0) && game))],
  piercing: [damageAt(6, 0, (game) => shoot(game.dummy(3, 0) && game))],
  ram: [damageAt(2.5, 0, dash)],
  reactive: [
    damageAt(3, 0, (game) => game.spawn('rusher', -3, 0) && game.until((world) => world.run.mech.armor === 0)),
    { armor: 1 },
  ],
  siphon: [(game) => [killNearby(game), game.mech.fuel][1], { fuel: 10 }],
  incendiary: [damageAt(4, 0, shoot)],
  cryo: [(game) => [game.spawn('splitter', 14, 0), game.run(150, EAST)][0].x],
  chainReaction: [damageAt(4, 1.8, killNearby)],
  shrapnel: [
    (game) => [game.dummy(4, 0, 'gunner', 1), game.run(1, EAST).until((world) => !world.enemies.length).world.shots.count][1],
  ],
  dashMine: [damageAt(-1.4, 0, dash)],
  afterburner: [damageAt(2, 1.3, dash)],
  deflector: [
    (game) => {
      game.spawn('sniper', 11, 0);
      game.until(({ shots }) => shots.count > 0 && shots.at(0).x < 3);
      const { x, z } = game.world.shots.at(0);
      return game.run(1, { boost: true, aimX: x * 16, aimZ: z * 16 }).run(40).world.run.tally.dealt.deflector ?? 0;
    },
  ],
  brace: [(game) => game.run(300, EAST).of('fired').length],
  quickdraw: [damageAt(4, 0, (game) => shoot(game.choose('weapon', 1))), TWO_GUNS],
  momentum: [damageAt(9, 0, (game) => shoot(dash(game)))],
  executioner: [(game) => [Object.assign(game.dummy(4, 0, 'gunner', 200), { hp: 30 }), shoot(game).of('enemyKilled').length][1]],
  staticCharge: [damageAt(4, 3, (game) => game.dummy(4, 0) && game.run(90, EAST))],
  wrecker: [damageAt(13.6, 0, (game) => shoot(game.place(game.world.player, 11, 0) && game)), only('pileBunker')],
  pointBlank: [damageAt(3, 0, shoot)],
  tailGun: [damageAt(-4, 0, shoot)],
  thermalShock: [damageAt(3, 0, (game) => game.run(60, EAST)), only('flamer')],
  twinLink: [damageAt(4, 0, shoot), TWO_GUNS],
  secondWind: [afterHits(500, 500)],
  aegis: [afterHits(20, 20)],
  wingman: [damageAt(0, 5, (game) => game.run(60))],
  novaDash: [damageAt(4.5, 2, dash)],
  redline: [damageAt(4, 0, shoot), { armor: 0 }],
  injection: [damageAt(4, 0, shoot)],
  nanoforge: [(game) => game.win().mech.hull, { hull: 50 }],
};

test.each(Object.keys(CONTENT.upgrades))('%s does its work in the game', (id) => {
  const [scene, mech = {}] = SCENES[id];
  const [without, owned] = [[], [id]].map((upgrades) => scene(range({ upgrades, mech: structuredClone(mech) })));
  expect(owned).toBeGreaterThan(without);
});

test('all upgrades at once, at full stacks, combine without a fault', () => {
  const upgrades = Object.entries(CONTENT.upgrades).map(([id, { maxStacks }]) => ({ id, stacks: maxStacks }));
  const weapons = ['flak', 'railgun', 'scattergun', 'gravityMortar'].map((id) => ({ id, level: 5 }));
  const game = start({ sector: 5, room: 9, invulnerable: true, mech: { upgrades, weapons } });
  const audit = new Audit();
  game.until((world) => audit.observe(world) ?? world.run.sector === 6, createBot('expert', 9));
  expect(Object.values(audit.faults)).toEqual([0, 0, 0, 0]);
  expect(Object.keys(game.world.run.tally.dealt).length).toBeGreaterThan(7);
});
