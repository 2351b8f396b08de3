// The simulation and the sound on a page with no WebGL, for tests that need them in a browser.
import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { makeBank } from '../../../src/audio/bank';
import { Mixer } from '../../../src/audio/mixer';
import { MOODS } from '../../../src/audio/moods';
import { SOUNDS } from '../../../src/audio/sounds';
import { importRecording } from '../../../src/storage/recording/recording';
import { verifyRecording } from '../../../src/storage/recording/verify';

/** Renders what `perform(mixer, names)` plays at full volume, and measures it. */
window.listen = async (seconds, perform, tunes = []) => {
  const context = new OfflineAudioContext(1, seconds * 44_100, 44_100);
  const mixer = new Mixer(context, await makeBank({ sounds: Object.entries(SOUNDS), moods: [...MOODS, ...tunes] }));
  mixer.setVolumes(1, 1);
  const result = perform(mixer, Object.keys(SOUNDS));
  const samples = (await context.startRendering()).getChannelData(0);
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const peaks = Array.from({ length: seconds }, (_, second) => peakOf(samples.subarray(second * 44_100, (second + 1) * 44_100)));
  return { result, peaks };
};

if (location.search === '?verify') {
  const verdict = await Promise.all([
    HavokPhysics({ locateFile: () => wasmUrl }),
    fetch('/recording').then((file) => file.json()),
  ])
    .then(([havok, file]) => verifyRecording(havok, importRecording(file)))
    .catch(String);
  await fetch(`/verdict?${encodeURIComponent(JSON.stringify(verdict))}`);
}
