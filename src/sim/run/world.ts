import type { Hazard } from '../combat/hazards';
import type { ShotPool } from '../combat/shot';
import type { TargetIndex } from '../combat/targetIndex';
import type { Enemy } from '../enemies/enemy';
import type { GameEvent } from '../events';
import type { Random } from '../math/random';
import type { Vec } from '../math/vector';
import type { Loadout } from '../mech/loadout';
import type { Player } from '../mech/player';
import type { Physics } from '../physics/physics';
import type { Unit } from '../physics/unit';
import type { Offer } from '../rewards/cards';
import type { Wave } from '../rooms/encounters';
import type { Exit } from '../rooms/exits';
import type { FlowField } from '../rooms/flowField';
import type { Grid } from '../rooms/grid';
import type { Layout } from '../rooms/layout';
import type { Pickup } from '../rooms/pickups';
import type { Prop } from '../rooms/prop';
import type { SpawnMark } from '../rooms/waves';
import type { Outcome, Phase, RunState } from './state';

/** One room in play. It follows entirely from its checkpoint and the Commands since. */
export interface World {
  readonly run: RunState;
  /** This tick's announcements. */
  readonly events: GameEvent[];
  readonly physics: Physics<Unit>;
  /** The combat stream. */
  readonly random: Random;
  readonly layout: Layout;
  readonly grid: Grid;
  /** Leads to the player. */
  readonly flow: FlowField;
  readonly exits: readonly Exit[];
  readonly console: Readonly<Vec>;
  readonly player: Player;
  readonly enemies: Enemy[];
  readonly props: Prop[];
  readonly targets: TargetIndex;
  readonly shots: ShotPool;
  readonly hazards: Hazard[];
  readonly pickups: Pickup[];
  readonly waves: Wave[];
  readonly spawnMarks: SpawnMark[];
  loadout: Loadout;
  boss: Enemy | null;
  offer: Offer | null;
  phase: Phase;
  outcome: Outcome | null;
  /** True from the contract's last reward until the player retires or goes on. */
  atVictory: boolean;
  roomTick: number;
  ticksSinceBeaten: number;
  ticksSinceClear: number;
  nextId: number;
}
