import { t } from '../i18n';
import { ICONS } from '../icons';
import { between, bottomOf, rightOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { type Button, button } from '../toolkit/blocks';
import { inset, plate, rect } from '../toolkit/widget';

export interface ViewerControls {
  readonly playing: boolean;
  readonly speed: number;
  /** How much of this room has been shown, from 0 to 1. */
  readonly progress: number;
  readonly watch: Page['watch'];
  readonly togglePlay: () => void;
  readonly nextSpeed: () => void;
  readonly skip: (rooms: number) => void;
  readonly chooseRoom: () => void;
  readonly takeOver: (() => void) | undefined;
  readonly close: () => void;
}

/** The replay's controls, in a strip under the room. */
export function viewerPage({ layout, area }: Context, controls: ViewerControls): Page {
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
  return {
    name: 'viewer',
    restless: true,
    watch: controls.watch,
    focus: 'viewer-play',
    keys: { back: controls.close, pause: controls.togglePlay, previous: () => controls.skip(-1), next: () => controls.skip(1) },
    floor: between(layout.farFloor.x, layout.floor.y, rightOf(layout.farFloor), strip.y - 16),
    widgets: [
      plate('viewer', inset(strip, -4), { fill: COLOR.panel, cut: 8 }, [
        ...small.map((spec, i) => button(spec, rect(strip.x + i * smallWidth, strip.y, smallWidth - GAP, size))),
        ...large.map((spec, i) => button(spec, rect(largeLeft + i * largeWidth, bottomOf(strip) - size, largeWidth - GAP, size))),
      ]),
      plate('viewer-progress', rect(strip.x, strip.y - 8, strip.width * controls.progress, 3), { fill: COLOR.accent }),
    ],
  };
}
