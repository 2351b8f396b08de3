/** Steps from the centre of a stick to its rim. */
export const MOVE_STEPS = 16;
export const AIM_STEPS_PER_METRE = 16;
const AIM_LIMIT = 40 * AIM_STEPS_PER_METRE;

/** Recordings store an action by its place in this list: append only. */
export const ACTIONS = [
  'none',
  'weapon',
  'card',
  'reroll',
  'repair',
  'forge',
  'endless',
  'retire',
  'assistDamage',
  'assistSpeed',
  'system',
  'buy',
  'extraWave',
] as const;
export type Action = (typeof ACTIONS)[number];

export interface Choice {
  action: Action;
  /** The slot of `weapon` and `forge`, the index of `card` and `buy`, or an assist's percentage. */
  value: number;
  /** The weapon slot that a card upgrades or scraps. For `buy`, 1 pays in max hull. */
  target: number;
}

/** Everything a player can do in one tick. All numbers are whole. */
export interface Command extends Choice {
  moveX: number;
  moveZ: number;
  /** The aim point, relative to the mech. Zero keeps the last aim. */
  aimX: number;
  aimZ: number;
  fire: boolean;
  boost: boolean;
}

export function idleCommand(): Command {
  return { moveX: 0, moveZ: 0, aimX: 0, aimZ: 0, fire: false, boost: false, action: 'none', value: 0, target: 0 };
}

export function choice(action: Action, value = 0, target = 0): Choice {
  return { action, value, target };
}

/** `x` and `z` run from -1 to 1. */
export function setMove(command: Command, x: number, z: number): void {
  const scale = MOVE_STEPS / Math.max(1, Math.abs(x), Math.abs(z));
  command.moveX = Math.round(x * scale) | 0;
  command.moveZ = Math.round(z * scale) | 0;
}

/** `x` and `z` are metres from the mech. */
export function setAim(command: Command, x: number, z: number): void {
  const scale = Math.min(AIM_STEPS_PER_METRE, AIM_LIMIT / Math.max(Math.abs(x), Math.abs(z)));
  command.aimX = Math.round(x * scale) | 0;
  command.aimZ = Math.round(z * scale) | 0;
}
