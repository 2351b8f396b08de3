import {
  crouch,
  kick,
  type Model,
  type Motion,
  type Pose,
  pair,
  scuttle,
  spin,
  spokes,
  step,
} from '../../src/render/models/model';
import { DARK, FURNACE, GUNMETAL, HAZARD, HOSTILE_EYE, STEEL } from '../../src/render/models/paints';
import { around, axle, barrel, both, box, drum, join, lamp, metal, repeat } from '../../src/render/models/solids';
import type { BossType } from '../../src/sim/catalog';
import { rotor, spiderLeg } from './enemies';

const JADE = metal(0x4f9a6e);
const BLOOD = metal(0xb8302c);
const AMBER = metal(0xd9962a);
const HIVE_LAMP = lamp(0xffc83a);

/** Outer plates are blown off at half health, which bares the furnace beneath. */
const whileSound = (pose: Pose): boolean => pose.damage < 0.5;
const hover: Motion = (hull, pose) => {
  hull.y += Math.sin(pose.seconds * 1.8) * 0.1;
};

export const BOSS_MODELS: Record<BossType, Model> = {
  TURRET: [
    {
      name: 'leg',
      onLegs: true,
      copies: spokes(6, 0.85, 0.95, 30),
      motion: scuttle(3.2),
      solids: join(spiderLeg(JADE, 2.1), axle(STEEL, 0.2, 0.5, [0, 0.34, 0.86])),
    },
    {
      name: 'base',
      onLegs: true,
      solids: join(
        drum(GUNMETAL, 1.25, 0.6, [0, 0.9, 0], 1.1, 12),
        drum(HOSTILE_EYE, 1.1, 0.1, [0, 1.24, 0], 1, 12),
        around(6, 0, box(HAZARD, [0.4, 0.06, 0.2], [0, 1.22, 1.2])),
      ),
    },
    {
      name: 'turret',
      motion: kick(0.1),
      solids: join(
        box(JADE, [1.6, 0.85, 2], [0, 1.72, -0.1], { taper: [0.78, 0.72] }),
        box(FURNACE, [0.8, 0.06, 0.9], [0, 2.16, -0.2]),
        repeat(3, (i) => box(DARK, [0.9, 0.08, 0.1], [0, 2.2, i * 0.3 - 0.5])),
        barrel(DARK, 0.34, 0.5, [0, 1.92, 0.8]),
        barrel(HOSTILE_EYE, 0.25, 0.1, [0, 1.92, 1.06]),
        axle(GUNMETAL, 0.42, 1.5, [0, 1.7, -1.2]),
        both(
          box(GUNMETAL, [0.56, 0.62, 1.3], [1.02, 1.66, 0.1]),
          box(STEEL, [0.05, 1.1, 0.05], [0.55, 2.5, -0.9], { turn: [-14, 0, -8] }),
        ),
      ),
    },
    {
      name: 'cannon',
      copies: pair([1.02, 1.6, 0.7]),
      motion: kick(0.45),
      solids: join(
        both(barrel(STEEL, 0.1, 1.5, [0.13, 0, 0.7])),
        box(DARK, [0.56, 0.3, 0.3], [0, 0, 1.35]),
        box(HOSTILE_EYE, [0.08, 0.06, 1], [0, 0.12, 0.6]),
      ),
    },
    {
      name: 'armor',
      motion: kick(0.1),
      visible: whileSound,
      solids: join(
        box(JADE, [1.1, 0.24, 1.25], [0, 2.26, -0.2], { taper: [0.7, 0.8] }),
        box(HAZARD, [0.2, 0.04, 0.8], [0, 2.39, -0.2]),
        both(box(JADE, [0.75, 0.2, 1.45], [1.08, 2.04, 0.05], { turn: [0, 0, -16] })),
      ),
    },
  ],
  CHASER: [
    {
      name: 'leg',
      copies: [...pair([1.02, 1.3, 0.65]), ...pair([0.95, 1.3, -1.05], -1)],
      motion: step(1.5, 0.6),
      solids: join(
        axle(STEEL, 0.3, 0.56, [0, 0, 0]),
        box(BLOOD, [0.44, 0.9, 0.56], [0, -0.26, -0.14], { taper: [1.15, 1.3], turn: [20, 0, 0] }),
        box(DARK, [0.26, 0.7, 0.28], [0, -0.86, -0.1], { turn: [-24, 0, 0] }),
        box(GUNMETAL, [0.52, 0.22, 0.6], [0, -1.18, 0.12]),
        repeat(3, (i) => drum(STEEL, 0.09, 0.34, [(i - 1) * 0.17, -1.2, 0.55], 0.1, 4, [90, 0, 0])),
      ),
    },
    {
      name: 'body',
      motion: crouch(0.55),
      solids: join(
        box(GUNMETAL, [1.5, 1, 1.4], [0, 1.5, 0.3]),
        box(DARK, [1.15, 0.75, 1.4], [0, 1.4, -0.9]),
        box(FURNACE, [0.7, 0.06, 1.9], [0, 1.92, -0.3], { turn: [-7, 0, 0] }),
        repeat(5, (i) => drum(STEEL, 0.2, 0.6, [0, 2.3 - i * 0.07, 0.6 - i * 0.42], 0.05, 4, [-28, 0, 0])),
        box(BLOOD, [1.1, 0.6, 1.15], [0, 1.5, 1.38], { taper: [0.75, 0.7], turn: [14, 0, 0] }),
        box(STEEL, [0.85, 0.24, 0.9], [0, 0.96, 1.5], { turn: [20, 0, 0] }),
        both(
          box(HOSTILE_EYE, [0.3, 0.12, 0.26], [0.27, 1.68, 1.68], { turn: [14, 24, 0] }),
          drum(STEEL, 0.17, 1, [0.62, 1.25, 1.85], 0.05, 5, [82, 8, 0]),
          drum(DARK, 0.17, 0.5, [0.38, 2, 1.05], 0.1, 4, [-30, 0, 0]),
          barrel(GUNMETAL, 0.3, 0.8, [0.4, 1.6, -1.65]),
          barrel(FURNACE, 0.22, 0.08, [0.4, 1.6, -2.08]),
        ),
      ),
    },
    {
      name: 'armor',
      motion: crouch(0.55),
      visible: whileSound,
      solids: both(
        box(BLOOD, [0.95, 0.3, 1.3], [0.56, 2.04, 0.3], { taper: [0.85, 0.85], turn: [0, 0, -18] }),
        box(HAZARD, [0.16, 0.04, 0.9], [0.7, 2.17, 0.3], { turn: [0, 0, -18] }),
        box(BLOOD, [0.66, 0.24, 1], [0.42, 1.86, -0.92], { turn: [0, 0, -18] }),
      ),
    },
  ],
  CARRIER: [
    {
      name: 'rotor',
      copies: [...pair([1.75, 1.95, 0.95]), ...pair([1.75, 1.95, -0.95], -1)],
      motion(blade, pose) {
        hover(blade, pose);
        spin(22)(blade, pose);
      },
      solids: rotor(0.7),
    },
    {
      name: 'hull',
      motion: hover,
      solids: join(
        drum(DARK, 0.9, 0.5, [0, 0.95, 0], 1.55, 6),
        drum(HIVE_LAMP, 1.3, 0.3, [0, 1.35, 0], 1, 6),
        drum(AMBER, 1.5, 0.5, [0, 1.75, 0], 0.75, 6),
        drum(FURNACE, 0.6, 0.1, [0, 2.02, 0], 1, 6),
        around(6, 0, drum(DARK, 0.24, 0.12, [0, 2, 0.76], 1, 6), drum(HIVE_LAMP, 0.15, 0.06, [0, 2.07, 0.76], 1, 6)),
        box(GUNMETAL, [0.7, 0.46, 0.9], [0, 1.55, 1.45], { taper: [0.7, 0.7] }),
        box(HOSTILE_EYE, [0.44, 0.12, 0.2], [0, 1.72, 1.72]),
        barrel(STEEL, 0.1, 0.8, [0, 1.35, 2]),
        both(
          ...[1, -1].map((end) =>
            join(
              box(GUNMETAL, [1.1, 0.2, 0.3], [1.3, 1.7, end * 0.7], { turn: [0, -end * 28, 0] }),
              drum(AMBER, 0.22, 0.44, [1.75, 1.66, end * 0.95], 1.3),
              drum(HOSTILE_EYE, 0.14, 0.1, [1.75, 1.4, end * 0.95]),
            ),
          ),
        ),
      ),
    },
    {
      name: 'bay door',
      copies: spokes(6, 1.28, 1.52, 0),
      motion(door, pose) {
        hover(door, pose);
        door.pitch = -Math.max(pose.windup, pose.recoil) * 1.3;
      },
      solids: join(box(GUNMETAL, [1.05, 0.6, 0.12], [0, -0.3, 0]), box(HAZARD, [0.7, 0.1, 0.04], [0, -0.45, 0.07])),
    },
    {
      name: 'armor',
      motion: hover,
      visible: whileSound,
      solids: join(
        drum(AMBER, 0.6, 0.55, [0, 2.3, 0], 0.55, 6),
        drum(HOSTILE_EYE, 0.16, 0.12, [0, 2.62, 0], 1, 6),
        around(3, 60, box(STEEL, [0.05, 0.9, 0.05], [0, 2.7, 0.4], { turn: [16, 0, 0] })),
      ),
    },
  ],
};
