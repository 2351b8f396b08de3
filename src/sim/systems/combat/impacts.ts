import type { Fighter } from '../../core/fighter';
import type { Cause } from '../../core/hit';
import { seconds } from '../../core/math/scalar';
import { rotate, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import type { Prop } from '../../core/prop';
import { type Shot, shotKind, shotStats } from '../../core/shot';
import { knock } from '../../core/unit';
import type { World } from '../../core/world';
import { runHooks } from '../hooks';
import { explode, oneSidedBlast } from './blasts';
import { addHazard } from './hazards';
import { hurt } from './hits';
import { mechBehind } from './sides';
import { inflict } from './statuses';

const SHARD = shotKind('pellet');
const SHARD_STATS = shotStats({ damage: 9, speed: 22, range: 6, knock: 1 });
const WELL_PULL = 1.1;
const RAMP_PER_HIT = 0.07;
const RAMP_COOLS_AFTER = seconds(0.6);
/** The cosine of the half-angle that a shield covers. */
const SHIELD_COVER = 0.45;
const along: Vec = { x: 0, z: 1 };
const NORTH: Vec = { x: 0, z: 1 };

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

/** Ends a shot, setting off whatever it carries. */
export function finishShot(world: World, shot: Shot): void {
  const { blast: radius, shards, pull } = shot.stats;
  const { cause, hostile } = shot;
  shot.spent = true;
  if (radius > 0) {
    const blast = oneSidedBlast(world, hostile, radius, shot.damage, cause);
    if (pull > 0) addHazard(world, shot, { kind: 'well', radius, ticks: seconds(pull), cause, hostile, pull: WELL_PULL, blast });
    else explode(world, shot, blast, cause);
  }
  if (shards > 0) scatterShards(world, shot, shards, cause, hostile);
}

/** Ends a shot that has flown its whole range. */
export function expireShot(world: World, shot: Shot): void {
  const { splits } = shot.kind;
  finishShot(world, shot);
  for (let i = 0; splits && i < splits.count; i++) {
    rotate(along, shot.along, (i * 2 * Math.PI) / splits.count);
    world.shots.launch(splits.kind, splits.stats, shot.cause, shot.hostile, shot, along).damage = shot.damage;
  }
}

export function hitWall(world: World, shot: Shot): void {
  world.events.push({ tick: world.run.tick, type: 'shotStopped', look: shot.kind.look, x: shot.x, z: shot.z });
  if (shot.bouncesLeft-- <= 0) {
    finishShot(world, shot);
    return;
  }
  if (world.room.cover.hitSideFace) shot.along.x = -shot.along.x;
  else shot.along.z = -shot.along.z;
  shot.rangeLeft = Math.max(shot.rangeLeft, shot.range / 2);
  shot.forgetHits();
}

export function hitProp(world: World, shot: Shot, prop: Prop): void {
  prop.hp -= shot.damage;
  prop.hitTick = world.run.tick;
  knock(prop, shot.along, shot.stats.knock);
  shot.remember(prop.id);
  world.events.push({ tick: world.run.tick, type: 'shotStopped', look: shot.kind.look, x: shot.x, z: shot.z });
  if (shot.pierceLeft-- <= 0) finishShot(world, shot);
}

export function hitFighter(world: World, shot: Shot, target: Fighter): void {
  const { stats, kind } = shot;
  const { tick } = world.run;
  if (target instanceof Mech && target.dashTicks > 0) {
    shot.remember(target.id);
    runHooks(world, target, 'dashedThrough', shot);
    return;
  }
  if (stats.blast > 0) {
    finishShot(world, shot);
    return;
  }
  if (
    target.shield > 0 &&
    !kind.ignoresShields &&
    shot.along.x * target.facing.x + shot.along.z * target.facing.z < -SHIELD_COVER
  ) {
    target.shield -= shot.damage;
    shot.spent = true;
    world.events.push({ tick, type: 'hitBlocked', x: shot.x, z: shot.z });
    return;
  }
  if (stats.ramp > 0)
    target.heat = tick - target.hitTick > RAMP_COOLS_AFTER ? 0 : Math.min(stats.ramp, target.heat + RAMP_PER_HIT);
  hurt(world, target, shot.damage * (stats.ramp > 0 ? 1 + target.heat : 1), shot.cause);
  knock(target, shot.along, stats.knock);
  if (kind.inflicts) inflict(world, target, kind.inflicts, stats.burn, shot.cause);
  shot.remember(target.id);
  if (shot.pierceLeft-- <= 0) finishShot(world, shot);
}
