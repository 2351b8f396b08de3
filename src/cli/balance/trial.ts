import { type BotName, createBot, type Habits } from '../../bots/bot';
import { CATALOG, isUpgradeId } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { seconds, TICK_SECONDS } from '../../sim/core/math/scalar';
import type { Havok } from '../../sim/core/physics';
import { COMBAT_ROOMS, CONTRACT_SECTORS, depthOf } from '../../sim/core/sector';
import { Game } from '../../sim/game';
import { createRun, type RunOptions } from '../../sim/newRun';
import { measureDamage } from '../../sim/range';
import type { BuildView, RunView } from '../../sim/view';
import { Audit, type Faults } from './audit';

export const GROUPS = [
  'contracts',
  'bosses',
  'weapons',
  'frames',
  'families',
  'doors',
  'threats',
  'luck',
  'switching',
  'builds',
  'traps',
  'random',
] as const;
export const FIRST_BOSSES = keysOf(CATALOG.bosses).filter((id) => CATALOG.bosses[id].sector === 1);
export type Group = (typeof GROUPS)[number];

/** One run for a bot to play: a whole contract, or just the fight when `boss` is given. */
export interface Trial extends RunOptions, Habits {
  group: Group;
  bot: BotName;
}

interface Fight {
  depth: number;
  /** The machine's id. */
  boss: string | null;
  layout: string;
  objective: string;
  /** From entering the room to clearing it. */
  seconds: number;
  hits: number;
  hullLost: number;
}

export interface TrialResult extends Trial {
  won: boolean;
  seconds: number;
  /** The last room, counted from the start of the run. */
  depth: number;
  killer: string | null;
  /** The machine in whose room it died. */
  fellTo: string | null;
  /** For each boss that `regular` met in the `contracts` group, whether its build also wins by running laps. */
  circled: { boss: string; won: boolean }[];
  hits: number;
  /** The hull that it lost in the first sector's combat rooms, a fatal one included. */
  firstSectorHull: number;
  bossesBeaten: number;
  fights: Fight[];
  /** The ids of the cards taken. */
  cards: string[];
  /** How many different upgrades it was offered. */
  upgradesOffered: number;
  /** Its best weapon's damage a second on entering the last boss, over the starting mech's. Only `expert`'s is measured. */
  power: number | null;
  faults: Faults & { unfinishedRooms: number };
}

/** A room that has neither killed the bot nor been left after this long counts as one that cannot be finished. */
const ROOM_LIMIT_SECONDS = 600;

function powerOf(havok: Havok, build: BuildView): number {
  const best = (mech: BuildView): number =>
    Math.max(...mech.weapons.map((_, slot) => measureDamage(havok, { ...mech, slot }, { sector: CONTRACT_SECTORS }).perSecond));
  return best(build) / best(createRun({ seed: '' }).mech);
}

function winsByCircling(havok: Havok, checkpoint: RunView): boolean {
  const game = new Game(havok, checkpoint);
  const bot = createBot('circler');
  const { world } = game;
  while (world.phase === 'combat' && world.roomTick < seconds(ROOM_LIMIT_SECONDS)) game.step(bot(world));
  game.dispose();
  return world.phase === 'reward';
}

export function playTrial(havok: Havok, trial: Trial): TrialResult {
  const game = new Game(havok, createRun(trial));
  const bot = createBot(trial.bot, CONTRACT_SECTORS, trial);
  const audit = new Audit();
  const fights: Fight[] = [];
  const cards: string[] = [];
  const offered = new Set<string>();
  const circled: TrialResult['circled'] = [];
  let hits = 0;
  let firstSectorHull = 0;
  let room = { hits: 0, hullLost: 0 };
  let power: number | null = null;
  while (!game.world.outcome && game.world.roomTick < seconds(ROOM_LIMIT_SECONDS) && !(trial.boss && fights.length > 0)) {
    game.step(bot(game.world));
    const { world } = game;
    audit.observe(world);
    for (const event of world.events) {
      if (event.type === 'playerHit') {
        hits++;
        room.hits++;
        room.hullLost += event.hullBefore - event.hull;
        if (depthOf(world.run) <= COMBAT_ROOMS) firstSectorHull += event.hullBefore - event.hull;
      } else if (event.type === 'cardTaken') {
        cards.push(event.id);
        for (const id of world.stock) offered.add(id);
      } else if (event.type === 'offer') for (const { id } of event.cards) offered.add(id);
      else if (event.type === 'roomCleared') {
        fights.push({
          depth: depthOf(event),
          boss: world.boss?.machine ?? null,
          layout: world.room.layout.id,
          objective: world.objective.kind,
          seconds: world.roomTick * TICK_SECONDS,
          ...room,
        });
        room = { hits: 0, hullLost: 0 };
      } else if (event.type === 'bossSpawned' && world.boss && trial.group === 'contracts') {
        if (trial.bot === 'expert' && world.run.sector === CONTRACT_SECTORS) power = powerOf(havok, world.run.mech);
        if (trial.bot === 'regular') circled.push({ boss: world.boss.machine, won: winsByCircling(havok, game.checkpoint) });
      }
    }
  }
  const { run, outcome, boss } = game.world;
  game.dispose();
  const won = trial.boss ? fights.length > 0 : outcome === 'won';
  return {
    ...trial,
    won,
    seconds: run.tick * TICK_SECONDS,
    depth: depthOf(run),
    killer: outcome === 'died' ? (run.tally.lastHit?.source ?? null) : null,
    fellTo: outcome === 'died' ? (boss?.machine ?? null) : null,
    circled,
    hits,
    firstSectorHull,
    bossesBeaten: run.tally.bosses,
    fights,
    cards,
    upgradesOffered: [...offered].filter(isUpgradeId).length,
    power,
    faults: { ...audit.faults, unfinishedRooms: !outcome && !won ? 1 : 0 },
  };
}
