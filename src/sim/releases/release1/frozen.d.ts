// The part of release 1's simulation that its adapter reads.
import type { AttackFigures } from '../../core/attack';
import type { Command } from '../../core/command';
import type { Havok } from '../../core/physics';
import type { EnemyView, GunView, MechView, PropView, ShotView, UnitView, View } from '../../view';
import type { RunState1 } from './state';

export type Attack1 = Omit<AttackFigures, 'reach' | 'arc' | 'spokes' | 'beams' | 'answer' | 'opens'>;

export interface Enemy1
  extends Omit<
    EnemyView,
    | 'statuses'
    | 'poise'
    | 'reeling'
    | 'hidden'
    | 'mounts'
    | 'machine'
    | 'shotRadius'
    | 'attackTick'
    | 'damageTaken'
    | 'isBoss'
    | 'phase'
    | 'target'
    | 'attack'
    | 'attacks'
    | 'parts'
  > {
  readonly definition: { readonly boss?: true; readonly attacks: readonly Attack1[] };
  readonly attack: Attack1 | null;
  readonly fierce: boolean;
  readonly burnTicks: number;
  readonly slowTicks: number;
}

export type Prop1 = Omit<PropView, 'definition'>;
export type Shot1 = Omit<ShotView, 'hostile' | 'radius' | 'fromWeapon' | 'flown'> & {
  readonly kind: { readonly hostile: boolean; readonly radius: number };
};

export interface World1
  extends Omit<
    View,
    | 'run'
    | 'room'
    | 'player'
    | 'mechs'
    | 'companions'
    | 'enemies'
    | 'hostiles'
    | 'boss'
    | 'props'
    | 'shots'
    | 'exits'
    | 'objective'
    | 'patches'
    | 'rival'
    | 'stock'
    | 'result'
    | 'bonuses'
    | 'extraWaveOpen'
  > {
  readonly exits: readonly Pick<ExitView, 'kind' | 'x' | 'z'>[];
  readonly run: RunState1;
  readonly layout: { readonly id: string; readonly cells: string };
  readonly player: UnitView &
    Pick<MechView, 'heading' | 'dashTicks' | 'dashTick' | 'boosting' | 'moving' | 'fuelLocked'> & {
      readonly hitsBlocked: number;
    };
  readonly loadout: {
    readonly mods: Readonly<Record<'aegis' | 'servos' | 'leanBurn', number>>;
    readonly guns: readonly GunView[];
  };
  readonly enemies: readonly Enemy1[];
  readonly boss: Enemy1 | null;
  readonly props: readonly Prop1[];
  readonly shots: { readonly count: number; at(index: number): Shot1 };
}

export class Game {
  world: World1;
  checkpoint: RunState1;
  constructor(havok: Havok, checkpoint: RunState1);
  step(command: Readonly<Command>): void;
  hash(): string;
  dispose(): void;
}
