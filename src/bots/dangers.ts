import { clamp, DEGREES, sin, TICK_SECONDS } from '../sim/core/math/scalar';
import { distance, distanceToSegment, length, NORTH, type Vec } from '../sim/core/math/vector';
import { BEAM_HALF_WIDTH, beamAlong, isInBox, type PatchView, type View } from '../sim/view';
import type { Sighting } from './perception';

/** A patch of floor to be out of at some moment: a circle, or a strip when it has a length. */
interface Zone {
  readonly start: Vec;
  readonly along: Vec;
  readonly length: number;
  readonly halfWidth: number;
  readonly inSeconds: number;
  /** A dash passes through it. */
  readonly dashable: boolean;
}

interface Incoming {
  /** Relative to the mech. */
  readonly x: number;
  readonly z: number;
  readonly velocityX: number;
  readonly velocityZ: number;
}

export interface Dangers {
  readonly zones: Zone[];
  readonly shots: Incoming[];
  /** The room's hazards, each with the span of seconds in which it will hurt. */
  readonly patches: { readonly patch: PatchView; readonly from: number; readonly until: number }[];
}

export const HORIZON_SECONDS = 0.6;
const CLEARANCE_METRES = 0.95;
/** Floor that always burns stays where it is, so a walk toward it is a danger only when there is no time left to turn. */
const TURN_AWAY_SECONDS = 0.25;
/** The cost of one sure hit. */
export const HIT_COST = 10;

function strip(start: Vec, along: Vec, length: number, halfWidth: number, inSeconds: number, dashable = false): Zone {
  return { start: { x: start.x, z: start.z }, along, length, halfWidth, inSeconds, dashable };
}

function circle(start: Vec, radius: number, ticks: number, dashable = false): Zone {
  return strip(start, NORTH, 0, radius + CLEARANCE_METRES * 0.7, ticks * TICK_SECONDS, dashable);
}

function zoneOf(seen: Sighting, player: Vec): Zone | null {
  const { attack, radius, facing: along } = seen;
  if (!attack) return null;
  if (attack.mark.shape === 'circle') return circle(seen, attack.mark.size, seen.strikesIn);
  const inSeconds = Math.max(seen.strikesIn, -12) * TICK_SECONDS;
  if (attack.contact) {
    const travel = Math.max(0, distance(seen, player) - radius - CLEARANCE_METRES) / attack.contact.speed;
    const reach = attack.contact.speed * attack.duration * TICK_SECONDS;
    return strip(seen, along, reach, radius + CLEARANCE_METRES, inSeconds + travel);
  }
  if (attack.mark.shape === 'fan' && attack.mark.size > 9 && !attack.beams && seen.strikesIn < attack.lock) {
    const halfWidth = CLEARANCE_METRES + distance(seen, player) * sin(attack.arc * DEGREES) * 0.7;
    return strip(seen, along, attack.mark.size, halfWidth, Math.max(0.3, inSeconds + 0.2));
  }
  const longLaser = attack.mark.shape === 'laser' && attack.mark.size > 10 && seen.strikesIn < attack.lock;
  return longLaser ? strip(seen, along, attack.mark.size, CLEARANCE_METRES, inSeconds + 0.2) : null;
}

/** The moments at which something that lasts is looked at, in ticks from now. */
const MOMENTS = [8, 15, 22, 29, 36];

function addBeams(zones: Zone[], { room }: View, seen: Sighting): void {
  const { attack, strikesIn } = seen;
  if (!attack?.beams) return;
  for (const ticks of MOMENTS.filter((moment) => moment - strikesIn > -10 && moment - strikesIn < attack.duration + 6)) {
    for (let i = 0; i < attack.beams.count; i++) {
      const along = beamAlong({ x: 0, z: 0 }, seen.facing, attack.beams, i, Math.max(0, ticks - strikesIn));
      const length = room.cover.trace(seen, along, attack.reach);
      zones.push(strip(seen, along, length, CLEARANCE_METRES + BEAM_HALF_WIDTH, ticks * TICK_SECONDS, true));
    }
  }
}

/** The threats that have been on the screen for at least a reaction time. */
export function findDangers(view: View, sightings: readonly Sighting[], reactionTicks: number): Dangers {
  const { player } = view;
  const dangers: Dangers = { zones: [], shots: [], patches: [] };
  for (const seen of sightings) {
    const zone = zoneOf(seen, player);
    if (zone) dangers.zones.push(zone);
    addBeams(dangers.zones, view, seen);
  }
  for (const hazard of view.hazards) {
    if (hazard.kind === 'molten' && !player.hovers)
      for (const ticks of [15, 30]) dangers.zones.push(circle(hazard, hazard.radius - 0.4, ticks, true));
    if (hazard.kind === 'marked' && hazard.ticks - hazard.ticksLeft >= reactionTicks)
      dangers.zones.push(circle(hazard, hazard.radius, hazard.ticksLeft));
  }
  for (const patch of view.patches) {
    const { state, ticksLeft, definition } = patch;
    const isSeen = state === 'active' || (state === 'warn' && definition.warnTicks - ticksLeft >= reactionTicks);
    if (!isSeen || definition.toFriendly === 0 || (definition.grounded && player.hovers) || !isInBox(patch, player, 7)) continue;
    const from = state === 'warn' ? ticksLeft * TICK_SECONDS : 0;
    dangers.patches.push({ patch, from, until: from + (state === 'warn' ? definition.activeTicks : ticksLeft) * TICK_SECONDS });
  }
  for (const prop of view.props) {
    const { charge } = prop.definition;
    if (charge && prop.fuse > 0 && charge.fuseTicks - prop.fuse >= reactionTicks)
      dangers.zones.push(circle(prop, charge.radius, prop.fuse));
  }
  for (let i = 0; i < view.shots.count; i++) {
    const shot = view.shots.at(i);
    if (!shot.hostile || shot.age < reactionTicks || distance(shot, player) > (shot.speed + 9) * HORIZON_SECONDS) continue;
    dangers.shots.push({
      x: shot.x - player.x,
      z: shot.z - player.z,
      velocityX: shot.along.x * shot.speed,
      velocityZ: shot.along.z * shot.speed,
    });
  }
  return dangers;
}

const then: Vec = { x: 0, z: 0 };

/** A way of moving: a burst that shots pass through, if it is a dash, and then a steady speed. */
export interface Pace {
  readonly speed: number;
  readonly burstSeconds: number;
  readonly burstSpeed: number;
}

export function metresAt({ speed, burstSeconds, burstSpeed }: Pace, time: number): number {
  return Math.min(time, burstSeconds) * burstSpeed + Math.max(0, time - burstSeconds) * speed;
}

/** What it would cost to head `along` for at most `reach` metres. */
export function riskOf(dangers: Dangers, player: Vec, along: Vec, pace: Pace, reach: number): number {
  const { burstSeconds } = pace;
  let risk = 0;
  for (const zone of dangers.zones) {
    if (zone.dashable && zone.inSeconds < burstSeconds) continue;
    const metres = Math.min(reach, metresAt(pace, clamp(zone.inSeconds - 0.05, 0.12, HORIZON_SECONDS)));
    then.x = player.x + along.x * metres;
    then.z = player.z + along.z * metres;
    const depth = zone.halfWidth - distanceToSegment(then, zone.start, zone.along, zone.length);
    if (depth > 0) risk += HIT_COST * Math.min(1.5, 0.3 + depth) * (zone.inSeconds > HORIZON_SECONDS ? 0.5 : 1);
  }
  for (const { patch, from, until } of dangers.patches) {
    const last = from === 0 && until === Infinity ? burstSeconds + TURN_AWAY_SECONDS : Math.min(HORIZON_SECONDS, until + 0.1);
    for (let time = Math.min(HORIZON_SECONDS, Math.max(0.1, from)); time <= last; time += 0.1) {
      const metres = Math.min(reach, metresAt(pace, time));
      then.x = player.x + along.x * metres;
      then.z = player.z + along.z * metres;
      if (isInBox(patch, then, 0.35) && !(patch.definition.dashable && time < burstSeconds)) risk += HIT_COST * 0.6;
    }
  }
  const burst = Math.min(reach, metresAt(pace, burstSeconds));
  const span = HORIZON_SECONDS - burstSeconds;
  const speed = Math.min(pace.speed, (reach - burst) / span);
  for (const shot of dangers.shots) {
    const fromX = shot.x + shot.velocityX * burstSeconds - along.x * burst;
    const fromZ = shot.z + shot.velocityZ * burstSeconds - along.z * burst;
    const x = shot.velocityX - along.x * speed;
    const z = shot.velocityZ - along.z * speed;
    const closest = clamp(-(fromX * x + fromZ * z) / (x * x + z * z + 1e-9), 0, span);
    const miss = length(fromX + x * closest, fromZ + z * closest);
    if ((closest > 0 || burstSeconds > 0) && miss < CLEARANCE_METRES)
      risk += HIT_COST * (1.3 - miss) * (1.1 - closest - burstSeconds);
  }
  return risk;
}
