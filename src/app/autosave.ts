import { areTermsOpen, unlocksOf } from '../sim/catalog';
import type { GameEvent } from '../sim/core/events';
import { seconds } from '../sim/core/math/scalar';
import { termsOf } from '../sim/newRun';
import { dayOf, EMPTY_PROFILE, earnedBy, mayUnlock } from '../storage/profile';
import type { Vault } from '../storage/vault';
import { nameUnlocks } from '../ui/describe';
import { t } from '../ui/i18n';
import type { Notices } from './notices';
import type { Session } from './session';
import type { Sessions } from './sessions';
import { askToPersist } from './storageCare';

/** Half the promised two seconds; the other half is for the write to reach the disk. */
const SAVE_TICKS = seconds(1);
const MILESTONES: ReadonlySet<GameEvent['type']> = new Set([
  'roomEntered',
  'roomCleared',
  'cardTaken',
  'purchased',
  'contractWon',
  'runEnded',
]);

const isMilestone = ({ type }: GameEvent): boolean => MILESTONES.has(type);

/** Saves a live run as it goes, and adds what it meets and earns to the profile. */
export class Autosave {
  stopped = false;
  private saved: { session: Session; tick: number } | null = null;
  private metCount = 0;
  private writes = 0;
  /** A save is waiting for the frame to be shown, or for the write before it. */
  private owed = false;

  constructor(
    private readonly sessions: Sessions,
    private readonly vault: Vault,
    private readonly notices: Notices,
  ) {
    document.addEventListener('visibilitychange', () => document.hidden && this.save(true));
    window.addEventListener('pagehide', () => this.save(true));
  }

  /** Call once a tick, whether or not the run stepped. */
  tick(stepped: boolean): void {
    const session = this.sessions.current;
    if (session.mode !== 'live') return;
    const { events, run } = session.view;
    const fresh = session !== this.saved?.session;
    const milestone = fresh || (stepped && events.some(isMilestone));
    if (milestone || session.met.size !== this.metCount)
      this.addProgress(stepped && events.some(({ type }) => type === 'contractWon'));
    // The player may leave from the pause menu or the recap, so those saves cannot wait.
    if (fresh || this.sessions.paused || (stepped && session.view.outcome !== null)) this.save(true);
    const due = run.tick - (this.saved?.tick ?? 0) >= (SAVE_TICKS * run.assists.speed) / 100;
    if ((milestone || due) && !this.owed && run.tick !== this.saved?.tick) this.saveAfterFrame();
  }

  /** Packing a save takes as long as a frame, so it waits until the frame has been shown. */
  private saveAfterFrame(): void {
    this.owed = true;
    setTimeout(() => this.save(false));
  }

  /** Unless `urgent`, it waits for a write in progress, so that slow storage cannot build up a queue. */
  save(urgent: boolean): void {
    const { vault } = this;
    const session = this.sessions.current;
    const { tick } = session.view.run;
    this.owed = false;
    if (this.stopped || session.mode !== 'live' || (session === this.saved?.session && tick === this.saved.tick)) return;
    this.owed = this.writes > 0 && !urgent;
    if (this.owed) return;
    if (!this.saved) void askToPersist();
    this.saved = { session, tick };
    this.writes++;
    void vault.saveRun({ ...session.recorder.progress(), unlocked: [...session.unlocked] }).then(() => {
      this.writes--;
      if (this.owed) this.save(false);
    });
  }

  private addProgress(justWon: boolean): void {
    const { vault, notices } = this;
    const session = this.sessions.current;
    this.metCount = session.met.size;
    const { run } = session.view;
    const before = unlocksOf(vault.profile);
    const earned = earnedBy(run, justWon, dayOf(Date.now()));
    // A challenge's score counts if the player could have chosen its terms.
    const scores = areTermsOpen(vault.profile, termsOf(run)) ? earned.scores : {};
    const unlocks = mayUnlock(vault.profile, run, session.recorder.challenge) ? earned : EMPTY_PROFILE;
    void vault.addToProfile({ ...unlocks, scores, seen: [...session.met] });
    const added = unlocksOf(vault.profile).filter((unlock) => !before.includes(unlock));
    session.unlocked.push(...added);
    if (added.length > 0) notices.post('unlock', () => t('notice.unlocked', { name: nameUnlocks(added) }));
  }
}
