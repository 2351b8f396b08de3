import type { Point } from '../../input/intent';
import type { Stick } from '../../input/stick';
import { at } from '../../sim/core/math/lists';
import { dashReadiness, type View } from '../../sim/view';
import type { Settings } from '../../storage/settings';
import { ICONS, pictureOf } from '../icons';
import type { Layout } from '../layout';
import { COLOR } from '../theme';
import { circle, icon, plate, type Widget } from '../toolkit/widget';
import { systemButton } from './systemButton';
import { DASH_RADIUS, KNOB_SHARE, placesOf, SWAP_RADIUS } from './touchPlaces';

const KNOB_STEPS = 8;
const BASE_STEP_PIXELS = 3;

/** A number that changes when a stick's knob has moved visibly. A thumb always trembles, and every redraw costs an upload. */
export function knobPlace({ tilt }: Stick): number {
  return Math.round(tilt.x * KNOB_STEPS) * 100 + Math.round(tilt.y * KNOB_STEPS);
}

/** The same for the ring round the knob. */
export function basePlace({ origin }: Stick): number {
  return Math.round(origin.x / BASE_STEP_PIXELS) * 1e4 + Math.round(origin.y / BASE_STEP_PIXELS);
}

/** A stick is too faint to hide a shot. */
export const isStick = ({ name }: Widget): boolean => name === 'move-stick' || name === 'aim-stick';

function stickWidget(name: string, stick: Stick, rest: Point, radius: number, zoom: number, path: string): Widget {
  const held = stick.pointerId !== null;
  const centre = held ? { x: stick.origin.x / zoom, y: stick.origin.y / zoom } : rest;
  const travel = radius * (1 - KNOB_SHARE);
  const knob = circle({ x: centre.x + stick.tilt.x * travel, y: centre.y + stick.tilt.y * travel }, radius * KNOB_SHARE);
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
  const dashColor = dashReadiness(player) >= 1 ? COLOR.gold : COLOR.faint;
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
