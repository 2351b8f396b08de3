import { at } from '../../sim/core/math/lists';
import { t } from '../../ui/i18n';
import type { Loop } from '../loop';
import type { Notices } from '../notices';
import type { Sessions } from '../sessions';
import { SWARM, type SwarmSize, swarmKeeper, swarmRun } from '../swarmScene';
import type { Dialogs } from './dialogs';

interface Needs {
  readonly sessions: Sessions;
  readonly loop: Pick<Loop, 'onFrame' | 'timings'>;
  readonly canvas: HTMLCanvasElement;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly toTitle: () => void;
}

const WARM_UP_MS = 2000;
const MEASURE_MS = 10_000;

export function startSwarm(sessions: Sessions, size: Readonly<SwarmSize> = SWARM): void {
  sessions.start('practice', swarmRun());
  sessions.current.topUp = swarmKeeper(sessions.current.recorder.game.world, size);
  sessions.current.topUp();
}

function spreadOf(samples: number[]): { median: string; worst: string } {
  samples.sort((a, b) => a - b);
  const rank = (share: number): string => at(samples, Math.floor(share * (samples.length - 1))).toFixed(1);
  return { median: rank(0.5), worst: rank(0.99) };
}

/** Times the swarm on this device, then shows the result. */
export function measureSwarm({ sessions, loop, canvas, dialogs, notices, toTitle }: Needs): void {
  const session = sessions.current;
  const frames: number[] = [];
  const scripts: number[] = [];
  let elapsedMs = 0;
  notices.post('bench', () => t('bench.running'), true);
  loop.onFrame = (frameMs, scriptMs) => {
    if (sessions.paused) return;
    elapsedMs += frameMs;
    if (elapsedMs < WARM_UP_MS) return;
    frames.push(frameMs);
    scripts.push(scriptMs);
    if (elapsedMs < WARM_UP_MS + MEASURE_MS && sessions.current === session) return;
    loop.onFrame = null;
    notices.drop('bench');
    if (sessions.current !== session) return;
    const frame = spreadOf(frames);
    const scene = {
      ...SWARM,
      calls: loop.timings.drawCalls,
      size: `${canvas.width} × ${canvas.height}`,
      count: frames.length,
    };
    const lines = [
      t('bench.frames', { ...frame, rate: Math.round(1000 / Number(frame.median)) }),
      t('bench.script', spreadOf(scripts)),
      t('bench.scene', scene),
    ];
    dialogs.tell(
      () => t('bench.title'),
      () => lines,
      toTitle,
      true,
    );
  };
}
