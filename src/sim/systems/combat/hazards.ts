import type { TelegraphLabel } from '../../core/attack';
import type { Hazard } from '../../core/hazard';
import type { Blast, Cause } from '../../core/hit';
import { distance, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import type { World } from '../../core/world';
import { explode } from './blasts';
import { hurt, knockFrom } from './hits';
import { foesOf } from './sides';
import { inflict } from './statuses';

/** A pull reaches this many times its hazard's radius. */
export const PULL_REACH = 1.5;

type HazardFields = Pick<Hazard, 'kind' | 'radius' | 'ticks' | 'cause' | 'hostile'> & Partial<Hazard>;

export function addHazard(world: World, { x, z }: Vec, fields: HazardFields): void {
  const {
    kind,
    radius,
    ticks,
    cause,
    hostile,
    ticksLeft = ticks,
    status = null,
    harm = null,
    pull = 0,
    blast = null,
    onEnd = null,
  } = fields;
  world.hazards.push({ kind, x, z, radius, ticks, ticksLeft, cause, hostile, status, harm, pull, blast, onEnd });
}

/** Marks the floor now and sets off a hostile blast there `ticks` later. */
export function markBlast(
  world: World,
  place: Vec,
  blast: Blast,
  ticks: number,
  by: Omit<Cause, 'unit'>,
  label: TelegraphLabel,
  onEnd: Hazard['onEnd'] = null,
): void {
  const cause = { source: by.source, attack: by.attack, unit: world.nextId++ };
  // One more, because a hazard made during a tick may be counted down in that same tick.
  addHazard(world, place, {
    kind: 'marked',
    radius: blast.radius,
    ticks,
    ticksLeft: ticks + 1,
    blast,
    cause,
    hostile: true,
    onEnd,
  });
  world.events.push({
    tick: world.run.tick,
    type: 'telegraph',
    source: by.source,
    label,
    unit: cause.unit,
    x: place.x,
    z: place.z,
  });
}

function stepHazard(world: World, hazard: Hazard): void {
  const { status, harm, pull, radius, blast, cause, x, z } = hazard;
  if (status || harm || pull > 0) {
    for (const foe of foesOf(world, hazard)) {
      const gap = distance(foe, hazard) - foe.radius;
      if (foe.hovers) continue;
      // A mech is spared a graze, and the floor that it dashes across.
      const stands = foe instanceof Mech ? foe.dashTicks === 0 && gap + foe.radius < radius : gap < radius;
      if (harm && stands && hazard.ticksLeft % harm.gapTicks === 0) hurt(world, foe, harm.damage, cause, harm.force);
      if (status && gap < radius) inflict(world, foe, status.id, status.strength, cause);
      if (pull > 0 && gap > 0 && gap < radius * PULL_REACH) knockFrom(foe, hazard, -pull);
    }
  }
  if (--hazard.ticksLeft > 0 || !blast) return;
  if (hazard.kind === 'marked') world.events.push({ tick: world.run.tick, type: 'attack', ...cause, count: 1, x, z });
  explode(world, hazard, blast, cause);
  hazard.onEnd?.(hazard);
}

export function stepHazards(world: World): void {
  const { hazards } = world;
  for (let i = hazards.length - 1; i >= 0; i--) {
    const hazard = hazards[i] as Hazard;
    stepHazard(world, hazard);
    if (hazard.ticksLeft === 0) hazards.splice(i, 1);
  }
}
