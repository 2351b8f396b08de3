import { TICK_SECONDS } from '../../sim/core/math/scalar';
import type { View } from '../../sim/view';
import { bottomOf, type Layout } from '../layout';
import { COLOR } from '../theme';
import { stack, textBlock } from '../toolkit/blocks';
import { inset, plate, type Widget } from '../toolkit/widget';

export interface Timings {
  tickMs: number;
  frameMs: number;
  drawCalls: number;
}

/** F2. The names are the simulation's own, so they are not translated. */
export function debugPanel(layout: Layout, view: View, timings: Timings): Widget[] {
  const { run, boss } = view;
  const time = (ticks: number): string => `${(Math.max(0, ticks) * TICK_SECONDS).toFixed(2)} s`;
  const lines = [
    `seed: ${run.seed}`,
    `tick: ${run.tick}`,
    `tick time: ${timings.tickMs.toFixed(2)} ms`,
    `frame time: ${timings.frameMs.toFixed(1)} ms`,
    `draw calls: ${timings.drawCalls}`,
    `enemies: ${view.enemies.length}  shots: ${view.shots.count}`,
    `bossType: ${boss?.kind ?? 'none'}`,
  ];
  if (boss) {
    lines.push(
      `hp: ${Math.ceil(boss.hp)}/${boss.hpMax}`,
      `state: ${boss.state} ${time(boss.timer)}`,
      ...boss.attacks.map((attack, i) => `${attack.name} cooldown: ${time(boss.cooldowns[i] ?? 0)}`),
      `contact cooldown: ${time(boss.contactReadyTick - run.tick)}`,
      `droneCount: ${view.enemies.filter(({ kind }) => kind === 'drone').length}`,
    );
  }
  const blocks = lines.map((line, i) => textBlock(`debug-${i + 1}`, line, { size: 12, color: COLOR.good }));
  const body = stack('debug-lines', blocks, 0)(
    layout.safe.x + 6,
    bottomOf(layout.boss) + 10,
    layout.form === 'wide' ? 170 : 138,
    1,
  );
  return [plate('debug', inset(body, -6), { fill: COLOR.well, cut: 6 }, [body])];
}
