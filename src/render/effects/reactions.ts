import { WEAPON_LOOKS } from '../../../assets/looks/weapons';
import { CATALOG, hasStatus, isWeaponId } from '../../sim/catalog';
import type { EventHandlers, EventOf } from '../../sim/core/events';
import { lookUp } from '../../sim/core/math/lists';
import { TICK_SECONDS } from '../../sim/core/math/scalar';
import { distance, type Vec } from '../../sim/core/math/vector';
import {
  BOSS_ENTRANCE_TICKS,
  type FighterView,
  isHullLow,
  type MechView,
  type Room,
  type UnitView,
  type View,
} from '../../sim/view';
import { BOSS_FALL_TICKS, BOSS_THROES_TICKS } from '../views/enemies';
import { marksOf } from '../views/shotMarks';
import { MUZZLE, muzzleOf, SHOT_LOOKS } from '../views/shotView';
import type { Effects } from './effects';
import { BEAMS, IMPACTS, KINDS, MARKED_BEAMS, MUZZLES } from './kinds';

export interface Scenery {
  view: View;
  readonly effects: Effects;
  readonly enemies: {
    breakUp(kill: Vec & { kind: string; boss?: boolean }, view: View): void;
    drop(fall: EventOf<'fell'>): void;
  };
  readonly mechs: { breakUp(mech: MechView, room: Room): void };
}

function near(place: Vec, metres: number): Vec {
  return { x: place.x + (Math.random() - 0.5) * 2 * metres, z: place.z + (Math.random() - 0.5) * 2 * metres };
}

function ejectCasing({ x, z, facing }: MechView, { air }: Effects): void {
  const casing = air.emit(KINDS.casing, { x: x + facing.z * MUZZLE.aside, z: z - facing.x * MUZZLE.aside });
  casing.alongX = facing.z + casing.alongX * 0.35;
  casing.alongZ = -facing.x + casing.alongZ * 0.35;
}

function drawBeam(beam: EventOf<'beam'>, { view: { player }, effects }: Scenery): void {
  const end = { x: beam.toX, z: beam.toZ };
  if (beam.hostile) {
    effects.air.line(KINDS.hostileBeam, beam, end);
    return;
  }
  const swung = beam.look === 'punch' || beam.look === 'blade';
  const bends = beam.look === 'arc' ? 5 : 1;
  const ahead = (end.x - player.x) * player.facing.x + (end.z - player.z) * player.facing.z;
  const fromGun = beam.x === player.x && beam.z === player.z && ahead > MUZZLE.ahead && !swung;
  const start = fromGun ? muzzleOf(player) : beam;
  let from = start;
  const marks = beam.look === 'mend' || !fromGun ? [] : marksOf(player);
  for (let bend = 1; bend <= bends; bend++) {
    const to =
      bend === bends
        ? end
        : near({ x: start.x + ((end.x - start.x) * bend) / bends, z: start.z + ((end.z - start.z) * bend) / bends }, 0.45);
    effects.air.line(BEAMS[beam.look], from, to);
    for (const mark of marks.slice(-1)) effects.air.line(MARKED_BEAMS[mark], from, to);
    from = to;
  }
  effects.light(
    { x: (start.x + end.x) / 2, z: (start.z + end.z) / 2 },
    SHOT_LOOKS[beam.look].color,
    3 + distance(start, end) / 2,
    0.14,
    3.5,
  );
  if (beam.look === 'mend') effects.air.emit(KINDS.healRing, end, 1.4);
  if (beam.look === 'punch') effects.air.burst(KINDS.dust, end, 4);
}

const FINALE_SECONDS = BOSS_THROES_TICKS * TICK_SECONDS;

/** A chain of blasts that ends in one large one. */
function finale(effects: Effects, place: Vec, radius: number, span: number, wreckSeconds: number): void {
  effects.explosion(place, radius);
  const count = Math.round(span * 8);
  for (let i = 1; i < count; i++) effects.explosion(near(place, radius * 1.6), radius, (i * span) / count);
  effects.explosion(place, radius * 3.5, span);
  for (const delay of [0, 0.15]) effects.air.burst(KINDS.shock, place, 1, radius * 9, span + delay);
  effects.wreck(place, radius * 1.4, 24, wreckSeconds);
  effects.light(place, 0xffb060, 16, 1.4, 12);
  effects.shake(1);
}

/** What each event looks like. */
export const REACTIONS: EventHandlers<Scenery> = {
  fired({ weapon, mech }, { view, effects }) {
    const { shot, stats } = lookUp(CATALOG.weapons, weapon);
    const { look } = shot;
    const shooter = view.mechs.find(({ id }) => id === mech) ?? view.player;
    const muzzle = muzzleOf(shooter);
    const heavy = (stats.rate ?? 0) < 1.5;
    effects.air.emit(MUZZLES[look], muzzle, heavy ? 1.6 : 1);
    effects.light(muzzle, SHOT_LOOKS[look].color, heavy ? 6.5 : 5, 0.09, heavy ? 12 : 7);
    if (isWeaponId(weapon) && WEAPON_LOOKS[weapon].casings) ejectCasing(shooter, effects);
    if (heavy) effects.shake(0.22);
  },
  enemyFired(shot, { effects }) {
    effects.air.emit(KINDS.hostileMuzzle, shot);
    effects.light(shot, 0xff5a40, 3.5, 0.08, 6);
  },
  beam: drawBeam,
  shotStopped(stop, { effects }) {
    if (stop.look !== 'flame' && effects.hasGlareFor(0.03)) effects.air.burst(IMPACTS[stop.look], stop, 2);
  },
  unitHit(hit, { effects }) {
    if (effects.hasGlareFor(0.1)) effects.air.burst(KINDS.spark, hit, hit.amount > 30 ? 6 : 2);
    if (hit.direct && effects.hasGlareFor(0.4)) effects.air.emit(KINDS.directHit, hit, Math.min(2.2, 0.7 + hit.amount / 120));
    if (hit.direct && hit.amount > 100) effects.shake(0.5);
  },
  staggered(stagger, { effects }) {
    effects.air.emit(KINDS.staggerRing, stagger, stagger.boss ? 6 : 2.2);
    effects.air.burst(KINDS.spark, stagger, stagger.boss ? 24 : 6, 1.3);
    effects.shake(stagger.boss ? 0.7 : 0.2);
  },
  landed(landing, { effects }) {
    effects.air.emit(KINDS.dashRing, landing, landing.radius);
    effects.air.burst(KINDS.dust, landing, 8, landing.radius / 2);
    effects.shake(0.4);
  },
  closeCall(call, { effects }) {
    effects.air.emit(KINDS.staggerRing, call, 4);
    effects.air.burst(KINDS.glint, call, 12, 2);
    effects.light(call, 0xffd866, 7, 0.3, 9);
    effects.shake(0.3);
  },
  systemUsed(use, { effects }) {
    effects.air.emit(KINDS.healRing, use, 7);
    effects.light(use, 0x5be39a, 9, 0.4, 8);
    effects.shake(0.5);
  },
  systemReady: ({ mech }, { view, effects }) => mech || effects.air.emit(KINDS.healRing, view.player, 2.2),
  hitBlocked(block, { effects }) {
    effects.air.emit(KINDS.blockFlash, block);
    effects.air.burst(KINDS.armorSpark, block, 3);
  },
  blast(blast, { view, effects }) {
    // A volley's blasts fall on top of each other, and would bury the floor in rings.
    if (effects.air.isNear(KINDS.shock, blast, blast.radius / 2) || !effects.hasGlareFor(1)) {
      if (!effects.air.isNear(KINDS.faintShock, blast, blast.radius)) effects.air.emit(KINDS.faintShock, blast, blast.radius);
      return;
    }
    effects.explosion(blast, blast.radius);
    // Rockets and mines go off all the time; lasting marks from those would black out the floor.
    effects.wreckage.emit(
      blast.source === 'barrel' || blast.source === view.boss?.kind ? KINDS.scorch : KINDS.soot,
      blast,
      blast.radius * 0.6,
    );
    if (blast.source === 'gravityMortar') effects.air.emit(KINDS.gravityRing, blast, blast.radius * 1.4);
    effects.shake(blast.radius > 2.6 ? 0.5 : 0.2);
  },
  fell(fall, { effects, enemies }) {
    enemies.drop(fall);
    effects.air.burst(KINDS.splash, fall, 8, 1, 0.4);
  },
  shutDown(end, { view, effects, enemies }) {
    enemies.breakUp(end, view);
    effects.air.burst(KINDS.shortCircuit, end, 8);
  },
  escaped: (place, { effects }) => effects.air.emit(KINDS.hullRing, place, 4),
  zoneHeld: (zone, { effects }) => effects.air.emit(KINDS.healRing, zone, 5),
  attack(attack, { effects }) {
    if (attack.source === 'press') effects.air.burst(KINDS.dust, attack, 8, 1.4);
    else if (attack.source === 'surge') effects.air.burst(KINDS.splash, attack, 8, 1.5);
  },
  enemyKilled(kill, { view, effects, enemies, mechs }) {
    if (kill.source === 'pit') return;
    if (view.rival?.name === kill.kind) {
      mechs.breakUp(view.rival, view.room);
      finale(effects, kill, 0.8, 0.4, 0);
      return;
    }
    enemies.breakUp(kill, view);
    if (kill.boss) {
      finale(effects, kill, kill.radius, FINALE_SECONDS, FINALE_SECONDS);
      for (let delay = 0; delay < FINALE_SECONDS; delay += 0.2)
        effects.air.burst(KINDS.bossFire, near(kill, kill.radius), 5, 1, delay);
      effects.air.burst(KINDS.bossFire, kill, 16, 2.2, FINALE_SECONDS);
      return;
    }
    effects.explosion(kill, kill.radius * 2);
    effects.wreck(kill, kill.radius, 2);
    effects.shake(0.25);
  },
  partDestroyed(part, { effects }) {
    effects.explosion(part, 2);
    effects.wreck(part, 0.8, 8);
  },
  propBroken(prop, { effects }) {
    effects.air.burst(KINDS.dust, prop, 5);
    effects.wreckage.burst(KINDS.debris, prop, lookUp(CATALOG.props, prop.kind).radius > 0.65 ? 10 : 3);
    if (prop.kind === 'pillar') effects.air.burst(KINDS.smoke, prop, 6, 1.5);
  },
  slammed(slam, { effects }) {
    effects.air.burst(KINDS.dust, slam, slam.heavy ? 14 : 4, slam.heavy ? 2 : 1);
    effects.air.burst(KINDS.spark, slam, slam.heavy ? 20 : 6, slam.heavy ? 1.5 : 1);
    effects.shake(slam.heavy ? 0.8 : 0.25);
  },
  playerHit(hit, { view: { player }, effects }) {
    const hull = hit.hull < hit.hullBefore;
    const broken = hit.armorBefore > 0 && hit.armor === 0;
    effects.air.emit(hull ? KINDS.hullRing : KINDS.armorRing, player, 2);
    effects.air.burst(hull ? KINDS.hullSpark : KINDS.armorSpark, player, 12);
    if (broken) effects.air.burst(KINDS.armorShard, player, 18);
    if (broken) effects.air.emit(KINDS.armorRing, player, 4.5);
    if (hull) effects.wreckage.burst(KINDS.debris, player, 2, 0.7);
    effects.light(player, hull ? 0xff4020 : 0x4da6ff, 5, 0.2, 6);
    effects.shake(hull || broken ? 0.75 : 0.45);
  },
  dashStarted: (dash, { effects }) => effects.air.emit(KINDS.dashRing, dash, 1.8),
  enemySpawned: (spawn, { effects }) => effects.air.burst(KINDS.dust, spawn, 4, 1, 0.28),
  telegraph(telegraph, { effects }) {
    if (telegraph.label === 'DEPLOY') effects.air.burst(KINDS.dust, telegraph, 16, 2.2);
  },
  bossPhase(_, { view: { boss }, effects }) {
    if (!boss) return;
    effects.explosion(boss, 2.5);
    effects.wreck(boss, 1, 10);
    effects.air.emit(KINDS.hullRing, boss, 14);
    effects.shake(0.9);
  },
  pickedUp: (pickup, { effects }) => effects.air.burst(pickup.kind === 'parts' ? KINDS.glint : KINDS.healRing, pickup, 2, 1.4),
  roomCleared: (_, { view, effects }) => effects.air.emit(KINDS.clearRing, view.room.console, 12),
  cardTaken(_, { view, effects }) {
    effects.air.emit(KINDS.healRing, view.player, 2.5);
    effects.air.burst(KINDS.glint, view.player, 10, 1.5);
  },
  runEnded({ outcome }, { view, effects, mechs }) {
    if (outcome !== 'died') return;
    finale(effects, view.player, 1, 0.8, 0);
    mechs.breakUp(view.player, view.room);
  },
};

/** A damaged machine smokes and throws sparks, each on a beat of its own. */
function showDamage(unit: UnitView, isDamaged: boolean, tick: number, { air }: Effects): void {
  const beat = tick / 6 + unit.id;
  if (!isDamaged) return;
  if (beat % 2 === 0) air.emit(KINDS.smoke, unit, Math.sqrt(unit.radius));
  if (beat % 5 === 0) air.burst(KINDS.shortCircuit, unit, 3 * unit.radius + 1, unit.radius + 0.5);
}

function showHarm(foe: FighterView, tick: number, effects: Effects): void {
  if (hasStatus(foe, 'shocked')) effects.air.burst(KINDS.armorSpark, foe, 1, 0.5);
  if (hasStatus(foe, 'burning') || hasStatus(foe, 'searing')) effects.air.emit(KINDS.ember, foe, foe.radius * 2);
  showDamage(foe, foe.hp < foe.hpMax / 2, tick, effects);
}

/** The trails, flames and smoke of things that last. Call once a tick. */
export function emitAmbience({ view, effects }: Scenery): void {
  const { player, boss, rival, shots, roomTick } = view;
  const { air } = effects;
  if (player.dashTicks > 0 || player.boosting) air.emit(KINDS.exhaust, player);
  if (boss?.state === 'arriving' && BOSS_ENTRANCE_TICKS - boss.timer === BOSS_FALL_TICKS) {
    air.burst(KINDS.dust, boss, 24, 2.6);
    air.emit(KINDS.shock, boss, 7);
    effects.shake(0.9);
  }
  if (boss && view.ticksSinceBeaten === BOSS_THROES_TICKS) effects.shake(1);
  if (boss && boss.hp > 0 && boss.state === 'attack' && boss.attack?.contact) air.emit(KINDS.fireball, boss, 1.2);
  if (roomTick % 2 !== 0) return;
  if (boss?.hidden) air.burst(KINDS.dust, boss, 2, 1.6);
  for (const part of boss && boss.hp > 0 && !boss.hidden && roomTick % 6 === 0 ? boss.parts : [])
    showDamage(part, part.hp <= 0, roomTick, effects);
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (shot.kind.look === 'rocket' || shot.kind.look === 'seeker') air.emit(KINDS.trail, shot);
  }
  if (roomTick % 6 !== 0) return;
  for (let i = 0; i < view.enemies.length; i++) showHarm(view.enemies[i] as FighterView, roomTick, effects);
  if (rival && rival.hp > 0) showHarm(rival, roomTick, effects);
  showDamage(player, isHullLow(player.build, player.loadout.stats), roomTick, effects);
}
