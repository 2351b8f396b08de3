import type { TelegraphLabel } from '../enemies/definition';
import type { Cause } from '../events';
import { distance, type Vec } from '../math/vector';
import type { World } from '../run/world';
import { type Blast, explode, friendlyBlast } from './blast';
import { ignite, knockEnemyFrom } from './damage';

interface Area extends Vec {
  readonly radius: number;
  readonly ticks: number;
  ticksLeft: number;
}

/** A circle on the floor that acts for a while, or when its time is up. */
export type Hazard =
  | (Area & { readonly kind: 'marked'; readonly blast: Blast; readonly cause: Cause })
  | (Area & { readonly kind: 'well' | 'fire'; readonly damage: number; readonly source: string });

const WELL_PULL = -1.1;
const WELL_REACH = 1.5;

/** Marks the floor now and sets off a hostile blast there `ticks` later. */
export function markBlast(
  world: World,
  place: Vec,
  blast: Blast,
  ticks: number,
  by: Omit<Cause, 'unit'>,
  label: TelegraphLabel,
): void {
  const { x, z } = place;
  const cause = { ...by, unit: world.nextId++ };
  // One more, because a hazard made during a tick may be counted down in that same tick.
  world.hazards.push({ kind: 'marked', x, z, radius: blast.radius, ticks, ticksLeft: ticks + 1, blast, cause });
  world.events.push({ tick: world.run.tick, type: 'telegraph', source: by.source, label, unit: cause.unit, x, z });
}

export function addField(
  world: World,
  kind: 'well' | 'fire',
  place: Vec,
  radius: number,
  ticks: number,
  damage: number,
  source: string,
): void {
  world.hazards.push({ kind, x: place.x, z: place.z, radius, ticks, ticksLeft: ticks, damage, source });
}

function stepHazard(world: World, hazard: Hazard): void {
  const expired = --hazard.ticksLeft === 0;
  if (hazard.kind === 'marked') {
    if (!expired) return;
    world.events.push({ tick: world.run.tick, type: 'attack', ...hazard.cause, count: 1, x: hazard.x, z: hazard.z });
    explode(world, hazard, hazard.blast, hazard.cause);
    return;
  }
  for (const enemy of world.enemies) {
    const gap = distance(enemy, hazard) - enemy.radius;
    if (hazard.kind === 'fire') {
      if (gap < hazard.radius) ignite(enemy, hazard.damage, hazard.source);
    } else if (gap > 0 && gap < hazard.radius * WELL_REACH) knockEnemyFrom(enemy, hazard, WELL_PULL);
  }
  if (expired && hazard.kind === 'well') friendlyBlast(world, hazard, hazard.radius, hazard.damage, hazard.source);
}

export function stepHazards(world: World): void {
  const { hazards } = world;
  for (let i = hazards.length - 1; i >= 0; i--) {
    const hazard = hazards[i] as Hazard;
    stepHazard(world, hazard);
    if (hazard.ticksLeft === 0) hazards.splice(i, 1);
  }
}
