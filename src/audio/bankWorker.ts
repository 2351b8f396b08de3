import { keysOf } from '../sim/core/math/lists';
import type { Bank } from './bank';
import { MOODS, renderLoop } from './music';
import type { SoundName } from './sounds';
import { SAMPLE_RATE, synthesise } from './synth';
import type { Sound } from './tones';

self.onmessage = ({ data: sounds }: MessageEvent<Record<SoundName, Sound>>): void => {
  const bank: Bank = {
    sampleRate: SAMPLE_RATE,
    sounds: new Map(keysOf(sounds).map((name) => [name, synthesise(sounds[name].layers, sounds[name].peak)])),
    loops: new Map(MOODS.map((mood) => [mood, renderLoop(mood)])),
  };
  postMessage(bank, { transfer: [...bank.sounds.values(), ...bank.loops.values()].map(({ buffer }) => buffer) });
};
