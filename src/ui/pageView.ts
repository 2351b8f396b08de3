import type { Device, Intent, Point } from '../input/intent';
import { clamp } from '../sim/core/math/scalar';
import { DIRECTIONS, type Direction, neighbour } from './focus';
import { Hold, pagesSwiped } from './gestures';
import type { Gui } from './gui';
import { between, bottomOf, type Layout, rightOf } from './layout';
import { noticePlate } from './noticePlate';
import type { Page, Screen } from './page';
import type { ScreenStack } from './screenStack';
import { TextField } from './textField';
import { GAP } from './theme';
import { flatten, type Press, type Rect, textOf, type Widget } from './toolkit/widget';

type Pressable = Widget & { readonly onPress: Press };

/** What every page depends on. */
export interface Surroundings {
  /** The lowest of the bars on the screen, which a panel keeps clear of. */
  lowestBar: 'bars' | 'boss' | null;
  notice: string;
  device: Device;
  textScale: number;
}

const CHOOSING: readonly Intent[] = ['accept', 'slot1', 'slot2', 'slot3', 'slot4', 'again'];
/** By intent, and by the name of its button. */
const PAGE_TURNS: Readonly<Record<string, number>> = { previous: -1, next: 1, 'page-previous': -1, 'page-next': 1 };
const LEADS_BACK = /^(back|cancel|viewer-close)$/;

function pressables(widgets: readonly Widget[]): Pressable[] {
  return flatten(widgets).filter((widget): widget is Pressable => widget.kind === 'plate' && widget.onPress !== undefined);
}

/** Shows the screen on top and the notice under it, and turns pointers and intents into presses. */
export class PageView {
  page: Page | null = null;
  private watched: readonly unknown[] = [];
  private changed = false;
  private notice = '';
  /** A page keeps clear of where a notice has been, so that no button moves from under a finger when the notice goes. */
  private noticeTop: { layout: Layout; y: number } | null = null;
  private screen: Screen | null = null;
  private focus: string | null = null;
  private pageIndex: number | null = null;
  private pointedAt: number | null = null;
  private revision = 0;
  /** Where each screen's focus and page were, for coming back to it. */
  private readonly places = new WeakMap<Screen, { focus: string | null; pageIndex: number | null }>();
  /** Where each pointer went down, and on which control. */
  private readonly presses = new Map<number, { point: Point; name?: string }>();
  private hold: Hold | null = null;
  /** The control that was pressed since the page was last laid out. */
  private pressed: string | null = null;
  private readonly field: TextField;

  constructor(
    private readonly gui: Gui,
    private readonly canvas: HTMLCanvasElement,
    private readonly screens: ScreenStack,
    private readonly surroundings: () => Surroundings,
    private readonly onFeedback: (sound: 'focus' | 'press' | 'back') => void,
  ) {
    this.field = new TextField(canvas, () => this.revision++);
  }

  /** Whether the page has been laid out anew since the last call. */
  takeChanged(): boolean {
    const { changed } = this;
    this.changed = false;
    return changed;
  }

  /** Lays the page out again if it is out of date. Input does this too, so that no press lands on a page that has gone. */
  sync(): void {
    const { gui } = this;
    const { lowestBar, notice, device, textScale } = this.surroundings();
    const screen = this.screens.top;
    if (this.page?.watch?.().some((value, i) => value !== this.watched[i])) this.revision++;
    if (!gui.layers.page.isOutdated(gui.revision, this.revision, screen, screen && lowestBar, notice)) return;
    this.changed = true;
    const opened = screen !== this.screen;
    if (opened) this.open(screen);
    const kept = !opened && this.noticeTop?.layout === gui.layout ? this.noticeTop.y : Infinity;
    this.noticeTop = { layout: gui.layout, y: Math.min(kept, this.drawNotice(notice, screen === null)) };
    const area = this.freeArea(lowestBar, this.noticeTop.y);
    const turnTo = (pageIndex: number): void => {
      this.pageIndex = pageIndex;
    };
    const spoken = this.page && textOf(this.page.widgets);
    const context = { layout: gui.layout, area, device, textScale, pointedAt: this.pointedAt, turnTo };
    const page = screen && this.pageWithPressed((pageIndex) => screen({ ...context, pageIndex }));
    this.page = page;
    this.watched = page?.watch?.() ?? [];
    const targets = pressables(page?.widgets ?? []);
    if (!targets.some(({ name }) => name === this.focus))
      this.focus = targets.find(({ name }) => name === page?.focus)?.name ?? null;
    gui.layers.page.show(page?.widgets ?? [], gui.unit, device === 'touch' ? null : this.focus);
    this.field.show(page, gui.layout.zoom);
    if (page && (opened || (!page.restless && textOf(page.widgets) !== spoken)))
      gui.announce(`${notice}\n${textOf(page.widgets)}`.trim());
    else if (notice && notice !== this.notice) gui.announce(notice);
    this.notice = notice;
  }

  /** Call for each tick of real time. */
  tick(): void {
    if (!this.hold?.tick()) return;
    this.sync();
    this.hold?.repeat();
  }

  letGo(): void {
    this.hold = null;
  }

  /** Returns whether the GUI takes the pointer. */
  pressAt(pointerId: number, point: Point): boolean {
    this.sync();
    const target = this.targetAt(point);
    const { guard } = this.screens;
    if (!this.page && !target) {
      guard.noteInFight('pointer');
      return false;
    }
    if (!this.page) guard.forget('pointer');
    const admitted = guard.admits({ source: 'pointer', point, leadsBack: LEADS_BACK.test(target?.name ?? '') });
    if (admitted || !this.page) {
      this.presses.set(pointerId, { point, name: target?.name });
      this.holdTurn(target?.name);
    }
    this.dragTo(pointerId, point);
    return target !== undefined;
  }

  /** A press counts only if it ends on the same screen and, unless it began on the slider, on the same control. A swipe is no press. */
  releaseAt(pointerId: number, point: Point | null): void {
    this.sync();
    const press = this.presses.get(pointerId);
    const isSpent = this.hold?.hasRepeated;
    this.presses.delete(pointerId);
    this.letGo();
    const slider = this.sliderNamed(press?.name);
    if (slider) this.pointAt(null);
    if (!press || !point || isSpent) return;
    const swiped = this.page?.pager && this.surroundings().device === 'touch' ? pagesSwiped(press.point, point) : 0;
    const target = slider ?? this.targetAt(point);
    if (swiped) this.leaf(swiped);
    else if (target && target.name === press.name) {
      if (this.page) this.focus = target.name;
      this.activate(target, this.shareOf(target, point));
    }
  }

  hoverAt(point: Point): void {
    if (!this.page || [...this.presses.values()].some(({ name }) => this.sliderNamed(name))) return;
    const target = this.targetAt(point);
    const slider = this.sliderNamed(target?.name);
    this.pointAt(slider ? this.shareOf(slider, point) : null);
    if (target) this.moveFocus(target);
  }

  dragTo(pointerId: number, point: Point): void {
    const slider = this.sliderNamed(this.presses.get(pointerId)?.name);
    if (slider) this.pointAt(this.shareOf(slider, point));
  }

  intend(intent: Intent, source: string): void {
    this.sync();
    const targets = pressables(this.page?.widgets ?? []);
    const focused = targets.find(({ name }) => name === this.focus);
    const shortcut = this.page?.keys?.[intent];
    const slider = this.page?.slider;
    const { guard } = this.screens;
    const leadsBack = intent === 'accept' && LEADS_BACK.test(this.focus ?? '');
    if (!CHOOSING.includes(intent)) guard.noteAttention();
    else if (!guard.admits({ source, leadsBack }, intent === this.page?.confirmsWith)) return;
    this.holdTurn(intent);
    if (shortcut) {
      this.onFeedback(intent === 'back' ? 'back' : 'press');
      this.act(shortcut);
    } else if (intent === 'accept' && focused) this.activate(focused);
    else if (slider && slider.name === this.focus && (intent === 'left' || intent === 'right')) {
      this.hold = new Hold(() => this.act(() => this.page?.slider?.step(DIRECTIONS[intent][0])));
      this.hold.repeat();
    } else if (intent in DIRECTIONS) {
      const next = focused ? neighbour(focused, targets, intent as Direction) : targets[0];
      if (next) this.moveFocus(next);
    }
  }

  /** A press can change how much room a text takes, and so push its own control to the next page. The view goes with it. */
  private pageWithPressed(pageAt: (index: number | null) => Page): Page {
    const { pressed } = this;
    const page = pageAt(this.pageIndex);
    const shows = ({ widgets }: Page): boolean => flatten(widgets).some(({ name }) => name === pressed);
    this.pressed = null;
    if (!pressed || !page.pager || shows(page)) return page;
    const other = [page.pager.index + 1, page.pager.index - 1].map(pageAt).find(shows);
    this.pageIndex = other?.pager?.index ?? this.pageIndex;
    return other ?? page;
  }

  /** Any new press ends a hold, and one that turns a page begins the next. */
  private holdTurn(pressed = ''): void {
    const by = PAGE_TURNS[pressed];
    this.hold = by && this.page?.pager ? new Hold(() => this.leaf(by)) : null;
  }

  /** Unlike a single press, it stops at the first and the last page. */
  private leaf(by: number): void {
    const pager = this.page?.pager;
    if (!pager || pager.index + by < 0 || pager.index + by >= pager.count) return;
    this.onFeedback('focus');
    this.pageIndex = pager.index + by;
    this.revision++;
  }

  private sliderNamed(name: string | undefined): Pressable | undefined {
    if (!name || name !== this.page?.slider?.name) return undefined;
    return pressables(this.page.widgets).find((widget) => widget.name === name);
  }

  private shareOf({ x, width }: Rect, point: Point): number {
    return clamp((point.x / this.gui.layout.zoom - x) / width, 0, 1);
  }

  private pointAt(share: number | null): void {
    if (share !== this.pointedAt) this.revision++;
    this.pointedAt = share;
  }

  private activate(target: Pressable, share?: number): void {
    this.onFeedback('press');
    this.pressed = target.name;
    if (target.name === this.page?.field?.name) this.field.focus();
    this.act(() => target.onPress(share));
  }

  private act(action: () => void): void {
    if (this.page?.spends) this.screens.guard.moveOn(false);
    action();
    this.revision++;
  }

  private moveFocus(target: Pressable): void {
    if (target.name === this.focus) return;
    this.focus = target.name;
    this.onFeedback('focus');
    this.gui.announce(textOf([target]) || target.name.replaceAll('-', ' '));
    this.revision++;
  }

  private open(screen: Screen | null): void {
    if (this.screen) this.places.set(this.screen, { focus: this.focus, pageIndex: this.pageIndex });
    else this.gui.layers.page.enter();
    this.canvas.classList.toggle('aiming', screen === null);
    const place = screen && this.places.get(screen);
    this.screen = screen;
    this.focus = place?.focus ?? null;
    this.pageIndex = place?.pageIndex ?? null;
    this.pointedAt = null;
    this.pressed = null;
    this.presses.clear();
    this.letGo();
  }

  private targetAt({ x, y }: Point): Pressable | undefined {
    const { layout, layers } = this.gui;
    const widgets = this.page?.widgets ?? [...layers.status.widgets, ...layers.touch.widgets];
    const across = x / layout.zoom;
    const down = y / layout.zoom;
    return pressables(widgets).find(
      (area) => across >= area.x && across <= rightOf(area) && down >= area.y && down <= bottomOf(area),
    );
  }

  /** Returns the lowest point left free above the notice. */
  private drawNotice(notice: string, playing: boolean): number {
    const { layout, layers, unit } = this.gui;
    const strip = notice ? noticePlate(layout, notice, playing) : null;
    layers.notice.show(strip ? [strip] : [], unit);
    return strip ? strip.y - GAP + 1 : bottomOf(layout.safe);
  }

  private freeArea(lowestBar: Surroundings['lowestBar'], bottom: number): Rect {
    const { safe, bars, form } = this.gui.layout;
    if (!lowestBar) return between(safe.x, safe.y, rightOf(safe), bottom);
    if (form === 'compact') return between(rightOf(bars) + GAP, safe.y, rightOf(safe), bottom);
    return between(safe.x, bottomOf(this.gui.layout[lowestBar]) + GAP, rightOf(safe), bottom);
  }
}
