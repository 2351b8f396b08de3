import { hasStatus } from '../../sim/catalog';
import { BOSS_ENTRANCE_TICKS, type EnemyView, type FighterView, isHullLow, type UnitView } from '../../sim/view';
import { BOSS_FALL_TICKS, BOSS_THROES_TICKS } from '../views/enemies';
import { heatOf } from '../views/mechGauges';
import { showLanding, showTunnel } from './blasts';
import type { Effects } from './effects';
import { KINDS } from './kinds';
import type { Scenery } from './scenery';
import { near, type Spot } from './spot';

const BEAT_TICKS = 6;
/** Over its head, since a mech is drawn after every effect. */
const RIVAL_TOP_METRES = 3.6;
/** A larger machine has more flames rather than larger ones, which would hide it. */
const LARGEST_FLAME = 1.6;

const isDamaged = ({ hp, hpMax }: FighterView): boolean => hp < hpMax / 2;

/** A damaged machine smokes and throws sparks, each on a beat of its own. */
function showDamage(unit: UnitView, spot: Spot, tick: number, { air }: Effects): void {
  const beat = tick / BEAT_TICKS + unit.id;
  if (beat % 2 === 0) air.emit(KINDS.smoke, spot, Math.sqrt(unit.radius));
  if (beat % 5 === 0) air.burst(KINDS.shortCircuit, spot, 3 * unit.radius + 1, unit.radius + 0.5);
}

function showHarm(foe: FighterView, spot: Spot, tick: number, effects: Effects): void {
  const { air } = effects;
  const size = foe.radius * 2;
  if (hasStatus(foe, 'shocked')) air.burst(KINDS.armorSpark, spot, 1, 0.5);
  if (hasStatus(foe, 'burning') || hasStatus(foe, 'searing'))
    for (let left = size; left > 0; left -= LARGEST_FLAME)
      air.emit(KINDS.ember, size > LARGEST_FLAME ? near(spot, foe.radius * 0.7) : spot, Math.min(size, LARGEST_FLAME));
  if (isDamaged(foe)) showDamage(foe, spot, tick, effects);
}

/** The trails, flames and smoke of things that last. Call once a tick. */
export function emitAmbience({ view, effects, enemies }: Scenery): void {
  const { player, boss, rival, shots, roomTick } = view;
  const { air } = effects;
  if (player.dashTicks > 0 || player.boosting) air.emit(KINDS.exhaust, player);
  if (boss?.state === 'arriving' && BOSS_ENTRANCE_TICKS - boss.timer === BOSS_FALL_TICKS) showLanding(effects, boss);
  if (boss && view.ticksSinceBeaten === BOSS_THROES_TICKS) effects.shake(1);
  if (boss && boss.hp > 0 && boss.state === 'attack' && boss.attack?.contact) air.emit(KINDS.fireball, boss, 1.2);
  if (roomTick % 2 !== 0) return;
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (shot.kind.look === 'rocket' || shot.kind.look === 'seeker') air.emit(KINDS.trail, shot);
    else if (shot.cause?.source === 'stoker') air.emit(KINDS.blown, shot);
  }
  if (roomTick % BEAT_TICKS !== 0) return;
  if (boss) showTunnel(effects, boss);
  if (boss && boss.hp > 0 && !boss.hidden)
    for (const part of boss.parts) if (part.hp <= 0) showDamage(part, enemies.topOf(boss, part), roomTick, effects);
  for (let i = 0; i < view.enemies.length; i++) {
    const enemy = view.enemies[i] as EnemyView;
    if (enemy.statuses.length === 0 && !isDamaged(enemy)) continue;
    showHarm(enemy, enemy.hidden ? enemy : enemies.topOf(enemy), roomTick, effects);
  }
  if (rival && rival.hp > 0) showHarm(rival, { x: rival.x, z: rival.z, top: RIVAL_TOP_METRES }, roomTick, effects);
  if (heatOf(view) > 1) air.around(KINDS.ember, player, player.radius, 2);
  // From its middle, so that its own smoke does not hide the mech.
  if (isHullLow(player.build, player.loadout.stats)) showDamage(player, player, roomTick, effects);
}
