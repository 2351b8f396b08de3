import {
  crouch,
  jet,
  joint,
  kick,
  type Model,
  type Motion,
  pair,
  spin,
  spokes,
  untilDamage,
} from '../../src/render/models/model';
import {
  BONE,
  CRIMSON,
  FURNACE,
  GUNMETAL,
  HOSTILE_EYE,
  IRON,
  OXIDE,
  OXIDE_MARKED,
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
  repeat,
  rod,
  slab,
  thruster,
} from '../../src/render/models/solids';
import type { BossType } from '../../src/sim/catalog';
import { duct, rotor, spiderLegs, walkerLegs } from './limbs';

/** Outer plates are blown off at half health, which bares the furnace beneath. */
const ARMOR_LASTS = 0.5;

const hover: Motion = (hull, pose) => {
  hull.y += Math.sin(pose.seconds * 1.8) * 0.1;
};

/** A walking gun fortress. */
const TURRET: Model = {
  parts: [
    {
      onLegs: true,
      solids: join(
        drum(IRON, 0.7, 0.6, [0, 0.8, 0], 1.7, 8),
        drum(CRIMSON, 1.35, 0.44, [0, 1.3, 0], 0.95, 12),
        drum(HOSTILE_EYE, 1.08, 0.1, [0, 1.56, 0], 1, 12),
        around(6, 0, box(STRIPES, [0.5, 0.06, 0.2], [0, 1.54, 1.14]), cable(0.06, [0.3, 1.2, 1.2], [0.1, 0.6, 0.5], 0.3)),
      ),
    },
    {
      motion: kick(0.1),
      solids: join(
        slab(
          OXIDE,
          [
            [-1.4, 1.7],
            [-1.5, 2.4],
            [-1, 2.7],
            [0.4, 2.7],
            [1.3, 2.1],
            [1.05, 1.64],
          ],
          1.7,
          [0, 0, 0],
          { top: 0.75 },
        ),
        box(FURNACE, [0.8, 0.06, 1], [0, 2.7, -0.3]),
        repeat(4, (i) => box(IRON, [0.95, 0.1, 0.1], [0, 2.75, i * 0.26 - 0.7])),
        barrel(IRON, 0.38, 0.6, [0, 2.26, 1.05], 1, 8),
        barrel(HOSTILE_EYE, 0.24, 0.1, [0, 2.26, 1.36]),
        box(BONE, [0.9, 0.14, 0.8], [0, 2.66, 0.95], { turn: [14, 0, 0] }),
        both(
          block(GUNMETAL, [0.74, 0.8, 1.7], [1.2, 2.1, 0]),
          axle(BONE, 0.44, 0.3, [1.66, 2.1, -0.4]),
          drum(IRON, 0.2, 1.1, [0.45, 3, -1.25], 0.85, 0, [-12, 0, 0]),
          drum(FURNACE, 0.13, 0.05, [0.45, 3.55, -1.37], 1, 0, [-12, 0, 0]),
          cable(0.07, [0.5, 2.4, -1.45], [1.3, 2.2, -0.85], 0.4),
          rod(STEEL, 0.02, [0.7, 2.6, -0.8], [0.85, 4.1, -1]),
        ),
      ),
    },
    {
      copies: pair([1.2, 2.02, 0.8]),
      motion: kick(0.5),
      solids: join(
        both(barrel(GUNMETAL, 0.16, 0.8, [0.17, 0, 0.4]), barrel(STEEL, 0.1, 1.1, [0.17, 0, 1.3])),
        block(IRON, [0.72, 0.32, 0.36], [0, 0, 1.85]),
        box(HOSTILE_EYE, [0.06, 0.06, 1.2], [0, 0.1, 0.9]),
      ),
    },
    {
      motion: untilDamage(ARMOR_LASTS, kick(0.1)),
      solids: block(CRIMSON, [1.2, 0.26, 1.4], [0, 2.86, -0.3], { taper: [0.75, 0.85] }),
    },
    {
      copies: pair([1.24, 2.58, 0]),
      motion: untilDamage(ARMOR_LASTS, kick(0.1)),
      solids: slab(
        OXIDE_MARKED,
        [
          [-1, -0.1],
          [-0.85, 0.16],
          [0.6, 0.16],
          [1.15, -0.14],
        ],
        0.92,
        [0, 0, 0],
        { turn: [0, 0, -14] },
      ),
    },
  ],
  legs: spiderLegs(OXIDE_MARKED, 2.5, [
    { hip: [0.7, 1.2, 0.85], foot: [1.7, 2] },
    { hip: [1.1, 1.2, 0], foot: [2.6, 0] },
    { hip: [0.7, 1.2, -0.85], foot: [1.7, -2] },
  ]),
};

const gather = crouch(0.55);
const whirl = spin(22);

/** A hound of a battering ram. */
const CHASER: Model = {
  parts: [
    {
      motion: gather,
      solids: join(
        slab(
          CRIMSON,
          [
            [-0.5, 1.2],
            [-0.6, 2.3],
            [0.3, 2.55],
            [1, 2.1],
            [0.8, 1.1],
          ],
          1.6,
          [0, 0, 0],
          { top: 0.8 },
        ),
        block(IRON, [1.1, 0.8, 1.6], [0, 1.7, -1.1]),
        box(FURNACE, [0.6, 0.06, 1.9], [0, 2.34, -0.75], { turn: [-14, 0, 0] }),
        repeat(5, (i) =>
          slab(
            BONE,
            [
              [0.2, 0],
              [-0.5, 0.85 - i * 0.1],
              [-0.2, 0],
            ],
            0.16,
            [0, 2.5 - i * 0.12, 0.4 - i * 0.46],
          ),
        ),
        slab(
          BONE,
          [
            [0.8, 1.5],
            [0.85, 2.2],
            [1.5, 2.1],
            [2.3, 1.55],
            [2.2, 1.4],
          ],
          1.05,
          [0, 0, 0],
          { top: 0.65 },
        ),
        box(FURNACE, [0.6, 0.2, 0.9], [0, 1.34, 1.45]),
        both(
          box(HOSTILE_EYE, [0.14, 0.1, 0.44], [0.36, 1.92, 1.66], { turn: [34, -10, 0] }),
          rod(STEEL, 0.2, [0.55, 1.4, 1.1], [0.95, 1.15, 2], 0.7, 5),
          rod(STEEL, 0.14, [0.95, 1.15, 2], [0.7, 1.35, 2.8], 0.05, 5),
          thruster(0.34, [0.42, 2, -2], FURNACE),
          piston(0.1, [0.7, 2, -0.3], [0.55, 1.9, -1.6]),
          cable(0.07, [0.5, 1.7, 1.1], [0.75, 1.4, 0], 0.4),
        ),
      ),
    },
    {
      copies: [joint([0, 1.3, 0.9])],
      motion(jaw, pose) {
        gather(jaw, pose);
        jaw.pitch += pose.windup * 0.4;
      },
      solids: join(
        box(GUNMETAL, [0.8, 0.22, 1.2], [0, -0.14, 0.6]),
        both(repeat(3, (i) => drum(STEEL, 0.08, 0.24, [0.3, 0.06, 0.6 + i * 0.24], 0.1, 4))),
      ),
    },
    { copies: pair([0.42, 2, -2.36]), motion: jet(0.15), solids: rod(FURNACE, 0.28, [0, 0, 0], [0, 0, -2], 0.05, 6) },
    ...[0.2, -1.15].map((z) => ({
      copies: pair([0.72, z > 0 ? 2.42 : 2.14, z]),
      motion: untilDamage(ARMOR_LASTS, gather),
      solids: slab(
        OXIDE_MARKED,
        [
          [-0.85, 0.1],
          [-0.7, 0.24],
          [0.4, 0.18],
          [0.75, -0.16],
          [-0.4, -0.12],
        ],
        z > 0 ? 1.1 : 0.8,
        [0, 0, 0],
        { turn: [0, 0, -24] },
      ),
    })),
  ],
  legs: walkerLegs(OXIDE, 2.1, 'back', [
    { hip: [1.05, 1.7, 0.4], foot: [1.35, 0.8] },
    { hip: [0.85, 1.6, -1.3], foot: [1.25, -1.3] },
  ]),
};

const FANS = [...pair([2, 2.5, 1.05]), ...pair([2, 2.5, -1.15], -1)];

/** A flying hive. */
const CARRIER: Model = {
  parts: [
    {
      motion: hover,
      solids: join(
        drum(IRON, 0.5, 0.8, [0, 1, 0], 2.6, 6),
        drum(FURNACE, 1.25, 0.5, [0, 1.65, 0], 1, 6),
        drum(OXIDE, 1.6, 0.6, [0, 2.2, 0], 0.78, 6),
        drum(FURNACE, 0.6, 0.1, [0, 2.52, 0], 1, 6),
        around(6, 0, box(VENT, [0.6, 0.08, 0.3], [0, 2.52, 0.82])),
        slab(
          BONE,
          [
            [1, 1.8],
            [1, 2.5],
            [1.7, 2.4],
            [2.4, 1.95],
            [2.1, 1.75],
          ],
          0.9,
          [0, 0, 0],
          { top: 0.6 },
        ),
        box(HOSTILE_EYE, [0.5, 0.08, 0.2], [0, 2.24, 2], { turn: [32, 0, 0] }),
        slab(
          CRIMSON,
          [
            [-1, 2],
            [-2.6, 2.3],
            [-2.8, 3.3],
            [-2.4, 3.2],
            [-1, 2.5],
          ],
          0.24,
          [0, 0, 0],
        ),
        both(
          barrel(STEEL, 0.08, 1, [0.25, 1.66, 2.1]),
          cable(0.06, [0.5, 1.2, 0.5], [1.9, 2.1, 1], 0.4),
          cable(0.06, [0.5, 1.2, -0.5], [1.9, 2.1, -1.1], 0.4),
        ),
        ...FANS.map(({ x, y, z }) =>
          join(
            duct(CRIMSON, 0.86, [x, y, z]),
            rod(GUNMETAL, 0.17, [x * 0.45, 2.1, z * 0.45], [x, 2.25, z], 1, 4),
            drum(HOSTILE_EYE, 0.26, 0.12, [x, 2.3, z]),
          ),
        ),
      ),
    },
    {
      copies: FANS,
      motion(blade, pose) {
        hover(blade, pose);
        whirl(blade, pose);
      },
      solids: rotor(0.76),
    },
    {
      copies: spokes(6, 1.3, 1.92, 0),
      motion(door, pose) {
        hover(door, pose);
        door.pitch = -Math.max(pose.windup, pose.recoil) * 1.3;
      },
      solids: join(box(GUNMETAL, [1.05, 0.6, 0.12], [0, -0.3, 0]), box(STRIPES, [0.8, 0.14, 0.04], [0, -0.45, 0.07])),
    },
    {
      motion: untilDamage(ARMOR_LASTS, hover),
      solids: join(
        drum(OXIDE_MARKED, 0.7, 0.7, [0, 2.85, 0], 0.55, 6),
        drum(HOSTILE_EYE, 0.2, 0.12, [0, 3.24, 0], 1, 6),
        around(3, 60, rod(STEEL, 0.025, [0, 2.9, 0.4], [0, 4.1, 0.7])),
      ),
    },
  ],
};

export const BOSS_MODELS: Record<BossType, Model> = { TURRET, CHASER, CARRIER };
