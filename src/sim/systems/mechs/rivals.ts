import type { AttackFigures } from '../../core/attack';
import { choice, setAim, setMove } from '../../core/command';
import type { EnemyState } from '../../core/enemy';
import { Poise } from '../../core/fighter';
import { at, bestBy, lookUp } from '../../core/math/lists';
import { clamp, seconds, TICK_SECONDS } from '../../core/math/scalar';
import { sharedShape } from '../../core/math/shapes';
import { distance, normalize, pointAt, type Vec } from '../../core/math/vector';
import { Rival } from '../../core/rival';
import { isInCone } from '../../core/targeting';
import type { WeaponStats } from '../../core/weapon';
import type { World } from '../../core/world';
import { stepPoise } from '../combat/stagger';
import { leadTarget } from '../enemies/aim';
import { recruitGrowth } from '../enemies/define';
import { flowTo } from '../enemies/steering';
import { addMech, createBuild } from './assembly';
import { loadoutOf } from './loadout';

const ENTRANCE_TICKS = seconds(1.6);
const BURST = { windup: seconds(0.65), lock: seconds(0.4), duration: seconds(0.7), recovery: seconds(0.35) } as const;
/** Its shots fly at this share of their speed, so that they can be seen and dodged. */
const SHOT_SPEED_SHARE = 0.55;
const STABILITY_PER_HULL = 0.22;
/** It dashes aside from a shot that comes this near, and no more often than this. */
const EVADE = { metres: 4.5, cosine: 0.96, gapTicks: seconds(1.6) } as const;
const PLAN_TICKS = 6;
const FEELER_METRES = 2;
const wish: Vec = { x: 0, z: 1 };
const feeler: Vec = { x: 0, z: 1 };

/** A weapon that bursts or homes follows its target, and is marked by a sight. Any other is marked by the wedge that it covers. */
function burstOf(gun: Readonly<WeaponStats>, damage: number, gapSeconds: number): AttackFigures {
  const follows = gun.blast > 0 || gun.homing > 0;
  const arc = gun.spread / 2 + 3;
  return sharedShape({
    ...BURST,
    name: 'shot',
    label: follows ? 'LOCK-ON' : 'AIM',
    mark: follows ? { shape: 'reticle', size: 1 } : { shape: 'fan', size: gun.range },
    reach: gun.range + gun.blast,
    damage,
    lock: follows ? 0 : BURST.lock,
    cooldown: seconds(gapSeconds),
    mobile: follows,
    arc,
    spokes: [0],
    beams: null,
    answer: 'walk',
    opens: null,
    contact: null,
  });
}

export function spawnRival(world: World, name: string): void {
  const { content, room, run, random, player } = world;
  const { frame, hull, weapons, burstDamage, gapSeconds } = lookUp(content.rivals, name);
  const growth = recruitGrowth(run.sector - 1);
  const ids = random.shuffled(weapons).slice(0, 2);
  const build = { ...createBuild(content, frame, at(ids, 0)), weapons: ids.map((id) => ({ id, level: 1 })), armor: 0 };
  // A ram or a landing would hurt with no warning.
  const { leap, ram, plant, hovers, ...body } = lookUp(content.frames, frame);
  build.hull = hull * growth.hp;
  build.refits.hull = build.hull - body.hull;
  const place = bestBy(room.safeFloor, (cell) => distance(cell, player) - Math.abs(cell.x));
  const rival = new Rival(
    world.nextId++,
    place,
    true,
    sharedShape({ ...body, shotRadius: 0.75 }),
    build,
    loadoutOf(content, build),
  );
  addMech(world, rival);
  const damage = burstDamage * growth.damage;
  const guns = rival.loadout.guns.map((gun, slot) => {
    const shots = gun.count * Math.ceil(gun.rate * BURST.duration * TICK_SECONDS);
    const slowing = lookUp(content.weapons, at(ids, slot)).shot.beam ? 1 : SHOT_SPEED_SHARE;
    return Object.assign(gun, { damage: damage / shots, speed: gun.speed * slowing, homing: gun.homing / 4, ramp: 0, recoil: 0 });
  });
  const attacks = guns.map((gun) => burstOf(gun, damage, gapSeconds));
  const poise = new Poise(rival, build.hull * STABILITY_PER_HULL);
  world.rival = Object.assign(rival, {
    name,
    attacks,
    poise,
    target: player,
    timer: ENTRANCE_TICKS,
    loadout: { stats: rival.loadout.stats, guns },
  });
  world.events.push({ tick: run.tick, type: 'rivalSpawned', id: name, weapons: ids });
}

function isUnderFire({ shots }: World, rival: Rival): boolean {
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (!shot.hostile && distance(shot, rival) < EVADE.metres && isInCone(shot, shot.along, rival, EVADE.cosine)) return true;
  }
  return false;
}

/** Circles at half of its weapon's range, and dashes from shots or to close in. */
function walk(world: World, rival: Rival, mayDash: boolean): void {
  const { target, command } = rival;
  const { paths, cover } = world.room;
  const gap = distance(rival, target);
  const ideal = Math.min(10, at(rival.loadout.guns, rival.build.slot).range * 0.55);
  pointAt(wish, rival, target);
  const approach = clamp((gap - ideal) / 2, -1, 1.5);
  normalize(feeler, wish.x * approach - wish.z * rival.side, wish.z * approach + wish.x * rival.side);
  const blocked = paths.trace(rival, feeler, FEELER_METRES) < FEELER_METRES;
  if (blocked || world.random.chance(0.03)) rival.side = -rival.side;
  if (paths.isSolidAt(rival) || !cover.sees(rival, target) || (gap > ideal * 1.2 && (blocked || !paths.sees(rival, target))))
    flowTo(world, target).direction(wish, rival, world.player.footing);
  else normalize(wish, blocked ? -feeler.x : feeler.x, blocked ? -feeler.z : feeler.z);
  setMove(command, wish.x, wish.z);
  const rested = world.run.tick - rival.dashTick > EVADE.gapTicks;
  command.boost = mayDash && rested && (gap > ideal * 2 || isUnderFire(world, rival));
}

function aim(rival: Rival, lead: number): void {
  const { speed } = at(rival.loadout.guns, rival.build.slot);
  const { x, z } = leadTarget(rival, rival.target, Math.min(speed, 14), lead);
  const metres = distance(rival, rival.target);
  setAim(rival.command, x * metres, z * metres);
}

function enter(rival: Rival, state: EnemyState, ticks: number): void {
  rival.state = state;
  rival.timer = ticks;
  rival.attackTick = 0;
  rival.attack = state === 'windup' || state === 'attack' ? at(rival.attacks, rival.build.slot) : null;
}

function moveOn(world: World, rival: Rival): void {
  const { name: source, id: unit, x, z, build, state } = rival;
  const { tick } = world.run;
  const burst = at(rival.attacks, build.slot);
  if (state === 'move') {
    if (rival.dashTicks > 0 || distance(rival, rival.target) > burst.reach * 0.8 || !world.room.cover.sees(rival, rival.target))
      return;
    enter(rival, 'windup', burst.windup);
    world.events.push({ tick, type: 'telegraph', source, label: burst.label, unit, x, z });
  } else if (state === 'windup') {
    enter(rival, 'attack', burst.duration);
    world.events.push({ tick, type: 'attack', source, attack: burst.name, unit, count: 1, x, z });
  } else if (state === 'attack') enter(rival, 'recover', burst.recovery);
  else {
    enter(rival, 'move', Math.round(burst.cooldown / world.threat.haste));
    Object.assign(rival.command, choice('weapon', (build.slot + 1) % build.weapons.length));
  }
}

/** Writes a rival's Command for this tick. */
export function driveRival(world: World, rival: Rival): void {
  const { command } = rival;
  if (rival.poise) stepPoise(rival.poise);
  command.action = 'none';
  command.boost = false;
  rival.attackTick++;
  if (rival.reeling) enter(rival, 'stunned', 1);
  else if (--rival.timer <= 0) moveOn(world, rival);
  const { state, attack, timer } = rival;
  command.fire = state === 'attack';
  if (state !== 'move' && !attack?.mobile) setMove(command, 0, 0);
  else if (world.roomTick % PLAN_TICKS === 0) walk(world, rival, state === 'move');
  // Every other burst goes where the pilot is heading.
  if (!attack || attack.mobile || (state === 'windup' && timer > attack.lock)) aim(rival, attack && rival.side > 0 ? 1 : 0.2);
}
