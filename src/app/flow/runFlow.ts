import type { GameEvent } from '../../sim/core/events';
import { seconds } from '../../sim/core/math/scalar';
import { forgetLinkedRun } from '../address';
import type { Notices } from '../notices';
import type { Sessions } from '../sessions';
import type { RewardPanels } from './rewards';

interface Needs {
  readonly sessions: Sessions;
  readonly rewards: RewardPanels;
  readonly notices: Notices;
  readonly openRecap: () => void;
  readonly endRematch: () => void;
}

/** Time to see the mech blow up. */
const DEATH_PAUSE_TICKS = seconds(1);

/** Opens the screens that a run's own events call for. */
export class RunFlow {
  private ticksSinceEnd = 0;
  private sessionsBegun = 0;

  constructor(private readonly needs: Needs) {}

  begin(): void {
    const { sessions, rewards, notices } = this.needs;
    const { mode, view } = sessions.current;
    this.ticksSinceEnd = 0;
    // Only the page's first session can be the one that its link asked for.
    if (this.sessionsBegun++ > 0 || mode === 'attract') forgetLinkedRun();
    if (mode === 'attract') return;
    notices.drop('title');
    if (view.phase !== 'combat') rewards.open(false);
  }

  tick(stepped: boolean): void {
    const { sessions, rewards, notices, openRecap, endRematch } = this.needs;
    const { mode, view } = sessions.current;
    if (mode === 'attract') {
      if (view.outcome) sessions.renewAttract();
      return;
    }
    if (stepped && mode === 'rematch' && view.events.some(({ type }) => type === 'roomCleared')) endRematch();
    else if (stepped) for (let i = 0; i < view.events.length; i++) rewards.hear(view.events[i] as GameEvent);
    if (stepped && view.ticksSinceClear > 0) notices.drop('damage');
    if (view.outcome && this.ticksSinceEnd === 0) forgetLinkedRun();
    if (view.outcome && this.ticksSinceEnd++ === (view.outcome === 'died' ? DEATH_PAUSE_TICKS : 0)) openRecap();
  }
}
