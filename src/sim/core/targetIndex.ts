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

/** For each cell, those of some targets that a shot starting there could hit. */
export class TargetIndex<T extends Target> {
  readonly counts: Uint16Array;
  /** Only the first `counts[cell]` entries are current; the lists keep their storage between ticks. */
  readonly cells: T[][];

  constructor(private readonly grid: Grid) {
    this.counts = new Uint16Array(grid.centres.length);
    this.cells = grid.centres.map(() => []);
  }

  clear(): void {
    this.counts.fill(0);
  }

  insert(target: T): void {
    const { grid } = this;
    const reach = target.shotRadius + MARGIN;
    const west = clamp(grid.columnAt(target.x - reach), 0, grid.columns - 1);
    const east = clamp(grid.columnAt(target.x + reach), 0, grid.columns - 1);
    const south = clamp(grid.rowAt(target.z - reach), 0, grid.rows - 1);
    for (let row = clamp(grid.rowAt(target.z + reach), 0, grid.rows - 1); row <= south; row++) {
      for (let cell = row * grid.columns + west; cell <= row * grid.columns + east; cell++) {
        const count = this.counts[cell] as number;
        (this.cells[cell] as T[])[count] = target;
        this.counts[cell] = count + 1;
      }
    }
  }
}

/** The hostile fighters and the props of a room, by cell. */
export class Targets {
  readonly hostiles: TargetIndex<Fighter>;
  readonly props: TargetIndex<Prop>;
  /** The id and place of each prop as it was last listed. They seldom move, so they are listed again only when one has. */
  private readonly listed: number[] = [];

  constructor(grid: Grid) {
    this.hostiles = new TargetIndex(grid);
    this.props = new TargetIndex(grid);
  }

  rebuild(hostiles: readonly Fighter[], props: readonly Prop[]): void {
    this.hostiles.clear();
    for (let i = 0; i < hostiles.length; i++) {
      const fighter = hostiles[i] as Fighter;
      if (!fighter.hidden) this.hostiles.insert(fighter);
    }
    if (this.lists(props)) return;
    this.props.clear();
    this.listed.length = 0;
    for (const prop of props) {
      this.props.insert(prop);
      this.listed.push(prop.id, prop.x, prop.z);
    }
  }

  private lists(props: readonly Prop[]): boolean {
    const { listed } = this;
    let i = 0;
    for (const { id, x, z } of props) if (listed[i++] !== id || listed[i++] !== x || listed[i++] !== z) return false;
    return i === listed.length;
  }
}
