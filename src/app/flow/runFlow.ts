import { dispatch } from '../../sim/events';
import { seconds } from '../../sim/math/scalar';
import type { App } from '../app';
import { openRecap } from './recap';
import { openRewardPanel, REWARD_EVENTS } from './rewards';
import { attractSession } from './sessions';

/** Time to see the mech blow up. */
const DEATH_PAUSE_TICKS = seconds(1);

/** Opens the screens that a run's own events call for. */
export class RunFlow {
  private ticksSinceEnd = 0;

  constructor(private readonly app: App) {}

  begin(): void {
    const { app } = this;
    this.ticksSinceEnd = 0;
    if (app.session.mode === 'attract') return;
    app.notices.drop('link');
    if (app.session.world.phase !== 'combat') openRewardPanel(app);
  }

  tick(stepped: boolean): void {
    const { app } = this;
    const { mode, world, recorder } = app.session;
    if (mode === 'attract') {
      if (!world.outcome) return;
      recorder.game.dispose();
      app.session = attractSession(app.havok);
      return;
    }
    if (stepped) for (const event of world.events) dispatch(REWARD_EVENTS, event, app);
    if (stepped && world.ticksSinceClear > 0) app.notices.drop('damage');
    if (world.outcome && this.ticksSinceEnd++ === (world.outcome === 'died' ? DEATH_PAUSE_TICKS : 0)) openRecap(app);
  }

  /** A value that changes when the open page's figures do, or null if they only change at a press. */
  content(): number | null {
    const { playback, menus, rewardScreen, session } = this.app;
    if (playback && !playback.loopsEnding) return playback.index * 1000 + Math.round(playback.progress * 100);
    const { armor, fuel } = session.world.run.mech;
    return rewardScreen && menus.length === 0 ? Math.floor(armor) * 1e4 + Math.floor(fuel) : null;
  }
}
