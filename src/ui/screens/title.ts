import { t } from '../i18n';
import { bottomOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { type Button, button, pips } from '../toolkit/blocks';
import { label, paragraph } from '../toolkit/text';
import { plate, type Rect, rect, type Widget } from '../toolkit/widget';

function logo(area: Rect, size: number): Widget {
  const line = size * 1.25;
  const tagline = paragraph('tagline', t('title.tagline'), area.x, area.y + 2 * line + 16, area.width, {
    size: 15,
    color: '#c9d6e4',
    outlined: true,
    align: 'center',
  });
  return plate('logo', rect(area.x, area.y, area.width, bottomOf(tagline) - area.y), {}, [
    label('logo-first', 'TENTH', rect(area.x, area.y, area.width, line), { size, bold: true, outlined: true, align: 'center' }),
    pips('logo-track', rect(area.x + area.width / 2 - size * 1.55, area.y + line + 1, size * 3.1, 7), 9, 10, COLOR.accent),
    label('logo-second', 'GATE', rect(area.x, area.y + line + 10, area.width, line), {
      size,
      bold: true,
      outlined: true,
      align: 'center',
      color: COLOR.gold,
    }),
    tagline,
  ]);
}

/** The name and the menu, over a room in which a bot plays. The first two buttons get a row each. */
export function titlePage({ layout, area, textScale }: Context, main: readonly Button[], minor: readonly Button[]): Page {
  const row = MIN_TARGET_SIZE + GAP;
  const width = Math.min(310, layout.form === 'compact' ? area.width / 2 - 10 : area.width);
  const menuHeight = (main.length + Math.ceil(minor.length / 2)) * row - GAP;
  const size = layout.form === 'wide' ? 76 : 62;
  const logoHeight = logo(rect(0, 0, width, 0), size).height;
  const beside = layout.form === 'compact';
  const left = layout.form === 'wide' ? area.x + 44 : area.x + (area.width - (beside ? 2 * width + 20 : width)) / 2;
  const top = area.y + (area.height - (beside ? logoHeight : logoHeight + 24 + menuHeight)) / 2;
  const menuX = beside ? left + width + 20 : left;
  const menuY = beside ? area.y + (area.height - menuHeight) / 2 : top + logoHeight + 24;
  const half = (width + GAP) / 2;
  const wide = layout.form === 'wide';
  const veil = wide ? rect(0, 0, left + width + 56, layout.screen.height) : layout.screen;
  return {
    name: 'title',
    focus: main[0]?.name,
    floor: wide ? rect(veil.width - 150, 110, layout.screen.width - veil.width + 330, layout.screen.height - 150) : undefined,
    widgets: [
      plate('veil', veil, { fill: wide ? '#05090fe8' : '#05090f70' }),
      logo(rect(left, top, width, 0), size),
      ...main.map((spec, i) => button(spec, rect(menuX, menuY + i * row, width, MIN_TARGET_SIZE), textScale)),
      ...minor.map((spec, i) =>
        button(
          spec,
          rect(menuX + (i % 2) * half, menuY + (main.length + Math.floor(i / 2)) * row, half - GAP, MIN_TARGET_SIZE),
          textScale,
        ),
      ),
    ],
  };
}
