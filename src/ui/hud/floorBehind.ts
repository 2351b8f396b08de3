import type { Viewpoint } from '../../input/controls';
import type { Point } from '../../input/intent';
import { at } from '../../sim/core/math/lists';
import type { Vec } from '../../sim/core/math/vector';
import type { View } from '../../sim/view';
import { bottomOf, rightOf } from '../layout';
import type { Rect } from '../toolkit/widget';

/** How far round a widget counts as behind it, so that it is faint as a shot or an enemy arrives. */
const MARGIN_METRES = 0.8;

/** The part of the room that one widget covers, and what is in it. One is moved from widget to widget. */
export class FloorBehind {
  private x = 0;
  private z = 0;
  private reachX = 0;
  private reachZ = 0;
  private readonly point: Point = { x: 0, y: 0 };
  private readonly near: Vec = { x: 0, z: 0 };
  private readonly far: Vec = { x: 0, z: 0 };

  constructor(private readonly locate: Viewpoint['aimPoint']) {}

  moveTo(area: Rect, zoom: number): void {
    const { point, near, far } = this;
    point.x = rightOf(area) * zoom;
    point.y = bottomOf(area) * zoom;
    this.locate(near, point);
    point.x = area.x * zoom;
    point.y = area.y * zoom;
    this.locate(far, point);
    this.x = (near.x + far.x) / 2;
    this.z = (near.z + far.z) / 2;
    this.reachX = Math.abs(near.x - this.x) + MARGIN_METRES;
    this.reachZ = Math.abs(near.z - this.z) + MARGIN_METRES;
  }

  /** A hostile shot, or a blast's mark. */
  hasDanger({ shots, hazards }: View): boolean {
    for (let i = 0; i < shots.count; i++) {
      const shot = shots.at(i);
      if (shot.hostile && this.covers(shot.x, shot.z)) return true;
    }
    // At least half of a mark shows unless its middle is hidden.
    for (let i = 0; i < hazards.length; i++) {
      const hazard = at(hazards, i);
      if (hazard.kind === 'marked' && this.covers(hazard.x, hazard.z)) return true;
    }
    return false;
  }

  /** A threat that may stay for long: an enemy, a hostile pool or a spawn's mark. */
  hasLastingThreat({ hostiles, hazards, spawnMarks }: View): boolean {
    for (let i = 0; i < hostiles.length; i++) {
      const enemy = at(hostiles, i);
      if (!enemy.hidden && this.covers(enemy.x, enemy.z)) return true;
    }
    for (let i = 0; i < hazards.length; i++) {
      const hazard = at(hazards, i);
      if (hazard.hostile && this.covers(hazard.x, hazard.z)) return true;
    }
    for (let i = 0; i < spawnMarks.length; i++) {
      const mark = at(spawnMarks, i);
      if (this.covers(mark.x, mark.z)) return true;
    }
    return false;
  }

  /** Not `isInBox`, which sees many kinds of object: its reads would make garbage for each shot. */
  private covers(x: number, z: number): boolean {
    return Math.abs(x - this.x) < this.reachX && Math.abs(z - this.z) < this.reachZ;
  }
}
