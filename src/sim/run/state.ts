import type { BossType } from '../bosses/catalog';
import type { AttackName } from '../enemies/definition';
import { createMech, type FrameId, type Mech } from '../mech/mech';
import type { WeaponId } from '../weapons/catalog';

/** Raise this with any change that makes the same seed and Commands play out differently. */
export const RULES_VERSION = 1;
export const BOSS_ROOM = 11;
export const CONTRACT_SECTORS = 3;
export const MAX_START_SECTOR = 999;
export const MIN_ASSIST_PERCENT = 25;

export const ROOM_KINDS = ['combat', 'elite', 'armory', 'workshop', 'boss'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];
export const OUTCOMES = ['won', 'died', 'stopped'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Phase = 'combat' | 'reward' | 'exits' | 'over';

/** Percentages, where 100 is no assist. */
export interface Assists {
  damage: number;
  speed: number;
}

export interface Tally {
  kills: number;
  bosses: number;
  /** Damage by weapon or upgrade. */
  dealt: Record<string, number>;
  /** Damage by enemy, boss or `barrel`. */
  taken: Record<string, number>;
  lastHit: { source: string; attack: AttackName } | null;
  /** The strongest assists used at any moment. */
  assists: Assists;
}

/** A run as plain data. Its value on entering a room is that room's checkpoint. */
export interface RunState {
  seed: string;
  threat: number;
  invulnerable: boolean;
  tick: number;
  sector: number;
  room: number;
  kind: RoomKind;
  mech: Mech;
  assists: Assists;
  lastLayout: string | null;
  lastBossType: BossType | null;
  /** Replaces the next boss draw, for practice. */
  forcedBoss: BossType | null;
  /** Bosses in a row from which no new rare was taken. */
  pity: number;
  /** The sector in which SECOND WIND was last spent. */
  secondWindSector: number;
  contractWon: boolean;
  tally: Tally;
}

export interface RunOptions {
  seed: string;
  sector?: number;
  room?: number;
  boss?: BossType;
  frame?: FrameId;
  weapon?: WeaponId;
  threat?: number;
  invulnerable?: boolean;
}

export function createRun(options: RunOptions): RunState {
  const room = options.room ?? (options.boss ? BOSS_ROOM : 1);
  return {
    seed: options.seed,
    threat: options.threat ?? 0,
    invulnerable: options.invulnerable ?? false,
    tick: 0,
    sector: options.sector ?? 1,
    room,
    kind: room === BOSS_ROOM ? 'boss' : 'combat',
    mech: createMech(options.frame ?? 'standard', options.weapon ?? 'autocannon'),
    assists: { damage: 100, speed: 100 },
    lastLayout: null,
    lastBossType: null,
    forcedBoss: options.boss ?? null,
    pity: 0,
    secondWindSector: 0,
    contractWon: false,
    tally: { kills: 0, bosses: 0, dealt: {}, taken: {}, lastHit: null, assists: { damage: 100, speed: 100 } },
  };
}

/** The room's number counted from the start of the run. */
export function depthOf(run: Pick<RunState, 'sector' | 'room'>): number {
  return (run.sector - 1) * BOSS_ROOM + run.room;
}

export function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}
