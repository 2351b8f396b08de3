import { HEAVY_FORCE } from '../../core/hit';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../core/math/scalar';
import { distance } from '../../core/math/vector';
import type { FrameDefinition, Mech } from '../../core/mech';
import type { Room } from '../../core/room';
import type { World } from '../../core/world';
import { hurt, knockFrom } from '../combat/hits';
import { foesOf } from '../combat/sides';
import { report, runHooks } from '../hooks';

const SEARCH_STEP_METRES = 0.2;
const CORNERS = [-1, 1];

function hasFooting({ walls }: Room, x: number, z: number, radius: number): boolean {
  return CORNERS.every((east) => CORNERS.every((north) => !walls.isSolidAt({ x: x + east * radius, z: z + north * radius })));
}

/** Leaves the floor for the furthest place along the heading where the mech can stand, short of any tall wall. */
export function takeOff(world: World, mech: Mech): void {
  const { room } = world;
  const { heading, footing } = mech;
  const { dashSpeed, dashTicks } = mech.loadout.stats;
  // A body that rests against a wall has sunk into it by a hair.
  const radius = mech.radius * 0.9;
  let metres = room.tall.trace(mech, heading, dashSpeed * dashTicks * TICK_SECONDS);
  while (metres > 0 && !hasFooting(room, mech.x + heading.x * metres, mech.z + heading.z * metres, radius))
    metres = Math.max(0, metres - SEARCH_STEP_METRES);
  footing.x = mech.x + heading.x * metres;
  footing.z = mech.z + heading.z * metres;
  mech.airborne = true;
  world.physics.setLevel(mech, 'air');
}

/** Nothing turns a leap aside. */
export function soar(mech: Mech): void {
  mech.push.x = 0;
  mech.push.z = 0;
  mech.drive.x = ((mech.footing.x - mech.x) * TICKS_PER_SECOND) / mech.dashTicks;
  mech.drive.z = ((mech.footing.z - mech.z) * TICKS_PER_SECOND) / mech.dashTicks;
}

export function land(world: World, mech: Mech, { radius, damage, knock }: NonNullable<FrameDefinition['leap']>): void {
  const { x, z } = mech.footing;
  const cause = { source: mech.build.frame, attack: 'slam', unit: mech.id };
  mech.airborne = false;
  mech.drive.x = 0;
  mech.drive.z = 0;
  world.physics.teleport(mech, x, z);
  world.physics.setLevel(mech, 'floor');
  report(world, mech, { tick: world.run.tick, type: 'landed', radius, x, z });
  for (const foe of foesOf(world, mech)) {
    if (distance(foe, mech) > radius + foe.radius) continue;
    hurt(world, foe, damage, cause, HEAVY_FORCE);
    knockFrom(foe, mech, knock * mech.loadout.stats.knockScale);
    runHooks(world, mech, 'dashedInto', foe);
  }
}
