import type { AttackIn, EnemyDefinitionIn, EnemyIn, EnemyTraits } from './enemy';
import type { EventOf, GameEvent } from './events';
import type { Fighter, StatusDefinition } from './fighter';
import type { FlowField } from './flowField';
import type { Hazard } from './hazard';
import type { Layout, Tile } from './layout';
import type { Random } from './math/random';
import type { Vec } from './math/vector';
import type { FrameDefinition, Mech } from './mech';
import type { Objective, ObjectiveIn } from './objective';
import type { Offer } from './offer';
import type { Patch, PatchDefinition } from './patch';
import type { Physics } from './physics';
import type { Prop, PropDefinition } from './prop';
import type { Rival, RivalDefinition } from './rival';
import type { Exit, Room } from './room';
import type { Outcome, Phase, RunState } from './run';
import type { Grade } from './score';
import type { DealtDoor } from './sector';
import type { Shot, ShotPool } from './shot';
import type { Targets } from './targetIndex';
import type { Unit } from './unit';
import type { CompanionIn, EffectIn, HeldIn, HookName, SynergyFigures, SystemIn, UpgradeFigures } from './upgrade';
import type { Trigger, WeaponFigures } from './weapon';

export type Enemy = EnemyIn<World>;
export type EnemyDefinition = EnemyDefinitionIn<World>;
export type Attack = AttackIn<World>;
export type Effect = EffectIn<World>;
export type UpgradeDefinition = UpgradeFigures & Effect;
export type SynergyDefinition = SynergyFigures & Effect;
export type SystemDefinition = SystemIn<World>;
export type ObjectiveDefinition = ObjectiveIn<World>;
export type Companion = CompanionIn<World>;

export type Fire = (world: World, mech: Mech, trigger: Trigger) => void;

export interface WeaponDefinition extends WeaponFigures {
  readonly fire: Fire;
  /** What one of its shots does on hitting a fighter, and where it ends, beside what its figures say. */
  readonly onHit?: (world: World, shot: Shot, target: Fighter) => void;
  readonly onEnd?: (world: World, shot: Shot) => void;
}

export interface ThreatRules {
  readonly shotSpeed: number;
  readonly extraElites: number;
  readonly bossesStartFierce: boolean;
  readonly budget: number;
  readonly repairKits: boolean;
  /** How fast the cooldowns of all but bosses run. */
  readonly haste: number;
  readonly hazardDamage: number;
  readonly salvageSeconds: number;
  /** The most armor that the mech enters a room with, as a share of its maximum. */
  readonly entryArmor: number;
  readonly bossTraits: boolean;
  /** How fast fuel returns in a fight. */
  readonly refuel: number;
}

/** Where a sector lies. */
interface Place {
  readonly id: string;
  readonly layouts: readonly Layout[];
}

type Table<T> = Readonly<Record<string, T>>;

/** Every definition, by id. The systems know content only through this. */
export interface Content {
  readonly frames: Table<FrameDefinition>;
  readonly weapons: Table<WeaponDefinition>;
  readonly upgrades: Table<UpgradeDefinition>;
  readonly synergies: Table<SynergyDefinition>;
  readonly systems: Table<SystemDefinition>;
  readonly statuses: Table<StatusDefinition>;
  readonly enemies: Table<EnemyDefinition>;
  readonly bosses: Table<EnemyDefinition>;
  readonly elites: Table<EnemyTraits>;
  /** The traits that a boss may have in the endless sectors. */
  readonly bossTraits: Table<EnemyTraits>;
  /** Enemies whose roles work together. Every enemy also comes in a squad of its own kind. */
  readonly squads: readonly (readonly string[])[];
  readonly props: Table<PropDefinition>;
  /** By their symbol in a layout. */
  readonly tiles: Table<Tile>;
  readonly patches: Table<PatchDefinition>;
  readonly objectives: Table<ObjectiveDefinition>;
  readonly rivals: Table<RivalDefinition>;
  /** In the order of the sectors. */
  readonly places: readonly Place[];
  /** The rooms kept for one thing, by a boss's id in lower case or by an objective's. */
  readonly arenas: Table<readonly Layout[]>;
  /** What each handicap of a wager makes of a room's rules. */
  readonly handicaps: Table<(rules: ThreatRules) => Partial<ThreatRules>>;
  /** By level. */
  readonly threats: readonly ThreatRules[];
}

export interface Held extends HeldIn<World> {
  readonly definition: Effect;
  /** True while one of its hooks runs. */
  running: boolean;
}

interface Recruit {
  readonly id: string;
  elite: string | null;
  /** Set on an elite that a threat level adds. It has no bounty, since one in every room would make the run easier. */
  unpaid?: boolean;
}

/** Enemies that arrive together; the first stands nearest the pilot. */
export type Squad = Recruit[];
export type Wave = Squad[];

export interface SpawnMark extends Vec {
  readonly recruit: Recruit;
  ticksLeft: number;
}

export interface Pickup extends Vec {
  readonly kind: 'parts' | 'repair';
  amount: number;
  /** Salvage fades. Absent on what lies until it is taken. */
  ticksLeft?: number;
}

/** One room in play. It follows entirely from its checkpoint and the Commands since. */
export interface World {
  readonly content: Content;
  readonly threat: ThreatRules;
  readonly run: RunState;
  /** This tick's announcements. */
  readonly events: GameEvent[];
  readonly physics: Physics<Unit>;
  /** The combat stream. */
  readonly random: Random;
  readonly room: Room;
  /** The way to each fighter that something walks toward. */
  readonly flows: Map<Fighter, FlowField>;
  /** The doors as they were dealt, and as they stand. */
  readonly doors: readonly DealtDoor[];
  exits: readonly Exit[];
  /** The pilot's mech, whose build is the run's. It is the first of `mechs`. */
  readonly player: Mech;
  readonly mechs: Mech[];
  /** Each mech's upgrades, synergies and system: in the order taken, and for each hook those that have it, in its order. */
  readonly held: Map<Mech, { readonly taken: readonly Held[]; readonly byHook: Partial<Record<HookName, readonly Held[]>> }>;
  readonly companions: Companion[];
  /** What upgrades have put off until a later tick of this fight. */
  readonly delayed: { readonly tick: number; readonly run: () => void }[];
  readonly enemies: Enemy[];
  /** Every fighter, by side. */
  readonly friendlies: Fighter[];
  readonly hostiles: Fighter[];
  readonly props: Prop[];
  /** Where enemies have fallen in a boss's room, oldest first. */
  readonly wrecks: Vec[];
  readonly targets: Targets;
  readonly shots: ShotPool;
  readonly hazards: Hazard[];
  readonly pickups: Pickup[];
  readonly waves: Wave[];
  readonly spawnMarks: SpawnMark[];
  readonly patches: Patch[];
  readonly objective: Objective;
  /** The room tick of the last wave. */
  waveTick: number;
  /** The fraction of a part that fallen enemies have not yet dropped. */
  salvageOwed: number;
  /** The damage that the pilot has taken in this room, and the staggers that it has caused. */
  readonly showing: { damage: number; staggers: number };
  /** What the room's fight scored and paid, once it is won. */
  result: { readonly score: number; readonly grade: Grade } | null;
  readonly bonuses: EventOf<'bonusPaid'>[];
  /** The offer that waits while an extra wave is fought, and whether one may still be called. */
  waitingOffer: Offer | null;
  extraWaveOpen: boolean;
  /** What a black market still has for sale. */
  stock: string[];
  rival: Rival | null;
  boss: Enemy | null;
  /** Whether the boss has been announced as fierce. */
  bossFierce: boolean;
  offer: Offer | null;
  phase: Phase;
  outcome: Outcome | null;
  /** True from the contract's last reward until the player retires or goes on. */
  atVictory: boolean;
  roomTick: number;
  ticksSinceBeaten: number;
  ticksSinceClear: number;
  /** How many hooks are running inside one another. */
  hookDepth: number;
  nextId: number;
}
