import type { Fighter, Status } from '../../core/fighter';
import type { Cause } from '../../core/hit';
import { lookUp, retain } from '../../core/math/lists';
import { TICK_SECONDS } from '../../core/math/scalar';
import type { World } from '../../core/world';
import { drain } from './hits';

/** Puts a status on a fighter. The strongest of one kind wins, unless they pool, and any renews the time. */
export function inflict(world: World, target: Fighter, id: string, strength: number, cause: Cause, ticks?: number): void {
  const carried = target.status(id);
  const definition = carried?.definition ?? lookUp(world.content.statuses, id);
  if (!carried) {
    target.statuses.push({ id, definition, ticksLeft: ticks ?? definition.ticks, strength, cause });
    return;
  }
  carried.ticksLeft = Math.max(carried.ticksLeft, ticks ?? definition.ticks);
  if (strength <= carried.strength && !definition.pools) return;
  carried.strength = strength + (definition.pools ? carried.strength : 0);
  carried.cause = cause;
}

const lasts = (status: Status): boolean => status.ticksLeft > 0 && status.strength > 0;

export function stepStatuses(world: World, fighter: Fighter): void {
  if (fighter.statuses.length === 0) return;
  for (const status of fighter.statuses) {
    const { drainPerSecond, pools } = status.definition;
    status.ticksLeft--;
    if (!drainPerSecond) continue;
    const amount = status.strength * (pools && status.ticksLeft === 0 ? 1 : drainPerSecond * TICK_SECONDS);
    if (pools) status.strength -= amount;
    drain(world, fighter, amount, status.cause);
  }
  retain(fighter.statuses, lasts);
}

/** A fighter's walking speed under its statuses, as a share of its own. */
export function speedScaleOf(fighter: Fighter): number {
  let scale = 1;
  for (const { definition, strength } of fighter.statuses) scale *= definition.speedScale?.(strength, fighter) ?? 1;
  return scale;
}
