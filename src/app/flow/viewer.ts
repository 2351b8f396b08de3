import { at } from '../../sim/core/math/lists';
import { TICK_SECONDS } from '../../sim/core/math/scalar';
import { RULES_VERSION } from '../../sim/core/run';
import { checkpointOf } from '../../sim/releases/rules';
import type { Recording } from '../../storage/recording/recording';
import type { Survey } from '../../storage/recording/survey';
import { t } from '../../ui/i18n';
import type { ScreenStack } from '../../ui/screenStack';
import { routePage } from '../../ui/screens/history';
import { viewerPage } from '../../ui/screens/viewer';
import type { Notices } from '../notices';
import type { Sessions } from '../sessions';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly notices: Notices;
  readonly pause: () => void;
  readonly surveyOf: (recording: Recording) => Survey | null;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Plays a recording from its start or, given an `endingSpeed`, from its last seconds. Its rules must have been loaded. */
export function openViewer(
  { screens, sessions, notices, pause, surveyOf }: Needs,
  recording: Recording,
  onClose: () => void,
  endingSpeed: number | null,
): void {
  const playback = sessions.watch(recording, false);
  if (endingSpeed !== null) {
    playback.seekEnding();
    playback.speed = endingSpeed;
  }
  const marks = surveyOf(recording)?.marks ?? [];
  let length = 0;
  const rooms = recording.rooms.map(({ ticks, checkpoint }) => {
    length += ticks;
    return { tick: length - ticks, sector: checkpoint.sector, room: checkpoint.room };
  });
  const jump = (index: number): void => {
    playback.seek(index);
    screens.close();
  };
  screens.open((context) =>
    viewerPage(context, {
      playing: playback.playing,
      speed: playback.speed,
      tick: playback.tick,
      length,
      rooms,
      marks,
      seek: (tick) => playback.seekTick(tick),
      watch: () => [playback.index, Math.floor(playback.tick * TICK_SECONDS), marks.length, playback.playing],
      togglePlay() {
        if (!playback.hasEnded) playback.paused = !playback.paused;
        else if (endingSpeed === null) playback.seek(0);
        else playback.seekEnding();
      },
      nextSpeed() {
        playback.speed = SPEEDS.find((speed) => speed > playback.speed) ?? Math.min(...SPEEDS);
      },
      skip: (by) => (playback.index + by < rooms.length ? playback.seek(playback.index + by) : playback.seekTick(length)),
      chooseRoom() {
        const { index } = playback;
        screens.open((inner) => routePage(inner, recording.rooms.map(checkpointOf), index, jump, screens.close));
      },
      takeOver() {
        if (at(recording.rooms, playback.index).rules !== RULES_VERSION) notices.post('rules', () => t('notice.takenOver'));
        sessions.practise(playback.takeOver());
        pause();
      },
      close() {
        screens.close();
        onClose();
      },
    }),
  );
}
