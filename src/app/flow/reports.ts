import type { Recording } from '../../storage/recording/recording';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import type { ScreenStack } from '../../ui/screenStack';
import { backButton } from '../../ui/screens/dialog';
import { type ReportActions, reportPage } from '../../ui/screens/report';
import { type RunTerms, termsOf } from '../address';
import { randomSeed, type Sessions } from '../sessions';
import { exportRecording } from './exports';
import type { Launcher } from './launcher';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly launcher: Pick<Launcher, 'start' | 'restart'>;
  readonly view: (recording: Recording, onClose: () => void, endingSpeed: number | null) => void;
  readonly copyLink: (terms: RunTerms) => void;
  readonly toTitle: () => void;
}

const SLOW_MOTION = 0.4;

function actionsFor({ copyLink }: Needs, recording: Recording, watch: () => void): ReportActions {
  return { watch, exportFile: () => exportRecording(recording), copyLink: () => copyLink(termsOf(recording.final)) };
}

/** The end of the run in play. After a death its last seconds replay slowly beside the panel. */
export function openRecap(needs: Needs): void {
  const { screens, sessions, launcher, toTitle } = needs;
  const { recorder } = sessions.current;
  const recording = recorder.recording();
  const died = recording.outcome === 'died';
  const loopEnding = (): void => {
    if (died) sessions.watch(recording, true).speed = SLOW_MOTION;
    else sessions.stopWatching();
  };
  const anew = (): void => launcher.restart(randomSeed());
  const actions = actionsFor(needs, recording, () => needs.view(recording, loopEnding, died ? SLOW_MOTION : null));
  const recap: Screen = (context) =>
    reportPage(context, recording, actions, {
      name: 'recap',
      aside: died,
      footer: [
        { name: 'to-title', text: t('menu.title'), onPress: toTitle },
        { name: 'practise', text: t('summary.practise'), onPress: () => sessions.start('practice', recorder.game.checkpoint) },
        { name: 'retry', text: t('summary.retry'), onPress: () => launcher.restart(recording.final.seed) },
        { name: 'restart', text: t('title.start'), onPress: anew, tone: 'primary' },
      ],
      focus: 'restart',
      keys: { again: anew, back: toTitle },
    });
  loopEnding();
  screens.open(recap, true);
}

/** A run from the history or from a file. */
export function openPastRun(needs: Needs, recording: Recording): void {
  const { screens, sessions, launcher } = needs;
  const actions = actionsFor(needs, recording, () => needs.view(recording, () => sessions.stopWatching(), null));
  screens.open((context) =>
    reportPage(context, recording, actions, {
      name: 'past-run',
      footer: [
        backButton(screens.close),
        { name: 'retry', text: t('summary.retry'), onPress: () => launcher.start(termsOf(recording.final)) },
      ],
      focus: 'watch',
      keys: { back: screens.close },
    }),
  );
}
