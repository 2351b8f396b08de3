import { hiss, ping, type Sound, sound, sweep, thump } from '../../src/audio/tones';
import { joint, type Model, type Motion } from '../../src/render/models/model';
import {
  BLACK,
  bare,
  FRIENDLY_LAMP,
  FURNACE,
  GUNMETAL,
  IRON,
  lamp,
  painted,
  STEEL,
  STRIPES,
  VENT,
} from '../../src/render/models/paint';
import {
  around,
  axle,
  barrel,
  block,
  both,
  box,
  cable,
  drum,
  join,
  piston,
  placed,
  repeat,
  rod,
  type Solid,
  slab,
} from '../../src/render/models/solids';
import type { WeaponId } from '../../src/sim/catalog';
import { sway } from './frames';

/** Where stowed weapons ride: the left arm, then the shoulders. */
const MOUNTS = [
  { x: -0.72, y: 1.0, z: 0.3, size: 0.85, yaw: 0 },
  { x: 0.55, y: 2.04, z: -0.2, size: 0.72, yaw: 0 },
  { x: -0.55, y: 2.04, z: -0.2, size: 0.72, yaw: 0 },
];

/** A gun for the mech's right arm. A negative `travel` thrusts it forward. It is raised while it is drawn. */
function gun(travel: number, ...solids: Solid[][]): Model {
  const motion: Motion = (mount, pose) => {
    if (pose.mount > 0) Object.assign(mount, MOUNTS[pose.mount - 1]);
    sway(mount, pose);
    if (pose.mount > 0) return;
    mount.z -= pose.recoil * travel;
    mount.pitch -= pose.windup * 0.9;
  };
  return {
    parts: [
      {
        copies: [joint([0.7, 1.18, 0.3], 1, -3)],
        motion,
        solids: join(block(GUNMETAL, [0.28, 0.28, 0.7], [0, 0, 0]), ...solids),
      },
    ],
  };
}

const CASING = painted(0xd3dae0);
const OLIVE = painted(0x74864e);
const COPPER = bare(0xc8804a);
const BRASS = bare(0xd0a84a);
const GREEN = lamp(0x4de89c);
const VIOLET = lamp(0x9a66f0);

export const WEAPON_LOOKS: Record<WeaponId, { readonly sound: Sound; readonly model: Model; readonly casings?: boolean }> = {
  autocannon: {
    sound: sound(0.3, thump(190, 0.09), hiss(-1600, 0.06, 0.7)),
    casings: true,
    model: gun(
      0.16,
      barrel(GUNMETAL, 0.11, 0.5, [0, 0, 0.55]),
      barrel(STEEL, 0.055, 0.5, [0, 0, 0.98]),
      block(IRON, [0.2, 0.15, 0.2], [0, 0, 1.2]),
      slab(
        CASING,
        [
          [-0.2, 0.1],
          [-0.14, 0.22],
          [0.4, 0.2],
          [0.62, 0.1],
        ],
        0.24,
        [0, 0, 0],
      ),
      axle(STRIPES, 0.19, 0.16, [0.2, -0.04, -0.02]),
      piston(0.035, [0, -0.14, 0.3], [0, -0.12, 0.9]),
    ),
  },
  scattergun: {
    sound: sound(0.48, thump(130, 0.2), hiss(-1100, 0.26, 1.4)),
    casings: true,
    model: gun(
      0.3,
      both(barrel(STEEL, 0.09, 0.7, [0.09, 0.03, 0.62], 1.25), barrel(BLACK, 0.08, 0.02, [0.09, 0.03, 0.98])),
      block(COPPER, [0.38, 0.15, 0.36], [0, -0.1, 0.5]),
      box(VENT, [0.3, 0.06, 0.4], [0, 0.15, 0.46]),
      repeat(4, (i) => drum(BRASS, 0.04, 0.2, [0.18, 0.02, i * 0.1 - 0.18])),
    ),
  },
  pulseLaser: {
    sound: sound(0.16, sweep('saw', 1500, 500, 0.09), ping(2200, 0.04, undefined, 0.3)),
    model: gun(
      0.05,
      both(
        slab(
          CASING,
          [
            [0.2, -0.12],
            [0.2, 0.14],
            [0.8, 0.1],
            [1.2, -0.04],
            [1.1, -0.12],
          ],
          0.08,
          [0.12, 0, 0],
        ),
      ),
      barrel(GREEN, 0.055, 0.9, [0, 0.04, 0.68]),
      repeat(4, (i) => box(STEEL, [0.34, 0.14, 0.03], [0, 0.18, i * 0.1 - 0.16])),
      cable(0.03, [0.15, 0, -0.2], [0.15, -0.06, 0.5], 0.2, COPPER),
    ),
  },
  rocketPod: {
    sound: sound(0.36, thump(110, 0.12), hiss(-700, 0.42, 1.6, 0.04)),
    model: gun(
      0.22,
      box(OLIVE, [0.5, 0.46, 0.9], [0.06, 0.08, 0.45]),
      box(STRIPES, [0.53, 0.49, 0.12], [0.06, 0.08, 0.78]),
      repeat(4, (i) => barrel(CASING, 0.09, 0.26, [i % 2 ? 0.18 : -0.06, i < 2 ? 0.19 : -0.03, 1.02], 0.2)),
      block(IRON, [0.14, 0.14, 0.3], [0.06, 0.36, 0.3]),
    ),
  },
  flamer: {
    sound: sound(0.13, hiss(-420, 0.18, 1, 0.04)),
    model: gun(
      0.03,
      barrel(IRON, 0.07, 0.5, [0, 0, 0.5]),
      barrel(VENT, 0.11, 0.42, [0, 0, 0.92], 1.4, 6),
      barrel(FURNACE, 0.1, 0.04, [0, 0, 1.14]),
      barrel(COPPER, 0.16, 0.62, [0.12, 0.24, 0]),
      barrel(STRIPES, 0.17, 0.12, [0.12, 0.24, 0]),
      cable(0.035, [0.12, 0.24, 0.3], [0, 0.08, 0.78], -0.14),
    ),
  },
  mineLayer: {
    sound: sound(0.32, thump(260, 0.1), ping(700, 0.14, [350, 0.07], 0.4)),
    model: gun(
      0.18,
      slab(
        STRIPES,
        [
          [0.2, -0.12],
          [0.2, 0.08],
          [0.9, 0.06],
          [1.06, -0.12],
        ],
        0.46,
        [0, 0, 0],
      ),
      repeat(3, (i) => drum(GUNMETAL, 0.22, 0.08, [0, 0.16 + i * 0.11, 0.42], 0.85)),
      drum(FRIENDLY_LAMP, 0.08, 0.05, [0, 0.44, 0.42]),
      both(piston(0.035, [0.24, 0, 0], [0.24, 0.4, 0.36])),
    ),
  },
  flak: {
    sound: sound(0.36, thump(150, 0.13), sweep('square', 320, 90, 0.09, 0.4), hiss(-900, 0.1)),
    casings: true,
    model: gun(
      0.26,
      both(
        ...[0.14, -0.04].map((y) =>
          join(barrel(STEEL, 0.05, 0.7, [0.12, y, 0.75]), barrel(IRON, 0.06, 0.2, [0.12, y, 1.12], 1.5)),
        ),
      ),
      block(OLIVE, [0.52, 0.42, 0.44], [0, 0.05, 0.3]),
      box(BRASS, [0.3, 0.16, 0.26], [0, 0.32, 0.24], { turn: [-14, 0, 0] }),
    ),
  },
  railgun: {
    sound: sound(0.5, sweep('saw', 2400, 120, 0.4), thump(90, 0.3), hiss(1500, 0.16, 0.5)),
    model: gun(
      0.42,
      ...[1, -1].map((way) =>
        slab(
          CASING,
          [
            [0.2, 0.05 * way],
            [0.2, 0.2 * way],
            [1.1, 0.16 * way],
            [1.65, 0.05 * way],
          ],
          0.15,
          [0, 0, 0],
        ),
      ),
      box(FRIENDLY_LAMP, [0.17, 0.05, 1.2], [0, 0, 0.85]),
      repeat(3, (i) => box(IRON, [0.22, 0.42, 0.06], [0, 0, 0.45 + i * 0.24])),
      both(barrel(COPPER, 0.08, 0.44, [0.19, 0.06, -0.04])),
    ),
  },
  arcCoil: {
    sound: sound(0.25, { wave: 'saw', hertz: 120, release: 0.18, noise: 6, pulse: 0.018 }, hiss(2000, 0.1, 0.5)),
    model: gun(
      0.06,
      barrel(IRON, 0.06, 0.7, [0, 0, 0.6]),
      repeat(4, (i) => barrel(COPPER, 0.24 - i * 0.035, 0.06, [0, 0, 0.38 + i * 0.14])),
      barrel(lamp(0x7ab4ff), 0.11, 0.2, [0, 0, 1], 0.5),
      both(rod(STEEL, 0.03, [0.14, 0, 0.2], [0.32, 0, 0.8]), rod(STEEL, 0.03, [0.32, 0, 0.8], [0.14, 0, 1.22], 0.3)),
    ),
  },
  seekerSwarm: {
    sound: sound(0.26, { wave: 'triangle', hertz: 500, release: 0.24, slide: 9, pulse: 0.07 }, hiss(-1400, 0.22, 0.6)),
    model: gun(
      0.12,
      slab(
        CASING,
        [
          [0, 0.04],
          [0, 0.24],
          [0.6, 0.24],
          [0.8, 0.04],
        ],
        0.68,
        [0.08, 0, 0],
      ),
      repeat(4, (i) =>
        join(
          barrel(GUNMETAL, 0.06, 0.6, [i * 0.16 - 0.16, 0.3, 0.45]),
          barrel(lamp(0xa0e84a), 0.06, 0.18, [i * 0.16 - 0.16, 0.3, 0.84], 0.2),
        ),
      ),
      rod(IRON, 0.03, [0.08, 0.2, 0.06], [0.08, 0.42, -0.02]),
      drum(STEEL, 0.04, 0.08, [0.08, 0.44, 0], 3.4, 10, [50, 0, 0]),
    ),
  },
  pileBunker: {
    sound: sound(0.55, thump(95, 0.26, 1.5), ping(620, 0.2, undefined, 0.4), ping(931, 0.14, undefined, 0.3), hiss(-2200, 0.07)),
    model: gun(
      -0.9,
      block(STRIPES, [0.42, 0.4, 0.8], [0, 0, 0.25]),
      barrel(GUNMETAL, 0.17, 0.2, [0, 0, 0.72]),
      barrel(STEEL, 0.11, 0.4, [0, 0, 0.95], 1, 6),
      barrel(STEEL, 0.14, 0.4, [0, 0, 1.35], 0.05, 4),
      both(piston(0.07, [0.2, 0.22, -0.4], [0.2, 0.22, 0.6])),
    ),
  },
  gravityMortar: {
    sound: sound(0.42, sweep('sine', 60, 320, 0.36), thump(140, 0.12)),
    model: gun(
      0.3,
      barrel(IRON, 0.22, 0.66, [0, 0.08, 0.58], 1.25),
      repeat(2, (i) => barrel(VIOLET, 0.27 + i * 0.02, 0.05, [0, 0.08, 0.44 + i * 0.22])),
      barrel(VIOLET, 0.18, 0.04, [0, 0.08, 0.92]),
      repeat(3, (i) =>
        placed(
          slab(
            CASING,
            [
              [0.3, 0.24],
              [0.4, 0.38],
              [0.9, 0.4],
              [1.15, 0.24],
            ],
            0.12,
            [0, 0, 0],
          ),
          [0, 0.08, 0],
          [0, 0, i * 120],
        ),
      ),
    ),
  },
  cutterBeam: {
    sound: sound(0.08, { wave: 'saw', hertz: 210, release: 0.09, noise: 1, filter: -1400 }),
    model: gun(
      0.02,
      barrel(GUNMETAL, 0.16, 0.5, [0, 0.02, 0.5], 0.7),
      axle(COPPER, 0.2, 0.1, [0, 0.02, 0.85]),
      box(FURNACE, [0.5, 0.06, 0.14], [0, 0.02, 1]),
      both(box(CASING, [0.08, 0.2, 0.5], [0.26, 0.02, 0.85], { turn: [0, 20, 0] })),
      repeat(3, (i) => box(VENT, [0.3, 0.12, 0.06], [0, 0.2, i * 0.14 - 0.1])),
    ),
  },
  harpoon: {
    sound: sound(0.42, thump(170, 0.1), {
      wave: 'square',
      hertz: 900,
      release: 0.3,
      slide: -2,
      pulse: 0.03,
      filter: -1500,
      level: 0.4,
    }),
    model: gun(
      0.34,
      box(OLIVE, [0.22, 0.14, 0.9], [0, -0.04, 0.6]),
      barrel(STEEL, 0.04, 1.1, [0, 0.1, 0.8]),
      barrel(STEEL, 0.12, 0.3, [0, 0.1, 1.45], 0.05, 4),
      both(rod(STEEL, 0.03, [0.03, 0.1, 1.35], [0.2, 0.1, 1.1], 0.2)),
      axle(BLACK, 0.2, 0.26, [0, 0.24, -0.05]),
      both(axle(STRIPES, 0.25, 0.04, [0.15, 0.24, -0.05])),
    ),
  },
  discThrower: {
    sound: sound(0.3, sweep('saw', 300, 1400, 0.25, 0.6), ping(1650, 0.2, undefined, 0.4), thump(200, 0.06)),
    model: gun(
      0.2,
      block(CASING, [0.62, 0.1, 0.7], [0, -0.08, 0.6]),
      drum(STEEL, 0.34, 0.04, [0, 0.02, 0.8]),
      placed(around(8, 0, box(STEEL, [0.1, 0.03, 0.16], [0, 0, 0.36], { turn: [0, 35, 0] })), [0, 0.02, 0.8]),
      drum(GREEN, 0.09, 0.08, [0, 0.06, 0.8]),
      repeat(3, (i) => drum(GUNMETAL, 0.24, 0.04, [0, 0.18 + i * 0.07, 0.1])),
    ),
  },
  chargeLance: {
    sound: sound(0.55, sweep('square', 1300, 70, 0.5, 0.7), thump(75, 0.4), hiss(-2600, 0.3, 0.6)),
    model: gun(
      0.45,
      barrel(CASING, 0.2, 1.2, [0, 0.02, 0.9], 0.3, 6),
      repeat(3, (i) => barrel(VIOLET, 0.22 - i * 0.045, 0.05, [0, 0.02, 0.5 + i * 0.3], 1, 6)),
      both(rod(GUNMETAL, 0.05, [0.22, 0.02, 0.2], [0.12, 0.02, 1.75], 0.3, 4)),
      block(IRON, [0.36, 0.3, 0.34], [0, 0.1, -0.3]),
    ),
  },
  mirrorBlade: {
    sound: sound(0.3, hiss(2600, 0.16, 1, 0.03), ping(2100, 0.22, undefined, 0.35), sweep('sine', 500, 160, 0.14, 0.5)),
    model: gun(
      -0.6,
      box(STEEL, [0.26, 0.05, 1.3], [0.04, 0, 1.05], { turn: [0, 4, 0] }),
      box(FRIENDLY_LAMP, [0.06, 0.06, 1.45], [0.2, 0, 1.1], { turn: [0, 2, 0] }),
      block(CASING, [0.52, 0.18, 0.2], [0, 0, 0.4]),
      cable(0.03, [0, 0.14, -0.2], [0, 0.1, 0.4], -0.14, COPPER),
    ),
  },
  needler: {
    sound: sound(0.16, ping(2600, 0.04, [-900, 0.015]), hiss(3000, 0.04, 0.5)),
    model: gun(
      0.06,
      block(CASING, [0.34, 0.22, 0.7], [0, 0.02, 0.55], { taper: [0.6, 0.9] }),
      both(
        barrel(IRON, 0.04, 0.3, [0.08, 0, 1]),
        repeat(4, (i) => rod(VIOLET, 0.035, [0.06, 0.12, 0.2 + i * 0.16], [0.18, 0.42, 0.05 + i * 0.16], 0.1, 4)),
      ),
    ),
  },
};
