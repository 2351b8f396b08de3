import type { Havok } from '../../sim/core/physics';
import type { View } from '../../sim/view';
import { lengthOf, type Recording } from './recording';
import { replay, type Verdict } from './verify';

export interface Mark {
  /** Ticks from the recording's start. */
  readonly tick: number;
  readonly kind: 'hit' | 'phase';
}

const SLICE_MS = 10;
/** A timeline has no room to tell more hits than this apart. */
const MOST_HITS = 300;

/** Replays a recording a slice at a time, between frames, to prove it and to find what its timeline marks. */
export class Survey {
  verdict: Verdict | null = null;
  readonly marks: Mark[] = [];
  private readonly ticks: Generator<View, Verdict>;
  private readonly hitGap: number;
  private tick = 0;
  private timer: ReturnType<typeof setTimeout>;

  /** The recording's rules must have been loaded. */
  constructor(havok: Havok, recording: Recording) {
    this.ticks = replay(havok, recording);
    this.hitGap = lengthOf(recording) / MOST_HITS;
    this.timer = setTimeout(this.work);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.ticks.return({ matches: false, room: { sector: 1, room: 1 } });
  }

  private readonly work = (): void => {
    const { marks } = this;
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const { done, value } = this.ticks.next();
      if (done) {
        this.verdict = value;
        return;
      }
      const tick = ++this.tick;
      for (const { type } of value.events) {
        if (type === 'bossPhase') marks.push({ tick, kind: 'phase' });
        else if (type === 'playerHit' && tick - (marks.at(-1)?.tick ?? -Infinity) > this.hitGap)
          marks.push({ tick, kind: 'hit' });
      }
    }
    this.timer = setTimeout(this.work);
  };
}
