import { seconds, TICKS_PER_SECOND } from '../../sim/core/math/scalar';
import { COMBAT_ROOMS, isBossRoom } from '../../sim/core/sector';
import { LEVEL_MAX, type RunView, SLOTS, type View } from '../../sim/view';
import { showRoom, showTime, showWeapon } from '../describe';
import { t } from '../i18n';
import { ICONS, pictureOf, ROOM_ICONS } from '../icons';
import { type Layout, rightOf, SLOT_ROW_WIDTH } from '../layout';
import { COLOR, MIN_TARGET_SIZE, weaponColor } from '../theme';
import { pips } from '../toolkit/blocks';
import { label } from '../toolkit/text';
import { type Align, icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';

export interface StatusActions {
  /** Absent under a page, which takes every press. */
  readonly pause?: () => void;
  readonly selectWeapon: (slot: number) => void;
}

const SIZE = MIN_TARGET_SIZE;

function slot(run: RunView, index: number, area: Rect, showKey: boolean, urged: boolean, actions: StatusActions): Widget {
  const name = `weapon-${index + 1}`;
  const weapon = run.mech.weapons[index];
  if (!weapon) return plate(name, area, { fill: '#090b0e88', stroke: '#3b444f88', cut: 7 });
  const color = weaponColor(weapon.id);
  const held = index === run.mech.slot;
  const children = [
    icon(
      `${name}-icon`,
      pictureOf(weapon.id),
      rect(area.x + (showKey ? 6 : 0), area.y, area.width, area.height - 8),
      showKey ? 34 : 36,
      color,
    ),
    pips(`${name}-level`, rect(area.x + 5, area.y + area.height - 9, area.width - 13, 4), weapon.level, LEVEL_MAX, color),
  ];
  if (showKey)
    children.push(
      label(`${name}-key`, String(index + 1), rect(area.x + 5, area.y + 3, 10, 15), { size: 12, color: COLOR.muted }),
    );
  return plate(
    name,
    area,
    held
      ? { fill: '#17495e', fillTo: '#102c3a', stroke: COLOR.accent, cut: 7 }
      : { fill: urged ? '#6b4e0c' : COLOR.well, stroke: urged ? COLOR.gold : COLOR.line, cut: 7 },
    children,
    () => actions.selectWeapon(index),
  );
}

/** What is on the screen. */
export type Showing = 'live' | 'practice' | 'range' | 'rematch' | 'attract' | 'replay';

/** Words that stand in the track's place, or a rematch's clock in whole seconds. */
type Mark = 'practice' | number | null;

/** Practice looks like a run that counts, unless the mech cannot die. */
export function markOf({ run, roomTick, ticksSinceBeaten }: View, showing: Showing): Mark {
  if (showing === 'rematch') return Math.floor((roomTick - ticksSinceBeaten) / TICKS_PER_SECOND);
  return showing === 'practice' && !run.invulnerable ? showing : null;
}

/** Ten steps to the boss gate. */
function track(run: RunView, mark: Mark, area: Rect): Widget {
  if (run.objective === 'range') return plate('track', area, {});
  if (mark !== null) {
    const text = mark === 'practice' ? t('hud.practice') : t('hud.clock', { time: showTime(seconds(mark)) });
    const style = { size: 12, bold: true, color: COLOR.gold, align: 'center' } as const;
    return plate('track', area, { fill: COLOR.well, cut: 3 }, [label('track-mark', text, area, style)]);
  }
  const steps = pips(
    'track-rooms',
    rect(area.x + 3, area.y + 4, area.width - 20, area.height - 8),
    run.room,
    COMBAT_ROOMS,
    COLOR.accent,
  );
  const gate = icon(
    'track-gate',
    ROOM_ICONS.boss,
    rect(rightOf(area) - 15, area.y, 15, area.height),
    15,
    isBossRoom(run) ? COLOR.danger : COLOR.muted,
  );
  return plate('track', area, { fill: COLOR.well, cut: 3 }, [steps, gate]);
}

function parts(run: RunView, area: Rect): Widget {
  return plate('parts', area, {}, [
    icon('parts-icon', ICONS.parts, rect(area.x, area.y, 16, area.height), 16, COLOR.gold),
    label('parts-count', String(run.mech.parts), rect(area.x + 18, area.y, area.width - 18, area.height), {
      size: 15,
      bold: true,
      color: COLOR.gold,
      outlined: true,
    }),
  ]);
}

/** The sector and room count, parts, weapon slots and the pause button. The `finisher`'s slot is lit. */
export function statusWidgets(
  layout: Layout,
  run: RunView,
  mark: Mark,
  showKeys: boolean,
  finisher: number | null,
  actions: StatusActions,
): Widget[] {
  const { x, y, width } = layout.status;
  const right = x + width;
  const pauseArea = rect(right - SIZE, y, SIZE, SIZE);
  const pauseIcon = icon('pause-icon', ICONS.pause, pauseArea, 24, COLOR.text);
  const pause = actions.pause
    ? [plate('pause', pauseArea, { fill: COLOR.well, stroke: COLOR.line, cut: 7 }, [pauseIcon], actions.pause)]
    : [];
  const count = (sectorArea: Rect, roomArea: Rect, size: number, roomAlign: Align): Widget[] =>
    run.objective === 'range'
      ? []
      : [
          label('sector', t('hud.sector', { n: run.sector }), sectorArea, {
            size,
            bold: true,
            outlined: true,
            color: COLOR.muted,
          }),
          label('room', showRoom(run.room), roomArea, { size, bold: true, outlined: true, align: roomAlign }),
        ];
  const slots = (areaOf: (index: number) => Rect): Widget[] =>
    Array.from({ length: SLOTS }, (_, i) => slot(run, i, areaOf(i), showKeys, i === finisher, actions));
  if (layout.form === 'compact') {
    return [
      ...pause,
      parts(run, rect(x, y + 12, 52, 20)),
      ...count(rect(x, y + 47, width, 15), rect(x, y + 62, width, 15), 12, 'left'),
      track(run, mark, rect(x, y + 78, width, 14)),
      ...slots((i) => rect(x + (i % 2) * 50, y + 95 + Math.floor(i / 2) * 47, 48, SIZE)),
    ];
  }
  if (layout.form === 'upright') {
    const left = right - SLOT_ROW_WIDTH;
    if (layout.narrow) {
      const across = width - SIZE - 4;
      return [
        ...pause,
        parts(run, rect(x, y + 44, 70, 18)),
        ...count(rect(x, y, across, 15), rect(x, y + 15, across, 15), 12, 'left'),
        track(run, mark, rect(x, y + 30, across, 14)),
        ...slots((i) => rect(left + i * 48, y + 62, SIZE, SIZE)),
      ];
    }
    return [
      ...pause,
      parts(run, rect(left + 86, y + 5, 54, 20)),
      ...count(rect(left, y, 84, 15), rect(left, y + 15, 84, 15), 12, 'left'),
      track(run, mark, rect(left, y + 31, 138, 14)),
      ...slots((i) => rect(left + i * 48, y + 50, SIZE, SIZE)),
    ];
  }
  const middle = layout.screen.width / 2 - 110;
  const first = right - SIZE - 8 - SLOTS * 54;
  const held = run.mech.weapons[run.mech.slot];
  return [
    ...pause,
    parts(run, rect(x + 4, y, 70, 21)),
    ...count(rect(middle, y, 105, 20), rect(middle + 105, y, 115, 20), 15, 'right'),
    track(run, mark, rect(middle, y + 21, 220, 16)),
    ...slots((i) => rect(first + i * 54, y, 50, SIZE)),
    label('weapon-name', held ? showWeapon(held) : '', rect(right - 170, y + SIZE + 3, 170, 17), {
      size: 13,
      bold: true,
      outlined: true,
      align: 'right',
    }),
  ];
}
