import { dailyStreak, type Profile } from '../../storage/profile';
import { showScore } from '../describe';
import { t } from '../i18n';
import { between, bottomOf, rightOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { type Button, button, pips } from '../toolkit/blocks';
import { label, paragraph } from '../toolkit/text';
import { plate, type Rect, rect, type Widget } from '../toolkit/widget';

/** The daily's button: today's best score, or until there is one the streak that it would keep. */
export function dailyText(profile: Profile, today: string): string {
  const [best, streak] = [profile.scores[`daily:${today}`], dailyStreak(profile, today)];
  const standing = best ? [showScore(best.score)] : streak > 0 ? [t('title.streak', { n: streak })] : [];
  return [t('title.daily'), ...standing].join(' · ');
}

function logo(area: Rect, size: number): Widget {
  const line = size * 1.25;
  const tagline = paragraph('tagline', t('title.tagline'), area.x, area.y + 2 * line + 16, area.width, {
    size: 15,
    color: '#cdd3da',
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

/** The name and the menu, beside the mech or, on an upright screen, round it. The first two buttons get a row each. */
export function titlePage(
  { layout, area, textScale }: Context,
  main: readonly Button[],
  minor: readonly Button[],
  closeUp: Page['closeUp'],
): Page {
  const row = MIN_TARGET_SIZE + GAP;
  const { form, screen } = layout;
  const upright = form === 'upright';
  const width = Math.min(310, form === 'compact' ? area.width / 2 - 10 : area.width);
  const menuHeight = (main.length + Math.ceil(minor.length / 2)) * row - GAP;
  const size = form === 'wide' ? 76 : upright && area.height > 700 ? 52 : 30;
  const logoHeight = logo(rect(0, 0, width, 0), size).height;
  const menuX = upright ? area.x + (area.width - width) / 2 : area.x + (form === 'wide' ? 44 : 4);
  const stackedHeight = logoHeight + (form === 'wide' ? 24 : 8) + menuHeight;
  const stacked = !upright && stackedHeight <= area.height;
  const top = stacked ? area.y + (area.height - stackedHeight) / 2 : area.y + 4;
  const menuY = stacked
    ? top + stackedHeight - menuHeight
    : bottomOf(area) - menuHeight - (upright ? 8 : (area.height - menuHeight) / 2);
  const half = (width + GAP) / 2;
  const beside = menuX + width + 10;
  return {
    name: 'title',
    focus: main[0]?.name,
    closeUp,
    floor: upright
      ? between(0, top + logoHeight, screen.width, menuY)
      : between(beside, stacked ? screen.height * 0.04 : top + logoHeight, screen.width, screen.height - 10),
    widgets: [
      upright
        ? plate('veil', between(0, menuY - 60, screen.width, screen.height), { fill: '#06080b00', fillTo: '#06080b' })
        : plate('veil', rect(0, 0, Math.min(screen.width, beside + 260), screen.height), {
            fill: '#06080b',
            fillTo: '#06080b00',
            sideways: true,
          }),
      logo(rect(stacked || upright ? menuX : rightOf(area) - width, top, width, 0), size),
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
