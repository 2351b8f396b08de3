import type { TelegraphLabel } from './attack';
import type { Weapon } from './build';
import type { Cause } from './hit';
import type { Frozen } from './math/data';
import type { Award, Card } from './offer';
import type { Outcome } from './run';
import type { Grade } from './score';
import type { RoomKind } from './sector';
import type { ShotLook } from './shot';

interface Place {
  x: number;
  z: number;
}

interface EventFields {
  roomEntered: {
    sector: number;
    room: number;
    kind: RoomKind;
    layout: string;
    objective?: string;
    width?: number;
    height?: number;
  };
  /** Release 1 has no score. */
  roomCleared: { sector: number; room: number; score?: number; grade?: Grade };
  bonusPaid: { kind: 'fast' | 'unhit' | 'extraWave'; parts: number };
  extraWaveCalled: object;
  /** A zone has been held, or a hauler has got away. */
  zoneHeld: Place;
  escaped: Place & { facing: Place };
  shutDown: Place & { kind: string; elite: string | null };
  rivalSpawned: { id: string; weapons: string[] };
  /** A machine went over an edge, into the pit here. */
  fell: Place & { kind: string; elite: string | null; from: Place; facing: Place };
  spawnMarked: Place & { kind: string };
  enemySpawned: Place & { kind: string };
  bossSpawned: { bossType: string; bossId?: string; hpMax: number };
  /** Phases count from 1, and the first is not announced. */
  bossPhase: { phase: number };
  bossFierce: { bossType: string };
  partDestroyed: Place & { part: string };
  telegraph: Place & { source: string; label: TelegraphLabel; unit: number };
  attack: Cause & Place & { count: number; dronesAlive?: number };
  enemyFired: Place & { source: string };
  playerHit: Cause & { amount: number; armorBefore: number; armor: number; hullBefore: number; hull: number };
  hitBlocked: Place;
  /** SECOND WIND has been spent. */
  fatalHitSurvived: Place;
  fired: { weapon: string };
  weaponSelected: { slot: number };
  dashStarted: Place;
  /** A dash was asked for without the fuel. */
  dashRefused: object;
  dashEnded: Place;
  /** A dash passed through a shot at the last moment. */
  closeCall: Place;
  landed: Place & { radius: number };
  planted: Place;
  fuelEmpty: object;
  systemReady: object;
  /** It was asked for in a fight, without a full charge. */
  systemRefused: object;
  systemUsed: Place & { id: string };
  staggered: Place & { unit: number; boss: boolean };
  synergyFormed: { id: string };
  unitHit: Place & { unit: number; amount: number; source: string; direct?: boolean };
  /** Release 1 names no trait. */
  enemyKilled: Place & { kind: string; radius: number; boss: boolean; source: string; elite?: string | null };
  propBroken: Place & { kind: string };
  slammed: Place & { heavy: boolean };
  shotStopped: Place & { look: ShotLook };
  beam: Place & { toX: number; toZ: number; look: ShotLook; hostile?: boolean };
  /** Release 1 names no attack. */
  blast: Place & { radius: number; source: string; attack?: string };
  /** `restored` is the hull that it gave, which release 1 does not say. */
  pickedUp: Place & { kind: 'parts' | 'repair'; amount: number; restored?: number };
  consoleTouched: object;
  offer: { kind: 'room' | 'boss'; cards: { id: string; kind: Card['kind'] }[] };
  cardTaken: { id: string; kind: Card['kind'] };
  weaponAwarded: Award & { weapons: Weapon[] };
  /** An upgrade comes with its `id`. */
  purchased: { item: 'reroll' | 'repair' | 'forge' | 'upgrade'; id?: string };
  contractWon: object;
  runEnded: { outcome: Outcome; hash: string; score?: number; grade?: Grade };
}

type EventType = keyof EventFields;
/** `mech` is the id of the mech that an event is about, and is absent when that is the pilot's. */
export type EventOf<T extends EventType> = Frozen<{ tick: number; type: T; mech?: number } & EventFields[T]>;
export type GameEvent = { [T in EventType]: EventOf<T> }[EventType];

/** A table of reactions by event type, each taking its own kind of event. */
export type EventHandlers<Context> = { readonly [T in EventType]?: (event: EventOf<T>, context: Context) => void };

export function dispatch<Context>(handlers: EventHandlers<Context>, event: GameEvent, context: Context): void {
  (handlers[event.type] as ((event: GameEvent, context: Context) => void) | undefined)?.(event, context);
}
