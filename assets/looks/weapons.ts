import * as mdi from '@mdi/js';
import { hiss, ping, type Sound, sound, sweep, thump } from '../../src/audio/tones';
import { joint, type Model } from '../../src/render/models/model';
import { DARK, FRIENDLY_LAMP, FURNACE, GUNMETAL, HAZARD, STEEL } from '../../src/render/models/paints';
import { axle, barrel, both, box, drum, join, lamp, metal, repeat, type Solid } from '../../src/render/models/solids';
import type { WeaponId } from '../../src/sim/catalog';
import { sway } from './frames';

/** A gun on the mech's right arm. A negative `kick` thrusts it forward. */
function gun(kick: number, ...solids: Solid[][]): Model {
  return [
    {
      name: 'gun',
      copies: [joint([0.56, 1.1, 0.3], 1, -4)],
      solids: join(box(GUNMETAL, [0.28, 0.28, 0.62], [0, 0, 0]), ...solids),
      motion(mount, pose) {
        sway(mount, pose);
        mount.z -= pose.recoil * kick;
      },
    },
  ];
}

const OLIVE = metal(0x7d8f55);
const COPPER = metal(0xd9884a);
const VIOLET = lamp(0xb07bff);

export const WEAPON_LOOKS: Record<WeaponId, { readonly icon: string; readonly sound: Sound; readonly model: Model }> = {
  autocannon: {
    icon: mdi.mdiAmmunition,
    sound: sound(0.3, thump(190, 0.09), hiss(-1600, 0.06, 0.7)),
    model: gun(
      0.16,
      barrel(STEEL, 0.07, 0.8, [0, 0, 0.66]),
      barrel(DARK, 0.11, 0.2, [0, 0, 1.02]),
      axle(HAZARD, 0.17, 0.16, [0.2, 0, 0]),
    ),
  },
  scattergun: {
    icon: mdi.mdiScatterPlot,
    sound: sound(0.48, thump(130, 0.2), hiss(-1100, 0.26, 1.4)),
    model: gun(0.3, both(barrel(STEEL, 0.09, 0.6, [0.09, 0.02, 0.56], 1.3)), box(COPPER, [0.36, 0.14, 0.26], [0, -0.08, 0.44])),
  },
  pulseLaser: {
    icon: mdi.mdiLaserPointer,
    sound: sound(0.16, sweep('saw', 1500, 500, 0.09), ping(2200, 0.04, undefined, 0.3)),
    model: gun(
      0.05,
      box(STEEL, [0.2, 0.2, 0.7], [0, 0, 0.6]),
      box(lamp(0x5dffb0), [0.08, 0.06, 0.8], [0, 0.12, 0.58]),
      barrel(DARK, 0.14, 0.1, [0, 0, 0.98]),
    ),
  },
  rocketPod: {
    icon: mdi.mdiRocketLaunch,
    sound: sound(0.36, thump(110, 0.12), hiss(-700, 0.42, 1.6, 0.04)),
    model: gun(
      0.22,
      box(OLIVE, [0.46, 0.42, 0.8], [0.06, 0.06, 0.4]),
      repeat(4, (i) => barrel(metal(0xf2f2f2), 0.08, 0.2, [i % 2 ? 0.17 : -0.05, i < 2 ? 0.16 : -0.04, 0.88], 0.3)),
    ),
  },
  flamer: {
    icon: mdi.mdiFire,
    sound: sound(0.13, hiss(-420, 0.18, 1, 0.04)),
    model: gun(
      0.03,
      barrel(DARK, 0.08, 0.7, [0, 0, 0.6], 1.9),
      barrel(COPPER, 0.16, 0.6, [0.22, 0.1, 0]),
      barrel(FURNACE, 0.07, 0.08, [0, 0, 0.98]),
    ),
  },
  mineLayer: {
    icon: mdi.mdiMine,
    sound: sound(0.32, thump(260, 0.1), ping(700, 0.14, [350, 0.07], 0.4)),
    model: gun(
      0.18,
      box(HAZARD, [0.44, 0.16, 0.6], [0, 0, 0.56]),
      repeat(2, (i) => drum(DARK, 0.2, 0.1, [0, 0.2 + i * 0.12, 0.4])),
      drum(FRIENDLY_LAMP, 0.08, 0.05, [0, 0.4, 0.4]),
    ),
  },
  flak: {
    icon: mdi.mdiFlare,
    sound: sound(0.36, thump(150, 0.13), sweep('square', 320, 90, 0.09, 0.4), hiss(-900, 0.1)),
    model: gun(
      0.26,
      both(barrel(STEEL, 0.07, 0.8, [0.12, 0.06, 0.7]), barrel(HAZARD, 0.11, 0.2, [0.12, 0.06, 1.06], 1.3)),
      box(OLIVE, [0.5, 0.34, 0.3], [0, 0.04, 0.3]),
    ),
  },
  railgun: {
    icon: mdi.mdiRayStartArrow,
    sound: sound(0.5, sweep('saw', 2400, 120, 0.4), thump(90, 0.3), hiss(1500, 0.16, 0.5)),
    model: gun(
      0.42,
      both(box(STEEL, [0.07, 0.16, 1.4], [0.1, 0, 0.9])),
      box(FRIENDLY_LAMP, [0.07, 0.07, 1.2], [0, 0, 0.82]),
      box(DARK, [0.34, 0.24, 0.12], [0, 0, 0.8]),
    ),
  },
  arcCoil: {
    icon: mdi.mdiLightningBolt,
    sound: sound(0.25, { wave: 'saw', hertz: 120, release: 0.18, noise: 6, pulse: 0.018 }, hiss(2000, 0.1, 0.5)),
    model: gun(
      0.06,
      barrel(DARK, 0.06, 0.7, [0, 0, 0.6]),
      repeat(3, (i) => barrel(COPPER, 0.21 - i * 0.03, 0.07, [0, 0, 0.42 + i * 0.17])),
      drum(lamp(0x9cc8ff), 0.12, 0.2, [0, 0, 1]),
    ),
  },
  seekerSwarm: {
    icon: mdi.mdiBee,
    sound: sound(0.26, { wave: 'triangle', hertz: 500, release: 0.24, slide: 9, pulse: 0.07 }, hiss(-1400, 0.22, 0.6)),
    model: gun(
      0.12,
      box(STEEL, [0.6, 0.2, 0.62], [0.08, 0.14, 0.4]),
      repeat(3, (i) => barrel(lamp(0xb6ff5d), 0.06, 0.7, [i * 0.19 - 0.11, 0.26, 0.5], 0.5)),
    ),
  },
  pileBunker: {
    icon: mdi.mdiHammer,
    sound: sound(0.55, thump(95, 0.26, 1.5), ping(620, 0.2, undefined, 0.4), ping(931, 0.14, undefined, 0.3), hiss(-2200, 0.07)),
    model: gun(
      -0.9,
      box(HAZARD, [0.4, 0.38, 0.7], [0, 0, 0.3]),
      barrel(STEEL, 0.13, 0.9, [0, 0, 0.95], 0.15),
      both(barrel(DARK, 0.06, 0.8, [0.22, 0.16, 0.2])),
    ),
  },
  gravityMortar: {
    icon: mdi.mdiOrbit,
    sound: sound(0.42, sweep('sine', 60, 320, 0.36), thump(140, 0.12)),
    model: gun(
      0.3,
      barrel(DARK, 0.24, 0.62, [0, 0.08, 0.55], 1.2),
      barrel(VIOLET, 0.3, 0.07, [0, 0.08, 0.5]),
      barrel(VIOLET, 0.2, 0.05, [0, 0.08, 0.88]),
    ),
  },
};
