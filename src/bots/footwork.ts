import { CATALOG, type PropKind, type UpgradeId } from '../sim/catalog';
import { type Command, setMove } from '../sim/core/command';
import { lookUp } from '../sim/core/math/lists';
import type { Random } from '../sim/core/math/random';
import { seconds, TICK_SECONDS } from '../sim/core/math/scalar';
import { distance, distanceToSegment, normalize, pointAt, rotate, type Vec } from '../sim/core/math/vector';
import { FlowField, type Room, type View, ZONE_RADIUS } from '../sim/view';
import { type Dangers, findDangers, HIT_COST, HORIZON_SECONDS, metresAt, type Pace, riskOf } from './dangers';
import { pathsFor } from './paths';
import type { Sighting } from './perception';
import type { Skill } from './skill';

const COMPASS: readonly Vec[] = Array.from({ length: 12 }, (_, i) => rotate({ x: 0, z: 0 }, { x: 0, z: 1 }, (i * Math.PI) / 6));
const NO_DANGERS: Dangers = { zones: [], shots: [], patches: [] };
const STANDING: Pace = { speed: 0, burstSeconds: 0, burstSpeed: 0 };
/** These do not give way to a mech. */
const FIXED_PROPS: readonly string[] = ['pillar', 'rubble', 'barricade', 'cache'] satisfies PropKind[];
/** It goes for a repair kit once this much hull is gone. */
const WORTH_A_KIT = 20;
const SALVAGE_METRES = 6;
const ATTENTION_SPAN_TICKS = seconds(1);
const MELEE_BERTH_METRES = 4;
const SHIELD_FLANK_METRES = 4.2;
/** These pay for any dash, so it spends on them the fuel that it has over `RESERVE_DASHES`. */
const PAID_BY_DASHING: readonly string[] = [
  'momentum',
  'slipstream',
  'strafingRun',
  'dashMine',
  'novaDash',
] satisfies UpgradeId[];
const RESERVE_DASHES = 2;

/** Decides where a bot walks and when it dashes. */
export class Footwork {
  /** Whether its last look found no safe step. */
  cornered = false;
  private readonly gainsByStanding: boolean;
  private readonly gainsByDashing: boolean;
  private readonly paths: Room['paths'];
  private readonly flow: FlowField;
  private readonly wish: Vec = { x: 0, z: 1 };
  private readonly heading: Vec = { x: 0, z: 1 };
  private side = 1;
  private attentive = true;

  constructor(
    private readonly view: View,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    this.paths = pathsFor(view);
    this.flow = new FlowField(this.paths);
    const { frame, upgrades } = view.run.mech;
    this.gainsByStanding = lookUp(CATALOG.frames, frame).plant !== undefined || upgrades.some(({ id }) => id === 'brace');
    this.gainsByDashing = upgrades.some(({ id }) => PAID_BY_DASHING.includes(id));
  }

  plan(command: Command, sightings: readonly Sighting[], target: Sighting | null, range: number): void {
    const { view, skill, random } = this;
    const { stats } = view.player.loadout;
    const hasErrand = this.runErrand(sightings);
    if (!hasErrand && target) this.chooseWish(sightings, target, range);
    if (view.roomTick % ATTENTION_SPAN_TICKS === 0) this.attentive = random.chance(skill.attention);
    const dangers = this.attentive ? findDangers(view, sightings, skill.reactionTicks) : NO_DANGERS;
    const walk = { speed: stats.speed, burstSeconds: 0, burstSpeed: 0 };
    let step = this.bestStep(dangers, walk);
    this.cornered = step.risk > HIT_COST * 0.55;
    const hasFuelToSpend =
      this.gainsByDashing &&
      target &&
      !hasErrand &&
      view.run.mech.fuel >= Math.min(stats.fuelMax, (RESERVE_DASHES + 1) * stats.dashFuel);
    if (
      (this.cornered || hasFuelToSpend) &&
      !view.player.fuelLocked &&
      view.run.mech.fuel >= stats.dashFuel &&
      random.chance(skill.dashSense)
    ) {
      const dash = this.bestStep(dangers, {
        speed: stats.speed,
        burstSeconds: stats.dashTicks * TICK_SECONDS,
        burstSpeed: stats.dashSpeed,
      });
      command.boost = dash.risk < step.risk || (dash.risk === 0 && this.attentive);
      if (command.boost) step = dash;
    }
    Object.assign(this.heading, step.along);
    const idle = !hasErrand && (target ? this.canStand(dangers, sightings, target, range) : step.along === this.wish);
    setMove(command, idle ? 0 : step.along.x, idle ? 0 : step.along.z);
  }

  /** Whether standing pays, and nothing is aimed at where it stands or close to it. */
  private canStand(dangers: Dangers, sightings: readonly Sighting[], target: Sighting, range: number): boolean {
    const { player, room } = this.view;
    if (!this.gainsByStanding || !this.attentive || distance(player, target) > range * 0.8) return false;
    const threatens = (seen: Sighting): boolean =>
      seen.attack !== null || distance(player, seen) - seen.radius < Math.min(MELEE_BERTH_METRES, range * 0.4);
    return room.cover.sees(player, target) && !sightings.some(threatens) && riskOf(dangers, player, this.wish, STANDING, 0) === 0;
  }

  /** Where it would go if nothing were aimed at it: to its weapon's range, round the target, and off walls and crowds. */
  private chooseWish(sightings: readonly Sighting[], target: Sighting, range: number): void {
    const { player, room } = this.view;
    const { wish, paths: grid } = this;
    const [zone] = this.view.objective.zones;
    const isFar = distance(player, target) > Math.min(9, range * 0.6) + target.radius + 1;
    const isCutOff = !room.cover.sees(player, target) || (isFar && !grid.sees(player, target)) || grid.isSolidAt(player);
    if (!zone && !room.walls.isSolidAt(target) && isCutOff) {
      this.flow.direction(wish, player, target);
      return;
    }
    pointAt(wish, player, target);
    const flank = { x: -wish.z * this.side, z: wish.x * this.side };
    if (grid.trace(player, flank, 2) < 2 || this.random.chance(0.01)) this.side = -this.side;
    const ideal = Math.min(target.shielded ? SHIELD_FLANK_METRES : 9, range * 0.6) + target.radius;
    const approach = Math.max(-1, Math.min(1.6, (distance(player, target) - ideal) / 2));
    let x = wish.x * approach + flank.x - (player.x / room.width) * 0.8;
    let z = wish.z * approach + flank.z - (player.z / room.depth) * 0.8;
    for (const seen of sightings) {
      const gap = distance(player, seen);
      const crowding = (Math.min(MELEE_BERTH_METRES, range * 0.6) + seen.radius - gap) / (gap + 0.1);
      if (crowding <= 0 || !seen.isBody) continue;
      x += (player.x - seen.x) * crowding * 0.6;
      z += (player.z - seen.z) * crowding * 0.6;
    }
    if (zone) {
      x = x * 0.5 + (zone.x - player.x) * 0.6;
      z = z * 0.5 + (zone.z - player.z) * 0.6;
    }
    normalize(wish, x, z);
    // Even with its eyes on its target, it knows where the floor burns.
    if (grid.trace(player, wish, 1.4) < room.walls.trace(player, wish, 1.4)) this.flow.direction(wish, player, zone ?? target);
  }

  /** Heads for a repair kit that it needs, the zone that it must hold, or salvage that is near. Returns whether there is one. */
  private runErrand(sightings: readonly Sighting[]): boolean {
    const { player, pickups, objective } = this.view;
    const isFree = (place: Vec): boolean =>
      !this.paths.isSolidAt(place) && !sightings.some((seen) => seen.isBody && distance(seen, place) < seen.radius + 2);
    const [zone] = objective.zones;
    const kit = player.hpMax - player.hp >= WORTH_A_KIT && pickups.find((pickup) => pickup.kind === 'repair' && isFree(pickup));
    const salvage =
      !zone && pickups.find((pickup) => pickup.ticksLeft && distance(pickup, player) < SALVAGE_METRES && isFree(pickup));
    const goal = kit || (zone && distance(player, zone) > ZONE_RADIUS * 0.85 && zone) || salvage;
    if (goal) this.flow.direction(this.wish, player, goal);
    return Boolean(goal);
  }

  /** How far it can go before a wall or a fixed prop stops it. */
  private freeRun(along: Vec, most: number): number {
    const { player, room, props } = this.view;
    let metres = (player.hovers ? room.cover : room.walls).trace(player, along, most + player.radius) - player.radius;
    for (const prop of props) {
      if (!FIXED_PROPS.includes(prop.kind)) continue;
      const ahead = (prop.x - player.x) * along.x + (prop.z - player.z) * along.z;
      if (ahead > 0 && distanceToSegment(prop, player, along, metres) < prop.radius + 0.2)
        metres = Math.min(metres, ahead - prop.radius - player.radius);
    }
    return Math.max(0, metres);
  }

  private bestStep(dangers: Dangers, pace: Pace): { along: Vec; risk: number } {
    const { player } = this.view;
    const { wish, heading } = this;
    const full = metresAt(pace, HORIZON_SECONDS);
    const best = { along: wish, risk: 0 };
    let bestCost = Infinity;
    for (let i = -1; i < COMPASS.length; i++) {
      const along = i < 0 ? wish : (COMPASS[i] as Vec);
      const preference = -2 * (along.x * wish.x + along.z * wish.z) - 0.7 * (along.x * heading.x + along.z * heading.z);
      if (preference >= bestCost) continue;
      const reach = this.freeRun(along, full);
      const risk = riskOf(dangers, player, along, pace, reach);
      const cost = preference + risk + Math.max(0, 1 - reach) * 4;
      if (cost >= bestCost) continue;
      bestCost = cost;
      best.along = along;
      best.risk = risk;
    }
    return best;
  }
}
