import { t } from '../i18n';
import { bottomOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, MIN_TARGET_SIZE } from '../theme';
import { buttonRows } from '../toolkit/blocks';
import { inset, plate, rect } from '../toolkit/widget';

/** The pause menu's stand-in while the inspector is open: a strip that leaves the room in view, and free to pick from. */
export function inspectingPage(
  { layout, area }: Context,
  actions: { readonly resume: () => void; readonly step: () => void; readonly menu: () => void },
): Page {
  const width = Math.min(layout.safe.width - 8, 420);
  const strip = rect(
    layout.safe.x + (layout.safe.width - width) / 2,
    bottomOf(area) - MIN_TARGET_SIZE - 4,
    width,
    MIN_TARGET_SIZE,
  );
  const buttons = buttonRows('inspecting-buttons', [
    { name: 'resume', text: t('pause.resume'), onPress: actions.resume, tone: 'primary' },
    { name: 'step', text: t('inspector.step'), onPress: actions.step },
    { name: 'menu', text: t('inspector.menu'), onPress: actions.menu },
  ]);
  const frame = inset(strip, -4);
  return {
    name: 'inspecting',
    strip: frame,
    focus: 'step',
    keys: { back: actions.resume, pause: actions.resume },
    widgets: [plate('inspecting', frame, { fill: COLOR.panel, cut: 8 }, [buttons(strip.x, strip.y, width, 1)])],
  };
}
