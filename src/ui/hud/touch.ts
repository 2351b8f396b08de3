import type { Point } from '../../input/intent';
import type { TouchZones } from '../../input/pointers';
import type { Stick } from '../../input/stick';
import { at } from '../../sim/core/math/lists';
import { clamp } from '../../sim/core/math/scalar';
import type { MechView, View } from '../../sim/view';
import type { Settings } from '../../storage/settings';
import { ICONS, pictureOf } from '../icons';
import { bottomOf, type Layout } from '../layout';
import { COLOR } from '../theme';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import { SYSTEM_RADIUS, systemButton } from './systemButton';

const STICK_RADIUS = 46;
const KNOB_STEPS = 8;
const DASH_RADIUS = 34;
const DASH_UP = 104;
const SWAP_RADIUS = 25;
/** The dash answers a little outside its ring, since a thumb that misses it would start aiming instead. */
const DASH_SLOP = 8;

const circle = ({ x, y }: Point, radius: number): Rect => rect(x - radius, y - radius, 2 * radius, 2 * radius);

/** The sticks shrink, and the buttons go side by side, where the screen has no room for more. */
function placesOf({ safe, form, status }: Layout, { leftHanded, stickSize }: Settings) {
  const fromAimSide = (across: number, up: number): Point => ({
    x: leftHanded ? safe.x + across : safe.x + safe.width - across,
    y: bottomOf(safe) - up,
  });
  const free = bottomOf(safe) - bottomOf(status);
  const stacked = free > DASH_UP + DASH_RADIUS + DASH_SLOP;
  const buttonsWidth = stacked ? 2 * DASH_RADIUS + DASH_SLOP + 2 : 2 * (DASH_RADIUS + SWAP_RADIUS) + DASH_SLOP + 10;
  const margin = form === 'upright' ? 8 : 34;
  const radius = Math.min((STICK_RADIUS * stickSize) / 100, (safe.width - buttonsWidth - margin - 6) / 4, (free - 14) / 2);
  return {
    radius,
    dash: fromAimSide(DASH_RADIUS + 2, stacked ? DASH_UP : DASH_RADIUS + 2),
    swap: fromAimSide(stacked ? SWAP_RADIUS + 8 : 2 * DASH_RADIUS + DASH_SLOP + 4 + SWAP_RADIUS, SWAP_RADIUS + 8),
    aim: fromAimSide(buttonsWidth + radius, radius + 10),
    system: fromAimSide(
      Math.max(buttonsWidth + radius, form === 'compact' ? status.width + SYSTEM_RADIUS + 2 : 0),
      2 * radius + SYSTEM_RADIUS + 16,
    ),
    move: fromAimSide(safe.width - radius - margin, radius + 10),
  };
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

/** A number that changes when a stick's knob has moved visibly. A thumb always trembles, and every redraw costs an upload. */
export function knobPlace({ tilt }: Stick): number {
  return Math.round(tilt.x * KNOB_STEPS) * 100 + Math.round(tilt.y * KNOB_STEPS);
}

/** A stick is too faint to hide a shot. */
export const isStick = ({ name }: Widget): boolean => name === 'move-stick' || name === 'aim-stick';

function stickWidget(name: string, stick: Stick, rest: Point, radius: number, zoom: number, path: string): Widget {
  const held = stick.pointerId !== null;
  const centre = held ? { x: stick.origin.x / zoom, y: stick.origin.y / zoom } : rest;
  const knob = circle({ x: centre.x + stick.tilt.x * radius * 0.55, y: centre.y + stick.tilt.y * radius * 0.55 }, radius * 0.45);
  return plate(name, circle(centre, radius), { fill: '#ffffff0c', stroke: held ? '#ffffff66' : '#ffffff2e', round: true }, [
    plate(`${name}-knob`, knob, { fill: held ? '#45d6ff55' : '#ffffff1a', round: true }, [
      icon(`${name}-icon`, path, knob, radius * 0.5, '#ffffff88'),
    ]),
  ]);
}

export interface TouchActions {
  readonly nextWeapon: () => void;
  readonly useSystem: () => void;
}

export function canDash({ fuelLocked, build, loadout }: MechView): boolean {
  return !fuelLocked && build.fuel >= loadout.stats.dashFuel;
}

export function touchWidgets(
  layout: Layout,
  settings: Settings,
  sticks: { moveStick: Stick; aimStick: Stick },
  { player }: View,
  finisher: number | null,
  actions: TouchActions,
): Widget[] {
  const { radius, dash, swap, aim, move, system } = placesOf(layout, settings);
  const dashArea = circle(dash, DASH_RADIUS);
  const swapArea = circle(swap, SWAP_RADIUS);
  const dashColor = canDash(player) ? COLOR.gold : COLOR.faint;
  const next = finisher === null ? null : at(player.build.weapons, finisher).id;
  return [
    systemButton(player.build, system, '', actions.useSystem),
    stickWidget('move-stick', sticks.moveStick, move, radius, layout.zoom, ICONS.move),
    stickWidget('aim-stick', sticks.aimStick, aim, radius, layout.zoom, ICONS.aim),
    plate('dash', dashArea, { fill: '#090b0e66', stroke: dashColor, round: true }, [
      icon('dash-icon', ICONS.dash, dashArea, 40, dashColor),
    ]),
    plate(
      'weapon',
      swapArea,
      { fill: next ? '#6b4e0cdd' : '#090b0e66', stroke: next ? COLOR.gold : '#ffffff77', round: true },
      [icon('weapon-icon', next ? pictureOf(next) : ICONS.swap, swapArea, next ? 42 : 28, COLOR.text)],
      actions.nextWeapon,
    ),
  ];
}
