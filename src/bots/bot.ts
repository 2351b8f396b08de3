import { ACTIONS, type Command, choice, idleCommand, setAim, setMove } from '../sim/core/command';
import { Random } from '../sim/core/math/random';
import { CONTRACT_SECTORS } from '../sim/core/sector';
import type { View } from '../sim/view';
import { afterFight } from './afterFight';
import { circler } from './circler';
import { type Fighter, skilledFighter } from './fighter';
import type { Taste } from './judgement';
import { SKILLS } from './skill';

export const BOT_NAMES = ['idle', 'novice', 'regular', 'expert', 'random', 'circler'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Reads the state and returns this tick's Command, in an object that it reuses. */
export type Bot = (view: View) => Readonly<Command>;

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

function fighterFor(name: BotName, view: View, random: Random): Fighter {
  if (name === 'idle') return (command) => Object.assign(command, idleCommand());
  if (name === 'random') return (command) => mash(command, random);
  if (name === 'circler') return circler(view, random);
  return skilledFighter(view, SKILLS[name], random);
}

export interface Habits extends Omit<Taste, 'noise'> {
  /** Which of its own random streams it draws its errors from. */
  readonly stream?: number;
}

/** A bot that retires once it has taken the boss reward of `lastSector`. */
export function createBot(name: BotName, lastSector: number = CONTRACT_SECTORS, { family, door, stream = 0 }: Habits = {}): Bot {
  const command = idleCommand();
  const noise = name === 'idle' || name === 'random' || name === 'circler' ? SKILLS.novice.choiceNoise : SKILLS[name].choiceNoise;
  let room: { view: View; fight: Fighter; leave: (command: Command) => void } | null = null;
  return (view) => {
    if (room?.view !== view) {
      const random = new Random(view.run.seed, 'bot', view.run.sector, view.run.room, stream);
      room = {
        view,
        fight: fighterFor(name, view, random),
        leave: afterFight(view, { noise, family, door }, random, lastSector),
      };
    }
    command.action = 'none';
    command.value = 0;
    command.target = 0;
    if (view.phase === 'combat' || (name === 'random' && view.ticksSinceClear < MASHING_AFTER_CLEAR_TICKS)) room.fight(command);
    else room.leave(command);
    return command;
  };
}
