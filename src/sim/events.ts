import type { BossType } from './bosses/catalog';
import type { ShotLook } from './combat/shot';
import type { AttackName, TelegraphLabel } from './enemies/definition';
import type { Card } from './rewards/cards';
import type { Outcome, RoomKind } from './run/state';
import type { WeaponId } from './weapons/catalog';
import type { AwardOutcome, Weapon } from './weapons/inventory';

/** Who is behind a hurt: a boss type, enemy id, weapon id, upgrade id or `barrel`, and which body. */
export interface Cause {
  readonly source: string;
  readonly attack: AttackName;
  readonly unit: number;
}

interface Place {
  x: number;
  z: number;
}

interface EventFields {
  roomEntered: { sector: number; room: number; kind: RoomKind; layout: string };
  roomCleared: { sector: number; room: number };
  spawnMarked: Place & { kind: string };
  enemySpawned: Place & { kind: string };
  bossSpawned: { bossType: BossType; hpMax: number };
  bossFierce: { bossType: BossType };
  telegraph: Place & { source: string; label: TelegraphLabel; unit: number };
  attack: Cause & Place & { count: number; dronesAlive?: number };
  enemyFired: Place & { source: string };
  playerHit: Cause & { amount: number; armorBefore: number; armor: number; hullBefore: number; hull: number };
  hitBlocked: Place;
  fired: { weapon: WeaponId };
  weaponSelected: { slot: number };
  dashStarted: Place;
  dashEnded: Place;
  fuelEmpty: object;
  unitHit: Place & { unit: number; amount: number; source: string };
  enemyKilled: Place & { kind: string; radius: number; boss: boolean; source: string };
  propBroken: Place & { kind: string };
  slammed: Place & { heavy: boolean };
  shotStopped: Place & { look: ShotLook };
  beam: Place & { toX: number; toZ: number; look: ShotLook };
  blast: Place & { radius: number; source: string };
  pickedUp: Place & { kind: 'parts' | 'repair'; amount: number };
  consoleTouched: object;
  offer: { kind: 'room' | 'boss'; cards: { id: string; kind: Card['kind'] }[] };
  cardTaken: { id: string; kind: Card['kind'] };
  weaponAwarded: { id: WeaponId; outcome: AwardOutcome; parts: number; weapons: Weapon[] };
  purchased: { item: 'reroll' | 'repair' | 'forge' };
  contractWon: object;
  runEnded: { outcome: Outcome; hash: string };
}

export type EventType = keyof EventFields;
export type EventOf<T extends EventType> = { tick: number; type: T } & EventFields[T];
export type GameEvent = { [T in EventType]: EventOf<T> }[EventType];

/** A table of reactions by event type, each taking its own kind of event. */
export type EventHandlers<Context> = { readonly [T in EventType]?: (event: EventOf<T>, context: Context) => void };

export function dispatch<Context>(handlers: EventHandlers<Context>, event: GameEvent, context: Context): void {
  (handlers[event.type] as ((event: GameEvent, context: Context) => void) | undefined)?.(event, context);
}
