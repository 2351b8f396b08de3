import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/bot';
import { Audit } from '../../../src/cli/balance/audit';
import { CONTENT } from '../../../src/sim/content/content';
import { disposeGamesAfterEach, start } from '../../support/game';

disposeGamesAfterEach();

test('all upgrades at once, at full stacks, combine without a fault', () => {
  const upgrades = Object.entries(CONTENT.upgrades).map(([id, { maxStacks }]) => ({ id, stacks: maxStacks }));
  const weapons = ['flak', 'railgun', 'scattergun', 'gravityMortar'].map((id) => ({ id, level: 5 }));
  const game = start({ sector: 5, room: 9, invulnerable: true, mech: { upgrades, weapons } });
  const audit = new Audit();
  game.until((world) => audit.observe(world) ?? world.run.sector === 6, createBot('expert', 9));
  expect(Object.values(audit.faults)).toEqual([0, 0, 0, 0]);
  expect(Object.keys(game.world.run.tally.dealt).length).toBeGreaterThan(7);
});
