import { seconds } from '../../sim/core/math/scalar';
import { RULES_VERSION } from '../../sim/core/run';
import { isContractStart, termsOf } from '../../sim/newRun';
import { isRematch } from '../../sim/rematch';
import { challengeQuery } from '../../storage/challenge';
import { bestsHeldBy, dayOf, mayUnlock, type Profile } from '../../storage/profile';
import { type Recording, startOf } from '../../storage/recording/recording';
import type { Survey } from '../../storage/recording/survey';
import { t } from '../../ui/i18n';
import { resultLines } from '../../ui/result';
import type { ScreenStack } from '../../ui/screenStack';
import { backButton } from '../../ui/screens/dialog';
import { recapPage, type Standing } from '../../ui/screens/recap';
import { type ReportActions, reportPage } from '../../ui/screens/report';
import { sharePage } from '../../ui/screens/share';
import { linkTo, linkWith } from '../address';
import type { Notices } from '../notices';
import type { Session } from '../session';
import { randomSeed, type Sessions } from '../sessions';
import { exportRecording, type Photographer, sharePicture } from './exports';
import type { Launcher } from './launcher';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly launcher: Pick<Launcher, 'restart' | 'retry' | 'race'>;
  readonly notices: Notices;
  readonly profile: () => Profile;
  readonly surveyOf: (recording: Recording) => Survey | null;
  readonly copy: (text: string) => void;
  readonly photograph: Photographer;
  readonly showScoring: () => void;
  readonly view: (recording: Recording, onClose: () => void, endingSpeed: number | null) => void;
  readonly pause: () => void;
  readonly toTitle: () => void;
  readonly toHangar: () => void;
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
  const start = startOf(recording);
  const isContract = isToday && isContractStart({ ...start, invulnerable: false });
  // A rematch's seed, as a link, would start a contract.
  const seedLink = isRematch(start) ? null : linkTo(termsOf(final));
  const challengeLink = isContract ? linkWith(challengeQuery(final)) : null;
  const copier = (link: string | null): (() => void) | undefined => (link ? () => copy(link) : undefined);
  const text = (): string =>
    resultLines(recording)
      .concat(challengeLink ?? seedLink ?? [])
      .join('\n');
  const exportFile = (): void => exportRecording(recording);
  const sharing = {
    copyResult: () => copy(text()),
    copyChallenge: copier(challengeLink),
    isOfEarlierRules: !isToday,
    picture: () => void sharePicture(recording, photograph, text(), notices),
    back: screens.close,
  };
  return {
    watch,
    exportFile,
    copyLink: copier(seedLink),
    reply: sharing.copyChallenge ?? exportFile,
    share: () => screens.open((context) => sharePage(context, recording, sharing)),
    scoring: showScoring,
    race: isToday ? () => launcher.race(recording) : undefined,
    isOfEarlierRules: !isToday,
  };
}

function standingOf(
  { recorder, mode, isStaged, unlocked }: Session,
  profile: Profile,
  { final, challenge }: Recording,
): Standing {
  const bests = mode === 'live' ? bestsHeldBy(profile, final, dayOf(Date.now())) : [];
  const earned = { bests, unlocked, feats: profile };
  if (isStaged) return { kind: 'staged', ...earned };
  if (isRematch(recorder.start)) return { kind: 'rematch', ...earned };
  if (mode !== 'live') return { kind: 'practice', ...earned };
  return { kind: mayUnlock(profile, final, challenge) ? 'live' : 'challenge', ...earned };
}

/** The end of the run in play. After a death its last seconds replay slowly beside the panel. */
export function openRecap(needs: Needs): void {
  const { screens, sessions, launcher, profile, toTitle, toHangar } = needs;
  const { recorder } = sessions.current;
  const recording = recorder.recording();
  const died = recording.outcome === 'died';
  const loopEnding = (): void => {
    if (died) sessions.watch(recording, true).speed = SLOW_MOTION;
    else sessions.stopWatching();
  };
  const actions = actionsFor(needs, recording, () => needs.view(recording, loopEnding, died ? SLOW_MOTION : null));
  const rewind = (): void => {
    const playback = sessions.watch(recording, false);
    playback.seekEnding(REWIND_TICKS);
    sessions.practise(playback.takeOver());
    needs.pause();
  };
  const standing = standingOf(sessions.current, profile(), recording);
  const ways = {
    toTitle,
    toHangar,
    practise: () => sessions.practise(recorder.game.checkpoint),
    retry: () => launcher.restart(recording.final.seed),
    anew: () => launcher.restart(randomSeed()),
  };
  loopEnding();
  screens.open(
    (context) => recapPage(context, recording, { ...actions, rewind: died ? rewind : undefined }, standing, ways),
    true,
  );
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
      footer: [backButton(screens.close), { name: 'retry', text: t('summary.retry'), onPress: () => launcher.retry(recording) }],
      focus: 'watch',
      keys: { back: screens.close },
    }),
  );
}
