import { hasCurrentRules, type Recording } from '../../storage/recording/recording';
import { t } from '../../ui/i18n';
import { routePage } from '../../ui/screens/history';
import { viewerPage } from '../../ui/screens/viewer';
import type { App } from '../app';
import { Playback } from '../playback';
import { Session } from '../session';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Plays a recording from its start or, given an `endingSpeed`, from its last seconds. */
export function openViewer(app: App, recording: Recording, onClose: () => void, endingSpeed: number | null): void {
  const playback = new Playback(app.havok, recording, false);
  if (endingSpeed !== null) {
    playback.seekEnding();
    playback.speed = endingSpeed;
  }
  if (!hasCurrentRules(recording)) app.notices.post('rules', () => t('notice.mayDiffer'), true);
  const jump = (index: number): void => {
    playback.seek(index);
    app.close();
  };
  app.watch(playback);
  app.open((context) =>
    viewerPage(context, {
      playing: playback.playing,
      speed: playback.speed,
      progress: playback.progress,
      togglePlay() {
        playback.playing = !playback.playing;
      },
      nextSpeed() {
        playback.speed = SPEEDS.find((speed) => speed > playback.speed) ?? Math.min(...SPEEDS);
      },
      skip: (rooms) => playback.seek(playback.index + rooms),
      chooseRoom: () => app.open((inner) => routePage(inner, recording, jump, app.close)),
      takeOver() {
        app.notices.drop('rules');
        app.begin(new Session('practice', playback.takeOver()));
        app.pause();
      },
      close() {
        app.notices.drop('rules');
        app.close();
        onClose();
      },
    }),
  );
}
