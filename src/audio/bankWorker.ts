import { keysOf } from '../sim/math/lists';
import type { Bank } from './bank';
import { MOODS, renderLoop } from './music';
import { SOUNDS } from './sounds';
import { SAMPLE_RATE, synthesise } from './synth';

const bank: Bank = {
  sampleRate: SAMPLE_RATE,
  sounds: new Map(keysOf(SOUNDS).map((name) => [name, synthesise(SOUNDS[name].layers, SOUNDS[name].peak)])),
  loops: new Map(MOODS.map((mood) => [mood, renderLoop(mood)])),
};
postMessage(bank, { transfer: [...bank.sounds.values(), ...bank.loops.values()].map(({ buffer }) => buffer) });
