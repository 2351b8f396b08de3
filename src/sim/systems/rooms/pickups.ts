import { length, type Vec } from '../../core/math/vector';
import type { Pickup, World } from '../../core/world';
import { restore } from '../mechs/loadout';

const GRAB_METRES = 0.9;
const MAGNET_PULL = 0.18;

export function dropPickup(world: World, kind: Pickup['kind'], amount: number, place: Vec): void {
  world.pickups.push({ kind, amount, x: place.x, z: place.z });
}

function collect(world: World, pickup: Pickup): void {
  const { build, loadout } = world.player;
  if (pickup.kind === 'parts') build.parts += pickup.amount;
  else restore(build, loadout.stats, 'hull', pickup.amount);
  world.events.push({ tick: world.run.tick, type: 'pickedUp', ...pickup });
}

export function stepPickups(world: World): void {
  const { pickups, player } = world;
  for (let i = pickups.length - 1; i >= 0; i--) {
    const pickup = pickups[i] as Pickup;
    const gap = length(pickup.x - player.x, pickup.z - player.z);
    if (gap < GRAB_METRES) {
      pickups.splice(i, 1);
      collect(world, pickup);
    } else if (gap < player.loadout.stats.magnetMetres) {
      pickup.x += (player.x - pickup.x) * MAGNET_PULL;
      pickup.z += (player.z - pickup.z) * MAGNET_PULL;
    }
  }
}

export function collectAllPickups(world: World): void {
  for (const pickup of world.pickups.splice(0)) collect(world, pickup);
}
