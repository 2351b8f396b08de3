// What upgrades, synergies and core systems do, in the name of whichever of them holds the mech and the cause.

import type { Fighter } from '../core/fighter';
import type { Force } from '../core/hit';
import { at } from '../core/math/lists';
import { seconds } from '../core/math/scalar';
import { distance, length, rotate, type Vec } from '../core/math/vector';
import type { Mech } from '../core/mech';
import type { Bullet } from '../core/pattern';
import { type Shot, shotKind, shotStats } from '../core/shot';
import { nearestOf } from '../core/targeting';
import type { Held, World } from '../core/world';
import { explode, oneSidedBlast } from '../systems/combat/blasts';
import { addHazard } from '../systems/combat/hazards';
import { hurt } from '../systems/combat/hits';
import { announceBeam, foesOf } from '../systems/combat/sides';
import { inflict } from '../systems/combat/statuses';
import { fireStowed, lineTo } from '../systems/mechs/firing';
import { restore } from '../systems/mechs/loadout';
import type { STATUSES } from './statuses';

type Owner = Pick<Held, 'world' | 'mech' | 'cause'>;
type Side = Pick<Held, 'world' | 'mech'>;

const ROUND: Bullet = { kind: shotKind('tracer'), stats: shotStats({ speed: 30, range: 22, knock: 1 }) };
const MISSILE: Bullet = {
  kind: shotKind('seeker'),
  stats: shotStats({ speed: 18, range: 26, homing: 420, knock: 1, impact: 1.5 }),
};
const SHELL = shotKind('rocket', { lobbed: true });
export const MINE_SECONDS = 7;
export const MINE = shotKind('mine', { lobbed: true, fuse: 1.1, lingers: seconds(MINE_SECONDS) });

/** True once in each `period` seconds. */
export function every({ world }: Side, period: number): boolean {
  return world.roomTick % seconds(period) === 0;
}

/** True if `gap` seconds have passed since it last was. */
export function cooled(held: Pick<Held, 'world' | 'readyTick'>, gap: number): boolean {
  if (held.world.run.tick < held.readyTick) return false;
  held.readyTick = held.world.run.tick + seconds(gap);
  return true;
}

export function isWithin({ world }: Side, tick: number, span: number): boolean {
  return world.run.tick - tick < seconds(span);
}

export function aimPointOf({ x, z, facing, aimMetres }: Mech, metres = aimMetres): Vec {
  return { x: x + facing.x * metres, z: z + facing.z * metres };
}

export function isBurning(fighter: Fighter): boolean {
  return fighter.status('burning') !== undefined || fighter.status('searing') !== undefined;
}

export function foesNear({ world, mech }: Side, place: Readonly<Vec>, metres: number): Fighter[] {
  return foesOf(world, mech).filter((foe) => foe.hp > 0 && distance(foe, place) < metres + foe.radius);
}

export function nearestFoe({ world, mech }: Side, place: Readonly<Vec>, metres: number, but?: Fighter): Fighter | null {
  return nearestOf(foesOf(world, mech), place, metres, (foe) => foe !== but);
}

export function nearestInSight({ world, mech }: Side, place: Readonly<Vec>, metres: number): Fighter | null {
  return nearestOf(foesOf(world, mech), place, metres, (foe) => world.room.cover.sees(place, foe));
}

function shotsWhere({ shots }: World, test: (shot: Shot) => boolean): Shot[] {
  const found: Shot[] = [];
  for (let i = 0; i < shots.count; i++) if (!shots.at(i).spent && test(shots.at(i))) found.push(shots.at(i));
  return found;
}

export function hostileShotsNear({ world, mech }: Side, place: Readonly<Vec>, metres: number): Shot[] {
  return shotsWhere(world, (shot) => shot.hostile !== mech.hostile && length(shot.x - place.x, shot.z - place.z) < metres);
}

export function ownShots({ world, mech }: Side, test: (shot: Shot) => boolean): Shot[] {
  return shotsWhere(world, (shot) => shot.cause.unit === mech.id && test(shot));
}

export function destroyShot({ world }: Side, shot: Shot): void {
  shot.spent = true;
  world.events.push({ tick: world.run.tick, type: 'shotStopped', look: 'arc', x: shot.x, z: shot.z });
}

/** Destroys a foe's shot, and fires one of the mech's back along its path. */
export function returnShot(owner: Owner, shot: Shot, damage: number): void {
  shot.spent = true;
  shoot(owner, shot, rotate({ x: 0, z: 0 }, shot.along, Math.PI), damage);
}

export function strike({ world, cause }: Owner, target: Fighter, damage: number, force?: Force): void {
  hurt(world, target, damage, cause, force);
}

export function zap(owner: Owner, from: Readonly<Vec>, target: Fighter, damage: number, force?: Force): void {
  announceBeam(owner.world, 'arc', from, target);
  strike(owner, target, damage, force);
}

export function afflict(
  { world, cause }: Owner,
  target: Fighter,
  status: keyof typeof STATUSES,
  strength: number,
  ticks?: number,
): void {
  inflict(world, target, status, strength, cause, ticks);
}

/** Returns its radius, which other upgrades may have widened. */
export function blast({ world, mech, cause }: Owner, centre: Vec, radiusM: number, damage: number, force?: Force): number {
  const radius = radiusM * mech.loadout.stats.blastScale;
  explode(world, centre, oneSidedBlast(world, mech.hostile, radius, damage, cause, force), cause);
  return radius;
}

export function setFloorAlight({ world, mech, cause }: Owner, place: Vec, radius: number, span: number, strength: number): void {
  addHazard(world, place, {
    kind: 'fire',
    radius,
    ticks: seconds(span),
    cause,
    hostile: mech.hostile,
    status: { id: 'burning', strength },
  });
}

export function shoot({ world, mech, cause }: Owner, from: Vec, along: Vec, damage: number, { kind, stats } = ROUND): Shot {
  const shot = world.shots.launch(kind, stats, cause, mech.hostile, from, along);
  shot.damage = damage;
  return shot;
}

/** Launches homing missiles, evenly round a circle. */
export function launchMissiles(owner: Owner, from: Vec, count: number, damage: number): void {
  const { aim } = lineTo(from, nearestFoe(owner, from, Infinity) ?? owner.mech);
  for (let i = 0; i < count; i++) shoot(owner, from, rotate({ x: 0, z: 0 }, aim, (i * 2 * Math.PI) / count), damage, MISSILE);
}

/** Throws a charge over any cover. */
export function lob(owner: Owner, from: Vec, to: Vec, radiusM: number, damage: number, kind = SHELL): void {
  const { aim, metres: range } = lineTo(from, to);
  const stats = shotStats({ speed: 20, range, blast: radiusM * owner.mech.loadout.stats.blastScale, impact: 1.5 });
  shoot(owner, from, aim, damage, { kind, stats });
}

/** Lets the mech block `hits` more hits in this room. */
export function raiseBarrier(owner: Owner, hits: number): void {
  afflict(owner, owner.mech, 'barrier', (owner.mech.status('barrier')?.strength ?? 0) + hits);
}

export function refuel({ mech }: Side, amount: number): void {
  restore(mech.build, mech.loadout.stats, 'fuel', amount);
}

/** The slots of the weapons that are not in hand, from the next one on. */
export function stowedSlots({ mech: { build } }: Side): number[] {
  return build.weapons.slice(1).map((_, i) => (build.slot + 1 + i) % build.weapons.length);
}

/** Lets a stowed weapon pick a target in its range, and fire when it is ready. */
export function fireAtWill(held: Side & Pick<Held, 'slotTicks'>, slot: number, share: number): void {
  const { world, mech } = held;
  const target = at(held.slotTicks, slot) <= world.run.tick && nearestInSight(held, mech, at(mech.loadout.guns, slot).range);
  if (target) fireStowed(held, slot, lineTo(mech, target), share);
}
