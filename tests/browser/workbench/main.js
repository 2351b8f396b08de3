// The simulation and the sound on a page with no WebGL, for tests that need them in a browser.
import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { makeBank } from '../../../src/audio/bank';
import { moodOf, playCues } from '../../../src/audio/cues';
import { Mixer } from '../../../src/audio/mixer';
import { SOUNDS } from '../../../src/audio/sounds';
import { THEMES } from '../../../src/audio/themes';
import { createBot } from '../../../src/bots/bot';
import { Game } from '../../../src/sim/game';
import { createRun } from '../../../src/sim/newRun';
import { importRecording } from '../../../src/storage/recording/recording';
import { verifyRecording } from '../../../src/storage/recording/verify';

const RATE = 44_100;
const loadHavok = () => HavokPhysics({ locateFile: () => wasmUrl });
let bank;
window.themes = Object.keys(THEMES);

/**
 * Renders in stereo what `perform(mixer, second, names)` plays in each second at full volume, and gives each second's peak
 * on each side. A second is written only when its turn comes, as in play. `window.rendered` keeps the samples.
 */
window.listen = async (seconds, perform) => {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  bank ??= await makeBank();
  const mixer = new Mixer(context, bank);
  mixer.setVolumes(1, 1);
  const results = [perform(mixer, 0, Object.keys(SOUNDS))];
  for (let second = 1; second < seconds; second++) {
    context.suspend(second - 0.01).then(() => {
      results.push(perform(mixer, second, Object.keys(SOUNDS)));
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  window.rendered = [0, 1].map((side) => rendered.getChannelData(side));
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const [left, right] = window.rendered.map((samples) =>
    results.map((_, i) => peakOf(samples.subarray(i * RATE, (i + 1) * RATE))),
  );
  return { results, left, right };
};

window.listenToTheme = (theme, seconds, intensityAt = () => 3) =>
  window.listen(seconds, (mixer, second) => {
    for (const when of [second, second + 0.5]) mixer.playMusic({ theme, intensity: intensityAt(second) }, when);
  });

/** A bot's fight, with its sounds and its music. */
window.listenToFight = async (options, seconds) => {
  const game = new Game(await loadHavok(), createRun({ seed: 'sound', invulnerable: true, ...options }));
  const bot = createBot('regular', Infinity);
  const heard = await window.listen(seconds, (mixer, second) => {
    for (let tick = 0; tick < 60; tick++) {
      const when = second + tick / 60;
      game.step(bot(game.view));
      playCues(game.view, { x: 1, z: 0 }, (name, pan) => mixer.play(name, pan, when));
      mixer.playMusic(moodOf(game.view, false), when);
    }
  });
  game.dispose();
  return heard;
};

if (location.search === '?verify') {
  const verdict = await Promise.all([loadHavok(), fetch('/recording').then((file) => file.json())])
    .then(([havok, file]) => verifyRecording(havok, importRecording(file)))
    .catch(String);
  await fetch(`/verdict?${encodeURIComponent(JSON.stringify(verdict))}`);
}
