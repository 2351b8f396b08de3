import type { Enemy } from '../enemies/enemy';
import { clamp } from '../math/scalar';
import { CELL_COUNT, COLUMNS, columnAt, ROWS, rowAt } from '../rooms/grid';
import type { Prop } from '../rooms/prop';

export type Target = Enemy | Prop;

/** Shots move in sweeps no longer than this, in metres. */
export const MAX_SWEEP = 0.7;
/** A sweep and the widest shot, so that the cell where a sweep starts lists all it can hit. */
const MARGIN = MAX_SWEEP + 0.45;

/** For each cell, the units that a shot starting there could hit. */
export class TargetIndex {
  readonly counts = new Uint16Array(CELL_COUNT);
  /** Only the first `counts[cell]` entries are current; the lists keep their storage between ticks. */
  readonly cells: Target[][] = Array.from({ length: CELL_COUNT }, () => []);

  rebuild(enemies: readonly Enemy[], props: readonly Prop[]): void {
    this.counts.fill(0);
    for (const enemy of enemies) this.insert(enemy);
    for (const prop of props) this.insert(prop);
  }

  private insert(target: Target): void {
    const reach = target.radius + MARGIN;
    const west = clamp(columnAt(target.x - reach), 0, COLUMNS - 1);
    const east = clamp(columnAt(target.x + reach), 0, COLUMNS - 1);
    const south = clamp(rowAt(target.z - reach), 0, ROWS - 1);
    for (let row = clamp(rowAt(target.z + reach), 0, ROWS - 1); row <= south; row++) {
      for (let cell = row * COLUMNS + west; cell <= row * COLUMNS + east; cell++) {
        const count = this.counts[cell] as number;
        (this.cells[cell] as Target[])[count] = target;
        this.counts[cell] = count + 1;
      }
    }
  }
}
