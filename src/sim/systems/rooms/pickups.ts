import { seconds } from '../../core/math/scalar';
import { length, type Vec } from '../../core/math/vector';
import type { Pickup, World } from '../../core/world';
import { restore } from '../mechs/loadout';

const GRAB_METRES = 0.9;
const MAGNET_PULL = 0.18;

export function dropPickup(world: World, kind: Pickup['kind'], amount: number, place: Vec): void {
  world.pickups.push({ kind, amount, x: place.x, z: place.z });
}

/** The parts that an enemy is worth for each point of its threat cost. */
const SALVAGE_PER_COST = 0.4;

/** Drops what a recruit is worth, in whole parts that soon fade. A threat level's larger crowd is worth no more in all. */
export function dropSalvage(world: World, cost: number, { x, z }: Vec): void {
  world.salvageOwed += (cost * SALVAGE_PER_COST) / world.threat.budget;
  const amount = Math.floor(world.salvageOwed);
  world.salvageOwed -= amount;
  if (amount > 0) world.pickups.push({ kind: 'parts', amount, x, z, ticksLeft: seconds(world.threat.salvageSeconds) });
}

function collect(world: World, pickup: Pickup): void {
  const { kind, amount, x, z } = pickup;
  const { build, loadout } = world.player;
  const { hull } = build;
  if (kind === 'parts') build.parts += amount;
  else restore(build, loadout.stats, 'hull', amount);
  world.events.push({ tick: world.run.tick, type: 'pickedUp', kind, amount, restored: build.hull - hull, x, z });
}

export function stepPickups(world: World): void {
  const { pickups, player } = world;
  for (let i = pickups.length - 1; i >= 0; i--) {
    const pickup = pickups[i] as Pickup;
    const gap = length(pickup.x - player.x, pickup.z - player.z);
    // A kit gives only the whole points that are missing, and keeps the rest where it lies.
    const wanted = pickup.kind === 'repair' ? Math.floor(player.hpMax - player.hp) : Infinity;
    if (wanted < pickup.amount) {
      if (gap >= GRAB_METRES || wanted < 1) continue;
      pickup.amount -= wanted;
      collect(world, { ...pickup, amount: wanted });
    } else if (gap < GRAB_METRES) {
      pickups.splice(i, 1);
      collect(world, pickup);
    } else if (gap < player.loadout.stats.magnetMetres) {
      pickup.x += (player.x - pickup.x) * MAGNET_PULL;
      pickup.z += (player.z - pickup.z) * MAGNET_PULL;
    } else if (pickup.ticksLeft !== undefined && --pickup.ticksLeft <= 0) pickups.splice(i, 1);
  }
}

export function collectAllPickups(world: World): void {
  for (const pickup of world.pickups.splice(0)) collect(world, pickup);
}
