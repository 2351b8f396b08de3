import { at } from '../../sim/core/math/lists';

export interface Theme {
  readonly floor: number;
  readonly wall: number;
  readonly trim: number;
  readonly lamp: number;
  readonly stripe: number;
}

/** Foundry, coolant works, gate core. Red is kept for what hurts. */
const THEMES: readonly Theme[] = [
  { floor: 0x3a424e, wall: 0x5a6472, trim: 0x756044, lamp: 0xffb347, stripe: 0xd9a520 },
  { floor: 0x2c4a4e, wall: 0x4c7076, trim: 0x6f8886, lamp: 0x4dffc8, stripe: 0xb8d94a },
  { floor: 0x37334f, wall: 0x55507a, trim: 0x6f6888, lamp: 0xa98bff, stripe: 0xc8c0e8 },
];

export function themeOf(sector: number): Theme {
  return at(THEMES, (sector - 1) % THEMES.length);
}
