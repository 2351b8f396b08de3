import { joint, type Model, pair, spin } from '../../src/render/models/model';
import { DARK, FRIENDLY_LAMP, FURNACE, GUNMETAL, HAZARD, STEEL } from '../../src/render/models/paints';
import { around, both, box, drum, join, lamp, metal, repeat, type Solid } from '../../src/render/models/solids';
import { EXIT_WIDTH } from '../../src/sim/view';

const still = (name: string, ...solids: Solid[][]): Model => [{ name, solids: join(...solids) }];
const HALF_DOOR = EXIT_WIDTH / 2;

/** Everything in a room that is not a fighter. */
export const FIXTURE_MODELS = {
  crate: still(
    'box',
    box(metal(0x9a7b4c), [0.98, 0.86, 0.98], [0, 0.43, 0]),
    around(4, 45, box(GUNMETAL, [0.2, 0.94, 0.2], [0, 0.47, 0.64], { turn: [0, 45, 0] })),
    around(2, 45, box(metal(0x6e5634), [0.14, 0.05, 0.6], [0, 0.88, 0.3])),
    around(2, 135, box(metal(0x6e5634), [0.14, 0.05, 0.6], [0, 0.88, 0.3])),
    around(4, 0, box(HAZARD, [0.4, 0.12, 0.03], [0, 0.5, 0.5])),
  ),
  barrel: still(
    'drum',
    drum(metal(0xc9362b), 0.45, 1.05, [0, 0.53, 0], 1, 10),
    repeat(2, (i) => drum(DARK, 0.48, 0.08, [0, 0.22 + i * 0.6, 0], 1, 10)),
    drum(HAZARD, 0.465, 0.2, [0, 0.52, 0], 1, 10),
    drum(DARK, 0.3, 0.05, [0, 1.07, 0], 1, 10),
    drum(FURNACE, 0.24, 0.05, [0, 1.1, 0], 1, 3),
  ),
  parts: still('nut', drum(lamp(0xffc83a), 0.26, 0.12, [0, 0, 0], 1, 6), drum(DARK, 0.12, 0.15, [0, 0, 0], 1, 6)),
  repair: still(
    'kit',
    box(metal(0xf2f5f7), [0.7, 0.3, 0.55], [0, 0, 0]),
    box(lamp(0x3ee87a), [0.42, 0.04, 0.13], [0, 0.16, 0]),
    box(lamp(0x3ee87a), [0.13, 0.04, 0.42], [0, 0.16, 0]),
  ),
  mine: still(
    'disc',
    drum(GUNMETAL, 0.36, 0.16, [0, 0.08, 0], 0.7),
    drum(FRIENDLY_LAMP, 0.14, 0.08, [0, 0.18, 0]),
    around(3, 0, box(HAZARD, [0.12, 0.08, 0.24], [0, 0.05, 0.4])),
  ),
  debris: still(
    'chunk',
    box(GUNMETAL, [1, 0.35, 0.7], [0, 0, 0], { taper: [0.5, 0.8] }),
    box(STEEL, [0.2, 0.5, 1.1], [0.2, 0.1, 0.2], { turn: [0, 25, 0] }),
  ),
  console: [
    {
      name: 'desk',
      solids: join(
        drum(DARK, 0.85, 0.14, [0, 0.07, 0], 0.9),
        drum(FRIENDLY_LAMP, 0.62, 0.05, [0, 0.15, 0]),
        drum(GUNMETAL, 0.5, 0.8, [0, 0.55, 0], 0.6),
        box(STEEL, [1, 0.14, 0.7], [0, 1.02, 0], { turn: [-22, 0, 0] }),
        box(FRIENDLY_LAMP, [0.8, 0.04, 0.5], [0, 1.1, -0.03], { turn: [-22, 0, 0] }),
      ),
    },
    {
      name: 'hologram',
      copies: [joint([0, 1.9, 0])],
      motion: spin(2),
      solids: around(3, 0, box(FRIENDLY_LAMP, [0.3, 0.44, 0.03], [0, 0, 0.32])),
    },
  ],
  door: [
    {
      name: 'frame',
      solids: join(
        both(
          box(GUNMETAL, [0.5, 2.75, 0.7], [HALF_DOOR + 0.2, 1.37, 0.25]),
          repeat(3, (i) => box(HAZARD, [0.42, 0.2, 0.03], [HALF_DOOR + 0.2, 0.5 + i * 0.5, -0.11], { turn: [0, 0, 25] })),
        ),
        box(GUNMETAL, [EXIT_WIDTH + 0.9, 0.45, 0.9], [0, 2.65, 0.3]),
        box(metal(0x04060a), [EXIT_WIDTH, 2.5, 0.05], [0, 1.25, 0.24]),
      ),
    },
    {
      name: 'shutter',
      copies: pair([HALF_DOOR / 2, 0, 0.14]),
      motion(shutter, pose) {
        shutter.x += shutter.beat * pose.windup * HALF_DOOR * 0.4;
        shutter.y -= pose.windup * 2.5;
      },
      solids: join(
        box(STEEL, [HALF_DOOR - 0.06, 2.45, 0.12], [0, 1.22, 0]),
        repeat(3, (i) => box(DARK, [HALF_DOOR - 0.4, 0.16, 0.04], [0, 0.6 + i * 0.6, -0.07])),
      ),
    },
  ],
  /** Black lamps, so that the pose's tint is their whole colour. */
  doorLamps: still(
    'lamps',
    box(lamp(0), [EXIT_WIDTH, 0.2, 0.3], [0, 2.72, -0.08]),
    both(box(lamp(0), [0.12, 2.4, 0.2], [HALF_DOOR - 0.06, 1.2, -0.04])),
  ),
} satisfies Record<string, Model>;
