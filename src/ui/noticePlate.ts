import { DASH_RADIUS } from './hud/touchPlaces';
import { between, bottomOf, type Layout, rightOf } from './layout';
import { COLOR } from './theme';
import { paragraph, textWidth } from './toolkit/text';
import { inset, plate, type Widget } from './toolkit/widget';

/** In play it keeps clear of the buttons: between them, or on a low screen between the bars and the status. */
export function noticePlate({ form, safe, bars, status }: Layout, text: string, playing: boolean): Widget {
  const onTop = playing && form === 'compact';
  const buttons = form === 'wide' ? 160 : 2 * DASH_RADIUS + 4;
  const span = onTop ? between(rightOf(bars) + 4, 0, status.x - 4, 0) : inset(safe, playing ? buttons : 0);
  const size = form === 'wide' ? 14 : 12;
  const width = Math.min(span.width - 16, 880, textWidth(text, size));
  const words = paragraph('notice-text', text, span.x + (span.width - width) / 2, 0, width, {
    size,
    color: COLOR.gold,
    align: 'center',
  });
  words.y = onTop ? safe.y : bottomOf(safe) - words.height - 3;
  return plate('notice', inset(words, -8, -3), { fill: '#241a05ee', stroke: COLOR.gold, cut: 6 }, [words]);
}
