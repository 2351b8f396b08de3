import { at } from '../sim/core/math/lists';
import { clamp } from '../sim/core/math/scalar';
import { inset, type Rect, rect } from './toolkit/widget';

export interface Viewport {
  /** CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly safe: { readonly top: number; readonly right: number; readonly bottom: number; readonly left: number };
}

/** Where things go on one screen, in layout units. */
export interface Layout {
  /** `wide` is a desktop or tablet, `compact` a phone on its side, and `upright` any screen taller than it is wide. */
  readonly form: 'wide' | 'compact' | 'upright';
  readonly narrow: boolean;
  /** CSS pixels for each unit; never under 1, so no minimum size can shrink. */
  readonly zoom: number;
  readonly screen: Rect;
  /** The screen less its notches and margins. */
  readonly safe: Rect;
  /** The three resource bars. */
  readonly bars: Rect;
  readonly barHeight: number;
  readonly boss: Rect;
  /** The room count, parts, weapon slots and pause button. */
  readonly status: Rect;
  /** The floor lies within `floor`, and its far half within `farFloor`'s sides as well. */
  readonly floor: Rect;
  readonly farFloor: Rect;
}

/** The floor's width over its height, as the camera shows it. */
const FLOOR_ASPECT = 2.07;

const CLEARANCE = 3;

export const SLOT_ROW_WIDTH = 188;

export function between(left: number, top: number, right: number, bottom: number): Rect {
  return rect(left, top, right - left, bottom - top);
}

export const rightOf = (area: Rect): number => area.x + area.width;
export const bottomOf = (area: Rect): number => area.y + area.height;

/** The left of something `width` wide that stands as near to `middle` as the sides of `bounds` let it. */
export const leftAbout = (middle: number, width: number, bounds: Rect): number =>
  clamp(middle - width / 2, bounds.x, rightOf(bounds) - width);

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < rightOf(b) && b.x < rightOf(a) && a.y < bottomOf(b) && b.y < bottomOf(a);
}

/** The place nearest to `area`, inside `bounds`, that touches none of the obstacles; `area` itself if there is none. */
export function clearOf(area: Rect, obstacles: readonly Rect[], bounds: Rect): Rect {
  const lefts = [area.x];
  const tops = [area.y];
  for (const other of obstacles) {
    lefts.push(other.x - area.width - CLEARANCE, rightOf(other) + CLEARANCE);
    tops.push(other.y - area.height - CLEARANCE, bottomOf(other) + CLEARANCE);
  }
  const place = { ...area };
  const isTaken = (other: Rect): boolean => overlaps(place, other);
  let nearest = area;
  let least = Infinity;
  for (let i = 0; i < lefts.length * tops.length && least > 0; i++) {
    place.x = clamp(at(lefts, Math.floor(i / tops.length)), bounds.x, rightOf(bounds) - area.width);
    place.y = clamp(at(tops, i % tops.length), bounds.y, bottomOf(bounds) - area.height);
    const moved = (place.x - area.x) ** 2 + (place.y - area.y) ** 2;
    if (moved >= least || obstacles.some(isTaken)) continue;
    least = moved;
    nearest = { ...place };
  }
  return nearest;
}

/** Moves areas apart along one axis, in their order and as little as it can, so that each stays nearest its own place. */
export function spreadOut(areas: readonly Rect[], axis: 'x' | 'y'): Rect[] {
  const size = axis === 'x' ? 'width' : 'height';
  const moved = areas.map((area) => ({ ...area }));
  const middleOf = (area: Rect): number => area[axis] + area[size] / 2;
  const rows: { members: Rect[]; length: number; start: number }[] = [];
  for (const area of moved.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    let row = { members: [area], length: area[size] + CLEARANCE, start: area[axis] };
    for (let last = rows.at(-1); last && last.start + last.length > row.start; last = rows.at(-1)) {
      const members = [...last.members, ...row.members];
      const start = (last.start * last.members.length + (row.start - last.length) * row.members.length) / members.length;
      row = { members, length: last.length + row.length, start };
      rows.pop();
    }
    rows.push(row);
  }
  for (let { members, start } of rows) {
    for (const area of members) {
      area[axis] = start;
      start += area[size] + CLEARANCE;
    }
  }
  return moved;
}

export function layOut(viewport: Viewport): Layout {
  const upright = viewport.height > viewport.width;
  const zoom = Math.max(1, Math.min(viewport.width / (upright ? 520 : 940), viewport.height / (upright ? 860 : 640)));
  const screen = rect(0, 0, viewport.width / zoom, viewport.height / zoom);
  const { top, right, bottom, left } = viewport.safe;
  const form = upright ? 'upright' : screen.height < 520 || screen.width < 900 ? 'compact' : 'wide';
  const safe = inset(
    between(left / zoom, top / zoom, screen.width - right / zoom, screen.height - bottom / zoom),
    form === 'wide' ? 12 : 7,
  );
  const barHeight = form === 'wide' ? 21 : 17;
  const bars = rect(safe.x, safe.y, form === 'wide' ? 236 : 150, barHeight * 3 + 6);
  // On the narrowest phones the weapon slots do not fit beside the boss bar, which goes below them.
  const narrow = upright && safe.width < bars.width + SLOT_ROW_WIDTH + 4;
  const boss = rect(safe.x, bottomOf(bars) + (narrow ? 53 : 3), bars.width, barHeight + 31);
  const shared = { form, narrow, zoom, screen, safe, bars, barHeight, boss } as const;
  if (form === 'compact') {
    const status = rect(rightOf(safe) - 98, safe.y, 98, 186);
    const floorBottom = bottomOf(safe) - 6;
    // The floor lies beside the bars or below them, whichever leaves it larger.
    const beside = status.x - rightOf(bars) > (floorBottom - bottomOf(boss)) * FLOOR_ASPECT;
    const floor = between(safe.x, beside ? safe.y + 50 : bottomOf(boss), rightOf(safe), floorBottom);
    return { ...shared, status, floor, farFloor: between(beside ? rightOf(bars) - 8 : safe.x, floor.y, status.x, floorBottom) };
  }
  const status = between(rightOf(bars) + 8, safe.y, rightOf(safe), safe.y + (narrow ? 106 : upright ? 100 : 50));
  // An upright screen keeps a strip for the doors on its left, and what it can spare for thumbs at the bottom.
  const thumbRoom = Math.max(50, Math.min(150, safe.height - 590));
  const floor = upright
    ? between(safe.x + 16, bottomOf(boss) + 10, rightOf(safe), bottomOf(safe) - thumbRoom)
    : between(safe.x + 4, bottomOf(boss) + 2, rightOf(safe) - 4, bottomOf(safe) - 6);
  return { ...shared, status, floor, farFloor: floor };
}
