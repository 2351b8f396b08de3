import type { Device } from '../input/intent';
import type { Gui } from './gui';
import { between, bottomOf, type Layout, rightOf } from './layout';
import { noticePlate } from './noticePlate';
import type { Page, Screen } from './page';
import type { ScreenStack } from './screenStack';
import { TextField } from './textField';
import { GAP } from './theme';
import { flatten, type Pressable, pressables, type Rect, textOf } from './toolkit/widget';

/** What every page depends on. */
export interface Surroundings {
  /** The lowest of the bars on the screen, which a panel keeps clear of. */
  lowestBar: 'bars' | 'boss' | null;
  notice: string;
  device: Device;
  textScale: number;
}

/** Shows the screen on top and the notice under it, and keeps the screen's focus and page. */
export class PageView {
  page: Page | null = null;
  focus: string | null = null;
  /** Hears when another screen, or none, takes the place of the one shown. */
  onOpen: () => void = () => {};
  private watched: readonly unknown[] = [];
  private changed = false;
  private notice = '';
  /** A page keeps clear of where a notice has been, so that no button moves from under a finger when the notice goes. */
  private noticeTop: { layout: Layout; y: number } | null = null;
  private screen: Screen | null = null;
  private pageIndex: number | null = null;
  private pointedAt: number | null = null;
  private revision = 0;
  /** Where each screen's focus and page were, for coming back to it. */
  private readonly places = new WeakMap<Screen, { focus: string | null; pageIndex: number | null }>();
  /** The control that was pressed or typed in since the page was last laid out. */
  private pressed: string | null = null;
  private readonly field: TextField;

  constructor(
    private readonly gui: Gui,
    private readonly canvas: HTMLCanvasElement,
    private readonly screens: ScreenStack,
    private readonly surroundings: () => Surroundings,
    private readonly onFeedback: (sound: 'focus' | 'press' | 'back') => void,
  ) {
    this.field = new TextField(canvas, () => {
      this.pressed = this.page?.field?.name ?? null;
      this.revision++;
    });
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

  /** Unlike a single press, it stops at the first and the last page. */
  leaf(by: number): void {
    const pager = this.page?.pager;
    if (!pager || pager.index + by < 0 || pager.index + by >= pager.count) return;
    this.onFeedback('focus');
    this.pageIndex = pager.index + by;
    this.revision++;
  }

  pointAt(share: number | null): void {
    if (share !== this.pointedAt) this.revision++;
    this.pointedAt = share;
  }

  activate(target: Pressable, share?: number): void {
    this.pressed = target.name;
    if (target.name === this.page?.field?.name) this.field.focus();
    this.act(() => target.onPress(share), 'press');
  }

  act(action: () => void, sound?: 'press' | 'back'): void {
    if (sound) this.onFeedback(sound);
    if (this.page?.spends) this.screens.guard.moveOn(false);
    action();
    this.revision++;
  }

  moveFocus(target: Pressable): void {
    if (target.name === this.focus) return;
    this.focus = target.name;
    this.onFeedback('focus');
    this.gui.announce(textOf([target]) || target.name.replaceAll('-', ' '));
    this.revision++;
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
    this.onOpen();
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
