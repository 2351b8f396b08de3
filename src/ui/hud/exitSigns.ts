import { at, lookUp } from '../../sim/core/math/lists';
import { isBossRoom, type RoomKind } from '../../sim/core/sector';
import type { ExitView, View } from '../../sim/view';
import { describeReward } from '../describe';
import { textFor } from '../i18n';
import { OBJECTIVE_ICONS, ROOM_ICONS } from '../icons';
import { clearOf, type Layout, spreadOut } from '../layout';
import { COLOR } from '../theme';
import { label, textWidth } from '../toolkit/text';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import type { Projector } from './callouts';

const EXIT_COLORS: Record<RoomKind, string> = {
  combat: COLOR.accent,
  elite: COLOR.violet,
  armory: COLOR.gold,
  repair: COLOR.good,
  workshop: COLOR.good,
  market: COLOR.gold,
  wager: '#ff7a4a',
  boss: COLOR.danger,
};

const NAME_PREFIX = 'exit-';

type Row = readonly [icon: string | null, text: string, color: string];

/** Its reward, its objective, and a wager's handicap. */
function rowsOf(exit: ExitView): Row[] {
  const { kind, objective, terms } = exit;
  const reward: Row = [ROOM_ICONS[kind], describeReward(exit), EXIT_COLORS[kind]];
  if (kind === 'boss') return [reward];
  const handicap: Row[] = kind === 'wager' ? [[null, textFor(`handicap.${terms}`, ''), COLOR.danger]] : [];
  return [reward, ...handicap, [lookUp(OBJECTIVE_ICONS, objective), textFor(`objective.${objective}`, objective), COLOR.text]];
}

export function isExitSign({ name }: Widget): boolean {
  return name.startsWith(NAME_PREFIX);
}

/** A sign over each door, clear of the rest of the HUD. In a fight it has icons alone, and afterwards spells them out. */
export function exitSigns(layout: Layout, view: View, project: Projector, hud: readonly Rect[]): Widget[] {
  const spelled = view.ticksSinceClear > 0;
  // A boss is tall enough to stand behind a sign, and the range's doors lead nowhere.
  if ((isBossRoom(view.run) && !spelled) || view.objective.kind === 'range') return [];
  const [size, font] = layout.form === 'wide' ? [20, 13] : [16, 12];
  const upright = layout.form === 'upright';
  const signs = view.exits.map((exit) => ({ exit, rows: rowsOf(exit).filter(([picture]) => spelled || picture) }));
  const overDoors = signs.map(({ exit, rows }) => {
    const width = spelled
      ? size + 12 + Math.max(...rows.map(([, text]) => textWidth(text, font, true)))
      : rows.length * (size + 2) + 6;
    const height = (spelled ? rows.length : 1) * size + 6;
    const { x, y } = project(exit, 2.6);
    return rect(x / layout.zoom - width / 2, y / layout.zoom - (upright ? height + 8 : height - 6), width, height);
  });
  const wanted = spreadOut(overDoors, upright ? 'y' : 'x');
  const taken = [...hud];
  return signs.map(({ exit, rows }, i) => {
    const name = `${NAME_PREFIX}${i + 1}`;
    const area = clearOf(at(wanted, i), taken, layout.safe);
    taken.push(area);
    const children = rows.flatMap(([picture, text, color], row): Widget[] => {
      const cell = rect(area.x + 4 + (spelled ? 0 : row * (size + 2)), area.y + 3 + (spelled ? row * size : 0), size, size);
      const part = row === 0 ? name : `${name}-${picture ? 'objective' : 'handicap'}`;
      const words = rect(cell.x + size + 3, cell.y, area.width - size - 9, size);
      return [
        ...(picture ? [icon(`${part}-icon`, picture, cell, size - 2, color)] : []),
        ...(spelled ? [label(`${part}-text`, text, words, { size: font, bold: true, color })] : []),
      ];
    });
    return plate(name, area, { fill: '#090b0ee6', stroke: EXIT_COLORS[exit.kind], cut: 5 }, children);
  });
}
