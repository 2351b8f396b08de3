// What the simulation can carry beyond today's content. Each test adds only a definition.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { Audit } from '../../src/cli/balance/audit';
import { CONTENT } from '../../src/sim/content/content';
import { bullet } from '../../src/sim/content/enemies/attacks';
import { TILES } from '../../src/sim/content/rooms';
import { points } from '../../src/sim/content/upgrades/kit';
import { idleCommand } from '../../src/sim/core/command';
import { NO_CAUSE } from '../../src/sim/core/hit';
import { DEGREES } from '../../src/sim/core/math/scalar';
import { hurt } from '../../src/sim/systems/combat/hits';
import { inflict } from '../../src/sim/systems/combat/statuses';
import { defineAttack, defineBoss } from '../../src/sim/systems/enemies/define';
import { fire, repeat, turn } from '../../src/sim/systems/enemies/patterns';
import { addMech, createBuild, createMech } from '../../src/sim/systems/mechs/assembly';
import { defineUpgrade } from '../../src/sim/systems/mechs/define';
import { parseLayout } from '../../src/sim/systems/rooms/parseLayout';
import { damageOf, disposeGamesAfterEach, everywhere, fireAt, gaps, lost, quietRoom, range, seeds, start } from '../support/game';
import { shotsOf } from '../support/promises';
import { forAll, whole } from '../support/property';

disposeGamesAfterEach();
const EAST = fireAt(8, 0);
const withUpgrades = (added) => range({ upgrades: Object.keys(added), content: { upgrades: { ...CONTENT.upgrades, ...added } } });
const hooked = (hooks, more) => defineUpgrade({ ...points('common', 1), hooks, ...more });

describe('an upgrade', () => {
  test('changes a hit, and keeps its own state from room to room', () => {
    const everyOther = hooked(
      { dealing: (hit, { memory }) => Object.assign(hit, { amount: hit.amount * (1 + (++memory.hits % 2)) }) },
      { memory: { hits: 0 } },
    );
    const game = withUpgrades({ everyOther });
    game.dummy(4, 0);
    game.until(() => game.of('unitHit').length === 3, EAST);
    expect(game.of('unitHit').map(({ amount }) => amount / damageOf('autocannon'))).toEqual([2, 1, 2]);
    expect(game.win().leave().checkpoint.mech.memory.everyOther).toEqual({ hits: 3 });
  });

  test('has its hooks run by order and then by the catalog, whatever order the cards came in', () => {
    const heard = [];
    const listening = (name, order) => hooked({ dealt: () => heard.push(name) }, { order });
    const added = {
      late: listening('late', 1),
      second: listening('second'),
      third: listening('third'),
      early: listening('early', -1),
    };
    const game = range({ upgrades: ['third', 'late', 'early', 'second'], content: { upgrades: added } });
    game.dummy(4, 0);
    game.run(1, EAST).run(20);
    expect(heard).toEqual(['early', 'second', 'third', 'late']);
  });

  test('cannot loop with any number of others that hit again on each hit', () => {
    const echo = () => hooked({ dealt: ({ target }, { world, cause }) => hurt(world, target, 1, cause) });
    const hitsWith = (count) => {
      const game = withUpgrades(Object.fromEntries(Array.from({ length: count }, (_, i) => [`echo${i}`, echo()])));
      game.dummy(4, 0);
      return game.run(1, EAST).run(20).of('unitHit').length;
    };
    // Each answers the shot and every echo but its own chain's, three deep.
    expect([1, 2, 6].map(hitsWith)).toEqual([2, 5, 1 + 6 + 6 * 5 + 6 * 5 * 4]);
  });
});

test.each([
  ['an enemy', (game) => game.spawn('splitter', 14, 0), {}],
  ['the mech', (game) => game.world.player, { moveX: 16 }],
])('%s can burn and be slowed', (_, find, input) => {
  const [plain, afflicted] = [false, true].map((afflict) => {
    const game = range({ mech: { armor: 0 } });
    const unit = find(game.run(1));
    const { x, hp } = unit;
    if (afflict)
      for (const [id, strength] of [
        ['burning', 6],
        ['slowed', 0.5],
      ])
        inflict(game.world, unit, id, strength, NO_CAUSE);
    game.run(60, input);
    return { walked: Math.abs(unit.x - x), lost: hp - unit.hp };
  });
  expect([afflicted.walked / plain.walked, afflicted.lost, plain.lost]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(6), 0]);
});

describe('a second mech', () => {
  function addAt(game, x, hostile, { weapon = 'autocannon', upgrades = [] } = {}) {
    const build = { ...createBuild(CONTENT, 'light', weapon), upgrades: upgrades.map((id) => ({ id, stacks: 1 })) };
    const mech = createMech(CONTENT, game.world.nextId++, build, { x, z: 0 }, hostile);
    addMech(game.world, mech);
    return mech;
  }
  const order = (mech, input) => Object.assign(mech, { command: { ...idleCommand(), ...input } });

  test('on the same side follows its own Command, and its hits use its own upgrades alone', () => {
    const game = range({ upgrades: ['cryo'] });
    const dummy = game.dummy(9, 0);
    const partner = order(addAt(game, -3, false, { upgrades: ['incendiary'] }), EAST);
    game.run(60);
    expect([dummy.statuses.map(({ id }) => id), game.of('playerHit')]).toEqual([['burning'], []]);
    expect(new Set([...game.of('fired'), ...game.of('unitHit')].map(({ mech }) => mech))).toEqual(new Set([partner.id]));
  });

  test('draws the enemies that are nearer to it, as a decoy would', () => {
    const game = range();
    const decoy = addAt(game, 9, false);
    game.spawn('rusher', 13, 0);
    game.until(() => decoy.build.armor < CONTENT.frames.light.armor);
    expect([game.mech.armor, game.of('playerHit')]).toMatchObject([50, [{ mech: decoy.id }]]);
  });

  test.each(Object.keys(CONTENT.weapons))(
    'on the other side hurts the pilot with the %s, and holds the room until it falls',
    (weapon) => {
      const game = range({ invulnerable: true });
      game.world.spawnMarks.length = 0;
      const rival = order(addAt(game, 3, true, { weapon }), fireAt(-3, 0));
      game.until((world) => world.run.mech.armor < 50, {}, 300);
      expect([game.of('playerHit')[0], rival.build.armor, game.world.phase]).toMatchObject([
        { source: weapon, unit: rival.id },
        CONTENT.frames.light.armor,
        'combat',
      ]);
      order(rival, {});
      game.until(
        (world) => world.phase === 'reward',
        ({ player }) => ({ ...idleCommand(), ...fireAt(rival.x - player.x, rival.z - player.z) }),
        900,
      );
      expect([game.of('enemyKilled').length, game.world.mechs.length]).toEqual([1, 1]);
    },
  );
});

describe('a boss', () => {
  const ROUND = bullet({ speed: 6, range: 6, knock: 0 });
  const attack = (name, pattern, from = null) =>
    defineAttack({
      name,
      label: 'AIM',
      mark: { shape: 'puff', size: 2 },
      damage: 1,
      windup: 24,
      cooldown: 60,
      ready: () => true,
      pattern,
      from,
    });
  function fight(phases, parts = {}) {
    const TURRET = defineBoss({ ...CONTENT.bosses.TURRET, speed: 0, phases, parts });
    const game = start({ boss: 'TURRET', invulnerable: true, content: { bosses: { TURRET } } }).removeProps();
    game.place(game.world.boss, 0, 0);
    game.place(game.world.player, -7, 0);
    return game;
  }
  const firing = (pattern) => fight([{ untilHp: 0, attacks: [attack('test', pattern)] }]).until(({ shots }) => shots.count > 0);
  const degreesOf = (world) => shotsOf({ world }).map(({ along }) => Math.round(Math.atan2(-along.z, -along.x) / DEGREES) + 0);

  test('goes through its phases as its health falls, and never back', () => {
    const game = fight([0.7, 0.3, 0].map((untilHp, i) => ({ untilHp, attacks: [attack(`phase-${i}`, [fire(ROUND)])] })));
    const { boss } = game.world;
    const attacksAt = (share) => {
      boss.hp = boss.hpMax * share;
      return game.run(300).of('attack').at(-1).attack;
    };
    expect([1, 0.69, 0.29, 1].map(attacksAt)).toEqual(['phase-0', 'phase-1', 'phase-2', 'phase-2']);
    expect(game.of('bossFierce')).toHaveLength(1);
  });

  test('fires from a part until it is shot off, which pays parts', () => {
    const parts = { nose: { hp: 30, radius: 0.6, at: [0, 1.8], parts: 7 } };
    const game = fight([{ untilHp: 0, attacks: [attack('nose', [fire(ROUND)], 'nose'), attack('body', [fire(ROUND)])] }], parts);
    game.until(() => game.of('enemyFired').length > 0);
    expect(game.of('enemyFired')[0].x).toBeCloseTo(-2.35, 1);
    game.until(() => game.of('partDestroyed').length > 0, EAST, 200);
    const { tick } = game.world.run;
    const later = game
      .run(400)
      .of('attack')
      .filter((event) => event.tick > tick);
    expect([new Set(later.map((event) => event.attack)), game.world.pickups]).toMatchObject([new Set(['body']), [{ amount: 7 }]]);
  });

  test('fires fans and spirals from data', () => {
    expect(degreesOf(firing([fire(ROUND, { count: 3, stepDegrees: 20 })]).world)).toEqual([-20, 0, 20]);
    const spiral = firing([repeat(4, 5, fire(ROUND), turn(30))]).run(15);
    expect([degreesOf(spiral.world), gaps(spiral.of('enemyFired')), spiral.of('attack')[0].count]).toEqual([
      [0, 30, 60, 90],
      [5, 5, 5],
      4,
    ]);
  });

  test('fires shots that curve, speed up and split', () => {
    const flying = (path, range = 6) => firing([fire(bullet({ speed: 6, range, knock: 0 }, path))]).run(29).world;
    expect(degreesOf(flying({ curve: 90 }))).toEqual([45]);
    expect(flying({ acceleration: 4 }).shots.at(0).speed).toBeCloseTo(8);
    expect(degreesOf(flying({ splits: { ...ROUND, count: 3 } }, 2)).sort((a, b) => a - b)).toEqual([-120, 0, 120]);
  });
});

describe('a room', () => {
  const parse = (...rows) => parseLayout('room.txt', rows.join('\n'), 'combat', TILES);
  const NOTCHED = parse(
    '___...D...D..s_',
    '___s...........',
    '.D.............',
    '...............',
    '.s....ooo....s.',
    '...............',
    '...c.......=...',
    '............D._',
    '_..D...D...____',
  );

  test('of any size from 13 × 9 to 21 × 13 is fought, cleared and left', () => {
    forAll(
      [whole(13, 21), whole(9, 13), fc.string()],
      (columns, rows, seed) => {
        const open = '.'.repeat(columns);
        const layout = parse(...Array.from({ length: rows }, (_, row) => (row % 3 === 1 ? `s${open.slice(2)}s` : open)));
        const game = start({ seed, room: 3, invulnerable: true, content: everywhere(layout) });
        const audit = new Audit();
        game.until((world) => audit.observe(world) ?? world.run.room === 4, createBot('expert'), 9000);
        expect([game.world.room.width, Object.values(audit.faults)]).toEqual([columns * 1.6, [0, 0, 0, 0]]);
      },
      12,
    );
  });

  test.each(seeds(6))('with an outline, doors of its own and a pit is too, on %s', (seed) => {
    const game = start({ seed, room: 3, invulnerable: true, content: everywhere(NOTCHED) });
    const { room, exits } = game.world;
    expect(exits.map(({ x, z }) => room.tiles[room.walls.cellAt({ x, z: z - 0.5 })].id)).toEqual(exits.map(() => 'door'));
    expect(game.until((world) => world.run.room === 6, createBot('expert'), 20_000).of('roomCleared')).toHaveLength(3);
  });

  test('has pits that stop bodies and let shots pass', () => {
    const game = quietRoom(NOTCHED);
    game.place(game.world.player, -5, 0);
    const dummy = game.dummy(5, 0);
    game.run(90, { ...EAST, moveX: 16 });
    expect([game.world.player.x < -2.4, lost(dummy) > 0]).toEqual([true, true]);
  });
});
