import type { Point } from '../../input/intent';
import type { TouchZones } from '../../input/pointers';
import { clamp } from '../../sim/core/math/scalar';
import type { Settings } from '../../storage/settings';
import { between, bottomOf, type Layout, overlaps, rightOf } from '../layout';
import { circle, type Rect } from '../toolkit/widget';
import { SYSTEM_RADIUS } from './systemButton';

const STICK_RADIUS = 46;
/** A knob's size over its stick's. */
export const KNOB_SHARE = 0.45;
export const DASH_RADIUS = 34;
const DASH_UP = 104;
export const SWAP_RADIUS = 25;
/** The dash answers a little outside its ring, since a thumb that misses it would start aiming instead. */
const DASH_SLOP = 8;

/** A place on the aiming side, measured from its bottom corner. */
const spot = (across: number, up: number): Point => ({ x: across, y: up });

/** The spot nearest to the screen's edge, and so to clearing the floor, that lies round the dash and under `ceiling`. */
function roundDash(dash: Point, ceiling: number): Point {
  const apart = DASH_RADIUS + SYSTEM_RADIUS;
  const reach = apart + DASH_SLOP + 4;
  const rise = clamp(ceiling - SYSTEM_RADIUS - 2 - dash.y, -reach, reach);
  // The squares that hold the two buttons stay apart as well.
  const aside = Math.max(Math.sqrt(reach ** 2 - rise ** 2), rise < apart ? apart : 0);
  return spot(dash.x + aside, dash.y + rise);
}

/** The sticks shrink, and the buttons go side by side, where the screen has no room for more. */
export function placesOf({ safe, form, status, boss }: Layout, { leftHanded, stickSize }: Settings) {
  const onScreen = ({ x, y }: Point): Point => ({
    x: leftHanded ? safe.x + x : safe.x + safe.width - x,
    y: bottomOf(safe) - y,
  });
  const free = bottomOf(safe) - bottomOf(status);
  const stacked = free > DASH_UP + DASH_RADIUS + DASH_SLOP;
  const buttonsWidth = stacked ? 2 * DASH_RADIUS + DASH_SLOP + 2 : 2 * (DASH_RADIUS + SWAP_RADIUS) + DASH_SLOP + 10;
  const margin = form === 'upright' ? 8 : 34;
  const radius = Math.min((STICK_RADIUS * stickSize) / 100, (safe.width - buttonsWidth - margin - 6) / 4, (free - 14) / 2);
  const dash = spot(DASH_RADIUS + 2, stacked ? DASH_UP : DASH_RADIUS);
  const swap = spot(stacked ? SWAP_RADIUS + 8 : 2 * DASH_RADIUS + DASH_SLOP + 4 + SWAP_RADIUS, SWAP_RADIUS + 8);
  const aim = spot(buttonsWidth + radius, radius + 10);
  const atEdge = roundDash(dash, leftHanded ? bottomOf(safe) - bottomOf(boss) : free);
  const fitsAtEdge =
    form === 'compact' &&
    ![circle(aim, radius), circle(swap, SWAP_RADIUS)].some((other) => overlaps(other, circle(atEdge, SYSTEM_RADIUS)));
  const overAim = spot(
    Math.max(aim.x, form === 'compact' ? status.width + SYSTEM_RADIUS + 2 : 0),
    2 * radius + SYSTEM_RADIUS + 16,
  );
  return {
    radius,
    dash: onScreen(dash),
    swap: onScreen(swap),
    aim: onScreen(aim),
    system: onScreen(fitsAtEdge ? atEdge : overAim),
    move: onScreen(spot(safe.width - radius - margin, radius + 10)),
  };
}

/** The squares that hold the three buttons. */
export function buttonAreas(layout: Layout, settings: Settings): Rect[] {
  const { dash, swap, system } = placesOf(layout, settings);
  return [circle(dash, DASH_RADIUS), circle(swap, SWAP_RADIUS), circle(system, SYSTEM_RADIUS)];
}

/** The safe area's strip, from top to bottom, that is clear of the buttons and of both sticks' knobs at rest. */
export function betweenThumbs(layout: Layout, settings: Settings): Rect {
  const { radius, aim, move } = placesOf(layout, settings);
  const knobAt = (place: Point): Rect => circle(place, radius * KNOB_SHARE);
  const moving = [knobAt(move)];
  const aiming = [knobAt(aim), ...buttonAreas(layout, settings)];
  const [left, right] = settings.leftHanded ? [aiming, moving] : [moving, aiming];
  const { safe } = layout;
  return between(Math.max(...left.map(rightOf)), safe.y, Math.min(...right.map(({ x }) => x)), bottomOf(safe));
}

export function touchZones(layout: Layout, settings: Settings): TouchZones {
  const { radius, dash, aim, move } = placesOf(layout, settings);
  const { zoom } = layout;
  return {
    stickRadius: radius * zoom,
    dash: { x: dash.x * zoom, y: dash.y * zoom, radius: (DASH_RADIUS + DASH_SLOP) * zoom },
    leftHanded: settings.leftHanded,
    // The middle of the screen, unless a ring reaches across it.
    divide: clamp(layout.screen.width / 2, Math.min(aim.x, move.x) + radius, Math.max(aim.x, move.x) - radius) * zoom,
  };
}
