import type { Bank, Order } from './bank';
import { renderLoop } from './music';
import { SAMPLE_RATE, synthesise } from './synth';

self.onmessage = ({ data: { sounds, moods } }: MessageEvent<Order>): void => {
  const bank: Bank = {
    sampleRate: SAMPLE_RATE,
    sounds: new Map(sounds.map(([name, { layers, peak }]) => [name, synthesise(layers, peak)])),
    loops: new Map(moods.map((mood) => [mood, renderLoop(mood)])),
  };
  postMessage(bank, { transfer: [...bank.sounds.values(), ...bank.loops.values()].map(({ buffer }) => buffer) });
};
