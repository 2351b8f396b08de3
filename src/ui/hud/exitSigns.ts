import type { View } from '../../sim/view';
import { t } from '../i18n';
import { ROOM_ICONS } from '../icons';
import { bottomOf, type Layout, rightOf } from '../layout';
import { COLOR } from '../theme';
import { label, textWidth } from '../toolkit/text';
import { icon, plate, rect, type Widget } from '../toolkit/widget';
import type { Projector } from './callouts';

const EXIT_COLORS = {
  combat: COLOR.text,
  elite: COLOR.violet,
  armory: COLOR.gold,
  workshop: COLOR.good,
  boss: COLOR.danger,
} as const;

/** A sign over each door. Once the room is clear it spells out what the icon means. */
export function exitSigns(layout: Layout, view: View, project: Projector): Widget[] {
  const size = layout.form === 'wide' ? 28 : 22;
  const upright = layout.form === 'upright';
  const highest = layout.form === 'wide' ? bottomOf(layout.status) - 3 : layout.safe.y;
  let leftmost = upright ? layout.safe.x - 5 : rightOf(layout.bars) + 3;
  return view.exits.map((exit, i) => {
    const name = `exit-${i + 1}`;
    const color = EXIT_COLORS[exit.kind];
    const text = view.ticksSinceClear > 0 ? t(`room.${exit.kind}`) : '';
    const width = size + (text ? textWidth(text, 13, true) + 8 : 0);
    const point = project(exit, 2.9);
    const left = Math.max(leftmost, point.x / layout.zoom - (upright ? size : width / 2));
    const area = rect(left, Math.max(highest, point.y / layout.zoom - size * (upright ? 0.5 : 0.9)), width, size);
    if (!upright) leftmost = rightOf(area) + 3;
    const children = [icon(`${name}-icon`, ROOM_ICONS[exit.kind], rect(area.x, area.y, size, size), size * 0.72, color)];
    if (text)
      children.push(
        label(`${name}-text`, text, rect(area.x + size, area.y, width - size - 4, size), { size: 13, bold: true, color }),
      );
    return plate(name, area, { fill: '#090b0ee6', stroke: color, cut: 5 }, children);
  });
}
