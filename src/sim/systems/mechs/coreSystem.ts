import { lookUp } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import type { Mech } from '../../core/mech';
import type { SystemFigures } from '../../core/upgrade';
import type { World } from '../../core/world';
import { report } from '../hooks';

/** After a use, damage charges nothing for this long, so that no build can keep a system on. */
const REST_TICKS = seconds(6);
/** What each sector after the first adds to a system's cost, as a share of it. */
const COST_PER_SECTOR = 1.25;

/** Adds a share of a full charge. */
export function addCharge(world: World, mech: Mech, share: number): void {
  const { build } = mech;
  if (build.charge === 1 || world.run.tick - mech.systemTick < REST_TICKS) return;
  build.charge = Math.min(1, build.charge + share);
  if (build.charge === 1) report(world, mech, { tick: world.run.tick, type: 'systemReady' });
}

/** The damage that fills a system's charge. */
export function chargeCost({ cost }: SystemFigures, sector: number): number {
  return cost * (1 + COST_PER_SECTOR * (sector - 1));
}

export function chargeByDamage(world: World, mech: Mech, damage: number): void {
  addCharge(world, mech, damage / chargeCost(lookUp(world.content.systems, mech.build.system), world.run.sector));
}

/** Sets a mech's core system off, whatever its charge. */
export function activateSystem(world: World, mech: Mech): void {
  const { system } = mech.build;
  const held = world.held.get(mech)?.taken.find(({ cause }) => cause.source === system);
  mech.systemTick = world.run.tick;
  if (held) lookUp(world.content.systems, system).activate(held);
}

/** Spends the charge, if it is full and there is a fight to spend it on. */
export function useSystem(world: World, mech: Mech): void {
  const { build, x, z } = mech;
  if (world.phase !== 'combat' || world.ticksSinceBeaten > 0) return;
  if (build.charge < 1) {
    report(world, mech, { tick: world.run.tick, type: 'systemRefused' });
    return;
  }
  build.charge = 0;
  report(world, mech, { tick: world.run.tick, type: 'systemUsed', id: build.system, x, z });
  activateSystem(world, mech);
}
