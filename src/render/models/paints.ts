import { lamp, metal } from './solids';

export const DARK = metal(0x23272f);
export const GUNMETAL = metal(0x48505c);
export const STEEL = metal(0x98a2b0);
export const HAZARD = metal(0xf0b429);
export const HOSTILE_EYE = lamp(0xff3b30);
export const FURNACE = lamp(0xff8a2a);
export const FRIENDLY_LAMP = lamp(0x45e0ff);
