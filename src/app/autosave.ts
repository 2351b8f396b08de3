import type { GameEvent } from '../sim/events';
import { keysOf } from '../sim/math/lists';
import { seconds } from '../sim/math/scalar';
import { FRAMES } from '../sim/mech/mech';
import { highestThreat, isFrameUnlocked, type Profile, progressOf } from '../storage/profile';
import type { Trouble } from '../storage/slot';
import type { Subject } from '../storage/vault';
import { nameOf, t } from '../ui/i18n';
import type { App } from './app';
import type { Session } from './session';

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

function unlocksOf(profile: Profile): string[] {
  const frames = keysOf(FRAMES).filter((frame) => isFrameUnlocked(profile, frame));
  return [...frames.map((frame) => t('notice.frame', { name: nameOf(frame) })), `${t('setup.threat')} ${highestThreat(profile)}`];
}

/** Saves a live run as it goes, and adds what it meets and earns to the profile. */
export class Autosave {
  stopped = false;
  private saved: { session: Session; tick: number } | null = null;
  private readonly met = new Set<string>();
  private writes = 0;
  /** A save was asked for while another was being written. */
  private owed = false;

  constructor(private readonly app: App) {
    document.addEventListener('visibilitychange', () => document.hidden && this.save(true));
    window.addEventListener('pagehide', () => this.save(true));
  }

  /** Call once a tick, whether or not the run stepped. */
  tick(stepped: boolean): void {
    const { session } = this.app;
    if (session.mode !== 'live') return;
    const { events, run, enemies } = session.world;
    const fresh = session !== this.saved?.session;
    let milestone = fresh;
    for (const event of stepped || fresh ? events : []) {
      milestone ||= MILESTONES.has(event.type);
      if (event.type === 'offer') for (const { id } of event.cards) this.met.add(id);
      if (event.type === 'enemySpawned') for (const { kind, elite } of enemies) this.met.add(kind).add(elite ?? kind);
    }
    if (milestone) this.addProgress(stepped && events.some(({ type }) => type === 'contractWon'));
    const due = this.app.paused || run.tick - (this.saved?.tick ?? 0) >= (SAVE_TICKS * run.assists.speed) / 100;
    if (milestone || due) this.save(fresh || (stepped && session.world.outcome !== null));
  }

  /** Unless `urgent`, it waits for a write in progress, so that slow storage cannot build up a queue. */
  save(urgent: boolean): void {
    const { session, vault } = this.app;
    const { tick } = session.world.run;
    if (this.stopped || session.mode !== 'live' || (session === this.saved?.session && tick === this.saved.tick)) return;
    this.owed = this.writes > 0 && !urgent;
    if (this.owed) return;
    this.saved = { session, tick };
    this.writes++;
    void vault.saveRun(session.recorder.recording()).then(() => {
      this.writes--;
      if (this.owed) this.save(false);
    });
  }

  private addProgress(justWon: boolean): void {
    const { vault, notices, session } = this.app;
    const { run } = session.world;
    const before = unlocksOf(vault.profile);
    void vault.addToProfile({ ...progressOf(run, justWon), seen: [...this.met, ...run.mech.weapons.map(({ id }) => id)] });
    const name = unlocksOf(vault.profile).find((unlock) => !before.includes(unlock));
    if (name) notices.post('unlock', () => t('notice.unlocked', { name }));
  }
}

/** Tells the player what is wrong with their storage, for as long as it is. */
export function reportTrouble(
  { notices }: Pick<App, 'notices'>,
  subject: Subject,
  trouble: Exclude<Trouble, 'stale'> | null,
): void {
  const words = (): string => t(`notice.${trouble ?? 'lost'}`, { subject: t(`subject.${subject}`) });
  if (trouble === null) notices.drop(`blocked ${subject}`);
  else if (trouble === 'recovered' || trouble === 'lost') notices.post('damage', words, true);
  else notices.post(`blocked ${subject}`, words, subject !== 'recording');
}
