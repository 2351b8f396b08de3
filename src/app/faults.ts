import type { Scene } from '@babylonjs/core/scene';
import type { Speakers } from '../audio/speakers';
import { t } from '../ui/i18n';
import type { Autosave } from './autosave';
import { hideSplash, showFault } from './boot/splash';
import { exportRecording } from './flow/exports';
import type { Inspector } from './inspector';
import type { Sessions } from './sessions';

interface Needs {
  readonly scene: Scene;
  readonly sessions: Sessions;
  readonly autosave: Autosave;
  readonly speakers: Speakers;
  readonly inspector: Pick<Inspector, 'used'>;
  readonly interrupt: () => void;
}

/** Faults that reach the page but are not the game's. */
const FOREIGN = /extension:|ResizeObserver|^Script error/;

/** Handles a lost WebGL context and unexpected exceptions. Returns the function to call with one. */
export function guardAgainstFaults({
  scene,
  sessions,
  autosave,
  speakers,
  inspector,
  interrupt,
}: Needs): (error: unknown) => void {
  const engine = scene.getEngine();
  let crashed = false;
  const crash = (error: unknown): void => {
    if (crashed) return;
    crashed = true;
    engine.stopRenderLoop();
    // The state may be half-changed, so it must not replace the last save.
    autosave.stopped = true;
    speakers.setVolumes(0, 0);
    const offer = { text: t('boot.saveRecording'), onPress: () => exportRecording(sessions.current.recorder.recording()) };
    showFault('boot.crash', error, sessions.current.mode === 'attract' ? undefined : offer);
  };
  // The inspector is a large guest with faults of its own; the game's frames are guarded separately.
  window.addEventListener(
    'error',
    (event) => inspector.used || FOREIGN.test(`${event.message} ${event.filename}`) || crash(event.error ?? event.message),
  );
  window.addEventListener(
    'unhandledrejection',
    ({ reason }) => inspector.used || FOREIGN.test(String(reason?.stack)) || crash(reason),
  );
  engine.onContextLostObservable.add(() => {
    interrupt();
    autosave.save(true);
    if (!crashed) showFault('boot.contextLost');
  });
  engine.onContextRestoredObservable.add(() => crashed || hideSplash());
  return crash;
}
