import { describe, expect, test } from 'vitest';
import { Audit } from '../../../src/cli/balance/audit';
import { CONTENT } from '../../../src/sim/content/content';
import { distance } from '../../../src/sim/core/math/vector';
import { damageOf, disposeGamesAfterEach, fireAt, gaps, lost, range, start } from '../../support/game';

disposeGamesAfterEach();
const EAST = fireAt(8, 0);

test.each(Object.entries({ ...CONTENT.enemies, ...CONTENT.bosses }))(
  'every attack of %s winds up for at least 0.4 s',
  (_, { phases }) => {
    const attacks = phases.flatMap((phase) => phase.attacks);
    expect(Math.min(...attacks.map(({ windup }) => windup))).toBeGreaterThanOrEqual(24);
  },
);

test.each(Object.keys(CONTENT.enemies).filter((id) => id !== 'dummy'))(
  '%s hurts a mech that stands still, and warns first',
  (kind) => {
    const game = range();
    const audit = new Audit();
    // A mote dives only on a charge that its swarm lends it.
    game.spawn(kind, 9, 3).charges ||= 1;
    game.until((world) => audit.observe(world) ?? world.run.mech.armor < 50, {}, 1200);
    expect([game.of('playerHit')[0].source.replace('seaMine', 'trawler'), audit.faults.untelegraphedHits]).toEqual([kind, 0]);
  },
);

test('touching an enemy that is not attacking does not hurt', () => {
  const game = range();
  game.dummy(2, 0, 'rusher');
  expect(game.run(120, { moveX: 16 }).of('playerHit')).toEqual([]);
});

describe('roles', () => {
  test.each([
    [-1, 0],
    [1, damageOf('autocannon')],
  ])('a shield that faces %i along x lets %i damage through', (x, damage) => {
    const game = range();
    const shield = game.dummy(5, 0, 'shield');
    Object.assign(shield.facing, { x, z: 0 });
    game.run(1, EAST).run(30);
    expect(lost(shield)).toBe(damage);
  });

  test('a shield takes its place between a sniper and the mech', () => {
    const game = range({ invulnerable: true });
    game.place(game.world.player, -8, 0);
    game.dummy(10, 0, 'sniper');
    const shield = game.spawn('shield', 10, 5);
    game.run(300);
    expect(distance(shield, { x: 7.4, z: 0 })).toBeLessThan(0.5);
  });

  test('a mortar shell lands where it was marked', () => {
    const game = range();
    game.spawn('mortar', 12, 0);
    game.until((world) => world.hazards.length > 0).until((world) => world.hazards.length === 0, { moveZ: 16 });
    expect([game.of('blast'), game.of('playerHit')]).toMatchObject([[{ x: 0, z: 0 }], []]);
  });

  test('a splitter breaks into three splinters', () => {
    const game = range();
    game.spawn('splitter', 14.4, 8).hp = 0;
    const { enemies, room } = game.run(2).world;
    expect(enemies.map((enemy) => [enemy.kind, room.walls.isSolidAt(enemy)])).toEqual(Array(3).fill(['splinter', false]));
  });
});

describe('elites', () => {
  const elite = (trait, kind = 'gunner') => {
    const game = range({ invulnerable: true });
    return [game, game.spawn(kind, 14, 0, trait)];
  };

  test('a bulwark takes less damage', () => {
    const [game] = elite('bulwark', 'mortar');
    expect(game.run(90, EAST).of('unitHit')[0].amount).toBeCloseTo(damageOf('autocannon') * 0.65);
  });

  test('a swift one closes in sooner', () => {
    const [plain, swift] = [null, 'swift'].map((trait) => elite(trait, 'splitter')[0].run(90).world.enemies[0].x);
    expect(swift).toBeLessThan(plain - 1);
  });

  test('a frenzied one attacks more often, after the same warning', () => {
    const [plain, frenzied] = [null, 'frenzied'].map((trait) => elite(trait)[0].run(900));
    expect(gaps(frenzied.of('attack'))[0]).toBeLessThan(gaps(plain.of('attack'))[0] - 40);
    expect(frenzied.of('attack')[0].tick - frenzied.of('telegraph')[0].tick).toBe(30);
  });

  test('a volatile one leaves a marked blast, and parts', () => {
    const [game, enemy] = elite('volatile');
    enemy.hp = 0;
    game.run(60);
    expect(game.of('blast')[0].tick - game.of('telegraph', { label: 'FUSE' })[0].tick).toBeGreaterThanOrEqual(24);
    expect(game.world.pickups).toMatchObject([{ kind: 'parts', amount: 10 }]);
  });
});

describe('threat levels', () => {
  const recruits = (threat) => start({ room: 8, threat }).world.waves.flat(2);

  test('1 speeds hostile shots up by a fifth', () => {
    const game = range({ threat: 1 });
    game.spawn('gunner', 9, 0);
    expect(game.until((world) => world.shots.count > 0).world.shots.at(0).speed).toBeCloseTo(12 * 1.2);
  });

  test('2 adds an elite to every room', () => {
    expect([1, 2].map((threat) => recruits(threat).filter(({ elite }) => elite).length)).toEqual([0, 1]);
  });

  test.each([
    ['combat', 0],
    ['elite', 2],
  ])("2's elite carries no parts in a room of %s, whether it falls or shuts down", (kind, paid) => {
    const bounties = (finish) => {
      const game = start({ room: 8, threat: 2, objective: 'survive', invulnerable: true, run: { kind } });
      const { world } = game;
      world.waves.splice(0, Infinity, [world.waves.flat(2).filter(({ elite }) => elite)]);
      game.until(() => world.enemies.filter(({ elite }) => elite).length === paid + 1);
      finish(game);
      const parts = [...world.pickups, ...game.of('pickedUp')].filter(({ kind }) => kind === 'parts');
      return parts.filter(({ amount }) => amount === CONTENT.elites.swift.parts).length;
    };
    const outlast = (game) => game.until(({ phase }) => phase === 'reward');
    expect([(game) => game.win(), outlast].map(bounties)).toEqual([paid, paid]);
  });

  test('3 makes bosses fierce from the start', () => {
    expect([2, 3].map((threat) => start({ room: 11, threat }).run(1).world.boss.phase)).toEqual([0, 1]);
  });

  test.each(Object.keys(CONTENT.bosses))('3 brings the roof down when %s has landed, and not under its name card', (boss) => {
    const game = start({ boss, threat: 3, invulnerable: true });
    game.until((world) => world.hazards.some(({ cause }) => cause.attack === 'collapse'), {}, 300);
    expect(game.world.boss.state).not.toBe('arriving');
  });

  test('4 brings more enemies', () => {
    expect(recruits(4).length).toBeGreaterThan(recruits(3).length);
  });

  test('4 leaves as much salvage from 125 enemies as 3 does from 100', () => {
    const salvage = (threat, count) => {
      const game = range({ threat });
      for (let i = 0; i < count; i++) game.run(1).spawn('gunner', 9, 0).hp = 0;
      const { pickups, salvageOwed } = game.run(1).world;
      return pickups.reduce((sum, { kind, amount }) => sum + (kind === 'parts' ? amount : 0), salvageOwed);
    };
    expect(salvage(3, 100)).toBeGreaterThan(50);
    expect(salvage(4, 125)).toBeCloseTo(salvage(3, 100));
  });

  test('5 drops no repair kits', () => {
    const kits = (threat) => {
      const game = range({ threat });
      for (let i = 0; i < 600; i++) game.run(1).spawn('gunner', 9, 0).hp = 0;
      return game.world.pickups.filter(({ kind }) => kind === 'repair').length;
    };
    expect([kits(4) > 0, kits(5)]).toEqual([true, 0]);
  });
});
