import { UNFOLDING_ENEMIES } from '../../../assets/looks/enemies/models';
import { WEAPON_LOOKS } from '../../../assets/looks/weapons';
import { CATALOG, isWeaponId } from '../../sim/catalog';
import type { EventHandlers, EventOf } from '../../sim/core/events';
import { lookUp } from '../../sim/core/math/lists';
import { TICK_SECONDS } from '../../sim/core/math/scalar';
import { distance } from '../../sim/core/math/vector';
import { type MechView, nearestOf } from '../../sim/view';
import { BOSS_THROES_TICKS } from '../views/enemies';
import { MUZZLE, muzzleOf } from '../views/muzzle';
import { marksOf } from '../views/shotMarks';
import { SHOT_LOOKS } from '../views/shotView';
import { SHELLED } from '../views/telegraphs';
import { showBlast, showVanishing } from './blasts';
import type { Effects } from './effects';
import { BEAMS, IMPACTS, KINDS, MARKED_BEAMS, MUZZLES } from './kinds';
import type { Scenery } from './scenery';
import { near, type Spot, under } from './spot';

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

function haulIn(beam: EventOf<'beam'>, { view: { mechs, hostiles, player }, effects }: Scenery): void {
  const owner = nearestOf(mechs, beam, 0);
  const caught = owner?.hostile ? player : nearestOf(hostiles, { x: beam.toX, z: beam.toZ }, 0);
  if (owner && caught) effects.chains.pull(owner.id, caught, effects.air.now);
}

/** Where a hit on a unit shows: somewhere on top of a boss or its part, and in the middle of anything smaller. */
function spotOf(hit: EventOf<'unitHit' | 'staggered'>, { view: { boss }, enemies }: Scenery): Spot {
  const part = boss?.parts.find(({ id }) => id === hit.unit);
  return boss && (part || boss.id === hit.unit) ? near(enemies.topOf(boss, part), (part ?? boss).radius / 2) : hit;
}

/** Shows which machine has sent up a shell. One that lands is an `attack` too, but not at its gun. */
function launchShell(attack: EventOf<'attack'>, { view, effects, enemies }: Scenery): void {
  const part = view.boss?.parts.find(({ id }) => id === attack.unit);
  const enemy = part ? view.boss : view.enemies.find(({ id }) => id === attack.unit);
  if (!enemy || distance(part ?? enemy, attack) > enemy.radius) return;
  const spot = enemies.topOf(enemy, part);
  effects.air.emit(KINDS.hostileMuzzle, spot, 1.6);
  effects.air.burst(KINDS.dust, spot, 4, 0.8);
}

/** The dust comes out from under its corners. */
function landPress({ unit }: EventOf<'attack'>, { view, effects }: Scenery): void {
  const press = view.patches.find(({ id }) => id === unit);
  if (!press) return;
  for (const east of [-0.5, 0.5])
    for (const north of [-0.5, 0.5])
      effects.air.burst(KINDS.dust, { x: press.x + east * press.width, z: press.z + north * press.depth }, 3, 1.3);
}

const FINALE_SECONDS = BOSS_THROES_TICKS * TICK_SECONDS;

/** A chain of blasts that ends in one large one. */
function finale(effects: Effects, place: Spot, radius: number, span: number, wreckSeconds: number): void {
  effects.explosion(place, radius);
  const count = Math.round(span * 8);
  for (let i = 1; i < count; i++) effects.explosion(near(place, radius * 1.6), radius, (i * span) / count);
  effects.explosion(place, radius * 3.5, span);
  for (const delay of [0, 0.15]) effects.air.burst(KINDS.shock, under(place), 1, radius * 9, span + delay);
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
  beam: (beam, scenery) => (beam.look === 'harpoon' ? haulIn(beam, scenery) : drawBeam(beam, scenery)),
  shotStopped(stop, { effects }) {
    if (stop.look !== 'flame' && effects.hasGlareFor(0.03)) effects.air.burst(IMPACTS[stop.look], stop, 2);
  },
  unitHit(hit, scenery) {
    const { effects } = scenery;
    if (effects.hasGlareFor(0.1)) effects.air.burst(KINDS.spark, spotOf(hit, scenery), hit.amount > 30 ? 6 : 2);
    if (hit.direct && effects.hasGlareFor(0.4))
      effects.air.emit(KINDS.directHit, spotOf(hit, scenery), Math.min(2.2, 0.7 + hit.amount / 120));
    if (hit.direct && hit.amount > 100) effects.shake(0.5);
  },
  staggered(stagger, scenery) {
    const { effects } = scenery;
    effects.air.emit(KINDS.staggerRing, stagger, stagger.boss ? 6 : 2.2);
    effects.air.burst(KINDS.spark, spotOf(stagger, scenery), stagger.boss ? 24 : 6, 1.3);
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
  fatalHitSurvived(place, { effects }) {
    for (const delay of [0, 0.15, 0.3]) effects.air.burst(KINDS.healRing, place, 1, 6, delay);
    effects.light(place, 0x5be39a, 9, 0.6, 8);
    effects.shake(1);
  },
  blast: showBlast,
  fell(fall, { effects, enemies }) {
    enemies.sendOff(fall);
    effects.air.burst(KINDS.splash, fall, 8, 1, 0.4);
  },
  shutDown(end, { view, effects, enemies }) {
    enemies.breakUp(end, view);
    effects.air.burst(KINDS.shortCircuit, end, 8);
  },
  escaped(place, { effects, enemies }) {
    enemies.sendOff(place);
    effects.air.around(KINDS.dust, place, 1, 10);
    effects.air.emit(KINDS.hullRing, place, 4);
  },
  zoneHeld: (zone, { effects }) => effects.air.emit(KINDS.healRing, zone, 5),
  attack(attack, scenery) {
    if (attack.source === 'press') landPress(attack, scenery);
    else if (attack.source === 'surge') scenery.effects.air.burst(KINDS.splash, attack, 8, 1.5);
    else if (SHELLED.includes(attack.attack)) launchShell(attack, scenery);
    else showVanishing(attack, scenery);
  },
  enemyKilled(kill, { view, effects, enemies, mechs }) {
    if (kill.source === 'pit') return;
    if (view.rival?.name === kill.kind) {
      mechs.breakUp(view.rival, view.room);
      finale(effects, kill, 0.8, 0.4, 0);
      return;
    }
    enemies.breakUp(kill, view);
    if (kill.boss && view.boss) {
      finale(effects, enemies.topOf(view.boss), kill.radius, FINALE_SECONDS, FINALE_SECONDS);
      effects.air.burst(KINDS.fireball, kill, 12, 3, FINALE_SECONDS + 0.15);
      return;
    }
    effects.explosion(kill, kill.radius * 2);
    effects.wreck(kill, kill.radius, 2);
    effects.shake(0.25);
  },
  partDestroyed(lost, { view, effects, enemies }) {
    const part = view.boss?.parts.find(({ name }) => name === lost.part);
    effects.explosion(view.boss ? enemies.topOf(view.boss, part) : lost, 2);
    effects.wreck(lost, 0.8, 8);
    enemies.shedPart(lost.part, view);
  },
  propBroken(prop, { view, effects, fixtures }) {
    fixtures.breakUp(prop, view);
    effects.air.burst(KINDS.dust, prop, 5);
    effects.wreckage.burst(KINDS.debris, prop, 3);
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
    if (hit.attack === 'hook') effects.chains.pull(hit.unit, player, effects.air.now);
    if (hull) effects.wreckage.burst(KINDS.debris, player, 2, 0.7);
    effects.light(player, hull ? 0xff4020 : 0x4da6ff, 5, 0.2, 6);
    effects.shake(hull || broken ? 0.75 : 0.45);
  },
  dashStarted: (dash, { effects }) => effects.air.emit(KINDS.dashRing, dash, 1.8),
  enemySpawned(spawn, { view, effects }) {
    if (spawn.kind !== view.boss?.kind && !UNFOLDING_ENEMIES.includes(spawn.kind))
      effects.air.burst(KINDS.dust, spawn, 4, 1, 0.28);
  },
  telegraph(telegraph, { effects }) {
    if (telegraph.label === 'DEPLOY') effects.air.around(KINDS.dust, telegraph, 1.6, 16, 2.2);
  },
  bossPhase(_, { view, effects, enemies }) {
    const { boss } = view;
    if (!boss) return;
    effects.explosion(enemies.topOf(boss), 2.5);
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
