import type { WeaponId } from '../sim/weapons/catalog';
import type { Tone } from './synth';

export interface Sound {
  readonly peak: number;
  readonly layers: readonly Tone[];
  /** Warnings and hits on the mech play even when all ordinary voices are busy. */
  readonly urgent: boolean;
}

const sound = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, urgent: false });
const urgent = (peak: number, ...layers: Tone[]): Sound => ({ peak, layers, urgent: true });
const thump = (hertz: number, release: number, level = 1): Tone => ({
  wave: 'sine',
  hertz,
  release,
  slide: -(hertz * 0.75) / release / 500,
  level,
});
const hiss = (filter: number, release: number, level = 1, attack = 0): Tone => ({
  wave: 'noise',
  hertz: 900,
  release,
  filter,
  level,
  attack,
});
const ping = (hertz: number, release: number, jump?: readonly [number, number], level = 1): Tone => ({
  wave: 'triangle',
  hertz,
  release,
  jump,
  level,
});
const sweep = (wave: Tone['wave'], from: number, to: number, release: number, level = 1): Tone => ({
  wave,
  hertz: from,
  release,
  slide: (to - from) / release / 500,
  filter: -1800,
  level,
});

const WEAPON_SOUNDS: Record<WeaponId, Sound> = {
  autocannon: sound(0.3, thump(190, 0.09), hiss(-1600, 0.06, 0.7)),
  scattergun: sound(0.48, thump(130, 0.2), hiss(-1100, 0.26, 1.4)),
  pulseLaser: sound(0.16, sweep('saw', 1500, 500, 0.09), ping(2200, 0.04, undefined, 0.3)),
  rocketPod: sound(0.36, thump(110, 0.12), hiss(-700, 0.42, 1.6, 0.04)),
  flamer: sound(0.13, hiss(-420, 0.18, 1, 0.04)),
  mineLayer: sound(0.32, thump(260, 0.1), ping(700, 0.14, [350, 0.07], 0.4)),
  flak: sound(0.36, thump(150, 0.13), sweep('square', 320, 90, 0.09, 0.4), hiss(-900, 0.1)),
  railgun: sound(0.5, sweep('saw', 2400, 120, 0.4), thump(90, 0.3), hiss(1500, 0.16, 0.5)),
  arcCoil: sound(0.25, { wave: 'saw', hertz: 120, release: 0.18, noise: 6, pulse: 0.018 }, hiss(2000, 0.1, 0.5)),
  seekerSwarm: sound(0.26, { wave: 'triangle', hertz: 500, release: 0.24, slide: 9, pulse: 0.07 }, hiss(-1400, 0.22, 0.6)),
  pileBunker: sound(
    0.55,
    thump(95, 0.26, 1.5),
    ping(620, 0.2, undefined, 0.4),
    ping(931, 0.14, undefined, 0.3),
    hiss(-2200, 0.07),
  ),
  gravityMortar: sound(0.42, sweep('sine', 60, 320, 0.36), thump(140, 0.12)),
};

export const SOUNDS = {
  ...WEAPON_SOUNDS,
  hit: sound(0.13, ping(820, 0.04), hiss(1200, 0.03, 0.6)),
  blocked: sound(0.18, ping(1900, 0.1), ping(2870, 0.07)),
  kill: sound(0.42, thump(120, 0.25), hiss(-650, 0.32, 1.8)),
  blast: sound(0.5, thump(85, 0.4), hiss(-380, 0.5, 2.4)),
  finale: urgent(0.8, thump(60, 1.6), { ...hiss(-300, 1.7, 3), pulse: 0.11 }),
  crate: sound(0.25, thump(210, 0.08), hiss(-1000, 0.14)),
  slam: sound(0.55, thump(70, 0.3), ping(233, 0.2, undefined, 0.3), hiss(-500, 0.16)),
  enemyShot: sound(0.17, sweep('square', 520, 180, 0.11)),
  spawn: sound(0.14, sweep('sine', 220, 660, 0.35)),
  dash: sound(0.3, hiss(-1300, 0.22, 1, 0.03), sweep('sine', 180, 420, 0.16, 0.4)),
  fuelEmpty: urgent(0.25, { wave: 'square', hertz: 150, release: 0.24, pulse: 0.1, filter: -700 }),
  armorHit: urgent(0.5, ping(540, 0.22), ping(813, 0.16), hiss(900, 0.06)),
  armorBreak: urgent(0.6, sweep('saw', 1400, 150, 0.45), hiss(2200, 0.4), thump(120, 0.2)),
  hullHit: urgent(0.7, thump(100, 0.32, 1.4), sweep('square', 200, 55, 0.26, 0.6), hiss(-800, 0.2)),
  lowHull: urgent(0.2, { wave: 'sine', hertz: 740, sustain: 0.16, release: 0.1, jump: [-186, 0.12] }),
  lockOn: urgent(0.3, { wave: 'square', hertz: 1320, sustain: 0.28, release: 0.08, pulse: 0.09, filter: -1800 }),
  charge: urgent(0.42, { wave: 'saw', hertz: 70, attack: 0.35, sustain: 0.15, release: 0.1, slide: 0.7, filter: -600 }),
  deploy: urgent(0.34, hiss(-900, 0.3, 1, 0.1), ping(330, 0.3, [165, 0.12])),
  bump: urgent(0.36, { wave: 'saw', hertz: 55, attack: 0.2, release: 0.3, pulse: 0.06, filter: -400 }),
  aim: sound(0.12, sweep('sine', 900, 1300, 0.16)),
  lunge: sound(0.16, sweep('saw', 140, 420, 0.3)),
  fuse: urgent(0.22, { wave: 'square', hertz: 1760, sustain: 0.4, release: 0.15, pulse: 0.12, filter: -2000 }),
  shell: urgent(0.16, sweep('sine', 1700, 600, 0.9)),
  mend: sound(0.16, ping(660, 0.3, [330, 0.1])),
  bossArrives: urgent(
    0.6,
    { wave: 'saw', hertz: 55, attack: 0.1, sustain: 0.8, release: 0.7, filter: -350 },
    { wave: 'saw', hertz: 82.9, attack: 0.1, sustain: 0.8, release: 0.7, filter: -350 },
  ),
  parts: sound(0.18, ping(1319, 0.14, [440, 0.05])),
  repair: sound(0.3, ping(523, 0.4, [261, 0.12]), ping(659, 0.4, [388, 0.2])),
  cleared: urgent(0.34, ping(440, 0.7, [220, 0.14]), ping(554, 0.7, [326, 0.28])),
  reward: urgent(0.36, ping(587, 0.5, [293, 0.08]), ping(740, 0.5, [435, 0.16]), thump(150, 0.12)),
  victory: urgent(0.5, ping(440, 1.6, [440, 0.5]), ping(554, 1.6, [105, 0.25]), ping(220, 1.6)),
  door: sound(0.3, hiss(-500, 0.35, 1, 0.05), thump(80, 0.2)),
  swap: sound(0.2, ping(380, 0.07, [260, 0.035]), hiss(1500, 0.04, 0.6)),
  focus: sound(0.09, ping(1100, 0.035)),
  press: urgent(0.2, ping(700, 0.1, [350, 0.04])),
  back: urgent(0.18, ping(620, 0.1, [-200, 0.04])),
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
