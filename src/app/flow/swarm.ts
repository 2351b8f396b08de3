import { at } from '../../sim/math/lists';
import { SWARM, type SwarmSize, swarmKeeper, swarmRun } from '../../sim/run/swarm';
import { t } from '../../ui/i18n';
import { messagePage } from '../../ui/screens/dialog';
import type { App } from '../app';
import type { Loop } from '../loop';
import { startRun } from './sessions';

const WARM_UP_MS = 2000;
const MEASURE_MS = 10_000;

export function startSwarm(app: App, size: Readonly<SwarmSize> = SWARM): void {
  startRun(app, 'practice', swarmRun());
  app.session.topUp = swarmKeeper(app.session.world, size);
  app.session.topUp();
}

function spreadOf(samples: number[]): { median: string; worst: string } {
  samples.sort((a, b) => a - b);
  const rank = (share: number): string => at(samples, Math.floor(share * (samples.length - 1))).toFixed(1);
  return { median: rank(0.5), worst: rank(0.99) };
}

/** Times the swarm on this device, then shows the result. */
export function measureSwarm(app: App, loop: Loop): void {
  const { session } = app;
  const frames: number[] = [];
  const scripts: number[] = [];
  let elapsedMs = 0;
  app.notices.post('bench', () => t('bench.running'), true);
  loop.onFrame = (frameMs, scriptMs) => {
    if (app.paused) return;
    elapsedMs += frameMs;
    if (elapsedMs < WARM_UP_MS) return;
    frames.push(frameMs);
    scripts.push(scriptMs);
    if (elapsedMs < WARM_UP_MS + MEASURE_MS && app.session === session) return;
    loop.onFrame = null;
    app.notices.drop('bench');
    if (app.session !== session) return;
    const frame = spreadOf(frames);
    const scene = {
      ...SWARM,
      calls: loop.timings.drawCalls,
      size: `${app.canvas.width} × ${app.canvas.height}`,
      count: frames.length,
    };
    const lines = [
      t('bench.frames', { ...frame, rate: Math.round(1000 / Number(frame.median)) }),
      t('bench.script', spreadOf(scripts)),
      t('bench.scene', scene),
    ];
    app.open((context) => messagePage(context, t('bench.title'), lines, () => app.routes.title(app)));
  };
}
