import type { MechStats } from '../../core/build';
import type { Vec } from '../../core/math/vector';
import type { Bullet } from '../../core/pattern';
import type { UpgradeFigures } from '../../core/upgrade';
import type { Held } from '../../core/world';
import { explode, oneSidedBlast } from '../../systems/combat/blasts';
import { inflict } from '../../systems/combat/statuses';

type Step = Pick<UpgradeFigures, 'tier' | 'perStack' | 'unit' | 'maxStacks'>;

/** A room card whose amount is a share. */
export function percent(perStack: number, maxStacks: number): Step {
  return { tier: 'room', perStack: perStack / 100, unit: 'percent', maxStacks };
}

/** A room card whose amount is a plain number. */
export function points(perStack: number, maxStacks: number): Step {
  return { tier: 'room', perStack, unit: 'number', maxStacks };
}

export function talent(step: Step): Step {
  return { ...step, tier: 'talent' };
}

/** A modifier that adds the upgrade's amount to one of the mech's figures. */
export const raises =
  (key: keyof MechStats) =>
  (stats: MechStats, amount: number): void => {
    stats[key] += amount;
  };

type Owner = Pick<Held, 'world' | 'mech' | 'amount' | 'cause'>;

/** A blast of the upgrade's amount. Returns its radius, which other upgrades may have widened. */
export function blastFrom({ world, mech, amount, cause }: Owner, centre: Vec, radiusM: number): number {
  const radius = radiusM * mech.loadout.stats.blastScale;
  explode(world, centre, oneSidedBlast(world, mech.hostile, radius, amount, cause), cause);
  return radius;
}

/** Launches one shot that deals the upgrade's amount. */
export function shootFrom({ world, mech, amount, cause }: Owner, { kind, stats }: Bullet, from: Vec, along: Vec): void {
  world.shots.launch(kind, stats, cause, mech.hostile, from, along).damage = amount;
}

/** Lets the mech block `hits` more hits in this room. */
export function raiseBarrier({ world, mech, cause }: Owner, hits: number): void {
  inflict(world, mech, 'barrier', (mech.status('barrier')?.strength ?? 0) + hits, cause);
}
