import type { AttackFigures } from './attack';
import { idleCommand } from './command';
import type { EnemyState } from './enemy';
import type { Fighter } from './fighter';
import { Mech } from './mech';

export interface RivalDefinition {
  /** The sector of the contract that it is met in. */
  readonly sector: number;
  readonly frame: string;
  /** In the first sector; it grows as a recruit's health does. */
  readonly hull: number;
  /** It carries two of these. */
  readonly weapons: readonly string[];
  /** What a burst deals if all of it hits, in the first sector, and the seconds between bursts. */
  readonly burstDamage: number;
  readonly gapSeconds: number;
}

/** A mech on the other side. It is driven by Commands and fires the pilot's weapons, but winds up as any enemy does. */
export class Rival extends Mech {
  override command = idleCommand();
  /** The id of its definition. */
  name = '';
  state: EnemyState = 'arriving';
  timer = 0;
  target: Fighter = this;
  /** By slot. */
  attacks: readonly AttackFigures[] = [];
  cooldowns: readonly number[] = [];
  attack: AttackFigures | null = null;
  attackTick = 0;
  /** Which way it strafes: 1 or -1. */
  side = 1;
}
