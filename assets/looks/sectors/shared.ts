// Pieces that a sector may take as they are, in its own paint.

import { type Model, type Motion, still } from '../../../src/render/models/model';
import { FINISH, GUNMETAL, IRON, lamp, type Paint, STRIPES, VENT } from '../../../src/render/models/paint';
import { around, block, box, join, type Solid, slab } from '../../../src/render/models/solids';
import { CELL_METRES } from '../../../src/sim/view';

const CELL = CELL_METRES;

export const FLOOR_TILE = still(box({ color: 0, finish: FINISH.floor }, [CELL, 0.1, CELL], [0, -0.05, 0]));

/** The floor's edge: a kerb, and the girders that hold it over the depths. */
export function ledge(paint: Paint, ...extras: Solid[][]): Model {
  return still(
    box(paint, [CELL - 0.04, 0.5, 0.5], [0, 0, 0.25]),
    box(IRON, [CELL, 1.1, 0.2], [0, -0.8, 0.1]),
    slab(
      GUNMETAL,
      [
        [-0.6, -3.4],
        [0, -0.25],
        [0.6, -0.25],
        [0.6, -0.8],
        [-0.3, -3.4],
      ],
      0.2,
      [CELL / 2, 0, 0],
    ),
    ...extras,
  );
}

/** The side of a pit. */
export function brink(paint: Paint): Model {
  return still(box(STRIPES, [CELL, 0.12, 0.14], [0, 0, 0.02]), box(paint, [CELL, 0.9, 0.08], [0, -0.5, 0.02]));
}

export function wallLamp(color: number): Model {
  return still(
    block(IRON, [0.5, 0.9, 0.5], [0, 0.55, 0.26], { taper: [0.8, 0.8] }),
    box(lamp(color), [0.34, 0.16, 0.36], [0, 1.06, 0.22]),
    box(IRON, [0.12, 0.06, 0.5], [0, 1.16, 0.24]),
  );
}

/** What a machine or a tower stands on, from the depths up. */
export function plinth(paint: Paint, top: number): Solid[] {
  return join(
    block(paint, [5, 0.6, 5], [0, top - 0.3, 0]),
    around(4, 45, box(IRON, [0.6, 9 + top, 0.6], [0, (top - 9) / 2 - 0.5, 2.5])),
  );
}

/** Girders across a tile of the depths. */
export function girders(height: number): Solid[] {
  return join(
    box(IRON, [16, 0.7, 0.7], [0, height, 3]),
    box(IRON, [0.7, 0.7, 16], [-5, height - 0.7, 0]),
    box(VENT, [16, 0.1, 1.2], [0, height + 0.4, 3]),
  );
}

/** Moves a part up and down, slowly up and quickly down. */
export const pound =
  (metres: number, seconds: number): Motion =>
  (ram, pose) => {
    const share = (pose.seconds / seconds + (ram.beat < 0 ? 0.5 : 0)) % 1;
    ram.y += Math.min(share / 0.85, (1 - share) / 0.15) * metres;
  };

export const turnOver =
  (radiansPerSecond: number): Motion =>
  (wheel, pose) => {
    wheel.pitch = pose.seconds * radiansPerSecond;
  };
