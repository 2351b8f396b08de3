import type { Fighter } from '../../core/fighter';
import type { Cause } from '../../core/hit';
import { distance, type Vec } from '../../core/math/vector';
import type { Mech } from '../../core/mech';
import type { ShotLook } from '../../core/shot';
import type { World } from '../../core/world';

export function sideOf(world: World, hostile: boolean): Fighter[] {
  return hostile ? world.hostiles : world.friendlies;
}

/** The fighters that something on the given side is up against. */
export function foesOf(world: World, { hostile }: { readonly hostile: boolean }): readonly Fighter[] {
  return sideOf(world, !hostile);
}

export function mechBehind({ mechs }: World, { unit }: Cause): Mech | null {
  for (let i = 0; i < mechs.length; i++) if (mechs[i]?.id === unit) return mechs[i] as Mech;
  return null;
}

/** The mech whose upgrades shape a hit. What the room does to an enemy counts for the nearest mech on the pilot's side. */
export function ownerOf(world: World, cause: Cause, target: Fighter): Mech | null {
  const mech = mechBehind(world, cause);
  if (mech && mech.hostile !== target.hostile) return mech;
  if (!target.hostile) return null;
  let nearest = world.player;
  for (const other of world.mechs) {
    if (!other.hostile && other !== nearest && distance(other, target) < distance(nearest, target)) nearest = other;
  }
  return nearest;
}

/** Shows a beam that is not a shot. */
export function announceBeam(world: World, look: ShotLook, from: Vec, to: Vec): void {
  world.events.push({ tick: world.run.tick, type: 'beam', look, x: from.x, z: from.z, toX: to.x, toZ: to.z });
}
