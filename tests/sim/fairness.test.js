import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { Audit } from '../../src/cli/balance/audit';
import { playTrial } from '../../src/cli/balance/trial';
import { CONTENT } from '../../src/sim/content/content';
import { MAX_THREAT } from '../../src/sim/content/threats';
import { hurt } from '../../src/sim/systems/combat/hits';
import { disposeGamesAfterEach, range, seeds, start } from '../support/game';
import { havok } from '../support/havok';

disposeGamesAfterEach();
const NO_FAULTS = { untelegraphedHits: 0, hitsOutsideMarks: 0, bodiesOutside: 0, nonFiniteNumbers: 0, unfinishedRooms: 0 };

describe('a sample of the runs that must count no fault', () => {
  test.each([
    ...seeds(10).map((seed) => ['random', seed, undefined]),
    ...['novice', 'regular', 'expert'].map((bot) => [bot, 'sample', undefined]),
    ...Object.keys(CONTENT.weapons)
      .slice(1)
      .map((weapon) => ['novice', weapon, weapon]),
  ])('%s on %s', (bot, seed, weapon) => {
    expect(playTrial(havok, { group: 'contracts', bot, seed, weapon }).faults).toEqual(NO_FAULTS);
  });

  test.each(seeds(3))('expert at the highest threat level on %s', (seed) => {
    const { faults, bossesBeaten } = playTrial(havok, { group: 'luck', bot: 'expert', seed, threat: MAX_THREAT });
    expect([faults, bossesBeaten > 0]).toEqual([NO_FAULTS, true]);
  });
});

describe('the audit counts', () => {
  const faultsAfter = (spoil) => {
    const game = range();
    const audit = new Audit();
    spoil(game, audit);
    audit.observe(game.world);
    return Object.keys(audit.faults).filter((fault) => audit.faults[fault] > 0);
  };

  test('a hit from nowhere', () => {
    expect(faultsAfter(({ world }) => hurt(world, world.player, 1, { source: 'gunner', attack: 'shot', unit: 7 }))).toEqual([
      'untelegraphedHits',
    ]);
  });

  test('a hit whose warning was a tick too short', () => {
    const spoil = (game, audit) => {
      const rusher = game.spawn('rusher', 3, 0);
      rusher.attacks = [{ ...rusher.attacks[0], windup: 23 }];
      game.until((world) => world.run.mech.armor < 50 || audit.observe(world));
    };
    expect(faultsAfter(spoil)).toEqual(['untelegraphedHits']);
  });

  test('a hit from a body that has left its lane', () => {
    const spoil = (game, audit) => {
      const rusher = game.spawn('rusher', 4.5, 0);
      game.until((world) => audit.observe(world) ?? rusher.state === 'attack');
      for (const body of [rusher, game.world.player]) game.place(body, body.x, body.z + 3);
      rusher.lane.z += 3;
      game.run(1);
      game.until((world) => world.run.mech.armor < 50 || audit.observe(world));
    };
    expect(faultsAfter(spoil)).toEqual(['hitsOutsideMarks']);
  });

  test('a body outside the room, and a number that is not finite', () => {
    expect(faultsAfter((game) => game.place(game.world.player, 16, 0))).toEqual(['bodiesOutside']);
    expect(faultsAfter((game) => game.dummy(3, 0, 'gunner', Number.NaN))).toEqual(['nonFiniteNumbers']);
  });
});

describe('bots', () => {
  test('idle does nothing in combat, and never clears a sector', () => {
    const game = start().until((world) => world.outcome, createBot('idle'));
    expect([game.world.outcome, game.of('fired'), game.of('dashStarted')]).toEqual(['died', [], []]);
  });

  test.each([
    ['novice', 27],
    ['regular', 18],
    ['expert', 12],
  ])('%s reacts to a new enemy after %i ticks', (name, delay) => {
    const game = range().run(2);
    game.dummy(6, 0);
    const ticks = game.until((world) => world.shots.count > 0, createBot(name)).world.run.tick - 2;
    expect(ticks >= delay && ticks <= delay + 3).toBe(true);
  });

  test('a bot changes the game through its Commands alone', () => {
    const [played, replayed] = [start({ room: 9 }), start({ room: 9 })];
    const bot = createBot('expert');
    played.run(4000, (world) => {
      const command = { ...bot(world) };
      replayed.run(1, command);
      return command;
    });
    expect(replayed.hash()).toBe(played.hash());
  });

  test('a bot looks at an offer for 1 s before it chooses', () => {
    const game = start()
      .win()
      .until((world) => !world.offer, createBot('expert'));
    expect(game.of('cardTaken')[0].tick - game.of('offer')[0].tick).toBe(61);
  });
});
