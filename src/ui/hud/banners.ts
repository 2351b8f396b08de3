import type { Device, Point } from '../../input/intent';
import type { Settings } from '../../storage/settings';
import { describeTrait } from '../describe';
import { nameOf, t, textFor } from '../i18n';
import { pictureOf } from '../icons';
import { between, bottomOf, clearOf, type Layout, leftAbout, rightOf } from '../layout';
import { COLOR, GAP } from '../theme';
import { stack, textBlock } from '../toolkit/blocks';
import { paragraph, type TextStyle, textWidth } from '../toolkit/text';
import { icon, inset, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import type { Banner } from './callouts';
import { betweenThumbs, buttonAreas } from './touchPlaces';

/** A screen that is narrow, or lower than this, gets a smaller name, and leaves the boss's type to its bar. */
const LOW_HEIGHT = { upright: 600, compact: 360, wide: 0 } as const;

/**
 * A band across the room, clear of the machine that it names. A boss lands in the north-west quarter, so the band lies
 * below the floor's middle, or on an upright screen at its top, under the `radio`.
 */
function nameCard(
  layout: Layout,
  settings: Settings,
  { text, subtitle, trait }: Banner,
  machine: string,
  radio: readonly Rect[],
  canSkip: boolean,
): Widget[] {
  const { screen, safe, farFloor, form } = layout;
  const scale = form === 'wide' ? 1.5 : 1;
  const free = form === 'upright' ? safe : inset(betweenThumbs(layout, settings), GAP, 0);
  const isSmall = layout.narrow || screen.height < LOW_HEIGHT[form];
  const lines: (TextStyle & { name: string; text: string })[] = [
    ...(isSmall ? [] : [{ name: 'banner-subtitle', text: subtitle, size: 13, bold: true }]),
    { name: 'banner', text, size: isSmall ? 20 : 30, bold: true, color: COLOR.danger },
    { name: 'name-card-text', text: textFor(`${machine}.text`, ''), size: 12, color: '#cdd3da' },
    ...(trait
      ? [
          {
            name: 'name-card-trait',
            text: t('hud.trait', { name: nameOf(trait), trait: describeTrait(trait) }),
            size: 12,
            bold: true,
            color: COLOR.violet,
          },
        ]
      : []),
    ...(canSkip ? [{ name: 'name-card-skip', text: t('hud.skip'), size: 12, color: COLOR.muted }] : []),
  ];
  const picture = form === 'upright' || free.width < 400 ? 0 : 84 * scale;
  const indent = picture > 0 ? picture + GAP : 0;
  const longest = Math.max(...lines.map((line) => textWidth(line.text, line.size * scale, line.bold)));
  const width = Math.min(indent + longest, free.width, 440 * scale);
  const x = leftAbout(safe.x + safe.width / 2, width, free);
  const blocks = lines.map((line) => textBlock(line.name, line.text, line));
  const wordsAt = (y: number): Widget => stack('name-card-words', blocks, 0)(x + indent, y, width - indent, scale);
  const words = wordsAt(
    form === 'upright'
      ? Math.max(farFloor.y, ...radio.map(bottomOf)) + 1.5 * GAP
      : Math.min(farFloor.y + farFloor.height * 0.5, bottomOf(safe) - wordsAt(0).height - GAP),
  );
  const band = rect(screen.x, words.y - GAP, screen.width, words.height + 2 * GAP);
  const size = Math.min(picture, band.height);
  const portrait =
    size > 0 ? [icon('name-card-picture', pictureOf(machine), rect(x, band.y, picture, band.height), size, COLOR.text)] : [];
  return [plate('name-card', band, { fill: '#16060699', fillTo: '#090b0e99' }, [...portrait, words])];
}

/** What a strip of buttons along the bottom leaves of a layout. */
function above(layout: Layout, strip: Rect): Layout {
  const cut = (area: Rect): Rect => between(area.x, area.y, rightOf(area), Math.min(bottomOf(area), strip.y - GAP));
  return { ...layout, safe: cut(layout.safe), farFloor: cut(layout.farFloor) };
}

/**
 * It stands over the floor's `middle`, and makes way for the buttons and for the doors' `signs`, which are beside that on an upright screen.
 * While a `strip` of buttons is open, nobody steers the mech.
 */
export function bannerWidgets(
  whole: Layout,
  settings: Settings,
  device: Device,
  banner: Banner,
  middle: number,
  signs: readonly Rect[],
  strip?: Rect,
): Widget[] {
  const layout = strip ? above(whole, strip) : whole;
  if (banner.machine) return nameCard(layout, settings, banner, banner.machine, signs, !strip);
  const { farFloor, form, safe } = layout;
  const { text, subtitle, color } = banner;
  const size = (form === 'wide' ? 1.5 : 1) * (subtitle ? 30 : 18);
  const look = { bold: true, outlined: true, align: 'center' } as const;
  const subtitleSize = size * 0.45;
  const free = inset(farFloor, 10, 0);
  const width = Math.min(free.width, Math.max(textWidth(text, size, true), textWidth(subtitle, subtitleSize, true)));
  const linesAt = ({ x, y }: Point): Widget[] => {
    const title = paragraph('banner', text, x, y, width, { ...look, size, color });
    if (!subtitle) return [title];
    return [title, paragraph('banner-subtitle', subtitle, x, bottomOf(title) + 1, width, { ...look, size: subtitleSize })];
  };
  const corner = { x: leftAbout(middle, width, free), y: farFloor.y + farFloor.height * (form === 'compact' ? 0.42 : 0.5) };
  const wanted = between(corner.x, corner.y, corner.x + width, Math.max(...linesAt(corner).map(bottomOf)));
  const buttons = device === 'touch' && !strip ? buttonAreas(layout, settings) : [];
  // Where it cannot clear everything, it clears the signs.
  return linesAt(clearOf(clearOf(wanted, signs, safe), [...signs, ...buttons, layout.bars, layout.boss, layout.status], safe));
}
