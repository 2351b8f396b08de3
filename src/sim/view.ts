// All that the scene, the GUI, the sound, the input and the bots may know of a game. Nothing can be changed through it.
// Today's world has this shape as it is, and each frozen release has an adapter.
import type { AttackFigures } from './core/attack';
import type { Build, Handling, Maxima } from './core/build';
import type { Command } from './core/command';
import type { EnemyState } from './core/enemy';
import type { EventOf, GameEvent } from './core/events';
import type { Poise } from './core/fighter';
import type { Hazard } from './core/hazard';
import type { Cause } from './core/hit';
import type { Frozen } from './core/math/data';
import type { Vec } from './core/math/vector';
import type { Objective } from './core/objective';
import type { Offer } from './core/offer';
import type { Patch } from './core/patch';
import type { Exit, Room } from './core/room';
import type { Outcome, Phase, RunState } from './core/run';
import type { ShotKind, ShotMods } from './core/shot';
import type { CompanionLook } from './core/upgrade';
import type { WeaponStats } from './core/weapon';
import type { Held, Pickup, World } from './core/world';

export { type AttackFigures, BEAM_HALF_WIDTH, beamAlong, markedLength, type TelegraphLabel } from './core/attack';
export {
  gearOf,
  isHullLow,
  isResource,
  LEVEL_MAX,
  levelOf,
  RESOURCES,
  type Resource,
  SLOTS,
  shownAmount,
  stacksOf,
} from './core/build';
export { ARRIVAL_TICKS, BOSS_ENTRANCE_TICKS } from './core/enemy';
export { FlowField } from './core/flowField';
export { CELL_METRES } from './core/grid';
export type { Tile } from './core/layout';
export { ZONE_COUNT, ZONE_RADIUS } from './core/objective';
export type { Award, Card, Offer } from './core/offer';
export { isInBox } from './core/patch';
export { EXIT_WIDTH, type Room } from './core/room';
export { GRADE_FLOORS, type Grade, gradeOf, gradeOfRun, isAssisted, meanGradeOf, SCORING } from './core/score';
export type { ShotLook } from './core/shot';
export { isInCone, nearestOf } from './core/targeting';
export type { CompanionLook } from './core/upgrade';
export { outroTicks } from './systems/rooms/roomFlow';
export { SPAWN_MARK_TICKS } from './systems/rooms/waves';

export type RunView = Frozen<RunState>;
export type BuildView = Frozen<Build>;
export type GunView = Readonly<WeaponStats>;
export type ExitView = Readonly<Exit>;
type Place = Readonly<Vec>;

export interface UnitView extends Place {
  readonly id: number;
  readonly radius: number;
  /** The position one tick ago. */
  readonly previous: Place;
  readonly drive: Place;
  readonly facing: Place;
  readonly hitTick: number;
  readonly firedTick: number;
}

export interface FighterView extends UnitView {
  readonly hp: number;
  readonly hpMax: number;
  readonly statuses: readonly { readonly id: string; readonly strength: number }[];
  readonly poise: Readonly<Omit<Poise, 'body' | 'holdTicks'>> | null;
  readonly reeling: boolean;
  /** How near its centre a shot must pass. */
  readonly shotRadius: number;
  readonly hidden: boolean;
}

export interface MechView extends FighterView {
  readonly hostile: boolean;
  readonly build: BuildView;
  readonly loadout: {
    readonly stats: Readonly<
      Maxima & Pick<Handling, 'speed' | 'dashFuel' | 'dashSpeed' | 'dashTicks' | 'restartFuel'> & Pick<ShotMods, 'phases'>
    >;
    readonly guns: readonly GunView[];
  };
  readonly heading: Place;
  readonly dashTicks: number;
  readonly dashTick: number;
  readonly boosting: boolean;
  readonly moving: boolean;
  readonly fuelLocked: boolean;
  readonly airborne: boolean;
  readonly hovers: boolean;
  readonly planted: boolean;
  /** How far the weapon in hand has charged, from 0 to 1, and the ticks until it is drawn. */
  readonly charged: number;
  readonly drawTicks: number;
  /** Ticks that the reload has left. It waits while a weapon is drawn. */
  readonly reload: number;
  readonly systemTick: number;
  readonly closeCallTick: number;
  readonly swapTick: number;
  /** For how long the trigger has been held. */
  readonly triggerTicks: number;
}

/** One upgrade, synergy or core system on a mech. Its id is its cause's source. */
export type HeldView = Frozen<Pick<Held, 'cause' | 'amount' | 'figures' | 'memory' | 'readyTick'>>;

interface CompanionView extends UnitView {
  readonly definition: { readonly look: CompanionLook };
  readonly held: HeldView;
  readonly ticksLeft: number;
}

/** Anything that winds up and attacks: an enemy, or a piece of a boss. */
export interface AttackerView extends FighterView {
  readonly state: EnemyState;
  readonly timer: number;
  readonly target: UnitView;
  readonly attack: AttackFigures | null;
  /** Ticks since the attack under way was released. */
  readonly attackTick: number;
  readonly attacks: readonly AttackFigures[];
  readonly cooldowns: readonly number[];
}

export type RivalView = MechView & AttackerView & { readonly name: string };

export type PatchView = Readonly<Patch>;

type PartView = AttackerView & { readonly name: string };

export interface EnemyView extends AttackerView {
  /** An enemy's id, or a boss's type. */
  readonly kind: string;
  /** The id of its definition. */
  readonly machine: string;
  readonly isBoss: boolean;
  readonly elite: string | null;
  readonly shield: number;
  readonly damageTaken: number;
  readonly phase: number;
  readonly contactReadyTick: number;
  /** What can be shot off it, and those with its core. */
  readonly parts: readonly PartView[];
  readonly mounts: readonly PartView[];
}

export interface PropView extends UnitView {
  readonly kind: string;
  readonly hp: number;
  readonly fuse: number;
  readonly definition: { readonly charge: { readonly radius: number; readonly fuseTicks: number } | null };
}

export interface ShotView extends Place {
  readonly along: Place;
  readonly kind: Pick<ShotKind, 'look' | 'lobbed' | 'beam'> & { readonly splits?: object | null; readonly chained?: boolean };
  readonly cause?: Cause;
  readonly radius: number;
  /** Whether a mech's weapon fired it, and so its upgrades shape it. */
  readonly fromWeapon: boolean;
  readonly hostile: boolean;
  readonly speed: number;
  readonly range: number;
  /** A bounce can add to it, so that it passes the `range`. */
  readonly rangeLeft: number;
  /** Metres since the muzzle. */
  readonly flown: number;
  readonly age: number;
  readonly spent: boolean;
}

/** Release 1's have no cause and no side. */
type HazardView = Readonly<
  Pick<Hazard, 'kind' | 'x' | 'z' | 'radius' | 'ticks' | 'ticksLeft'> & Partial<Pick<Hazard, 'cause' | 'hostile'>>
>;

/** One room in play. The object stays the same for as long as the room lasts. */
export interface View {
  readonly run: RunView;
  /** The last tick's announcements. */
  readonly events: readonly GameEvent[];
  readonly room: Room;
  readonly exits: readonly ExitView[];
  /** The pilot's mech, which is the first of `mechs`. */
  readonly player: MechView;
  readonly mechs: readonly MechView[];
  readonly held: { get(mech: MechView): { readonly taken: readonly HeldView[] } | undefined };
  readonly companions: readonly CompanionView[];
  readonly enemies: readonly EnemyView[];
  /** Everything that the pilot can aim at. */
  readonly hostiles: readonly FighterView[];
  readonly boss: EnemyView | null;
  readonly rival: RivalView | null;
  readonly objective: Frozen<Objective>;
  readonly patches: readonly PatchView[];
  readonly props: readonly PropView[];
  readonly shots: { readonly count: number; at(index: number): ShotView };
  readonly hazards: readonly HazardView[];
  readonly pickups: readonly Readonly<Pickup>[];
  readonly spawnMarks: readonly (Place & { readonly ticksLeft: number })[];
  readonly offer: Offer | null;
  readonly result: World['result'];
  readonly bonuses: readonly EventOf<'bonusPaid'>[];
  readonly stock: readonly string[];
  readonly extraWaveOpen: boolean;
  readonly phase: Phase;
  readonly outcome: Outcome | null;
  readonly atVictory: boolean;
  readonly roomTick: number;
  readonly ticksSinceBeaten: number;
  readonly ticksSinceClear: number;
}

/** A mech's fuel over what its next dash needs. From 1 on it can dash. */
export function dashReadiness({ fuelLocked, build, loadout: { stats } }: MechView): number {
  return build.fuel / Math.max(stats.dashFuel, fuelLocked ? stats.restartFuel : 0);
}

/** What the pilot's mech holds, in the order taken. Release 1 lists nothing. */
export function heldBy({ held, player }: View): readonly HeldView[] {
  return held.get(player)?.taken ?? [];
}

export function attackersIn({ enemies, boss, rival }: View): readonly AttackerView[] {
  if (rival && rival.hp > 0) return [rival];
  return boss && boss.hp > 0 ? [...enemies, ...boss.mounts] : enemies;
}

/** A run under one release's rules. */
export interface Simulation {
  readonly view: View;
  /** The run as it was on entering the current room, in the shape that those rules store. */
  readonly checkpoint: object;
  step(command: Readonly<Command>): void;
  /** A fingerprint of the whole state. */
  hash(): string;
  dispose(): void;
}
