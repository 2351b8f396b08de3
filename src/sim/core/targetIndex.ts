import type { Fighter } from './fighter';
import type { Grid } from './grid';
import { clamp } from './math/scalar';
import type { Prop } from './prop';
import { MAX_SHOT_RADIUS } from './shot';

export type Target = Fighter | Prop;

/** Shots move in sweeps no longer than this, in metres. */
export const MAX_SWEEP = 0.7;
/** A sweep and the widest shot, so that the cell where a sweep starts lists all it can hit. */
const MARGIN = MAX_SWEEP + MAX_SHOT_RADIUS;

/** For each cell, the hostile fighters and the props that a shot starting there could hit. */
export class TargetIndex {
  readonly counts: Uint16Array;
  /** Only the first `counts[cell]` entries are current; the lists keep their storage between ticks. */
  readonly cells: Target[][];

  constructor(private readonly grid: Grid) {
    this.counts = new Uint16Array(grid.centres.length);
    this.cells = grid.centres.map(() => []);
  }

  rebuild(hostiles: readonly Fighter[], props: readonly Prop[]): void {
    this.counts.fill(0);
    for (const fighter of hostiles) if (!fighter.hidden) this.insert(fighter);
    for (const prop of props) this.insert(prop);
  }

  private insert(target: Target): void {
    const { grid } = this;
    const reach = target.shotRadius + MARGIN;
    const west = clamp(grid.columnAt(target.x - reach), 0, grid.columns - 1);
    const east = clamp(grid.columnAt(target.x + reach), 0, grid.columns - 1);
    const south = clamp(grid.rowAt(target.z - reach), 0, grid.rows - 1);
    for (let row = clamp(grid.rowAt(target.z + reach), 0, grid.rows - 1); row <= south; row++) {
      for (let cell = row * grid.columns + west; cell <= row * grid.columns + east; cell++) {
        const count = this.counts[cell] as number;
        (this.cells[cell] as Target[])[count] = target;
        this.counts[cell] = count + 1;
      }
    }
  }
}
