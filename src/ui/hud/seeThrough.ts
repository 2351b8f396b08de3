import type { Viewpoint } from '../../input/controls';
import { at } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import type { View } from '../../sim/view';
import type { Gui } from '../gui';
import { between, overlaps } from '../layout';
import type { Rect, Widget } from '../toolkit/widget';
import type { Projector } from './callouts';
import { isExitSign } from './exitSigns';
import { FloorBehind } from './floorBehind';
import { isStick } from './touch';

/** Metres above the floor of the top of the mech's body. */
const MECH_TOP = 2.6;
/** The room is looked at once in this many ticks. */
const LOOK_TICKS = 4;
/** Long enough that a stream of shots does not make a widget blink. */
const HOLD_TICKS = seconds(0.75);

/** Turns a piece of the HUD faint while it would hide the mech, or something that can hurt it. */
export class SeeThrough {
  private mech: Rect | null = null;
  private tick = 0;
  /** By a widget's name, the last tick at which it hid something that can hurt. */
  private readonly dangerTicks = new Map<string, number>();
  /** Labels are brief and share names, so each stays faint on its own account until the labels next change. */
  private readonly crossedLabels = new WeakSet<Widget>();
  private labels: readonly Widget[] = [];
  private lookedAt = -Infinity;
  private readonly behind: FloorBehind;

  constructor(
    private readonly gui: Gui,
    private readonly project: Projector,
    locate: Viewpoint['aimPoint'],
  ) {
    this.behind = new FloorBehind(locate);
  }

  update(view: View | null): void {
    const { boss, lesson, touch, signs, labels } = this.gui.layers;
    this.mech = view && this.areaOf(view.player);
    if (view) this.watchDangers(view);
    // The room's plate stands clear of the floor, but not of a mech in its far corner.
    boss.fadeAll(this.hidesMech);
    lesson.fadeEach(this.hidesEither);
    touch.fadeEach(this.hidesEither);
    // After the fight, a door's sign stays clear while the mech walks up to it.
    signs.fadeEach(view?.phase === 'combat' ? this.hidesEither : this.hidesDanger);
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
    if (run.tick - this.lookedAt < LOOK_TICKS && labels.widgets === this.labels) return;
    this.lookedAt = run.tick;
    this.labels = labels.widgets;
    const { behind } = this;
    const { zoom } = this.gui.layout;
    for (let i = 0; i < this.labels.length; i++) {
      const label = at(this.labels, i);
      behind.moveTo(label, zoom);
      if (behind.hasDanger(view)) this.crossedLabels.add(label);
    }
    for (const layer of [lesson, touch, signs])
      for (let i = 0; i < layer.widgets.length; i++) {
        const widget = at(layer.widgets, i);
        if (isStick(widget)) continue;
        behind.moveTo(widget, zoom);
        // A faint button still works and a sign can wait, but words that stayed faint for long would go unread.
        const canStayFaint = layer === touch || (view.phase === 'combat' && isExitSign(widget));
        if (behind.hasDanger(view) || (canStayFaint && behind.hasLastingThreat(view)))
          this.dangerTicks.set(widget.name, run.tick);
      }
  }
}
