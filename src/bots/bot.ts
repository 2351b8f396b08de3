import { ACTIONS, type Command, choice, idleCommand, setAim, setMove } from '../sim/command';
import { Random } from '../sim/math/random';
import { CONTRACT_SECTORS } from '../sim/run/state';
import type { World } from '../sim/run/world';
import { errands } from './errands';
import { type Fighter, skilledFighter } from './fighter';
import { SKILLS } from './skill';

export const BOT_NAMES = ['idle', 'novice', 'regular', 'expert', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Reads the state and returns this tick's Command, in an object that it reuses. */
export type Bot = (world: World) => Readonly<Command>;

export function isBotName(name: unknown): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}

/** Giving up and the assists are menu items, not inputs. */
const MASHED_ACTIONS = ACTIONS.filter((action) => action !== 'retire' && !action.startsWith('assist'));
const MASHING_AFTER_CLEAR_TICKS = 120;

function mash(command: Command, random: Random): void {
  if (random.chance(0.06)) setMove(command, random.range(-1, 1), random.range(-1, 1));
  if (random.chance(0.2)) setAim(command, random.range(-20, 20), random.range(-20, 20));
  if (random.chance(0.1)) command.fire = random.chance(0.8);
  if (random.chance(0.1)) command.boost = random.chance(0.4);
  if (random.chance(0.05)) Object.assign(command, choice(random.pick(MASHED_ACTIONS), random.int(0, 5), random.int(0, 5)));
}

function fighterFor(name: BotName, world: World, random: Random): Fighter {
  if (name === 'idle') return (command) => Object.assign(command, idleCommand());
  if (name === 'random') return (command) => mash(command, random);
  return skilledFighter(world, SKILLS[name], random);
}

/** A bot that retires once it has taken the boss reward of `lastSector`. */
export function createBot(name: BotName, lastSector: number = CONTRACT_SECTORS): Bot {
  const command = idleCommand();
  const whim = name === 'idle' || name === 'random' ? SKILLS.novice.whim : SKILLS[name].whim;
  let room: { world: World; fight: Fighter; leave: (command: Command) => void } | null = null;
  return (world) => {
    if (room?.world !== world) {
      const random = new Random(world.run.seed, 'bot', world.run.sector, world.run.room);
      room = { world, fight: fighterFor(name, world, random), leave: errands(world, whim, random, lastSector) };
    }
    command.action = 'none';
    command.value = 0;
    command.target = 0;
    if (world.phase === 'combat' || (name === 'random' && world.ticksSinceClear < MASHING_AFTER_CLEAR_TICKS)) room.fight(command);
    else room.leave(command);
    return command;
  };
}
