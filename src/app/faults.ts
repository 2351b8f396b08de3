import { t } from '../ui/i18n';
import type { App } from './app';
import { hideCurtain, showFault } from './boot/curtain';
import { exportRecording } from './files';
import type { Loop } from './loop';

/** Faults that reach the page but are not the game's. */
const FOREIGN = /extension:|ResizeObserver|^Script error/;

/** Handles a lost WebGL context and unexpected exceptions. Returns the function to call with one. */
export function guardAgainstFaults(app: App, loop: Loop): (error: unknown) => void {
  const engine = app.scene.getEngine();
  let crashed = false;
  const crash = (error: unknown): void => {
    if (crashed) return;
    crashed = true;
    engine.stopRenderLoop();
    // The state may be half-changed, so it must not replace the last save.
    loop.autosave.stopped = true;
    app.speakers.setVolumes(0, 0);
    const offer = { text: t('boot.saveRecording'), onPress: () => exportRecording(app.session.recorder.recording()) };
    showFault('boot.crash', error, app.session.mode === 'attract' ? undefined : offer);
  };
  // The inspector is a large guest with faults of its own; the game's frames are guarded separately.
  window.addEventListener(
    'error',
    (event) => app.inspector.used || FOREIGN.test(`${event.message} ${event.filename}`) || crash(event.error ?? event.message),
  );
  window.addEventListener(
    'unhandledrejection',
    ({ reason }) => app.inspector.used || FOREIGN.test(String(reason?.stack)) || crash(reason),
  );
  engine.onContextLostObservable.add(() => {
    app.controls.releaseAll();
    app.pause();
    loop.autosave.save(true);
    if (!crashed) showFault('boot.contextLost');
  });
  engine.onContextRestoredObservable.add(() => crashed || hideCurtain());
  return crash;
}
