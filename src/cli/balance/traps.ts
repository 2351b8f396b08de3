import { createBot } from '../../bots/bot';
import { seconds } from '../../sim/core/math/scalar';
import type { Havok } from '../../sim/core/physics';
import { Game } from '../../sim/game';
import { createRun } from '../../sim/newRun';
import { Traps } from './escape';

export interface TrapResult {
  group: 'traps';
  seed: string;
  checked: number;
  trapped: number;
}

/** A starting mech, played by `regular` and unable to die, in the last phase of one machine with all its parts on. */
export function tryTraps(havok: Havok, seed: string, boss: string, ticks = seconds(20)): TrapResult {
  const game = new Game(havok, createRun({ seed, boss, invulnerable: true }));
  const bot = createBot('regular');
  const traps = new Traps();
  const { world } = game;
  for (let tick = 0; tick < ticks && world.boss; tick++) {
    world.boss.hp = world.boss.hpMax * 0.3;
    game.step({ ...bot(world), fire: false });
    traps.observe(world);
  }
  game.dispose();
  return { group: 'traps', seed, checked: traps.checked, trapped: traps.found };
}
