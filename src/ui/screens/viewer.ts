import { at } from '../../sim/core/math/lists';
import { clamp, seconds } from '../../sim/core/math/scalar';
import { isBossRoom, type Stop } from '../../sim/core/sector';
import type { Mark } from '../../storage/recording/survey';
import { showPlace, showTime } from '../describe';
import { t } from '../i18n';
import { ICONS } from '../icons';
import { between, bottomOf, rightOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { type Button, button } from '../toolkit/blocks';
import { label, textWidth } from '../toolkit/text';
import { inset, plate, type Rect, rect, type Widget } from '../toolkit/widget';

export interface ViewerControls {
  readonly playing: boolean;
  readonly speed: number;
  /** In ticks: the moment shown, the whole length, and where each room starts. */
  readonly tick: number;
  readonly length: number;
  readonly rooms: readonly (Stop & { readonly tick: number })[];
  readonly marks: readonly Mark[];
  readonly seek: (tick: number) => void;
  readonly watch: Page['watch'];
  readonly togglePlay: () => void;
  readonly nextSpeed: () => void;
  readonly skip: (rooms: number) => void;
  readonly chooseRoom: () => void;
  readonly takeOver: (() => void) | undefined;
  readonly close: () => void;
}

const STEP_TICKS = seconds(5);
const CLOCK_WIDTH = 46;
/** It stands clear of a finger on the timeline. */
const TIP = { size: 13, height: 24, lift: 10 } as const;

/** The whole run from left to right: a line for each room, red for a hit below it, and gold for a boss's phase above. */
function timeline({ tick, length, rooms, marks, seek }: ViewerControls, area: Rect): Widget {
  const xOf = (moment: number): number => area.x + (area.width * moment) / Math.max(1, length);
  const middle = area.y + area.height / 2;
  const notch = (name: string, moment: number, top: number, height: number, fill: string, width = 2): Widget =>
    plate(name, rect(xOf(moment) - width / 2, middle + top, width, height), { fill });
  // More lines than this would run together.
  const starts = rooms.filter((room) => rooms.length < area.width / 5 || isBossRoom(room)).slice(0, area.width / 3);
  return plate(
    'timeline',
    area,
    {},
    [
      plate('timeline-track', rect(area.x, middle - 3, area.width, 6), { fill: COLOR.line }),
      plate('viewer-progress', rect(area.x, middle - 3, xOf(tick) - area.x, 6), { fill: '#2a86a4' }),
      ...starts.map((room, i) =>
        notch(`timeline-room-${i + 1}`, room.tick, -7, 14, isBossRoom(room) ? COLOR.boss : COLOR.muted, isBossRoom(room) ? 3 : 1),
      ),
      ...marks.map((mark, i) =>
        notch(
          `timeline-${mark.kind}-${i + 1}`,
          mark.tick,
          mark.kind === 'hit' ? 9 : -17,
          8,
          mark.kind === 'hit' ? COLOR.danger : COLOR.gold,
        ),
      ),
      notch('timeline-head', tick, -14, 28, COLOR.text, 3),
    ],
    (share) => share !== undefined && seek(share * length),
  );
}

/** Names the moment that a pointer is at, on a stalk from the timeline. */
function tip({ length, rooms }: ViewerControls, share: number, line: Rect, safe: Rect): Widget[] {
  const moment = share * length;
  const text = `${showTime(moment)} · ${showPlace(rooms.findLast(({ tick }) => tick <= moment) ?? at(rooms, 0))}`;
  const x = line.x + share * line.width;
  const width = textWidth(text, TIP.size, true) + 3 * GAP;
  const area = rect(clamp(x - width / 2, safe.x, rightOf(safe) - width), line.y - TIP.lift - TIP.height, width, TIP.height);
  return [
    plate('timeline-stalk', between(x - 1, bottomOf(area), x + 1, bottomOf(line) - 8), { fill: COLOR.accent }),
    plate('timeline-tip', area, { fill: COLOR.panel, stroke: COLOR.accent, cut: 5 }, [
      label('timeline-tip-text', text, area, { size: TIP.size, bold: true, align: 'center' }),
    ]),
  ];
}

/** The replay's controls, in a strip under the room. */
export function viewerPage({ layout, area, pointedAt }: Context, controls: ViewerControls): Page {
  const size = MIN_TARGET_SIZE;
  const small: Button[] = [
    { name: 'viewer-close', icon: ICONS.close, onPress: controls.close },
    { name: 'viewer-previous', icon: ICONS.previousRoom, onPress: () => controls.skip(-1) },
    { name: 'viewer-play', icon: controls.playing ? ICONS.pause : ICONS.play, onPress: controls.togglePlay },
    { name: 'viewer-next', icon: ICONS.nextRoom, onPress: () => controls.skip(1) },
    { name: 'viewer-speed', text: `${controls.speed}×`, onPress: controls.nextSpeed },
  ];
  const large: Button[] = [
    { name: 'viewer-rooms', text: t('viewer.rooms'), onPress: controls.chooseRoom },
    { name: 'take-over', text: t('viewer.takeOver'), onPress: controls.takeOver, tone: 'primary' },
  ];
  const rows = layout.form === 'upright' ? 2 : 1;
  const width = Math.min(layout.safe.width - 8, 680);
  const strip = rect(
    layout.safe.x + (layout.safe.width - width) / 2,
    bottomOf(area) - rows * (size + GAP) + 2,
    width,
    rows * (size + GAP) - GAP,
  );
  const smallWidth = (rows === 2 ? width + GAP : (width + GAP) / 2) / small.length;
  const largeWidth = (rows === 2 ? width + GAP : (width + GAP) / 2) / large.length;
  const largeLeft = rightOf(strip) + GAP - largeWidth * large.length;
  const frame = inset(between(strip.x, strip.y - size, rightOf(strip), bottomOf(strip)), -4);
  const line = rect(strip.x + CLOCK_WIDTH + 6, strip.y - size - 2, width - CLOCK_WIDTH - 10, size);
  return {
    name: 'viewer',
    strip: frame,
    restless: true,
    watch: controls.watch,
    focus: 'viewer-play',
    slider: { name: 'timeline', step: (direction) => controls.seek(controls.tick + direction * STEP_TICKS) },
    keys: { back: controls.close, pause: controls.togglePlay, previous: () => controls.skip(-1), next: () => controls.skip(1) },
    floor: between(layout.farFloor.x, layout.floor.y, rightOf(layout.farFloor), strip.y - size - 8),
    widgets: [
      plate('viewer', frame, { fill: COLOR.panel, cut: 8 }, [
        ...small.map((spec, i) => button(spec, rect(strip.x + i * smallWidth, strip.y, smallWidth - GAP, size))),
        ...large.map((spec, i) => button(spec, rect(largeLeft + i * largeWidth, bottomOf(strip) - size, largeWidth - GAP, size))),
        label('viewer-clock', showTime(controls.tick), rect(strip.x + 2, strip.y - size, CLOCK_WIDTH, size), {
          size: 13,
          bold: true,
        }),
        timeline(controls, line),
      ]),
      ...(pointedAt === null ? [] : tip(controls, pointedAt, line, layout.safe)),
    ],
  };
}
