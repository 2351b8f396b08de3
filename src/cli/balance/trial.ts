import { type BotName, createBot } from '../../bots/bot';
import type { BossType, WeaponId } from '../../sim/catalog';
import { seconds, TICK_SECONDS } from '../../sim/core/math/scalar';
import type { Havok } from '../../sim/core/physics';
import { depthOf } from '../../sim/core/sector';
import { Game } from '../../sim/game';
import { createRun } from '../../sim/newRun';
import { Audit, type Faults } from './audit';

export const GROUPS = ['contracts', 'bosses', 'weapons', 'random'] as const;
export type Group = (typeof GROUPS)[number];

/** One run for a bot to play: a whole contract, or just the fight when `boss` is given. */
export interface Trial {
  group: Group;
  bot: BotName;
  seed: string;
  weapon?: WeaponId;
  boss?: BossType;
}

export interface TrialResult extends Trial {
  won: boolean;
  seconds: number;
  /** The last room, counted from the start of the run. */
  depth: number;
  killer: string | null;
  hits: number;
  bossesBeaten: number;
  /** Seconds from entering each room to clearing it. */
  fights: { depth: number; boss: string | null; seconds: number }[];
  /** The ids of the cards taken. */
  cards: string[];
  faults: Faults & { unfinishedRooms: number };
}

/** A room that has neither killed the bot nor been left after this long counts as one that cannot be finished. */
const ROOM_LIMIT_SECONDS = 600;

export function playTrial(havok: Havok, trial: Trial): TrialResult {
  const game = new Game(havok, createRun(trial));
  const bot = createBot(trial.bot);
  const audit = new Audit();
  const fights: TrialResult['fights'] = [];
  const cards: string[] = [];
  let hits = 0;
  while (!game.world.outcome && game.world.roomTick < seconds(ROOM_LIMIT_SECONDS) && !(trial.boss && fights.length > 0)) {
    game.step(bot(game.world));
    const { world } = game;
    audit.observe(world);
    for (const event of world.events) {
      if (event.type === 'playerHit') hits++;
      else if (event.type === 'cardTaken') cards.push(event.id);
      else if (event.type === 'roomCleared') {
        fights.push({
          depth: depthOf(event),
          boss: world.boss ? world.run.lastBossType : null,
          seconds: world.roomTick * TICK_SECONDS,
        });
      }
    }
  }
  const { run, outcome } = game.world;
  game.dispose();
  const won = trial.boss ? fights.length > 0 : outcome === 'won';
  return {
    ...trial,
    won,
    seconds: run.tick * TICK_SECONDS,
    depth: depthOf(run),
    killer: outcome === 'died' ? (run.tally.lastHit?.source ?? null) : null,
    hits,
    bossesBeaten: run.tally.bosses,
    fights,
    cards,
    faults: { ...audit.faults, unfinishedRooms: !outcome && !won ? 1 : 0 },
  };
}
