import { TICK_SECONDS } from '../../sim/core/math/scalar';
import type { View } from '../../sim/view';
import { bottomOf, type Layout } from '../layout';
import { COLOR } from '../theme';
import { stack, textBlock } from '../toolkit/blocks';
import { textWidth } from '../toolkit/text';
import { inset, plate, rect, type Widget } from '../toolkit/widget';
import { cutText } from '../toolkit/wrap';

export interface Timings {
  tickMs: number;
  frameMs: number;
  drawCalls: number;
}

const SIZE = 12;

/** F2. The names are the simulation's own, so they are not translated. */
export function debugPanel(layout: Layout, view: View, timings: Timings): Widget[] {
  const { run, boss } = view;
  const time = (ticks: number): string => `${(Math.max(0, ticks) * TICK_SECONDS).toFixed(2)} s`;
  const width = layout.form === 'wide' ? 180 : 150;
  const lines = [
    cutText(`seed: ${run.seed}`, (line) => textWidth(line, SIZE) <= width),
    `tick: ${run.tick}`,
    `tick time: ${timings.tickMs.toFixed(2)} ms`,
    `frame time: ${timings.frameMs.toFixed(1)} ms`,
    `draw calls: ${timings.drawCalls}`,
    `enemies: ${view.enemies.length}  shots: ${view.shots.count}`,
    `bossType: ${boss?.kind ?? 'none'}`,
  ];
  if (boss) {
    const { poise } = boss;
    lines.push(
      `hp: ${Math.ceil(boss.hp)}/${boss.hpMax}`,
      `machine: ${boss.machine}  phase: ${boss.phase + 1}`,
      `state: ${boss.state} ${time(boss.timer)}`,
      ...(poise ? [`impact: ${Math.floor(poise.impact)}/${Math.round(poise.stability)}`] : []),
      ...(poise ? (['reel', 'resist', 'open'] as const).map((name) => `${name}: ${time(poise[`${name}Ticks`])}`) : []),
      ...boss.parts.map(({ name, hp, hpMax }) => `${name}: ${Math.ceil(hp)}/${Math.round(hpMax)}`),
      ...[boss, ...boss.mounts].flatMap(({ attacks, cooldowns, attack: current, state, timer }) =>
        attacks.map(({ name }, i) =>
          name === current?.name ? `${name} ${state}: ${time(timer)}` : `${name} cooldown: ${time(cooldowns[i] ?? 0)}`,
        ),
      ),
      `contact cooldown: ${time(boss.contactReadyTick - run.tick)}`,
      `droneCount: ${view.enemies.filter(({ kind }) => kind === 'drone' || kind === 'mote').length}`,
    );
  }
  const blocks = lines.map((line, i) => textBlock(`debug-${i + 1}`, line, { size: SIZE, color: COLOR.good }));
  const top = bottomOf(layout.boss) + 10;
  const perColumn = Math.max(1, Math.floor((bottomOf(layout.safe) - top - 6) / 17));
  const columns = Array.from({ length: Math.ceil(blocks.length / perColumn) }, (_, i) =>
    stack(`debug-lines-${i + 1}`, blocks.slice(i * perColumn, (i + 1) * perColumn), 0)(
      layout.safe.x + 6 + i * (width + 6),
      top,
      width,
      1,
    ),
  );
  const body = rect(layout.safe.x + 6, top, columns.length * (width + 6) - 6, Math.max(...columns.map(({ height }) => height)));
  return [plate('debug', inset(body, -6), { fill: COLOR.well, cut: 6 }, columns)];
}
