import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { Audit } from '../../../src/cli/balance/audit';
import { CONTRACT_OBJECTIVES } from '../../../src/sim/catalog';
import { CONTENT } from '../../../src/sim/content/content';
import { stagger } from '../../../src/sim/systems/combat/stagger';
import { COMBAT_LAYOUTS, disposeGamesAfterEach, everywhere, gaps, seeds, start } from '../../support/game';

disposeGamesAfterEach();

const OPEN = { id: 'open', columns: 19, rows: 11, cells: `s${'.'.repeat(207)}s` };
const room = (objective, options) => start({ room: 4, objective, invulnerable: true, content: everywhere(OPEN), ...options });
const isClear = ({ phase }) => phase === 'reward';
const killGoals = ({ enemies }) => {
  for (const enemy of enemies) if (enemy.definition.isGoal) enemy.hp = 0;
};

describe.each(CONTRACT_OBJECTIVES)('%s', (objective) => {
  test('is finished by every frame with no fault, and ends in three cards', () => {
    Object.keys(CONTENT.frames).forEach((frame, i) => {
      const give = ['autocannon', 'autocannon', 'hotLoads', 'twinLink', 'echo'];
      const game = start({
        seed: objective + frame,
        sector: (i % 3) + 1,
        room: 4 + i,
        objective,
        frame,
        give,
        invulnerable: true,
      });
      const audit = new Audit();
      game.until((world) => audit.observe(world) ?? isClear(world), createBot('expert'), 20_000);
      expect([game.world.offer.cards.length, Object.values(audit.faults)]).toEqual([3, [0, 0, 0, 0]]);
    });
  });
});

test('zones fill only while the mech stands in them, one after another, and then the guards shut down', () => {
  const game = room('hold').run(900);
  const { objective, player } = game.world;
  expect([objective.progress, objective.left]).toEqual([0, 3]);
  game.until((world) => {
    if (objective.zones[0]) game.place(player, objective.zones[0].x, objective.zones[0].z);
    return isClear(world);
  });
  expect(gaps(game.of('zoneHeld'))).toEqual([444, 444]);
  expect([game.of('shutDown').length > 0, game.of('enemyKilled')]).toEqual([true, []]);
});

test('a room of generators goes on until the last of them falls', () => {
  const game = room('generators');
  const generators = [...game.world.enemies];
  for (const generator of generators.slice(1)) generator.hp = 0;
  expect([generators.length, game.run(600).world.objective.left, game.world.phase]).toEqual([3, 1, 'combat']);
  generators[0].hp = 0;
  expect(game.run(30).world.phase).toBe('reward');
});

test('a countdown is survived with no kill, or ended early by killing all that it sends', () => {
  expect(room('survive').until(isClear).world.run.scored.rooms[0][1]).toBe(29 * 60 + 1);
  const quick = room('survive');
  quick.until((world) => {
    for (const enemy of world.enemies) enemy.hp = 0;
    return isClear(world);
  });
  expect(quick.of('bonusPaid', { kind: 'fast' })).toHaveLength(1);
});

test('each hauler that gets away sends an elite and pays nothing; a convoy stopped whole is a deed', () => {
  const missed = room('convoy');
  missed.world.waves.length = 0;
  missed.until(({ objective }) => objective.done).run(60);
  expect([missed.of('escaped').length, missed.world.enemies.filter(({ elite }) => elite).length, missed.mech.parts]).toEqual([
    3, 3, 0,
  ]);
  expect([missed.world.phase, missed.world.run.deeds.convoys]).toEqual(['combat', undefined]);
  const stopped = room('convoy').until((world) => killGoals(world) ?? world.objective.done);
  expect([stopped.of('escaped'), stopped.world.run.deeds.convoys]).toEqual([[], 1]);
});

test.each(COMBAT_LAYOUTS)('in %s a convoy finds its way across', (_, layout) => {
  const game = room('convoy', { content: everywhere(layout) });
  game.world.waves.length = 0;
  game.place(game.world.player, game.world.room.entry.x, game.world.room.entry.z);
  expect(
    game.until(() => game.of('escaped').length + game.of('enemyKilled', { kind: 'hauler' }).length > 0, {}, 2400).world.phase,
  ).toBe('combat');
});

describe.each(Object.entries(CONTENT.rivals))('the rival %s', (id, { sector, weapons }) => {
  test('finds a pilot who stands still, through corridors and round corners', () => {
    for (const seed of seeds(24)) {
      const game = room('duel', { seed, sector }).until(
        ({ events, roomTick }) => roomTick > 1200 || events.some(({ type, source }) => type === 'attack' && source === id),
      );
      expect([game.world.room.layout.id, game.world.roomTick <= 1200]).toEqual([game.world.room.layout.id, true]);
    }
  });

  test("carries two of the pilot's weapons, uses both after a warning, and dashes from fire", () => {
    for (const seed of seeds(4)) {
      const game = room('duel', { seed, sector });
      const { rival } = game.world;
      const audit = new Audit();
      const bot = createBot('novice');
      game.until((world) => audit.observe(world) ?? world.roomTick > 1200, bot);
      const fired = new Set(game.of('fired', { mech: rival.id }).map(({ weapon }) => weapon));
      expect([rival.name, [...fired].filter((weapon) => weapons.includes(weapon)).length]).toEqual([id, 2]);
      expect(game.of('playerHit', { unit: rival.id }).filter(({ source }) => source in CONTENT.weapons)).toEqual([]);
      expect([game.of('dashStarted', { mech: rival.id }).length > 0, Object.values(audit.faults)]).toEqual([true, [0, 0, 0, 0]]);
    }
  });

  test('loses its wind-up to a stagger', () => {
    const game = room('duel', { sector }).until(({ rival }) => rival.state === 'windup');
    stagger(game.world, game.world.rival.poise, game.world.player);
    expect([game.run(60).of('attack', { source: id }), game.world.rival.state]).toEqual([[], 'stunned']);
  });
});

test('the firing range never ends, and puts a fallen dummy back', () => {
  const game = start({ objective: 'range' }).run(5);
  killGoals(game.world);
  expect([game.run(2).world.enemies.length, game.run(70).world.enemies.length, game.world.phase]).toEqual([0, 3, 'combat']);
});
