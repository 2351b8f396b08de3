import type { Point } from '../../input/intent';
import type { BuildView } from '../../sim/view';
import { pictureOf } from '../icons';
import { COLOR, SYSTEM_COLOR } from '../theme';
import { label } from '../toolkit/text';
import { circle, icon, plate, rect, type Widget } from '../toolkit/widget';

export const SYSTEM_RADIUS = 25;
const CHARGE_STEPS = 12;

export function chargeLevel({ charge }: BuildView): number {
  return Math.floor(charge * CHARGE_STEPS);
}

/** The core system, with its charge as a ring of lights. It takes a press only when it is full. `key` names its key. */
export function systemButton(build: BuildView, { x, y }: Point, key: string, onPress?: () => void): Widget {
  const level = chargeLevel(build);
  const full = level === CHARGE_STEPS;
  const area = circle({ x, y }, SYSTEM_RADIUS);
  const lights = Array.from({ length: full ? 0 : level }, (_, i) => {
    const turn = (i * 2 * Math.PI) / CHARGE_STEPS;
    const place = circle({ x: x + Math.sin(turn) * 20, y: y - Math.cos(turn) * 20 }, 2.5);
    return plate(`system-light-${i + 1}`, place, { fill: SYSTEM_COLOR, round: true });
  });
  // It may stand on the floor, where it must not hide a shot.
  const look = { fill: full ? `${SYSTEM_COLOR}44` : '#090b0e88', stroke: full ? SYSTEM_COLOR : '#ffffff44', round: true };
  const face = icon('system-icon', pictureOf(build.system), area, full ? 36 : 28, full ? SYSTEM_COLOR : COLOR.muted);
  const button = plate('system', area, look, [face, ...lights], full ? onPress : undefined);
  if (!key) return button;
  const words = rect(area.x - 106, y - 10, 100, 20);
  const style = { size: 15, bold: true, outlined: true, align: 'right', color: full ? SYSTEM_COLOR : COLOR.muted } as const;
  return plate('system-group', rect(words.x, area.y, 106 + area.width, area.height), {}, [
    label('system-key', `[${key}]`, words, style),
    button,
  ]);
}
