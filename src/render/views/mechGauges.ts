import { CATALOG } from '../../sim/catalog';
import { lookUp } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import { dashReadiness, type HeldView, heldBy, stacksOf, type View } from '../../sim/view';
import type { Frame } from '../frame';
import type { Pose } from '../models/model';
import { spriteStyle } from '../sprites';

const RING = { ready: spriteStyle('pointer', 0x45e0ff), dry: spriteStyle('pointer', 0xffe03a) };
const FUEL = spriteStyle('timer', 0xffe03a, 1);
const SYSTEM_TIMER = spriteStyle('timer', 0x5be39a, 1);
const HEAT = { rising: spriteStyle('timer', 0xffb020, 1), hurting: spriteStyle('timer', 0xff5a14, 1) };
const RIPOSTE_TIMER = spriteStyle('timer', 0xffffff, 1);
const MOMENTUM_TIMER = spriteStyle('timer', 0x45e0ff, 1);
/** A bonus's arc lies next to the fuel's, which matters more. */
const BESIDE_FUEL = 0.4;
const MELTDOWN_TICKS = seconds(CATALOG.upgrades.meltdown.figures?.seconds ?? 0);

/** The share that is left of `span` seconds from `tick` on. None is left once the fight is won. */
function timeLeft({ run, ticksSinceBeaten }: View, tick: number, span: number): number {
  return ticksSinceBeaten === 0 ? Math.max(0, 1 - (run.tick - tick) / seconds(span)) : 0;
}

/** The share of its time that the pilot's core system has left in this fight. One that acts at once has none. */
export function systemTimeLeft(view: View): number {
  const span = lookUp(CATALOG.systems, view.player.build.system).figures?.seconds;
  return span ? timeLeft(view, view.player.systemTick, span) : 0;
}

/** How near MELTDOWN is to hurting the pilot's mech, which it does above 1. */
export function heatOf({ player, phase }: View): number {
  return player.triggerTicks > 0 && phase === 'combat' && stacksOf(player.build, 'meltdown') > 0
    ? player.triggerTicks / MELTDOWN_TICKS
    : 0;
}

/** The share of its time that MOMENTUM has left after a dash, or RIPOSTE after a close call. */
export function bonusTimeLeft(view: View, id: 'momentum' | 'riposte'): number {
  const start = id === 'momentum' ? view.player.dashTick : view.player.closeCallTick;
  const held = heldBy(view);
  for (let i = 0; i < held.length; i++) {
    const { cause, figures, amount } = held[i] as HeldView;
    if (cause.source === id) return timeLeft(view, start, figures.seconds ?? amount);
  }
  return 0;
}

/** The ring and the arcs under the pilot's mech. */
export function drawGauges({ view, decals, telegraphs, up }: Frame, place: Pose): void {
  const fuel = dashReadiness(view.player);
  const time = systemTimeLeft(view);
  const heat = heatOf(view);
  const riposte = bonusTimeLeft(view, 'riposte');
  const bonus = riposte || bonusTimeLeft(view, 'momentum');
  const yaw = Math.atan2(up.x, up.z);
  decals.disc(fuel < 1 ? RING.dry : RING.ready, place, 0.04, 1.6, 0.85, 0, place.yaw);
  if (fuel < 1) telegraphs.disc(FUEL, place, 0.05, 1.48, 1, fuel, yaw);
  if (bonus > 0)
    telegraphs.disc(riposte > 0 ? RIPOSTE_TIMER : MOMENTUM_TIMER, place, 0.05, 1.8, fuel < 1 ? BESIDE_FUEL : 1, bonus, yaw);
  if (time > 0) telegraphs.disc(SYSTEM_TIMER, place, 0.05, 2.15, 1, time, yaw);
  if (heat > 0)
    telegraphs.disc(heat > 1 ? HEAT.hurting : HEAT.rising, place, 0.05, 2.55, Math.min(1, heat * 4), Math.min(1, heat), yaw);
}
