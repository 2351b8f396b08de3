import { expect, test } from 'vitest';
import { CATALOG } from '../../src/sim/catalog';
import { disposeGamesAfterEach, seeds, start } from '../support/game';

disposeGamesAfterEach();

test.each(Object.keys(CATALOG.bosses))('%s lands in the north-west quarter, which its name card leaves clear', (boss) => {
  for (const seed of seeds(16)) {
    const { x, z } = start({ seed, boss }).world.boss;
    expect(x).toBeLessThanOrEqual(0);
    expect(z).toBeGreaterThan(0);
  }
});
