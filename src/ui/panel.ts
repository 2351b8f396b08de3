import { once } from '../sim/core/math/once';
import { ICONS } from './icons';
import { between, bottomOf, rightOf } from './layout';
import type { Context, Page } from './page';
import { COLOR, GAP, MIN_TARGET_SIZE } from './theme';
import { type Block, type Button, button, buttonRows } from './toolkit/blocks';
import { label } from './toolkit/text';
import { plate, type Rect, rect, type Widget } from './toolkit/widget';

export interface PanelSpec
  extends Pick<Page, 'name' | 'focus' | 'keys' | 'field' | 'spends' | 'confirmsWith' | 'watch' | 'restless'> {
  readonly title: string;
  readonly color?: string;
  readonly tabs?: readonly Button[];
  readonly blocks: readonly Block[];
  /** The index of the block whose page shows first. */
  readonly opensAt?: number;
  readonly footer?: readonly Button[];
  /** The width that one column would like, and the least that it can do with. */
  readonly columnWidth?: number;
  readonly minColumnWidth?: number;
  /** Takes the whole area whatever it holds, so that its tabs and buttons stay put. */
  readonly steady?: boolean;
  /** Pages the room in view: it stands at the right, or on an upright screen at the bottom. */
  readonly aside?: boolean;
}

const PADDING = 10;
const COLUMN_GAP = 14;
const MAX_STEADY_HEIGHT = 500;

interface Placed {
  readonly block: Block;
  readonly column: number;
  readonly y: number;
  readonly bottom: number;
}

/** Fills column after column, each at most `height` tall. */
function flow(blocks: readonly Block[], heightOf: (block: Block) => number, height: number): Placed[] {
  let column = 0;
  let y = 0;
  return blocks.map((next) => {
    if (y > 0 && y + heightOf(next) > height) {
      column++;
      y = 0;
    }
    const block = y === 0 ? (next.atTop ?? next) : next;
    const placed = { block, column, y, bottom: y + heightOf(block) };
    y = placed.bottom + GAP;
    return placed;
  });
}

/** Spreads blocks evenly over `columns` if they fit there, and otherwise fills as many as it takes. */
function evenly(blocks: readonly Block[], width: number, height: number, scale: number, columns: number): Placed[] {
  const heightOf = once((block: Block) => block(0, 0, width, scale).height);
  for (let limit = Math.max(0, ...blocks.map(heightOf)); limit < height; limit += GAP) {
    const placed = flow(blocks, heightOf, limit);
    if ((placed.at(-1)?.column ?? 0) < columns) return placed;
  }
  return flow(blocks, heightOf, height);
}

/** Tries one column, then more, then as many pages as it takes. */
function arrange(spec: PanelSpec, area: Rect, textScale: number) {
  const { columnWidth = 400, minColumnWidth = 270 } = spec;
  const most = Math.max(1, Math.min(2, Math.floor((area.width - 2 * PADDING + COLUMN_GAP) / (minColumnWidth + COLUMN_GAP))));
  for (let columns = spec.steady ? most : 1; ; columns++) {
    const inner = Math.min(area.width - 2 * PADDING, columns * (columnWidth + COLUMN_GAP) - COLUMN_GAP);
    const width = (inner + COLUMN_GAP) / columns - COLUMN_GAP;
    const heightOf = (buttons?: readonly Button[]): number =>
      buttons?.length ? buttonRows('', buttons)(0, 0, inner, textScale).height + GAP : 0;
    const above = MIN_TARGET_SIZE + GAP + heightOf(spec.tabs);
    const below = heightOf(spec.footer) + PADDING;
    const room =
      Math.min(area.height, spec.steady ? MAX_STEADY_HEIGHT * (columns === 1 ? 1.5 : 1) : Infinity) - above - below - GAP;
    // Large text gives way only where one block would not fit by itself.
    const scale = spec.blocks.some((block) => block(0, 0, width, textScale).height > room) ? 1 : textScale;
    const placed = evenly(spec.blocks, width, room, scale, columns);
    const pageCount = Math.ceil(((placed.at(-1)?.column ?? 0) + 1) / columns);
    if (pageCount > 1 && columns < most) continue;
    const body = spec.steady || pageCount > 1 ? room : Math.max(0, ...placed.map(({ bottom }) => bottom));
    return { columns, inner, width, above, below, body, placed, pageCount, scale };
  }
}

function header(context: Context, spec: PanelSpec, area: Rect, pageIndex: number, pageCount: number): Widget[] {
  const size = MIN_TARGET_SIZE;
  const pagerWidth = pageCount > 1 ? 2 * size + 42 : 0;
  const title = label(`${spec.name}-title`, spec.title, rect(area.x + 4, area.y, area.width - pagerWidth - 8, size), {
    size: 22,
    color: spec.color,
    bold: true,
  });
  if (pageCount === 1) return [title];
  const start = rightOf(area) - pagerWidth;
  const turn = (by: number) => (): void => context.turnTo((pageIndex + by + pageCount) % pageCount);
  return [
    title,
    button({ name: 'page-previous', icon: ICONS.previous, onPress: turn(-1) }, rect(start, area.y, size, size)),
    label('page-number', `${pageIndex + 1}/${pageCount}`, rect(start + size, area.y, 42, size), {
      size: 13,
      color: COLOR.muted,
      align: 'center',
    }),
    button({ name: 'page-next', icon: ICONS.next, onPress: turn(1) }, rect(rightOf(area) - size, area.y, size, size)),
  ];
}

function splitWithRoom({ layout: { form, safe, bars }, area }: Context): { area: Rect; floor: Rect } {
  const top = bottomOf(bars) + 40;
  if (form === 'upright') {
    const floor = rect(safe.x + 8, top - 14, safe.width - 16, safe.width * 0.46);
    return { floor, area: between(safe.x, bottomOf(floor) + 2 * GAP, rightOf(safe), bottomOf(area)) };
  }
  const left = Math.max(area.x, rightOf(safe) - 400);
  return { floor: between(safe.x, top, left - GAP, bottomOf(area)), area: between(left, safe.y, rightOf(safe), bottomOf(area)) };
}

/** A titled panel of blocks. What does not fit goes to further columns and pages, so nothing is ever clipped. */
export function panel(context: Context, spec: PanelSpec): Page {
  const { layout } = context;
  const { area, floor } = spec.aside ? splitWithRoom(context) : { area: context.area, floor: undefined };
  const { columns, inner, width, above, below, body, placed, pageCount, scale } = arrange(spec, area, context.textScale);
  const height = above + body + GAP + below;
  const frame = rect(
    Math.min(rightOf(area) - inner - 2 * PADDING, Math.max(area.x, layout.safe.x + (layout.safe.width - inner) / 2 - PADDING)),
    area.y + (area.height - height) / 2,
    inner + 2 * PADDING,
    height,
  );
  const x = frame.x + PADDING;
  const firstPage = Math.floor((placed[spec.opensAt ?? 0]?.column ?? 0) / columns);
  const pageIndex = Math.min(context.pageIndex ?? firstPage, pageCount - 1);
  const color = spec.color ?? COLOR.accent;
  const children = [
    plate(`${spec.name}-accent`, rect(frame.x + 14, frame.y, 70, 3), { fill: color }),
    ...header(context, spec, rect(x, frame.y + 4, inner, MIN_TARGET_SIZE), pageIndex, pageCount),
    ...(spec.tabs ? [buttonRows('tabs', spec.tabs)(x, frame.y + MIN_TARGET_SIZE + GAP + 2, inner, scale)] : []),
    ...placed
      .filter(({ column }) => Math.floor(column / columns) === pageIndex)
      .map(({ block, column, y }) => block(x + (column % columns) * (width + COLUMN_GAP), frame.y + above + 2 + y, width, scale)),
    ...(spec.footer?.length ? [buttonRows('buttons', spec.footer)(x, bottomOf(frame) - below + GAP, inner, scale)] : []),
  ];
  const turn = (by: number) => (): void => context.turnTo((pageIndex + by + pageCount) % pageCount);
  return {
    name: spec.name,
    widgets: [
      plate('veil', layout.screen, floor ? {} : { fill: COLOR.veil }),
      plate(
        `${spec.name}-panel`,
        frame,
        { fill: '#181c22f7', fillTo: COLOR.panel, stroke: COLOR.line, marks: COLOR.gold, cut: 14 },
        children,
      ),
    ],
    focus: spec.focus,
    field: spec.field,
    spends: spec.spends,
    confirmsWith: spec.confirmsWith,
    watch: spec.watch,
    restless: spec.restless,
    keys: { previous: turn(-1), next: turn(1), ...spec.keys },
    pager: pageCount > 1 ? { index: pageIndex, count: pageCount } : undefined,
    floor,
  };
}
