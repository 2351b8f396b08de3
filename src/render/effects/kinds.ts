import type { ShotMark } from '../../../assets/looks/upgrades';
import { keysOf } from '../../sim/core/math/lists';
import type { ShotLook } from '../../sim/view';
import { spriteStyle } from '../sprites';
import { SHOT_MARKS } from '../views/shotMarks';
import { SHOT_LOOKS } from '../views/shotView';
import { type ParticleKind, particleKind } from './particles';

export const spark = (color: number): ParticleKind =>
  particleKind(spriteStyle('streak', color), { life: 0.3, radius: 0.08, stretch: 4.5, speed: 14, lift: 5, gravity: 22 });
export const ring = (color: number, life = 0.35): ParticleKind =>
  particleKind(spriteStyle('ring', color), { life, radius: 0.25, growth: 4, height: 0.5 });
const flash = (color: number): ParticleKind => particleKind(spriteStyle('glow', color), { life: 0.18, growth: 1.4, height: 1.3 });

export const KINDS = {
  spark: spark(0xffc566),
  shortCircuit: particleKind(spriteStyle('streak', 0xffe2a0), {
    life: 0.4,
    radius: 0.05,
    stretch: 3.5,
    speed: 7,
    lift: 5,
    gravity: 22,
    height: 1.5,
  }),
  armorSpark: spark(0x66bfff),
  hullSpark: spark(0xff6a3a),
  armorShard: particleKind(spriteStyle('dart', 0x66bfff), {
    life: 0.7,
    radius: 0.2,
    stretch: 1.6,
    speed: 15,
    lift: 6,
    gravity: 16,
  }),
  hostileBeam: particleKind(spriteStyle('ray', 0xff2d55, 1), { life: 0.16, radius: 0.3, height: 1.1 }),
  splash: particleKind(spriteStyle('smoke', 0xb8d0e0, 1), {
    life: 0.7,
    radius: 0.4,
    growth: 2,
    speed: 4,
    lift: 6,
    gravity: 14,
    alpha: 0.5,
    height: 0,
  }),
  shock: ring(0xffd9a0),
  faintShock: ring(0x6a4a28),
  armorRing: ring(0x4da6ff),
  hullRing: ring(0xff5a3a),
  staggerRing: ring(0xffd23a),
  directHit: particleKind(spriteStyle('flare', 0xfff0b0), { life: 0.16, radius: 1, height: 1.6 }),
  dashRing: ring(0x45e0ff, 0.28),
  clearRing: ring(0x45e0ff, 0.9),
  healRing: ring(0x58ff8a, 0.5),
  flash: flash(0xffc070),
  blockFlash: particleKind(spriteStyle('flare', 0xcfe6ff), { life: 0.14, radius: 0.9 }),
  hostileMuzzle: particleKind(spriteStyle('flare', 0xff6a50), { life: 0.1, radius: 0.9, height: 1.2 }),
  fireball: particleKind(spriteStyle('fire', 0xf0600f, 0.35), { life: 0.48, radius: 0.62, growth: 1.8, speed: 6, lift: 2.5 }),
  ember: particleKind(spriteStyle('fire', 0xff7a1c), { life: 0.45, radius: 0.45, growth: 0.3, speed: 2, lift: 3.5, height: 1.2 }),
  blown: particleKind(spriteStyle('fire', 0xe8401a, 0.35), {
    life: 0.16,
    radius: 0.45,
    growth: 1.5,
    speed: 1,
    alpha: 0.7,
    height: 0.8,
  }),
  smoke: particleKind(spriteStyle('smoke', 0x2c2d31, 1), {
    life: 1.1,
    radius: 0.55,
    growth: 2.2,
    speed: 3.5,
    lift: 2,
    alpha: 0.5,
    height: 1.2,
  }),
  dust: particleKind(spriteStyle('smoke', 0x6f757d, 1), {
    life: 0.6,
    radius: 0.4,
    growth: 2.2,
    speed: 7,
    lift: 0.6,
    alpha: 0.3,
    height: 0.3,
  }),
  trail: particleKind(spriteStyle('smoke', 0xb8bfc8, 1), { life: 0.4, radius: 0.14, growth: 2.6, speed: 0.6, alpha: 0.35 }),
  exhaust: particleKind(spriteStyle('glow', 0x2fa8ff), { life: 0.28, radius: 0.7, growth: 0.3, speed: 1, alpha: 0.7 }),
  glint: particleKind(spriteStyle('flare', 0xffd866), { life: 0.45, radius: 0.4, speed: 3, lift: 4 }),
  scorch: particleKind(spriteStyle('scorch', 0x050506, 1), { life: 45, height: 0.03, alpha: 0.45, decal: true }),
  soot: particleKind(spriteStyle('scorch', 0x050506, 1), { life: 5, height: 0.03, alpha: 0.3, decal: true }),
  debris: particleKind('debris', { life: 9, radius: 0.22, speed: 11, lift: 9, gravity: 24 }),
  casing: particleKind('casing', { life: 2.5, radius: 1, speed: 7, lift: 5, gravity: 24, height: 1.5 }),
};

function byLook(make: (color: number, width: number, look: ShotLook) => ParticleKind): Record<ShotLook, ParticleKind> {
  const entries = keysOf(SHOT_LOOKS).map((look) => [look, make(SHOT_LOOKS[look].color, SHOT_LOOKS[look].halfWidth, look)]);
  return Object.fromEntries(entries) as Record<ShotLook, ParticleKind>;
}

export const MUZZLES = byLook((color) => particleKind(spriteStyle('flare', color), { life: 0.07, radius: 0.85, height: 1.25 }));
export const IMPACTS = byLook((color) => spark(color));
export const BEAMS = byLook((_color, radius, look) =>
  particleKind(SHOT_LOOKS[look].style, {
    life: look === 'rail' || look === 'lance' || look === 'mend' ? 0.35 : look === 'cutter' ? 0.08 : 0.13,
    radius,
    height: 1.1,
  }),
);
/** A beam wears its modifiers as a sheath of their colour. */
export const MARKED_BEAMS = Object.fromEntries(
  keysOf(SHOT_MARKS).map((mark) => [
    mark,
    particleKind(spriteStyle('beam', SHOT_MARKS[mark].color), { life: 0.13, radius: 0.4, height: 1.05, alpha: 0.25 }),
  ]),
) as Record<ShotMark, ParticleKind>;
