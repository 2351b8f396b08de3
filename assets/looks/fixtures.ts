import { breakable, joint, type Model, pair, spin, still } from '../../src/render/models/model';
import {
  BLACK,
  bare,
  CRIMSON,
  FRIENDLY_LAMP,
  FURNACE,
  GUNMETAL,
  HOSTILE_EYE,
  IRON,
  lamp,
  matte,
  OXIDE,
  painted,
  STEEL,
  STRIPES,
  VENT,
} from '../../src/render/models/paint';
import { around, barrel, block, both, box, cable, drum, join, piston, repeat, rod, slab } from '../../src/render/models/solids';
import { EXIT_WIDTH } from '../../src/sim/view';

const HALF_DOOR = EXIT_WIDTH / 2;

/** Everything in a room that is not a fighter. */
export const FIXTURE_MODELS = {
  crate: breakable(
    box(GUNMETAL, [0.2, 0.88, 1], [0, 0.44, 0]),
    both(box(painted(0x7d7a50), [0.48, 0.82, 0.96], [0.24, 0.43, 0])),
    both(...[0.42, -0.42].map((z) => box(IRON, [0.2, 0.9, 0.2], [0.42, 0.45, z]))),
  ),
  barrel: breakable(
    drum(painted(0xd9a21e), 0.45, 1.02, [0, 0.51, 0]),
    drum(STRIPES, 0.465, 0.3, [0, 0.52, 0]),
    repeat(2, (i) => drum(IRON, 0.48, 0.07, [0, 0.2 + i * 0.64, 0])),
    drum(BLACK, 0.32, 0.04, [0, 1.03, 0]),
    drum(FURNACE, 0.22, 0.04, [0, 1.06, 0], 1, 3),
  ),
  pillar: breakable(
    drum(IRON, 0.74, 0.24, [0, 0.12, 0], 0.9, 8),
    repeat(3, (i) => drum(painted(0x8a9098), 0.56 - i * 0.02, 0.68, [0, 0.53 + i * 0.67, 0], 0.97, 8)),
    drum(STRIPES, 0.58, 0.3, [0, 0.6, 0], 1, 8),
    around(4, 45, box(GUNMETAL, [0.16, 2.1, 0.14], [0, 1.15, 0.56])),
    drum(IRON, 0.64, 0.18, [0, 2.26, 0], 0.85, 8),
  ),
  rubble: breakable(
    block(painted(0x6a6f76), [1.1, 0.7, 0.9], [0, 0.3, 0], { turn: [10, 20, 12], taper: [0.7, 0.6] }),
    block(GUNMETAL, [0.6, 0.5, 0.6], [0.35, 0.6, -0.25], { turn: [-25, 50, 20] }),
    box(STRIPES, [1.2, 0.14, 0.2], [-0.1, 0.7, 0.1], { turn: [0, -30, 28] }),
  ),
  seaMine: breakable(
    drum(CRIMSON, 0.26, 0.2, [0, 0.12, 0], 1.6),
    drum(STRIPES, 0.42, 0.14, [0, 0.29, 0]),
    drum(OXIDE, 0.42, 0.2, [0, 0.46, 0], 0.5),
    drum(HOSTILE_EYE, 0.13, 0.08, [0, 0.6, 0]),
    around(6, 0, rod(STEEL, 0.05, [0, 0.36, 0.36], [0, 0.52, 0.64], 0.3, 4)),
  ),
  /** A wall like any other, but for the light in its cracks. */
  cache: breakable(
    around(4, 0, box(painted(0x6a6558), [0.78, 1.4, 0.78], [0.39, 0.7, 0.39])),
    around(
      4,
      0,
      repeat(3, (i) =>
        box(lamp(0xd9a428), [0.06, 0.5, 0.04], [i % 2 ? 0.12 : 0, 0.32 + i * 0.42, 0.78], { turn: [0, 0, i % 2 ? -30 : 34] }),
      ),
    ),
    around(3, 20, box(lamp(0xd9a428), [0.06, 0.04, 0.7], [0.1, 1.4, 0.36], { turn: [0, 14, 0] })),
  ),
  parts: still(drum(lamp(0xa87818), 0.26, 0.12, [0, 0, 0], 1, 6), drum(BLACK, 0.13, 0.15, [0, 0, 0], 1, 6)),
  repair: still(
    block(matte(0x14301f), [0.86, 0.3, 0.86], [0, 0, 0]),
    box(lamp(0x28b858), [0.62, 0.04, 0.18], [0, 0.16, 0]),
    box(lamp(0x28b858), [0.18, 0.04, 0.62], [0, 0.16, 0]),
    both(box(STEEL, [0.08, 0.2, 0.4], [0.45, 0, 0])),
  ),
  mine: still(
    drum(GUNMETAL, 0.36, 0.16, [0, 0.08, 0], 0.7),
    drum(FRIENDLY_LAMP, 0.14, 0.08, [0, 0.18, 0]),
    around(3, 0, box(STRIPES, [0.14, 0.08, 0.32], [0, 0.05, 0.4])),
  ),
  debris: still(
    box(GUNMETAL, [1, 0.2, 0.7], [0, 0, 0], { taper: [0.5, 0.8] }),
    box(IRON, [0.2, 0.3, 1.1], [0.2, 0.1, 0.2], { turn: [0, 25, 0] }),
  ),
  casing: still(barrel(bare(0xd8a840), 0.06, 0.26, [0, 0, 0], 0.8, 4)),
  console: {
    parts: [
      {
        solids: join(
          drum(IRON, 0.85, 0.14, [0, 0.07, 0], 0.9, 8),
          drum(FRIENDLY_LAMP, 0.6, 0.03, [0, 0.15, 0], 1, 8),
          drum(painted(0x9aa6b2), 0.55, 0.8, [0, 0.56, 0], 0.6, 8),
          box(GUNMETAL, [1.1, 0.16, 0.74], [0, 1.02, 0], { turn: [-22, 0, 0] }),
          repeat(3, (i) => box(lamp(0x1f8fc0), [0.24, 0.04, 0.46], [i * 0.3 - 0.3, 1.11, -0.03], { turn: [-22, 0, 0] })),
          both(cable(0.04, [0.5, 0.95, 0.1], [0.7, 0.1, 0.3], -0.1)),
        ),
      },
      {
        copies: [joint([0, 1.9, 0])],
        motion: spin(2),
        solids: around(3, 0, box(FRIENDLY_LAMP, [0.3, 0.44, 0.03], [0, 0, 0.32])),
      },
    ],
  },
  door: {
    parts: [
      {
        solids: join(
          both(
            slab(
              GUNMETAL,
              [
                [-0.3, 0],
                [-0.1, 2.9],
                [0.9, 2.9],
                [0.9, 0],
              ],
              0.6,
              [HALF_DOOR + 0.28, 0, 0],
            ),
            box(STRIPES, [0.44, 1.3, 0.04], [HALF_DOOR + 0.28, 0.8, -0.26], { turn: [4, 0, 0] }),
            piston(0.08, [HALF_DOOR + 0.7, 0.2, -0.05], [HALF_DOOR + 0.7, 2.6, 0.1]),
          ),
          block(GUNMETAL, [EXIT_WIDTH + 1.3, 0.5, 1.1], [0, 2.75, 0.4]),
          box(VENT, [EXIT_WIDTH, 0.06, 0.5], [0, 3.02, 0.45]),
          box(matte(0x04060a), [EXIT_WIDTH, 2.5, 0.05], [0, 1.25, 0.3]),
        ),
      },
      {
        copies: pair([HALF_DOOR / 2, 0, 0.14]),
        motion(shutter, pose) {
          shutter.x += shutter.beat * pose.windup * HALF_DOOR * 0.4;
          shutter.y -= pose.windup * 2.5;
        },
        solids: join(
          repeat(2, (i) => box(painted(0x6d7682), [HALF_DOOR - 0.05, 1.18, 0.14], [0, 0.6 + i * 1.22, 0])),
          box(STRIPES, [0.2, 2.3, 0.04], [0.14 - HALF_DOOR / 2, 1.2, -0.08]),
        ),
      },
    ],
  },
  /** Black lamps, so that the pose's tint is their whole colour. */
  doorLamps: still(
    box(lamp(0), [EXIT_WIDTH, 0.14, 0.2], [0, 2.72, -0.12]),
    both(box(lamp(0), [0.08, 2.4, 0.12], [HALF_DOOR - 0.06, 1.2, -0.04])),
  ),
  /** Where the title screen's mech stands. */
  gantry: still(
    drum(painted(0x39424e), 2.1, 0.4, [0, -0.2, 0], 1, 8),
    drum(STRIPES, 2.35, 0.3, [0, -0.2, 0], 1, 8),
    around(8, 0, box(FRIENDLY_LAMP, [0.7, 0.02, 0.04], [0, 0.01, 1.72]), box(IRON, [0.3, 3, 0.3], [0, -1.8, 1.9])),
    box(VENT, [1.6, 0.2, 4], [0, -0.14, 3.8]),
  ),
} satisfies Record<string, Model>;
