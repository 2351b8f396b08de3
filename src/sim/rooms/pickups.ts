import { length, type Vec } from '../math/vector';
import { repairHull } from '../mech/resources';
import type { World } from '../run/world';

export interface Pickup extends Vec {
  readonly kind: 'parts' | 'repair';
  readonly amount: number;
}

const MAGNET_METRES = 3;
const GRAB_METRES = 0.9;
const MAGNET_PULL = 0.18;

export function dropPickup(world: World, kind: Pickup['kind'], amount: number, place: Vec): void {
  world.pickups.push({ kind, amount, x: place.x, z: place.z });
}

function collect(world: World, pickup: Pickup): void {
  const { mech, tick } = world.run;
  if (pickup.kind === 'parts') mech.parts += pickup.amount;
  else repairHull(mech, pickup.amount);
  world.events.push({ tick, type: 'pickedUp', ...pickup });
}

export function stepPickups(world: World): void {
  const { pickups, player } = world;
  for (let i = pickups.length - 1; i >= 0; i--) {
    const pickup = pickups[i] as Pickup;
    const gap = length(pickup.x - player.x, pickup.z - player.z);
    if (gap < GRAB_METRES) {
      pickups.splice(i, 1);
      collect(world, pickup);
    } else if (gap < MAGNET_METRES) {
      pickup.x += (player.x - pickup.x) * MAGNET_PULL;
      pickup.z += (player.z - pickup.z) * MAGNET_PULL;
    }
  }
}

export function collectAllPickups(world: World): void {
  for (const pickup of world.pickups.splice(0)) collect(world, pickup);
}
