import { CATALOG } from '../../sim/catalog';
import { keysOf, lookUp } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import { dashReadiness, type HeldView, heldBy, stacksOf, type View } from '../../sim/view';
import type { Frame } from '../frame';
import type { Pose } from '../models/model';
import { spriteStyle } from '../sprites';

const RING = { ready: spriteStyle('pointer', 0x45e0ff), dry: spriteStyle('pointer', 0xffe03a) };
const FUEL = spriteStyle('timer', 0xffe03a, 1);
const SYSTEM_TIMER = spriteStyle('timer', 0x5be39a, 1);
const HEAT = { rising: spriteStyle('timer', 0xffb020, 1), hurting: spriteStyle('timer', 0xff5a14, 1) };
const STRIKE_TIMER = spriteStyle('timer', 0xffffff, 1);
/** The upgrades that act for a while after something that the mech did. They share one arc, and the first listed that acts has it. */
const BONUSES = {
  riposte: { since: 'closeCallTick', style: STRIKE_TIMER },
  quickdraw: { since: 'swapTick', style: STRIKE_TIMER },
  momentum: { since: 'dashTick', style: spriteStyle('timer', 0x45e0ff, 1) },
} as const;
const BONUS_IDS = keysOf(BONUSES);
/** A bonus's arc lies next to the fuel's, which matters more. */
const BESIDE_FUEL = 0.4;
const MELTDOWN_TICKS = seconds(CATALOG.upgrades.meltdown.figures?.seconds ?? 0);

/** The share that is left of `span` seconds from `tick` on. None is left once the fight is won. */
function timeLeft({ run, ticksSinceBeaten }: View, tick: number, span: number): number {
  return ticksSinceBeaten === 0 ? Math.max(0, 1 - (run.tick - tick) / seconds(span)) : 0;
}

function heldNamed(view: View, id: string): HeldView | null {
  const held = heldBy(view);
  for (let i = 0; i < held.length; i++) if (held[i]?.cause.source === id) return held[i] as HeldView;
  return null;
}

function hasCompanion({ companions }: View, held: HeldView | null): boolean {
  return companions.some((companion) => companion.held === held);
}

/** The share of its time that the pilot's core system has left in this fight. One that acts at once has none. */
export function systemTimeLeft(view: View): number {
  const { build, systemTick } = view.player;
  const span = lookUp(CATALOG.systems, build.system).figures?.seconds;
  const left = span ? timeLeft(view, systemTick, span) : 0;
  // These two go when a fight is won, and an extra wave does not bring them back.
  const deploys = build.system === 'sentry' || build.system === 'decoy';
  return left > 0 && deploys && !hasCompanion(view, heldNamed(view, build.system)) ? 0 : left;
}

/** How near MELTDOWN is to hurting the pilot's mech, which it does above 1. */
export function heatOf({ player, phase }: View): number {
  return player.triggerTicks > 0 && phase === 'combat' && stacksOf(player.build, 'meltdown') > 0
    ? player.triggerTicks / MELTDOWN_TICKS
    : 0;
}

/** How near ECHO CORE is to setting the core system off again, from 0 to 1. It is 0 while no echo is due. */
export function echoNearness(view: View): number {
  const held = heldNamed(view, 'echoCore');
  const left = held ? timeLeft(view, held.readyTick - seconds(held.amount), held.amount) : 0;
  return left > 0 ? 1 - left : 0;
}

/** The share of its time that a bonus has left. */
export function bonusTimeLeft(view: View, id: keyof typeof BONUSES): number {
  const held = heldNamed(view, id);
  return held ? timeLeft(view, view.player[BONUSES[id].since], held.figures.seconds ?? held.amount) : 0;
}

function drawBonus({ view, telegraphs }: Frame, place: Pose, alpha: number, yaw: number): void {
  for (const id of BONUS_IDS) {
    const left = bonusTimeLeft(view, id);
    if (left === 0) continue;
    telegraphs.disc(BONUSES[id].style, place, 0.05, 1.8, alpha, left, yaw);
    return;
  }
}

/** The ring and the arcs under the pilot's mech. */
export function drawGauges(frame: Frame, place: Pose): void {
  const { view, decals, telegraphs, up } = frame;
  const fuel = dashReadiness(view.player);
  const time = systemTimeLeft(view) || echoNearness(view);
  const heat = heatOf(view);
  const yaw = Math.atan2(up.x, up.z);
  decals.disc(fuel < 1 ? RING.dry : RING.ready, place, 0.04, 1.6, 0.85, 0, place.yaw);
  if (fuel < 1) telegraphs.disc(FUEL, place, 0.05, 1.48, 1, fuel, yaw);
  drawBonus(frame, place, fuel < 1 ? BESIDE_FUEL : 1, yaw);
  if (time > 0) telegraphs.disc(SYSTEM_TIMER, place, 0.05, 2.15, 1, time, yaw);
  if (heat > 0)
    telegraphs.disc(heat > 1 ? HEAT.hurting : HEAT.rising, place, 0.05, 2.55, Math.min(1, heat * 4), Math.min(1, heat), yaw);
}
