import type { Bank, Order } from './bank';
import { SAMPLE_RATE, synthesise } from './synth';

const made = (table: Order['sounds']): Bank['sounds'] =>
  new Map(Object.entries(table).map(([name, { layers, peak }]) => [name, synthesise(layers, peak)]));

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  const bank: Bank = { sampleRate: SAMPLE_RATE, sounds: made(data.sounds), instruments: made(data.instruments) };
  postMessage(bank, { transfer: [...bank.sounds.values(), ...bank.instruments.values()].map(({ buffer }) => buffer) });
};
