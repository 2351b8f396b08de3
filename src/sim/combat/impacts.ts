import type { Enemy } from '../enemies/enemy';
import { seconds } from '../math/scalar';
import { rotate, type Vec } from '../math/vector';
import { PLAYER_ID } from '../mech/player';
import { knock } from '../physics/unit';
import type { Prop } from '../rooms/prop';
import type { World } from '../run/world';
import { friendlyBlast } from './blast';
import { hurtEnemy, hurtPlayer, ignite, knockEnemy } from './damage';
import { addField } from './hazards';
import { type Shot, shotKind, shotStats } from './shot';

const SHARD = shotKind('pellet');
const SHARD_STATS = shotStats({ damage: 9, speed: 22, range: 6, knock: 1 });
const DEFLECTED = shotKind('tracer');
const DEFLECTED_STATS = shotStats({ speed: 26, range: 24, knock: 2 });
const RAMP_PER_HIT = 0.07;
const RAMP_COOLS_AFTER = seconds(0.6);
/** The cosine of the half-angle that a shield covers. */
const SHIELD_COVER = 0.45;
const along: Vec = { x: 0, z: 1 };
const NORTH: Vec = { x: 0, z: 1 };

export function scatterShards(world: World, from: Vec, count: number, source: string): void {
  const cause = { source, attack: 'shot', unit: PLAYER_ID } as const;
  const first = world.random.range(0, 2 * Math.PI);
  for (let i = 0; i < count; i++) {
    const shard = world.shots.launch(SHARD, SHARD_STATS, cause, from, rotate(along, NORTH, first + (i * 2 * Math.PI) / count));
    shard.pierceLeft = world.loadout.mods.piercing;
    shard.bouncesLeft = world.loadout.mods.ricochet;
  }
}

/** Ends a shot, setting off whatever it carries. */
export function finishShot(world: World, shot: Shot): void {
  const { blast, shards, pull } = shot.stats;
  const { source } = shot.cause;
  shot.spent = true;
  if (pull > 0) addField(world, 'well', shot, blast, seconds(pull), shot.damage, source);
  else if (blast > 0) friendlyBlast(world, shot, blast, shot.damage, source);
  if (shards > 0) scatterShards(world, shot, shards, source);
}

export function hitWall(world: World, shot: Shot): void {
  world.events.push({ tick: world.run.tick, type: 'shotStopped', look: shot.kind.look, x: shot.x, z: shot.z });
  if (shot.bouncesLeft-- <= 0) {
    finishShot(world, shot);
    return;
  }
  if (world.grid.hitSideFace) shot.along.x = -shot.along.x;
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

export function hitEnemy(world: World, shot: Shot, enemy: Enemy): void {
  const { stats } = shot;
  const { tick } = world.run;
  if (stats.blast > 0) {
    finishShot(world, shot);
    return;
  }
  const headOn = shot.along.x * enemy.facing.x + shot.along.z * enemy.facing.z < -SHIELD_COVER;
  if (enemy.shield > 0 && headOn && !shot.kind.ignoresShields) {
    enemy.shield -= shot.damage;
    shot.spent = true;
    world.events.push({ tick, type: 'hitBlocked', x: shot.x, z: shot.z });
    return;
  }
  if (stats.ramp > 0) enemy.heat = tick - enemy.hitTick > RAMP_COOLS_AFTER ? 0 : Math.min(stats.ramp, enemy.heat + RAMP_PER_HIT);
  hurtEnemy(world, enemy, shot.damage * (stats.ramp > 0 ? 1 + enemy.heat : 1), shot.cause.source);
  knockEnemy(enemy, shot.along, stats.knock);
  if (stats.burn > 0) ignite(enemy, stats.burn, shot.cause.source);
  shot.remember(enemy.id);
  if (shot.pierceLeft-- <= 0) finishShot(world, shot);
}

export function hitPlayer(world: World, shot: Shot): void {
  const { player } = world;
  if (player.dashTicks === 0) {
    shot.spent = true;
    hurtPlayer(world, shot.damage, shot.cause);
    knock(player, shot.along, shot.stats.knock);
  } else if (world.loadout.mods.deflector > 0) {
    shot.spent = true;
    const cause = { source: 'deflector', attack: 'shot', unit: PLAYER_ID } as const;
    world.shots.launch(DEFLECTED, DEFLECTED_STATS, cause, shot, rotate(along, shot.along, Math.PI)).damage =
      world.loadout.mods.deflector;
  } else shot.remember(PLAYER_ID);
}
