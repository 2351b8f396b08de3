import type { BlastLook } from '../../../assets/looks/blasts';
import { spriteStyle } from '../sprites';
import type { Effects } from './effects';
import { KINDS, ring, spark } from './kinds';
import { type ParticleKind, particleKind } from './particles';
import { type Spot, under } from './spot';

interface BlastEffect {
  /** It grows to the blast's true reach. */
  readonly ring: ParticleKind;
  /** Its share of a fireball's glare, if that is less. */
  readonly glare?: number;
  /** What it leaves on the floor, with its size as a share of the reach. */
  readonly stain?: readonly [ParticleKind, number];
  show(effects: Effects, place: Spot, radius: number): void;
}

const CUT = particleKind(spriteStyle('cut', 0xff4a3a), { life: 0.34, height: 1.1 });
export const CRACKS = particleKind(spriteStyle('cracks', 0x08080a, 1), { life: 6, height: 0.035, alpha: 0.8, decal: true });
export const EARTH = particleKind(spriteStyle('smoke', 0x9a8a76, 1), {
  life: 0.55,
  radius: 0.4,
  growth: 1.9,
  speed: 3,
  lift: 5,
  alpha: 0.6,
  height: 0.5,
});
const ROCK = particleKind('debris', { life: 1.6, radius: 0.26, speed: 5, lift: 14, gravity: 26, height: 0.2 });
const DROP = particleKind(spriteStyle('fire', 0xff5a14, 0.7), {
  life: 0.6,
  radius: 0.2,
  growth: 0.6,
  speed: 7,
  lift: 9,
  gravity: 26,
  height: 0.2,
});
const RIFT = particleKind(spriteStyle('flare', 0xff3a8a), { life: 0.3, growth: 0.2, height: 1.4 });
const SLIVER = spark(0xff5aa0);
const STEAM = particleKind(spriteStyle('smoke', 0xc4d4de, 1), {
  life: 0.6,
  radius: 0.42,
  growth: 2,
  speed: 6,
  lift: 3.5,
  alpha: 0.45,
  height: 1.3,
});
const COLLAPSE = particleKind(spriteStyle('well', 0xb07bff, 1), { life: 0.3, growth: 0.1, height: 0.6 });
const PLASMA = { ...KINDS.fireball, style: spriteStyle('fire', 0x7a3ae0, 0.35), life: 0.36 };
const NEEDLE = particleKind(spriteStyle('streak', 0xe6a8ff), { life: 0.32, radius: 0.07, stretch: 9, speed: 12, height: 1.3 });
const DOME = particleKind(spriteStyle('bubble', 0x45e0ff), { life: 0.35, radius: 0.25, growth: 4, height: 0.6 });

export const BLASTS: Readonly<Record<BlastLook, BlastEffect>> = {
  fire: { ring: KINDS.shock, stain: [KINDS.soot, 0.6], show: (effects, place, radius) => effects.blaze(place, radius) },
  slash: {
    ring: ring(0x601410, 0.2),
    show(effects, place, radius) {
      effects.air.emit(CUT, under(place), radius);
      effects.air.around(KINDS.spark, place, radius * 0.85, 16, 0.6);
      effects.light(place, 0xff4a3a, radius + 2, 0.25, 8);
    },
  },
  quake: {
    ring: ring(0xe0b480),
    glare: 0.3,
    stain: [CRACKS, 1.1],
    show({ air }, place, radius) {
      air.around(EARTH, place, radius - 0.9, radius * 4, Math.sqrt(radius));
      air.around(ROCK, place, radius - 0.9, radius * 2.5);
    },
  },
  melt: {
    ring: ring(0xc04010),
    show(effects, place, radius) {
      effects.air.around(DROP, place, radius * 0.25, 4 + radius * 6);
      effects.air.emit(KINDS.flash, under(place), radius);
      effects.light(place, 0xff6a20, radius * 2 + 1.5, 0.35, 10);
    },
  },
  warp: {
    ring: ring(0xff3a8a),
    show(effects, place, radius) {
      effects.air.emit(RIFT, place, radius * 1.3);
      effects.air.around(SLIVER, place, radius * 0.4, radius * 6);
      effects.light(place, 0xff3a8a, radius * 2 + 1.5, 0.3, 10);
    },
  },
  steam: { ring: ring(0x5a7482), show: ({ air }, place, radius) => air.burst(STEAM, place, 3 + radius * 2, Math.sqrt(radius)) },
  gravity: {
    ring: ring(0x9a66ff),
    show(effects, place, radius) {
      effects.air.emit(COLLAPSE, under(place), radius * 1.3);
      effects.air.burst(PLASMA, place, 2 + radius * 2, Math.sqrt(radius));
      effects.light(place, 0xb07bff, radius * 2 + 2.5, 0.35, 12);
    },
  },
  needles: {
    ring: ring(0xa060c0),
    show(effects, place, radius) {
      effects.air.burst(NEEDLE, place, 14, Math.sqrt(radius));
      effects.light(place, 0xe6a8ff, radius * 2 + 1.5, 0.2, 8);
    },
  },
  field: {
    ring: ring(0x1c7ca0),
    show(effects, place, radius) {
      effects.air.emit(DOME, under(place), radius);
      effects.air.around(KINDS.armorSpark, place, radius * 0.4, radius * 4);
      effects.light(place, 0x45e0ff, radius + 3, 0.3, 9);
    },
  },
};
