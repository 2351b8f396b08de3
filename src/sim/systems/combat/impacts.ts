import type { Fighter } from '../../core/fighter';
import type { Grid } from '../../core/grid';
import type { Cause } from '../../core/hit';
import { DEGREES, seconds } from '../../core/math/scalar';
import { NORTH, rotate, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import type { Prop } from '../../core/prop';
import { type Shot, shotKind, shotStats } from '../../core/shot';
import { knock, type Unit } from '../../core/unit';
import type { WeaponDefinition, World } from '../../core/world';
import { report, runHooks } from '../hooks';
import { restore } from '../mechs/loadout';
import { explode, oneSidedBlast } from './blasts';
import { addHazard } from './hazards';
import { hurt } from './hits';
import { mechBehind } from './sides';
import { addImpact } from './stagger';
import { inflict } from './statuses';

const SHARD = shotKind('pellet');
export const SHARD_STATS = shotStats({ damage: 9, speed: 22, range: 6, knock: 1 });
const WELL_PULL = 1.1;
const RAMP_PER_HIT = 0.07;
const RAMP_COOLS_AFTER = seconds(0.6);
/** The cosine of the half-angle that a shield covers. */
const SHIELD_COVER = 0.45;
/** A dash that meets a shot this soon after it began is a close call. */
const CLOSE_CALL_TICKS = seconds(0.1);
const FORK = { degrees: 40, rangeShare: 0.5, lobMetres: 2.6 } as const;
const RETURN = { overshootMetres: 1.5, rangeShare: 0.6 } as const;
export const MAX_SWELL_METRES = 12;
/** The share of its damage that a shot keeps at each bounce, so that none grows by rattling round a room. */
export const BOUNCE_SHARE = 0.5;

const along: Vec = { x: 0, z: 1 };

export function scatterShards(world: World, from: Vec, count: number, cause: Cause, hostile: boolean): void {
  const stats = mechBehind(world, cause)?.loadout.stats;
  const first = world.random.range(0, 2 * Math.PI);
  for (let i = 0; i < count; i++) {
    const shard = world.shots.launch(
      SHARD,
      SHARD_STATS,
      cause,
      hostile,
      from,
      rotate(along, NORTH, first + (i * 2 * Math.PI) / count),
    );
    shard.pierceLeft = stats?.pierce ?? 0;
    shard.bouncesLeft = stats?.bounces ?? 0;
  }
}

function weaponBehind(world: World, shot: Shot): WeaponDefinition | undefined {
  return shot.fromWeapon ? world.content.weapons[shot.cause.source] : undefined;
}

function damageOf(shot: Shot): number {
  return shot.damage * (1 + shot.mods.swell * Math.min(shot.flown, MAX_SWELL_METRES));
}

/** Sets off whatever a shot carries. */
function detonate(world: World, shot: Shot): void {
  const { blast: radius, shards, pull } = shot.stats;
  const { cause, hostile } = shot;
  if (radius > 0) {
    const blast = oneSidedBlast(world, hostile, radius, damageOf(shot), cause, shot.stats);
    if (pull > 0) addHazard(world, shot, { kind: 'well', radius, ticks: seconds(pull), cause, hostile, pull: WELL_PULL, blast });
    else explode(world, shot, blast, cause);
  }
  if (shards > 0) scatterShards(world, shot, shards, cause, hostile);
}

/** Sends two lesser copies of a shot off to its sides. */
function fork(world: World, shot: Shot): void {
  if (shot.forksLeft === 0) return;
  for (const side of [-1, 1]) {
    const half = world.shots.launch(shot.kind, shot.stats, shot.cause, shot.hostile, shot, shot.along);
    half.copy(shot);
    half.spent = false;
    half.forksLeft--;
    half.returnsLeft = 0;
    half.lingerLeft = shot.kind.lingers;
    half.damage *= shot.mods.forkShare;
    rotate(half.along, shot.along, side * FORK.degrees * DEGREES);
    half.range = half.rangeLeft = shot.kind.lobbed
      ? Math.max(0, world.room.walls.trace(shot, half.along, FORK.lobMetres) - 0.1)
      : shot.stats.range * FORK.rangeShare;
  }
  shot.forksLeft = 0;
}

/** Ends a shot, setting off whatever it carries. */
export function finishShot(world: World, shot: Shot): void {
  shot.spent = true;
  detonate(world, shot);
  if (shot.kind.lobbed) fork(world, shot);
  weaponBehind(world, shot)?.onEnd?.(world, shot);
}

/** Turns a shot round, if it has a return left. */
function turnBack(shot: Shot): boolean {
  if (shot.returnsLeft === 0) return false;
  shot.returnsLeft--;
  shot.along.x = -shot.along.x;
  shot.along.z = -shot.along.z;
  shot.damage *= shot.mods.returnShare;
  shot.rangeLeft = shot.range * RETURN.rangeShare;
  shot.forgetHits();
  return true;
}

/** Ends a shot that has flown its whole range. */
export function expireShot(world: World, shot: Shot): void {
  if (turnBack(shot)) return;
  const { splits } = shot.kind;
  finishShot(world, shot);
  for (let i = 0; splits && i < splits.count; i++) {
    rotate(along, shot.along, (i * 2 * Math.PI) / splits.count);
    world.shots.launch(splits.kind, splits.stats, shot.cause, shot.hostile, shot, along).damage = shot.damage;
  }
}

export function hitWall(world: World, shot: Shot, grid: Grid): void {
  world.events.push({ tick: world.run.tick, type: 'shotStopped', look: shot.kind.look, x: shot.x, z: shot.z });
  if (shot.bouncesLeft-- <= 0) {
    if (!turnBack(shot)) finishShot(world, shot);
    return;
  }
  if (grid.hitSideFace) shot.along.x = -shot.along.x;
  else shot.along.z = -shot.along.z;
  shot.damage *= BOUNCE_SHARE;
  shot.rangeLeft = Math.max(shot.rangeLeft, shot.range / 2);
  shot.forgetHits();
  const mech = shot.fromWeapon && mechBehind(world, shot.cause);
  if (mech) runHooks(world, mech, 'bounced', shot);
}

/** After a hit: the shot pierces, or flies a little way on before it turns round, or ends. */
function goOn(world: World, shot: Shot, target: Unit): void {
  shot.remember(target.id);
  fork(world, shot);
  const pierces = shot.pierceLeft-- > 0;
  if (!pierces && shot.returnsLeft === 0) {
    finishShot(world, shot);
    return;
  }
  if (!pierces) shot.rangeLeft = 2 * target.radius + RETURN.overshootMetres;
  detonate(world, shot);
}

export function hitProp(world: World, shot: Shot, prop: Prop): void {
  prop.hp -= shot.damage;
  prop.hitTick = world.run.tick;
  knock(prop, shot.along, shot.stats.knock);
  world.events.push({ tick: world.run.tick, type: 'shotStopped', look: shot.kind.look, x: shot.x, z: shot.z });
  goOn(world, shot, prop);
}

function passDash(world: World, shot: Shot, mech: Mech): void {
  const { tick } = world.run;
  shot.remember(mech.id);
  if (tick - mech.dashTick < CLOSE_CALL_TICKS && mech.closeCallTick < mech.dashTick) {
    mech.closeCallTick = tick;
    restore(mech.build, mech.loadout.stats, 'fuel', mech.loadout.stats.dashFuel);
    report(world, mech, { tick, type: 'closeCall', x: mech.x, z: mech.z });
  }
  runHooks(world, mech, 'dashedThrough', shot);
}

/** A machine that reels lets its shield drop. */
function isShielded(shot: Shot, target: Fighter): boolean {
  if (target.shield <= 0 || shot.kind.ignoresShields || shot.mods.phases > 0 || target.reeling) return false;
  return shot.along.x * target.facing.x + shot.along.z * target.facing.z < -SHIELD_COVER;
}

export function hitFighter(world: World, shot: Shot, target: Fighter): void {
  const { stats, kind, cause } = shot;
  const { tick } = world.run;
  if (target instanceof Mech && target.dashTicks > 0) passDash(world, shot, target);
  else if (stats.blast > 0) goOn(world, shot, target);
  else if (isShielded(shot, target)) {
    target.shield -= shot.damage;
    shot.spent = true;
    world.events.push({ tick, type: 'hitBlocked', x: shot.x, z: shot.z });
    addImpact(world, target, (shot.damage * stats.impact) / stats.damage, mechBehind(world, cause));
  } else {
    if (stats.ramp > 0)
      target.heat = tick - target.hitTick > RAMP_COOLS_AFTER ? 0 : Math.min(stats.ramp, target.heat + RAMP_PER_HIT);
    hurt(world, target, damageOf(shot) * (stats.ramp > 0 ? 1 + target.heat : 1), cause, stats);
    knock(target, shot.along, stats.knock);
    if (kind.inflicts) inflict(world, target, kind.inflicts, stats.burn, cause);
    weaponBehind(world, shot)?.onHit?.(world, shot, target);
    goOn(world, shot, target);
  }
}
