import { dronesAlive } from '../../sim/enemies/behaviour';
import { TICK_SECONDS } from '../../sim/math/scalar';
import type { World } from '../../sim/run/world';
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
export function debugPanel(layout: Layout, world: World, timings: Timings): Widget[] {
  const { run, boss } = world;
  const time = (ticks: number): string => `${(Math.max(0, ticks) * TICK_SECONDS).toFixed(2)} s`;
  const lines = [
    `seed: ${run.seed}`,
    `tick: ${run.tick}`,
    `tick time: ${timings.tickMs.toFixed(2)} ms`,
    `frame time: ${timings.frameMs.toFixed(1)} ms`,
    `draw calls: ${timings.drawCalls}`,
    `enemies: ${world.enemies.length}  shots: ${world.shots.count}`,
    `bossType: ${boss?.kind ?? 'none'}`,
  ];
  if (boss) {
    lines.push(
      `hp: ${Math.ceil(boss.hp)}/${boss.hpMax}`,
      `state: ${boss.state} ${time(boss.timer)}`,
      ...boss.definition.attacks.map((attack, i) => `${attack.name} cooldown: ${time(boss.cooldowns[i] ?? 0)}`),
      `contact cooldown: ${time(boss.contactReadyTick - run.tick)}`,
      `droneCount: ${dronesAlive(world)}`,
    );
  }
  const blocks = lines.map((line, i) => textBlock(`debug-${i + 1}`, line, { size: 12, color: COLOR.good }));
  const body = stack('debug-lines', blocks, 0)(layout.safe.x + 6, bottomOf(layout.boss) + 10, 170, 1);
  return [plate('debug', inset(body, -6), { fill: COLOR.well, cut: 6 }, [body])];
}
