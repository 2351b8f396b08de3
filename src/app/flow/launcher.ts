import { highestThreat, isFrameUnlocked } from '../../sim/catalog';
import { at } from '../../sim/core/math/lists';
import { createRun } from '../../sim/newRun';
import { checkpointOf } from '../../sim/releases/rules';
import { recordingOf } from '../../storage/recording/progress';
import type { Vault } from '../../storage/vault';
import { showPlace } from '../../ui/describe';
import { t } from '../../ui/i18n';
import { type RunTerms, termsOf } from '../address';
import type { Notices } from '../notices';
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

  /** Starts a run on these terms: as practice if they are still locked, and otherwise saved, asking first if that ends another. */
  start(terms: Terms): void {
    const { sessions, vault, dialogs, notices } = this.needs;
    const run = createRun(terms);
    const { save, profile } = vault;
    const start = (): void => sessions.start('live', run);
    if (!isFrameUnlocked(profile, run.mech.frame) || run.threat > highestThreat(profile)) {
      sessions.start('practice', run);
      notices.post('rules', () => t('notice.locked'));
    } else if (!save) start();
    else
      dialogs.ask(
        () => ({ title: t('replace.title'), text: t('replace.text', { place: showPlace(save.final) }), yes: t('title.start') }),
        start,
      );
  }

  /** As `start`, but a saved run on these very terms goes on. */
  startOrContinue(terms: Terms): void {
    const { save } = this.needs.vault;
    const saved = save && termsOf(save.final);
    const { seed, frame = saved?.frame, threat = saved?.threat } = terms;
    if (saved && seed === saved.seed && frame === saved.frame && threat === saved.threat) this.continueSave();
    else this.start(terms);
  }

  /** A new run on the terms that the one in play began with, and in its mode. */
  restart(seed: string): void {
    const { sessions } = this.needs;
    const { mode, recorder } = sessions.current;
    const first = checkpointOf(at(recorder.recording().rooms, 0));
    if (mode === 'live') this.start({ ...termsOf(first), seed });
    else sessions.start(mode, { ...first, seed });
  }

  /** Returns to the saved run, paused. */
  continueSave(): void {
    const { sessions, vault, notices, pause } = this.needs;
    const { current } = sessions;
    if (!vault.save) return;
    const save = recordingOf(vault.save);
    withRules(save.rooms, notices, () => {
      if (sessions.current !== current && sessions.current.mode !== 'attract') return;
      if (sessions.resume(save)) notices.post('rules', () => t('notice.roomRestarted'));
      pause();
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
