import type { Grid } from './grid';
import { at } from './math/lists';
import { clamp } from './math/scalar';
import { distance, pointAt, type Vec } from './math/vector';

const UNREACHED = 0xffff;
const STEP_COLUMNS = [1, -1, 0, 0, 1, 1, -1, -1];
const STEP_ROWS = [0, 0, 1, -1, 1, -1, 1, -1];
const STRAIGHT_STEPS = 4;

/** The way round cover from every cell to one goal. */
export class FlowField {
  private readonly steps: Uint16Array;
  private readonly queue: Uint16Array;
  /** For each cell, where each of the straight steps leads. */
  private readonly straight: Int16Array;
  private goalCell = -1;

  constructor(private readonly grid: Grid) {
    this.steps = new Uint16Array(grid.centres.length);
    this.queue = new Uint16Array(grid.centres.length);
    this.straight = new Int16Array(grid.centres.length * STRAIGHT_STEPS);
    for (let i = 0; i < this.straight.length; i++)
      this.straight[i] = this.neighbour(Math.floor(i / STRAIGHT_STEPS), i % STRAIGHT_STEPS);
  }

  setGoal(cell: number): void {
    if (cell === this.goalCell) return;
    this.goalCell = cell;
    const { steps, queue, straight } = this;
    steps.fill(UNREACHED);
    const end = this.shoreOf(cell);
    steps[end] = 0;
    queue[0] = end;
    for (let head = 0, tail = 1; head < tail; head++) {
      const from = queue[head] as number;
      for (let i = 0; i < STRAIGHT_STEPS; i++) {
        const next = straight[from * STRAIGHT_STEPS + i] ?? -1;
        if (next < 0 || steps[next] !== UNREACHED) continue;
        steps[next] = (steps[from] as number) + 1;
        queue[tail++] = next;
      }
    }
  }

  reaches(cell: number): boolean {
    return this.steps[cell] !== UNREACHED;
  }

  /** Writes the direction to walk from `from` to reach `goal`, which may lie outside the room. */
  direction(out: Vec, from: Vec, goal: Vec): Vec {
    const { grid } = this;
    this.setGoal(clamp(grid.rowAt(goal.z), 0, grid.rows - 1) * grid.columns + clamp(grid.columnAt(goal.x), 0, grid.columns - 1));
    const cell = grid.cellAt(from);
    let best = cell;
    for (let i = 0; i < STEP_COLUMNS.length; i++) {
      const next = this.neighbour(cell, i);
      if (next >= 0 && (this.steps[next] as number) < (this.steps[best] as number)) best = next;
    }
    if (best === cell && cell !== this.goalCell) best = this.shoreOf(cell);
    return pointAt(out, from, best === this.goalCell || this.steps[best] === 0 ? goal : (grid.centres[best] ?? goal));
  }

  /** The cell itself or, when no step leads out of it, as from melt between barricades, the nearest open one. */
  private shoreOf(cell: number): number {
    const { grid, straight } = this;
    const centre = grid.centres[cell];
    if (!centre) return cell;
    for (let i = 0; i < STRAIGHT_STEPS; i++) if (at(straight, cell * STRAIGHT_STEPS + i) >= 0) return cell;
    let shore = cell;
    let least = Infinity;
    grid.centres.forEach((other, index) => {
      if (grid.isSolidAt(other) || distance(other, centre) >= least) return;
      shore = index;
      least = distance(other, centre);
    });
    return shore;
  }

  /** The cell one step away, or -1 when it is solid or the step would cut a corner. */
  private neighbour(cell: number, step: number): number {
    const { grid } = this;
    const column = cell % grid.columns;
    const row = (cell - column) / grid.columns;
    const toColumn = column + (STEP_COLUMNS[step] as number);
    const toRow = row + (STEP_ROWS[step] as number);
    const cutsCorner = step >= STRAIGHT_STEPS && (grid.isSolid(toColumn, row) || grid.isSolid(column, toRow));
    if (cutsCorner || grid.isSolid(toColumn, toRow)) return -1;
    return toRow * grid.columns + toColumn;
  }
}
