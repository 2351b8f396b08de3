import {
  crouch,
  joint,
  kick,
  type Model,
  type Part,
  pair,
  roll,
  scuttle,
  spin,
  spokes,
  step,
} from '../../src/render/models/model';
import { DARK, FURNACE, GUNMETAL, HAZARD, HOSTILE_EYE, STEEL } from '../../src/render/models/paints';
import {
  around,
  axle,
  barrel,
  both,
  box,
  drum,
  join,
  lamp,
  metal,
  type Paint,
  placed,
  repeat,
  type Solid,
} from '../../src/render/models/solids';
import type { EnemyId } from '../../src/sim/catalog';

const RUST = metal(0xd8482c);
const ORANGE = metal(0xe08a2e);
const PLUM = metal(0xa04fc0);
const SAND = metal(0xc2a56b);
const OLIVE = metal(0x8a9a45);
const PINK = metal(0xd4507c);
const BONE = metal(0xcfd8c4);
const MEND_LAMP = lamp(0x58ff8a);

/** An insect's leg that reaches outward along +z from its hip. */
export function spiderLeg(paint: Paint, size: number): Solid[] {
  const leg = join(
    box(GUNMETAL, [0.12, 0.12, 0.46], [0, 0.08, 0.2], { turn: [-24, 0, 0] }),
    box(paint, [0.08, 0.66, 0.08], [0, -0.14, 0.52], { taper: [2.4, 2.6], turn: [-20, 0, 0] }),
  );
  return placed(leg, [0, 0, 0], [0, 0, 0], size);
}

function walkerLegs(paint: Paint, spread: number): Part {
  return {
    name: 'leg',
    onLegs: true,
    copies: pair([spread, 0.75, 0]),
    motion: step(3, 0.65),
    solids: join(
      box(paint, [0.22, 0.44, 0.28], [0, -0.14, -0.1], { turn: [28, 0, 0] }),
      box(DARK, [0.13, 0.46, 0.14], [0, -0.5, -0.08], { turn: [-26, 0, 0] }),
      box(GUNMETAL, [0.28, 0.1, 0.48], [0, -0.7, 0.1]),
    ),
  };
}

function wheel(radius: number, width: number): Solid[] {
  return join(
    axle(DARK, radius, width, [0, 0, 0]),
    repeat(2, (i) => box(STEEL, [width * 1.08, radius * 1.95, radius * 0.22], [0, 0, 0], { turn: [i * 90, 0, 0] })),
  );
}

export function rotor(radius: number): Solid[] {
  return join(
    drum(DARK, radius * 0.2, 0.1, [0, 0, 0], 1, 6),
    around(2, 0, box(STEEL, [radius * 0.28, 0.02, radius], [0, 0.04, radius / 2])),
  );
}

export const ENEMY_MODELS: Record<EnemyId, Model> = {
  rusher: [
    {
      name: 'wheel',
      copies: [...pair([0.48, 0.3, -0.3]), ...pair([0.4, 0.26, 0.28])],
      motion: roll(0.3),
      solids: wheel(0.28, 0.2),
    },
    {
      name: 'hull',
      motion: crouch(0.35),
      solids: join(
        box(RUST, [0.74, 0.42, 1.15], [0, 0.52, 0], { taper: [0.7, 0.65], turn: [9, 0, 0] }),
        box(HOSTILE_EYE, [0.36, 0.08, 0.16], [0, 0.64, 0.4]),
        box(DARK, [0.08, 0.34, 0.6], [0, 0.88, -0.22], { taper: [1, 0.3] }),
        both(
          drum(STEEL, 0.15, 0.7, [0.3, 0.4, 0.8], 0.05, 4, [90, -12, 0]),
          barrel(GUNMETAL, 0.11, 0.4, [0.2, 0.74, -0.56]),
          barrel(FURNACE, 0.08, 0.05, [0.2, 0.74, -0.78]),
        ),
      ),
    },
  ],
  gunner: [
    walkerLegs(ORANGE, 0.36),
    {
      name: 'cab',
      motion: kick(0.16),
      solids: join(
        box(ORANGE, [0.78, 0.5, 0.86], [0, 1.04, 0], { taper: [0.8, 0.72] }),
        box(DARK, [0.36, 0.1, 0.44], [0, 1.32, -0.06]),
        box(HOSTILE_EYE, [0.46, 0.1, 0.12], [0, 1.16, 0.36]),
        both(
          box(GUNMETAL, [0.24, 0.3, 0.56], [0.54, 1, 0.04]),
          barrel(STEEL, 0.06, 0.6, [0.54, 1, 0.58]),
          barrel(DARK, 0.09, 0.12, [0.54, 1, 0.88]),
        ),
      ),
    },
  ],
  sniper: [
    { name: 'leg', onLegs: true, copies: spokes(3, 0.12, 0.66, 60), motion: scuttle(4), solids: spiderLeg(PLUM, 1.35) },
    {
      name: 'rifle',
      motion: kick(0.36),
      solids: join(
        drum(DARK, 0.2, 0.4, [0, 0.8, 0]),
        box(PLUM, [0.44, 0.34, 0.95], [0, 1.1, -0.1], { taper: [0.6, 0.8] }),
        barrel(STEEL, 0.055, 1.3, [0, 1.08, 0.95]),
        box(DARK, [0.22, 0.1, 0.2], [0, 1.08, 1.56]),
        barrel(GUNMETAL, 0.11, 0.5, [0, 1.36, 0.04]),
        barrel(HOSTILE_EYE, 0.12, 0.08, [0, 1.36, 0.32]),
        both(box(PLUM, [0.4, 0.04, 0.26], [0.32, 1.16, -0.46], { turn: [0, 30, 14] })),
      ),
    },
  ],
  shield: [
    walkerLegs(SAND, 0.42),
    {
      name: 'hull',
      motion: crouch(0.25),
      solids: join(
        box(SAND, [0.95, 0.62, 0.8], [0, 1.06, -0.1], { taper: [0.85, 0.8] }),
        box(HOSTILE_EYE, [0.4, 0.08, 0.16], [0, 1.38, 0.14]),
        drum(DARK, 0.3, 0.5, [0, 1.05, -0.6]),
        drum(FURNACE, 0.22, 0.08, [0, 1.33, -0.6]),
        both(box(GUNMETAL, [0.22, 0.24, 0.8], [0.56, 0.95, 0.28])),
      ),
    },
    {
      name: 'shield',
      motion: crouch(0.25),
      visible: (pose) => pose.shielded,
      solids: repeat(3, (i) =>
        placed(
          join(
            box(STEEL, [0.74, 1.25, 0.2], [0, 0.8, 0.88]),
            box(HAZARD, [0.6, 0.2, 0.05], [0, 0.9, 0.99], { turn: [0, 0, 20] }),
            box(lamp(0xffd27a), [0.7, 0.05, 0.1], [0, 1.44, 0.88]),
          ),
          [0, 0, 0],
          [0, (i - 1) * 42, 0],
        ),
      ),
    },
  ],
  mortar: [
    {
      name: 'track',
      onLegs: true,
      copies: [-0.42, 0, 0.42].flatMap((z) => pair([0.58, 0.24, z])),
      motion: roll(0.24),
      solids: wheel(0.23, 0.3),
    },
    {
      name: 'chassis',
      onLegs: true,
      solids: join(
        box(OLIVE, [0.9, 0.42, 1.3], [0, 0.42, 0], { taper: [0.9, 0.8] }),
        both(box(OLIVE, [0.3, 0.06, 0.7], [0.58, 0.52, -0.2]), box(HOSTILE_EYE, [0.16, 0.08, 0.1], [0.26, 0.56, 0.56])),
      ),
    },
    {
      name: 'tube',
      copies: [joint([0, 0.7, -0.1])],
      motion(tube, pose) {
        tube.pitch = 0.8 - pose.windup * 0.55;
        tube.y -= pose.recoil * 0.25;
      },
      solids: join(
        axle(GUNMETAL, 0.26, 0.8, [0, 0, 0]),
        drum(STEEL, 0.26, 0.9, [0, 0.5, 0]),
        drum(HAZARD, 0.33, 0.2, [0, 0.9, 0]),
        drum(FURNACE, 0.2, 0.04, [0, 1.01, 0]),
      ),
    },
  ],
  bomber: [
    { name: 'leg', onLegs: true, copies: spokes(6, 0.22, 0.34, 30), motion: scuttle(5), solids: spiderLeg(DARK, 0.72) },
    {
      name: 'charge',
      motion(charge, pose) {
        charge.y += pose.windup * 0.25;
        charge.x += Math.sin(pose.seconds * 60) * 0.05 * pose.windup;
        charge.yaw += pose.seconds * 2;
      },
      solids: join(
        drum(DARK, 0.3, 0.24, [0, 0.36, 0], 1.6),
        drum(HOSTILE_EYE, 0.47, 0.1, [0, 0.53, 0]),
        drum(HAZARD, 0.5, 0.36, [0, 0.76, 0], 0.55),
        drum(HOSTILE_EYE, 0.13, 0.14, [0, 0.98, 0]),
        around(4, 0, drum(DARK, 0.1, 0.34, [0, 0.86, 0.42], 0.1, 4, [50, 0, 0])),
      ),
    },
  ],
  splitter: [
    { name: 'leg', onLegs: true, copies: spokes(4, 0.36, 0.54, 45), motion: scuttle(3.4), solids: spiderLeg(GUNMETAL, 1.15) },
    {
      name: 'pods',
      motion: crouch(0.3),
      solids: join(
        drum(FURNACE, 0.36, 0.5, [0, 0.72, 0]),
        drum(DARK, 0.22, 0.2, [0, 1.06, 0], 0.6),
        around(
          3,
          0,
          drum(PINK, 0.42, 0.52, [0, 0.8, 0.46], 0.6, 6),
          box(HOSTILE_EYE, [0.22, 0.08, 0.12], [0, 0.96, 0.72]),
          drum(STEEL, 0.09, 0.36, [0, 0.64, 0.92], 0.1, 4, [90, 0, 0]),
        ),
      ),
    },
  ],
  splinter: [
    { name: 'leg', onLegs: true, copies: spokes(4, 0.14, 0.28, 45), motion: scuttle(6), solids: spiderLeg(GUNMETAL, 0.6) },
    {
      name: 'pod',
      motion: crouch(0.2),
      solids: join(
        drum(PINK, 0.36, 0.4, [0, 0.44, 0], 0.6, 6),
        box(HOSTILE_EYE, [0.22, 0.08, 0.12], [0, 0.58, 0.22]),
        drum(STEEL, 0.09, 0.36, [0, 0.36, 0.44], 0.1, 4, [90, 0, 0]),
      ),
    },
  ],
  mender: [
    { name: 'rotor', copies: pair([0.66, 1.3, -0.05]), motion: spin(28), solids: rotor(0.42) },
    {
      name: 'hull',
      motion: kick(0.1),
      solids: join(
        drum(BONE, 0.42, 0.42, [0, 1.1, 0], 0.8),
        box(MEND_LAMP, [0.46, 0.04, 0.14], [0, 1.33, 0]),
        box(MEND_LAMP, [0.14, 0.04, 0.46], [0, 1.33, 0]),
        box(HOSTILE_EYE, [0.24, 0.08, 0.1], [0, 1.12, 0.37]),
        box(GUNMETAL, [1.34, 0.08, 0.14], [0, 1.18, -0.05]),
        both(
          box(STEEL, [0.06, 0.06, 0.56], [0.2, 0.84, 0.44], { turn: [20, -12, 0] }),
          drum(MEND_LAMP, 0.07, 0.1, [0.14, 0.74, 0.72]),
        ),
      ),
    },
  ],
  drone: [
    { name: 'rotor', copies: pair([0.4, 0.98, -0.14]), motion: spin(34), solids: rotor(0.27) },
    {
      name: 'hull',
      motion: crouch(0.25),
      solids: join(
        box(HAZARD, [0.34, 0.24, 0.62], [0, 0.85, 0], { taper: [0.7, 0.7] }),
        box(DARK, [0.84, 0.27, 0.12], [0, 0.85, -0.14]),
        box(HOSTILE_EYE, [0.2, 0.1, 0.12], [0, 0.92, 0.24]),
        drum(STEEL, 0.08, 0.36, [0, 0.8, 0.46], 0.1, 4, [90, 0, 0]),
      ),
    },
  ],
};
