import { CATALOG } from '../../sim/catalog';
import { lookUp } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { stacksOf, type View } from '../../sim/view';
import type { Frame } from '../frame';
import { spriteStyle } from '../sprites';

const SYSTEM_TIMER = spriteStyle('timer', 0x5be39a, 1);
const HEAT = { rising: spriteStyle('timer', 0xffb020, 1), hurting: spriteStyle('timer', 0xff5a14, 1) };
const MELTDOWN_TICKS = seconds(CATALOG.upgrades.meltdown.figures?.seconds ?? 0);

/** The share of its time that the pilot's core system has left in this fight. One that acts at once has none. */
export function systemTimeLeft({ player, run, ticksSinceBeaten }: View): number {
  const span = lookUp(CATALOG.systems, player.build.system).figures?.seconds;
  return span && ticksSinceBeaten === 0 ? Math.max(0, 1 - (run.tick - player.systemTick) / seconds(span)) : 0;
}

/** How near MELTDOWN is to hurting the pilot's mech, which it does above 1. */
export function heatOf({ player, phase }: View): number {
  return player.triggerTicks > 0 && phase === 'combat' && stacksOf(player.build, 'meltdown') > 0
    ? player.triggerTicks / MELTDOWN_TICKS
    : 0;
}

/** The arcs under the pilot's mech. */
export function drawGauges({ view, telegraphs, up }: Frame, place: Vec): void {
  const time = systemTimeLeft(view);
  const heat = heatOf(view);
  if (time > 0) telegraphs.disc(SYSTEM_TIMER, place, 0.05, 2, 1, time, Math.atan2(up.x, up.z));
  if (heat > 0)
    telegraphs.disc(
      heat > 1 ? HEAT.hurting : HEAT.rising,
      place,
      0.05,
      2.4,
      Math.min(1, heat * 4),
      Math.min(1, heat),
      Math.atan2(up.x, up.z),
    );
}
