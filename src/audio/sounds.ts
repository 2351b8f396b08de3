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
