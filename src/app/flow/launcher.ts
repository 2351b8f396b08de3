import { areTermsOpen, dailyOf, type RunTerms, unlocksOf } from '../../sim/catalog';
import { hashData } from '../../sim/core/math/hash';
import { keysOf } from '../../sim/core/math/lists';
import { createRun, isContractStart, termsOf } from '../../sim/newRun';
import { isRematch } from '../../sim/rematch';
import type { RunView } from '../../sim/view';
import { type Challenge, challengeOf } from '../../storage/challenge';
import { entryOf } from '../../storage/profile';
import { recordingOf } from '../../storage/recording/progress';
import { type Recording, startOf } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { showPlace } from '../../ui/describe';
import { t } from '../../ui/i18n';
import { ownTerms } from '../../ui/screens/hangar';
import type { Notices } from '../notices';
import type { Opponent } from '../session';
import type { Sessions } from '../sessions';
import type { Dialogs } from './dialogs';
import { withRules } from './oldRules';

type Terms = Pick<RunTerms, 'seed'> & Partial<RunTerms>;

interface Needs {
  readonly sessions: Sessions;
  readonly vault: Vault;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly pause: () => void;
  readonly toTitle: () => void;
}

/** Every way into a run. */
export class Launcher {
  private yielding = false;

  constructor(private readonly needs: Needs) {}

  /** Starts a run on these terms: as practice if they are locked and it is no challenge, and otherwise saved, asking first if that ends another. */
  start(terms: Terms, opponent: Opponent = {}): void {
    const { sessions, vault, dialogs, notices } = this.needs;
    const run = createRun(terms);
    const { save, profile } = vault;
    const start = (): void => sessions.start('live', run, opponent);
    if (!opponent.challenge && !areTermsOpen(profile, termsOf(run))) {
      sessions.start('practice', run);
      notices.post('rules', () => t('notice.locked'));
    } else if (!save) start();
    else
      dialogs.ask(
        () => ({
          title: t('replace.title'),
          text: t('replace.text', { place: showPlace(save.final) }),
          yes: t('title.start'),
          grave: true,
        }),
        start,
      );
  }

  /** As `start`, but a saved run on these very terms goes on. */
  startOrContinue(terms: Terms, challenge?: Challenge): void {
    const { save } = this.needs.vault;
    const saved = save && termsOf(save.final);
    const isSame = saved && keysOf(saved).every((key) => (terms[key] ?? saved[key]) === saved[key]);
    if (isSame && (!challenge || hashData(challenge) === hashData(save.challenge ?? null))) this.continueSave();
    else this.start(terms, { challenge });
  }

  /**
   * A new run in the mode of the one in play, or a whole one after practice at a part. The same seed keeps its terms and its
   * opponent. Another keeps the terms unless someone else set them.
   */
  restart(seed: string): void {
    const { sessions, vault } = this.needs;
    const { recorder, mode, isStaged, opponent } = sessions.current;
    const first = recorder.start;
    const terms = termsOf(first);
    const isOwn = !opponent.challenge && !dailyOf(first) && areTermsOpen(vault.profile, terms);
    if (isStaged) sessions.start(mode, { ...first, seed }, seed === first.seed ? opponent : {});
    else if (isRematch(first)) this.rematch(first, opponent.challenge && opponent);
    else if (seed === first.seed) this.start(terms, opponent);
    else this.start({ ...(isOwn ? terms : ownTerms(vault.settings, vault.profile)), seed });
  }

  /** Plays a past run's seed, or its rematch, from the start. */
  retry(recording: Recording): void {
    const first = startOf(recording);
    if (isRematch(first)) this.rematch(first);
    else this.start(termsOf(recording.final));
  }

  /** Without another opponent, the player's best fight with that boss runs as the ghost. */
  rematch(run: RunView, opponent?: Opponent): void {
    const best = this.needs.vault.profile.rematches[run.forcedBoss ?? ''];
    this.needs.sessions.start('rematch', run, opponent ?? { ghost: best && [best.room] });
  }

  /** Plays a proved recording's own start against its score, with its mech as a ghost. */
  race(recording: Recording): void {
    const first = startOf(recording);
    const opponent = { challenge: challengeOf(recording.final, entryOf(recording, false).id), ghost: recording.rooms };
    if (isRematch(first)) this.rematch(first, opponent);
    else if (isContractStart({ ...first, invulnerable: false })) this.start(termsOf(first), opponent);
    else this.needs.sessions.start('practice', first, opponent);
  }

  /** Returns to the saved run, paused. */
  continueSave(): void {
    const { sessions, vault, notices, pause } = this.needs;
    const { current } = sessions;
    if (!vault.save) return;
    const save = recordingOf(vault.save);
    const { unlocked = [] } = vault.save;
    withRules(save.rooms, notices, () => {
      if (sessions.current !== current && sessions.current.mode !== 'attract') return;
      if (sessions.resume(save)) notices.post('rules', () => t('notice.roomRestarted'));
      pause();
      const resumed = sessions.current;
      resumed.unlocked.push(...unlocksOf(vault.profile).filter((unlock) => unlocked.includes(unlock)));
      const ghost = save.challenge?.recording;
      if (ghost)
        void vault.recording(ghost).then((raced) => raced && sessions.current === resumed && sessions.haunt(raced.rooms));
    });
  }

  /** Another tab has saved since this one did, so this one gives up its run and offers the newer one. */
  yieldToOtherTab(): void {
    const { sessions, vault, dialogs, toTitle } = this.needs;
    if (this.yielding) return;
    const leave = (takeOver: boolean) => async (): Promise<void> => {
      await vault.load();
      this.yielding = false;
      toTitle();
      if (takeOver) this.continueSave();
    };
    this.yielding = true;
    sessions.leave();
    dialogs.ask(
      () => ({ title: t('stale.title'), text: t('stale.text'), yes: t('stale.takeOver') }),
      leave(true),
      leave(false),
      true,
    );
  }
}
