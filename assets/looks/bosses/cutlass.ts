import { crouch, jet, type Model, type Motion, pair, untilDamage } from '../../../src/render/models/model';
import {
  BONE,
  CRIMSON,
  EXHAUST,
  FURNACE,
  GUNMETAL,
  HOSTILE_EYE,
  IRON,
  OXIDE,
  OXIDE_MARKED,
  STEEL,
} from '../../../src/render/models/paint';
import {
  axle,
  block,
  both,
  box,
  drum,
  flame,
  join,
  piston,
  repeat,
  rod,
  slab,
  thruster,
} from '../../../src/render/models/solids';
import { walkerLegs } from '../limbs';
import { PLATES_LAST, partOf } from './kit';

const lean = crouch(0.5);

const swing: Motion = (arm, pose) => {
  lean(arm, pose);
  arm.yaw += pose.windup * 1.2 - pose.recoil * 1.4;
};

/** A tall fencer with a sabre, a quiver of daggers and a cape of blades. */
export const cutlass: Model = {
  parts: [
    {
      motion: lean,
      solids: join(
        drum(IRON, 0.28, 0.6, [0, 2, 0]),
        slab(
          OXIDE,
          [
            [-0.4, 2.2],
            [-0.5, 3],
            [0.3, 3.1],
            [0.65, 2.7],
            [0.2, 2.2],
          ],
          0.7,
          [0, 0, 0],
          { top: 1.8 },
        ),
        slab(
          BONE,
          [
            [-0.2, 3.05],
            [-0.3, 3.5],
            [0.2, 3.5],
            [0.75, 3.1],
          ],
          0.4,
          [0, 0, 0],
          { top: 0.6 },
        ),
        slab(
          CRIMSON,
          [
            [0.1, 3.5],
            [-1, 4.1],
            [-0.3, 3.4],
          ],
          0.08,
          [0, 0, 0],
        ),
        box(HOSTILE_EYE, [0.36, 0.07, 0.24], [0, 3.34, 0.4], { turn: [32, 0, 0] }),
        box(FURNACE, [0.5, 0.06, 0.4], [0, 3.06, -0.3]),
        both(
          axle(IRON, 0.2, 0.5, [0.8, 2.8, 0]),
          piston(0.17, [0.9, 2.85, 0], [1.17, 2.3, -0.05]),
          thruster(0.24, [0.32, 2.5, -0.7], FURNACE),
          repeat(3, (i) =>
            box(CRIMSON, [0.26, 0.06, 1.7 - i * 0.25], [0.3 + i * 0.32, 2.55, -1.2], { turn: [-32, -8 - i * 12, 0] }),
          ),
        ),
      ),
    },
    { copies: pair([0.32, 2.5, -0.95]), motion: jet(0.15), solids: flame(EXHAUST, 0.2, [0, -0.2, -1.8]) },
    {
      copies: pair([0.85, 3.1, 0]),
      motion: untilDamage(PLATES_LAST.inner, lean),
      solids: slab(
        OXIDE_MARKED,
        [
          [-0.5, -0.1],
          [-0.75, 0.35],
          [0.3, 0.15],
          [0.55, -0.15],
        ],
        0.55,
        [0, 0, 0],
        { turn: [0, 0, -20] },
      ),
    },
    partOf(
      'cutlass',
      'sabre',
      2.3,
      swing,
      block(GUNMETAL, [0.34, 0.34, 0.9], [0.1, 0, 0.1]),
      box(BONE, [0.7, 0.2, 0.14], [0.1, 0, 0.6]),
      box(STEEL, [0.3, 0.08, 2.5], [0.14, 0, 1.9], { turn: [0, 3, 0] }),
      box(HOSTILE_EYE, [0.08, 0.1, 2.7], [-0.02, 0, 2], { turn: [0, 5, 0] }),
    ),
    partOf(
      'cutlass',
      'quiver',
      2.3,
      lean,
      block(BONE, [0.7, 0.5, 0.9], [0.15, 0, 0]),
      repeat(4, (i) => rod(STEEL, 0.08, [i * 0.15 - 0.08, 0.1, 0.3], [i * 0.28 - 0.27, 0.15, 1.25], 0.05, 4)),
      box(HOSTILE_EYE, [0.4, 0.06, 0.14], [0.15, 0.27, 0.1]),
    ),
  ],
  legs: walkerLegs(OXIDE, 2.2, 'back', [{ hip: [0.45, 1.8, 0], foot: [0.75, 0] }]),
};
