import { joint, kick, type Model, type Motion, spin } from '../../src/render/models/model';
import { FRIENDLY_LAMP, GUNMETAL, IRON, lamp, painted, STEEL } from '../../src/render/models/paint';
import { around, axle, barrel, block, both, box, drum, join, rod, type Solid } from '../../src/render/models/solids';
import type { CompanionLook } from '../../src/sim/view';

const SHELL = painted(0xd3dae0);
const TRIM = painted(0x1c7fd6);
const FLYING = 1.5;

const bob: Motion = (body, pose) => {
  body.y += Math.sin(pose.seconds * 3) * 0.08;
  body.z -= pose.recoil * 0.15;
};

/** Something small that flies, built round the origin. */
function drone(...solids: Solid[][]): Model {
  return {
    parts: [
      { copies: [joint([0, FLYING, 0])], motion: bob, solids: join(drum(FRIENDLY_LAMP, 0.1, 0.04, [0, -0.13, 0]), ...solids) },
    ],
  };
}

const TRIPOD = around(3, 60, rod(GUNMETAL, 0.05, [0, 0.7, 0.1], [0, 0, 0.6]), box(TRIM, [0.16, 0.06, 0.24], [0, 0.03, 0.6]));

export const COMPANION_MODELS: Record<CompanionLook, Model> = {
  gun: drone(
    block(SHELL, [0.3, 0.2, 0.46], [0, 0, 0], { taper: [0.7, 0.7] }),
    barrel(STEEL, 0.04, 0.4, [0, 0, 0.4]),
    box(FRIENDLY_LAMP, [0.06, 0.03, 0.2], [0, 0.11, 0]),
    both(box(TRIM, [0.3, 0.04, 0.2], [0.28, 0, -0.12], { turn: [0, 30, 12] })),
  ),
  saw: {
    parts: [
      {
        copies: [joint([0, 1, 0])],
        motion: spin(18),
        solids: join(
          drum(STEEL, 0.5, 0.04, [0, 0, 0]),
          drum(TRIM, 0.2, 0.14, [0, 0.04, 0]),
          drum(FRIENDLY_LAMP, 0.09, 0.04, [0, 0.13, 0]),
          around(8, 0, box(SHELL, [0.16, 0.06, 0.26], [0, 0, 0.54], { turn: [0, 35, 0] })),
        ),
      },
    ],
  },
  plate: drone(
    block(SHELL, [0.8, 0.6, 0.14], [0, -0.3, 0]),
    box(FRIENDLY_LAMP, [0.7, 0.04, 0.08], [0, 0.02, 0]),
    block(TRIM, [0.3, 0.3, 0.2], [0, -0.3, -0.14]),
  ),
  mortar: drone(
    drum(SHELL, 0.28, 0.18, [0, 0, 0], 0.8, 6),
    drum(GUNMETAL, 0.13, 0.42, [0, 0.22, 0.1], 1.2, 0, [30, 0, 0]),
    around(4, 45, drum(TRIM, 0.11, 0.08, [0, 0, 0.36])),
  ),
  spotter: drone(
    axle(SHELL, 0.16, 0.5, [0, 0, 0]),
    barrel(IRON, 0.14, 0.2, [0, 0, 0.18]),
    barrel(FRIENDLY_LAMP, 0.11, 0.06, [0, 0, 0.3]),
    drum(TRIM, 0.08, 0.1, [0, 0.24, -0.05], 3.5),
  ),
  mimic: drone(
    block(TRIM, [0.3, 0.34, 0.3], [0, 0, 0], { taper: [1.3, 1.2] }),
    box(FRIENDLY_LAMP, [0.18, 0.08, 0.16], [0, 0.22, 0.04]),
    both(block(SHELL, [0.2, 0.16, 0.34], [0.3, 0.12, 0]), barrel(GUNMETAL, 0.05, 0.5, [0.3, 0.02, 0.25])),
  ),
  sentry: {
    parts: [
      { onLegs: true, solids: TRIPOD },
      {
        motion: kick(0.12),
        solids: join(
          block(SHELL, [0.46, 0.3, 0.56], [0, 0.85, 0]),
          box(FRIENDLY_LAMP, [0.3, 0.04, 0.08], [0, 1.01, 0.1]),
          both(barrel(STEEL, 0.05, 0.6, [0.12, 0.85, 0.55])),
        ),
      },
    ],
  },
  decoy: {
    parts: [
      { onLegs: true, solids: join(TRIPOD, rod(STEEL, 0.05, [0, 0.6, 0], [0, 1.5, 0])) },
      {
        motion: spin(5),
        solids: join(
          drum(FRIENDLY_LAMP, 0.2, 0.4, [0, 1.6, 0]),
          box(IRON, [0.8, 0.05, 0.05], [0, 1.5, 0]),
          both(box(SHELL, [0.06, 0.6, 0.4], [0.4, 1.5, 0])),
        ),
      },
    ],
  },
  orb: drone(drum(lamp(0x9cc8ff), 0.2, 0.2, [0, 0, 0], 0.6), around(3, 0, rod(IRON, 0.03, [0, -0.25, 0.1], [0, 0.2, 0.32]))),
};
