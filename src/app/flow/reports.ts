import { at } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import { RULES_VERSION } from '../../sim/core/run';
import { isContractStart, termsOf } from '../../sim/newRun';
import { checkpointOf } from '../../sim/releases/rules';
import { challengeQuery } from '../../storage/challenge';
import type { Recording } from '../../storage/recording/recording';
import type { Survey } from '../../storage/recording/survey';
import { resultLines } from '../../ui/describe';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import type { ScreenStack } from '../../ui/screenStack';
import { backButton } from '../../ui/screens/dialog';
import { type ReportActions, reportPage } from '../../ui/screens/report';
import { sharePage } from '../../ui/screens/share';
import { linkTo, linkWith } from '../address';
import type { Notices } from '../notices';
import { randomSeed, type Sessions } from '../sessions';
import { exportRecording, type Photographer, sharePicture } from './exports';
import type { Launcher } from './launcher';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly launcher: Pick<Launcher, 'start' | 'restart' | 'race'>;
  readonly notices: Notices;
  readonly surveyOf: (recording: Recording) => Survey | null;
  readonly copy: (text: string) => void;
  readonly photograph: Photographer;
  readonly showScoring: () => void;
  readonly view: (recording: Recording, onClose: () => void, endingSpeed: number | null) => void;
  readonly pause: () => void;
  readonly toTitle: () => void;
}

const SLOW_MOTION = 0.4;
const REWIND_TICKS = seconds(10);

function actionsFor(
  { screens, notices, copy, photograph, launcher, showScoring }: Needs,
  recording: Recording,
  watch: () => void,
): ReportActions {
  const { rooms, final } = recording;
  const isToday = rooms.every(({ rules }) => rules === RULES_VERSION);
  const isContract = isToday && isContractStart({ ...checkpointOf(at(rooms, 0)), invulnerable: false });
  const seedLink = linkTo(termsOf(final));
  const link = isContract ? linkWith(challengeQuery(final)) : seedLink;
  const text = (): string => [...resultLines(recording), link].join('\n');
  const sharing = {
    copyResult: () => copy(text()),
    copyChallenge: () => copy(link),
    picture: () => void sharePicture(recording, photograph, text(), notices),
    back: screens.close,
  };
  return {
    watch,
    exportFile: () => exportRecording(recording),
    copyLink: () => copy(seedLink),
    copyChallenge: sharing.copyChallenge,
    share: () => screens.open((context) => sharePage(context, recording, isContract, sharing)),
    scoring: showScoring,
    race: isToday ? () => launcher.race(recording) : undefined,
    isOfEarlierRules: !isToday,
  };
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
  const rewind = (): void => {
    const playback = sessions.watch(recording, false);
    playback.seekEnding(REWIND_TICKS);
    sessions.begin('practice', playback.takeOver());
    needs.pause();
  };
  const recap: Screen = (context) =>
    reportPage(
      context,
      recording,
      { ...actions, rewind: died ? rewind : undefined },
      {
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
      },
    );
  loopEnding();
  screens.open(recap, true);
}

/** A run from the history or from a file. */
export function openPastRun(needs: Needs, recording: Recording): void {
  const { screens, sessions, launcher } = needs;
  const actions = actionsFor(needs, recording, () => needs.view(recording, () => sessions.stopWatching(), null));
  const survey = actions.race || recording.final.scored.count > 0 ? needs.surveyOf(recording) : null;
  const proved = (): ReportActions => {
    if (!survey) return actions;
    const proof = !survey.verdict ? 'verifying' : survey.verdict.matches ? 'proved' : 'unproved';
    return { ...actions, proof, race: proof === 'proved' ? actions.race : undefined };
  };
  screens.open((context) =>
    reportPage(context, recording, proved(), {
      name: 'past-run',
      watch: () => [survey?.verdict],
      footer: [
        backButton(screens.close),
        { name: 'retry', text: t('summary.retry'), onPress: () => launcher.start(termsOf(recording.final)) },
      ],
      focus: 'watch',
      keys: { back: screens.close },
    }),
  );
}
