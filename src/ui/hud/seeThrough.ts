import type { Viewpoint } from '../../input/controls';
import type { Point } from '../../input/intent';
import { at } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import type { View } from '../../sim/view';
import type { Gui } from '../gui';
import { between, bottomOf, overlaps, rightOf } from '../layout';
import type { Rect, Widget } from '../toolkit/widget';
import type { Projector } from './callouts';
import { isStick } from './touch';

/** Metres above the floor of the top of the mech's body. */
const MECH_TOP = 2.6;
/** Dangers are looked for once in this many ticks, and this far round a widget, so that it is faint as a shot arrives. */
const LOOK = { ticks: 4, metres: 0.8 } as const;
/** Long enough that a stream of shots does not make a widget blink. */
const HOLD_TICKS = seconds(0.75);

/** Turns a piece of the HUD faint while it would hide the mech or a danger: a hostile shot, or a blast's mark. */
export class SeeThrough {
  private mech: Rect | null = null;
  private tick = 0;
  /** By a widget's name, the last tick at which a danger was behind it. */
  private readonly dangerTicks = new Map<string, number>();
  /** Labels are brief and share names, so each stays faint on its own account until the labels next change. */
  private readonly crossedLabels = new WeakSet<Widget>();
  private labels: readonly Widget[] = [];
  private lookedAt = -Infinity;
  private readonly point: Point = { x: 0, y: 0 };
  private readonly near: Vec = { x: 0, z: 0 };
  private readonly far: Vec = { x: 0, z: 0 };

  constructor(
    private readonly gui: Gui,
    private readonly project: Projector,
    private readonly locate: Viewpoint['aimPoint'],
  ) {}

  update(view: View | null): void {
    const { boss, lesson, touch, signs, labels } = this.gui.layers;
    this.mech = view && this.areaOf(view.player);
    if (view) this.watchDangers(view);
    // The room's plate stands clear of the floor, but not of a mech in its far corner.
    boss.fadeAll(this.hidesMech);
    lesson.fadeEach(this.hidesEither);
    touch.fadeEach(this.hidesEither);
    // A door's sign stays clear while the mech walks up to it.
    signs.fadeEach(this.hidesDanger);
    labels.fadeEach(this.isLabelInWay);
  }

  private readonly hidesMech = (widget: Widget): boolean => this.mech !== null && overlaps(widget, this.mech);

  private readonly hidesDanger = ({ name }: Widget): boolean => {
    const last = this.dangerTicks.get(name);
    return last !== undefined && this.tick - last < HOLD_TICKS;
  };

  private readonly hidesEither = (widget: Widget): boolean => this.hidesMech(widget) || this.hidesDanger(widget);

  private readonly isLabelInWay = (label: Widget): boolean => this.hidesMech(label) || this.crossedLabels.has(label);

  /** A line up the middle of the mech, in layout units. */
  private areaOf(mech: Vec): Rect {
    const { zoom } = this.gui.layout;
    const top = this.project(mech, MECH_TOP);
    return between(top.x / zoom, top.y / zoom, top.x / zoom, this.project(mech, 0).y / zoom);
  }

  private watchDangers(view: View): void {
    const { run } = view;
    // Time runs backwards when another run starts, or the viewer seeks.
    if (run.tick < this.tick) {
      this.dangerTicks.clear();
      this.lookedAt = -Infinity;
    }
    this.tick = run.tick;
    const { lesson, touch, signs, labels } = this.gui.layers;
    if (run.tick - this.lookedAt < LOOK.ticks && labels.widgets === this.labels) return;
    this.lookedAt = run.tick;
    this.labels = labels.widgets;
    for (let i = 0; i < this.labels.length; i++) {
      const label = at(this.labels, i);
      if (this.hasDangerBehind(label, view)) this.crossedLabels.add(label);
    }
    for (const { widgets } of [lesson, touch, signs])
      for (let i = 0; i < widgets.length; i++) {
        const widget = at(widgets, i);
        if (!isStick(widget) && this.hasDangerBehind(widget, view)) this.dangerTicks.set(widget.name, run.tick);
      }
  }

  private hasDangerBehind(area: Rect, { shots, hazards }: View): boolean {
    const { near, far } = this;
    this.locateCorner(near, rightOf(area), bottomOf(area));
    this.locateCorner(far, area.x, area.y);
    const x = (near.x + far.x) / 2;
    const z = (near.z + far.z) / 2;
    const reachX = Math.abs(near.x - x) + LOOK.metres;
    const reachZ = Math.abs(near.z - z) + LOOK.metres;
    // Not `isInBox`, which sees many kinds of object: its reads would make garbage for each shot.
    for (let i = 0; i < shots.count; i++) {
      const shot = shots.at(i);
      if (shot.hostile && Math.abs(shot.x - x) < reachX && Math.abs(shot.z - z) < reachZ) return true;
    }
    // At least half of a mark shows unless its middle is hidden.
    for (let i = 0; i < hazards.length; i++) {
      const hazard = at(hazards, i);
      if (hazard.kind === 'marked' && Math.abs(hazard.x - x) < reachX && Math.abs(hazard.z - z) < reachZ) return true;
    }
    return false;
  }

  private locateCorner(out: Vec, x: number, y: number): void {
    const { zoom } = this.gui.layout;
    this.point.x = x * zoom;
    this.point.y = y * zoom;
    this.locate(out, this.point);
  }
}
