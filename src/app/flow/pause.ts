import type { RunTerms } from '../../sim/catalog';
import { choice } from '../../sim/core/command';
import { termsOf } from '../../sim/newRun';
import { isRematch } from '../../sim/rematch';
import { mayUnlock, type Profile } from '../../storage/profile';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import type { ScreenStack } from '../../ui/screenStack';
import { buildPage } from '../../ui/screens/build';
import { codexScreen } from '../../ui/screens/codex';
import { inspectingPage } from '../../ui/screens/inspecting';
import { licencesPage } from '../../ui/screens/licences';
import { pausePage } from '../../ui/screens/pause';
import type { Inspector } from '../inspector';
import { isRandomSeed, randomSeed, type Sessions } from '../sessions';
import type { Dialogs } from './dialogs';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly dialogs: Dialogs;
  readonly inspector: Pick<Inspector, 'isOpen' | 'toggle'>;
  readonly profile: () => Profile;
  readonly restart: (seed: string) => void;
  readonly copyLink: (terms: RunTerms) => void;
  readonly openSettings: () => void;
  readonly openRange: () => void;
  readonly toggleDebug: () => void;
  readonly toTitle: () => void;
}

function pauseScreen(needs: Needs): Screen {
  const { screens, sessions, dialogs, profile } = needs;
  const session = sessions.current;
  const { run } = session.view;
  const { start } = session.recorder;
  const isLive = session.mode === 'live';
  const earns = isLive && mayUnlock(profile(), run, session.recorder.challenge);
  const abandon = (): void => {
    screens.closeMenus();
    session.choose(choice('retire'));
  };
  const askToAbandon = (): void =>
    dialogs.ask(
      () => ({ title: t('pause.abandonTitle'), text: t('pause.abandonText'), yes: t('pause.abandon'), grave: true }),
      abandon,
    );
  // A live run is asked about when its save is replaced. A seed that someone picked, as the daily's is, stays.
  const restart = (): void => {
    if (session.cutFrom) sessions.practise(start);
    else needs.restart(isLive && isRandomSeed(run.seed) && !session.recorder.challenge ? randomSeed() : run.seed);
  };
  const askToRestart = (): void =>
    dialogs.ask(() => ({ title: t('pause.restartTitle'), text: t('pause.restartText'), yes: t('pause.restart') }), restart);
  return (context) =>
    pausePage(context, {
      resume: () => screens.closeMenus(),
      build: () => screens.open((inner) => buildPage(inner, run, screens.close)),
      codex: () => screens.open(codexScreen([...profile().seen, ...session.met], screens.close)),
      licences: () => screens.open((inner) => licencesPage(inner, profile(), earns ? run : null, screens.close)),
      settings: needs.openSettings,
      copyLink: isRematch(start) ? undefined : () => needs.copyLink(termsOf(run)),
      debug() {
        screens.closeMenus();
        needs.toggleDebug();
      },
      inspector: () => needs.inspector.toggle(),
      restart: isLive ? restart : askToRestart,
      abandon: isLive ? askToAbandon : undefined,
      refit: session.mode === 'range' ? needs.openRange : undefined,
      toTitle: needs.toTitle,
    });
}

/** Pauses the run, unless a menu already does or there is no run to pause. */
export function openPause(needs: Needs): void {
  const { screens, sessions, inspector } = needs;
  if (screens.hasMenu || sessions.current.mode === 'attract' || sessions.current.view.outcome) return;
  const menu = pauseScreen(needs);
  const strip = { resume: screens.close, step: () => sessions.stepOnce(), menu: () => screens.open(menu) };
  screens.open((context) => ({
    ...(inspector.isOpen ? inspectingPage(context, strip) : menu(context)),
    watch: () => [inspector.isOpen],
  }));
}
