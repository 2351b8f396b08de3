import { WEAPON_LOOKS } from '../../assets/looks/weapons';
import type { WeaponId } from '../sim/catalog';
import { keysOf } from '../sim/core/math/lists';
import { hiss, ping, type Sound, sound, sweep, thump, urgent } from './tones';

const WEAPON_SOUNDS = Object.fromEntries(keysOf(WEAPON_LOOKS).map((id) => [id, WEAPON_LOOKS[id].sound])) as Record<
  WeaponId,
  Sound
>;

export const SOUNDS = {
  ...WEAPON_SOUNDS,
  bipedStep: sound(0.1, thump(95, 0.1), ping(410, 0.05, undefined, 0.25)),
  reverseJointStep: sound(0.07, ping(620, 0.05, [240, 0.02]), hiss(1800, 0.05, 0.4)),
  tankStep: sound(0.09, { wave: 'saw', hertz: 48, release: 0.2, pulse: 0.04, filter: -300 }, hiss(-900, 0.06, 0.3)),
  tetrapodStep: sound(0.06, sweep('sine', 150, 190, 0.34), hiss(-500, 0.3, 0.5, 0.1)),
  bipedDash: sound(0.3, hiss(-1300, 0.22, 1, 0.03), sweep('sine', 180, 420, 0.16, 0.4)),
  reverseJointDash: sound(0.3, sweep('square', 160, 900, 0.2, 0.4), hiss(1400, 0.3, 0.8, 0.02)),
  tankDash: sound(0.4, sweep('saw', 50, 130, 0.35), hiss(-500, 0.35, 1.2, 0.04)),
  tetrapodDash: sound(0.28, sweep('sine', 420, 1100, 0.24, 0.6), hiss(-2200, 0.26, 0.8, 0.06)),
  planted: sound(0.26, thump(140, 0.08), ping(300, 0.12, [-80, 0.05])),
  stagger: urgent(0.5, ping(1480, 0.3, [-740, 0.06]), thump(110, 0.22), hiss(2400, 0.12, 0.7)),
  directHit: sound(0.3, thump(170, 0.1), ping(1240, 0.07), hiss(-2400, 0.06)),
  closeCall: urgent(0.36, sweep('sine', 700, 2100, 0.2), ping(1760, 0.3, [880, 0.08], 0.6)),
  systemReady: urgent(0.24, ping(880, 0.25, [440, 0.09])),
  systemUsed: urgent(0.55, sweep('saw', 90, 700, 0.4), thump(70, 0.4), hiss(-1500, 0.4, 0.8)),
  synergy: urgent(0.4, ping(523, 0.8, [523, 0.3]), ping(784, 0.8, [535, 0.45])),
  hit: sound(0.13, ping(820, 0.04), hiss(1200, 0.03, 0.6)),
  blocked: sound(0.18, ping(1900, 0.1), ping(2870, 0.07)),
  kill: sound(0.42, thump(120, 0.25), hiss(-650, 0.32, 1.8)),
  blast: sound(0.5, thump(85, 0.4), hiss(-380, 0.5, 2.4)),
  finale: urgent(0.8, thump(60, 1.6), { ...hiss(-300, 1.7, 3), pulse: 0.11 }),
  crate: sound(0.25, thump(210, 0.08), hiss(-1000, 0.14)),
  slam: sound(0.55, thump(70, 0.3), ping(233, 0.2, undefined, 0.3), hiss(-500, 0.16)),
  enemyShot: sound(0.17, sweep('square', 520, 180, 0.11)),
  spawn: sound(0.14, sweep('sine', 220, 660, 0.35)),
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
