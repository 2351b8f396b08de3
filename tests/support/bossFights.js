import { createBot } from '../../src/bots/bot';
import { start } from './game';

/** A fight held in one phase, with a mech that cannot die. */
export function inPhase(boss, share, options = {}) {
  const game = start({ boss, invulnerable: true, ...options });
  game.world.boss.hp = game.world.boss.hpMax * share;
  return game;
}

/** `regular`'s footwork, with no shots at the boss. Minions are swatted now and then, so that more come. */
export function dodging(game) {
  const bot = createBot('regular');
  return (world) => {
    if (world.roomTick % 400 === 0) for (const enemy of world.enemies) if (enemy !== world.boss) enemy.hp = 0;
    game.mech.charge = 0;
    return { ...bot(world), fire: false };
  };
}
