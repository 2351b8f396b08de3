import type { Device, Intent, Point } from '../input/intent';
import { clamp } from '../sim/core/math/scalar';
import { DIRECTIONS, type Direction, neighbour } from './focus';
import { Drag, Hold, pagesSwiped } from './gestures';
import type { Gui } from './gui';
import { bottomOf, rightOf } from './layout';
import type { PageView } from './pageView';
import type { ScreenStack } from './screenStack';
import { type Pressable, pressables, type Rect } from './toolkit/widget';

const CHOOSING: readonly Intent[] = ['accept', 'slot1', 'slot2', 'slot3', 'slot4', 'again'];
/** By intent, and by the name of its button. */
const PAGE_TURNS: Readonly<Record<string, number>> = { previous: -1, next: 1, 'page-previous': -1, 'page-next': 1 };
const LEADS_BACK = /^(back|cancel|viewer-close)$/;

/** Turns pointers and intents into presses on the page that is shown or, without one, on the HUD's buttons. */
export class PageInput {
  /** Where each pointer went down, and on which control. */
  private readonly presses = new Map<number, { point: Point; name?: string; drag?: Drag }>();
  private hold: Hold | null = null;

  constructor(
    private readonly view: PageView,
    private readonly gui: Gui,
    private readonly screens: ScreenStack,
    private readonly device: () => Device,
  ) {
    view.onOpen = () => {
      this.presses.clear();
      this.letGo();
    };
  }

  /** Call for each tick of real time. */
  tick(): void {
    if (this.presses.size > 0) for (const { drag } of this.presses.values()) drag?.tick();
    if (!this.hold?.tick()) return;
    this.view.sync();
    this.hold?.repeat();
  }

  letGo(): void {
    this.hold = null;
  }

  /** Returns whether the GUI takes the pointer. */
  pressAt(pointerId: number, point: Point): boolean {
    this.view.sync();
    const target = this.targetAt(point);
    const { guard } = this.screens;
    if (!this.view.page && !target) {
      guard.noteInFight('pointer');
      return false;
    }
    if (!this.view.page) guard.forget('pointer');
    const admitted = guard.admits({ source: 'pointer', point, leadsBack: LEADS_BACK.test(target?.name ?? '') });
    if (admitted || !this.view.page) {
      this.presses.set(pointerId, { point, name: target?.name, drag: this.dragOf(target?.name, point) });
      this.holdTurn(target?.name);
    }
    this.dragTo(pointerId, point);
    return target !== undefined;
  }

  /** A press counts only if it ends on the same screen and, unless it began on the slider, on the same control. A swipe is no press. */
  releaseAt(pointerId: number, point: Point | null): void {
    this.view.sync();
    const press = this.presses.get(pointerId);
    const isSpent = this.hold?.hasRepeated;
    this.presses.delete(pointerId);
    this.letGo();
    const slider = this.sliderNamed(press?.name);
    if (slider) this.view.pointAt(null);
    if (!press || !point || isSpent) return;
    const swiped = this.view.page?.pager && this.device() === 'touch' ? pagesSwiped(press.point, point) : 0;
    const target = slider ?? this.targetAt(point);
    if (swiped) this.view.leaf(swiped);
    else if (target && target.name === press.name) {
      if (this.view.page) this.view.focus = target.name;
      if (!press.drag?.hasLedTo(point)) this.view.activate(target, this.shareOf(target, point));
    }
  }

  hoverAt(point: Point): void {
    if (!this.view.page || [...this.presses.values()].some(({ name }) => this.sliderNamed(name))) return;
    const target = this.targetAt(point);
    const slider = this.sliderNamed(target?.name);
    this.view.pointAt(slider ? this.shareOf(slider, point) : null);
    if (target) this.view.moveFocus(target);
  }

  dragTo(pointerId: number, point: Point): void {
    const press = this.presses.get(pointerId);
    const slider = this.sliderNamed(press?.name);
    press?.drag?.moveTo(point);
    if (slider) this.view.pointAt(this.shareOf(slider, point));
  }

  intend(intent: Intent, source: string): void {
    this.view.sync();
    const targets = pressables(this.view.page?.widgets ?? []);
    const focused = targets.find(({ name }) => name === this.view.focus);
    const shortcut = this.view.page?.keys?.[intent];
    const slider = this.view.page?.slider;
    const { guard } = this.screens;
    const leadsBack = intent === 'accept' && LEADS_BACK.test(this.view.focus ?? '');
    if (!CHOOSING.includes(intent)) guard.noteAttention();
    else if (!guard.admits({ source, leadsBack }, intent === this.view.page?.confirmsWith)) return;
    this.holdTurn(intent);
    if (shortcut) this.view.act(shortcut, intent === 'back' ? 'back' : 'press');
    else if (intent === 'accept' && focused) this.view.activate(focused);
    else if (slider && slider.name === this.view.focus && (intent === 'left' || intent === 'right')) {
      this.hold = new Hold(() => this.view.act(() => this.view.page?.slider?.step(DIRECTIONS[intent][0])));
      this.hold.repeat();
    } else if (intent in DIRECTIONS) {
      const next = focused ? neighbour(focused, targets, intent as Direction) : targets[0];
      if (next) this.view.moveFocus(next);
    }
  }

  /** Any new press ends a hold, and one that turns a page begins the next. */
  private holdTurn(pressed = ''): void {
    const by = PAGE_TURNS[pressed];
    this.hold = by && this.view.page?.pager ? new Hold(() => this.view.leaf(by)) : null;
  }

  private dragOf(pressed: string | undefined, from: Point): Drag | undefined {
    const slider = this.sliderNamed(pressed);
    return slider && new Drag(from, (point) => this.view.act(() => slider.onPress(this.shareOf(slider, point))));
  }

  private sliderNamed(name: string | undefined): Pressable | undefined {
    if (!name || name !== this.view.page?.slider?.name) return undefined;
    return pressables(this.view.page.widgets).find((widget) => widget.name === name);
  }

  private shareOf({ x, width }: Rect, point: Point): number {
    return clamp((point.x / this.gui.layout.zoom - x) / width, 0, 1);
  }

  private targetAt({ x, y }: Point): Pressable | undefined {
    const { layout, layers } = this.gui;
    const widgets = this.view.page?.widgets ?? [...layers.status.widgets, ...layers.touch.widgets];
    const across = x / layout.zoom;
    const down = y / layout.zoom;
    return pressables(widgets).find(
      (area) => across >= area.x && across <= rightOf(area) && down >= area.y && down <= bottomOf(area),
    );
  }
}
