import { ICONS } from '../icons';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { label, paragraph, type TextStyle, textWidth } from './text';
import { icon, inset, type Picture, plate, type Rect, rect, type Widget } from './widget';

/** Something that lays itself out from a top-left corner and a width. `scale` is the player's text size. */
export interface Block {
  (x: number, y: number, width: number, scale: number): Widget;
  /** What stands in its place when it opens a column. */
  readonly atTop?: Block;
}

export interface Button {
  readonly name: string;
  readonly text?: string;
  readonly icon?: string;
  /** A button without one is shown greyed out. */
  readonly onPress: (() => void) | undefined;
  readonly tone?: 'primary' | 'danger' | 'selected';
}

const LOOKS = {
  plain: { fill: '#272d35', fillTo: '#171b21', stroke: '#505a66', marks: '#505a66', cut: 8 },
  primary: { fill: '#ffc23e', fillTo: '#e8921a', stroke: '#ffd986', marks: '#ffc23e', cut: 8 },
  danger: { fill: '#4a1c22', fillTo: '#2c1116', stroke: '#b8444a', marks: '#b8444a', cut: 8 },
  selected: { fill: '#17495e', fillTo: '#102c3a', stroke: COLOR.accent, marks: COLOR.accent, cut: 8 },
  disabled: { fill: '#13161b', stroke: '#262c34', cut: 8 },
} as const;

export function button({ name, text, icon: path, onPress, tone }: Button, area: Rect, scale = 1): Widget {
  const color = !onPress ? COLOR.faint : tone === 'primary' ? COLOR.ink : COLOR.text;
  const face = path
    ? icon(`${name}-icon`, path, area, 26, color)
    : label(`${name}-text`, text ?? '', inset(area, 6, 4), { size: 15 * scale, color, align: 'center', bold: true });
  return plate(name, area, LOOKS[onPress ? (tone ?? 'plain') : 'disabled'], [face], onPress && (() => onPress()));
}

export function buttonBlock(spec: Button): Block {
  return (x, y, width, scale) => button(spec, rect(x, y, width, MIN_TARGET_SIZE), scale);
}

/** Buttons side by side, on as many rows as their words need. */
export function buttonRows(name: string, buttons: readonly Button[]): Block {
  return (x, y, width, scale) => {
    const needed = Math.max(...buttons.map(({ text = '' }) => Math.min(textWidth(text, 12, true), 96) + 14));
    const rowCount = Math.ceil(buttons.length / Math.max(1, Math.floor((width + GAP) / (needed + GAP))));
    const perRow = Math.ceil(buttons.length / rowCount);
    const children = buttons.map((spec, i) => {
      const row = Math.floor(i / perRow);
      const each = (width + GAP) / Math.min(perRow, buttons.length - row * perRow);
      return button(spec, rect(x + (i % perRow) * each, y + row * (MIN_TARGET_SIZE + GAP), each - GAP, MIN_TARGET_SIZE), scale);
    });
    return plate(name, rect(x, y, width, rowCount * (MIN_TARGET_SIZE + GAP) - GAP), {}, children);
  };
}

export function textBlock(name: string, text: string, style: Partial<TextStyle> = {}): Block {
  return (x, y, width, scale) => paragraph(name, text, x, y, width, { ...style, size: (style.size ?? 14) * scale });
}

export function headed(name: string, text: string, blocks: readonly Block[]): Block {
  return stack(name, [textBlock(`${name}-heading`, text, { size: 13, color: COLOR.accent, bold: true }), ...blocks], GAP);
}

/** The heading and the first `kept` rows stay together. The rest may flow on, and repeat the heading in each new column. */
export function headedList(name: string, text: string, rows: readonly Block[], kept: number): Block[] {
  const rest = rows.slice(kept).map((row, i) => {
    const flowing = (...place: Parameters<Block>): Widget => row(...place);
    flowing.atTop = headed(`${name}-from-${kept + i + 1}`, text, [row]);
    return flowing;
  });
  return [headed(name, text, rows.slice(0, kept)), ...rest];
}

/** A name on the left and its value on the right, over a bar when it has a `share`. */
export function figureRow(name: string, text: string, value: string, color: string = COLOR.good, share = 0): Block {
  return (x, y, width, scale) => {
    const size = 13 * scale;
    const spare = width - GAP - textWidth(text, size);
    const valueWidth = Math.min(textWidth(value, size, true), Math.max(spare, width * 0.62));
    const left = paragraph(`${name}-name`, text, x, y, width - valueWidth - GAP, {
      size,
      color: share ? COLOR.text : COLOR.muted,
    });
    const right = paragraph(`${name}-value`, value, x + width - valueWidth, y, valueWidth, {
      size,
      color,
      align: 'right',
      bold: true,
    });
    const height = Math.max(left.height, right.height);
    const filled = plate(`${name}-bar`, rect(x, y + height, Math.max(2, width * share), 3), { fill: color });
    const bar = share > 0 ? [plate(`${name}-track`, rect(x, y + height, width, 3), { fill: COLOR.line }, [filled])] : [];
    return plate(name, rect(x, y, width, height + bar.length * 3), {}, [left, right, ...bar]);
  };
}

export function stack(name: string, blocks: readonly Block[], gap = 2): Block {
  return (x, y, width, scale) => {
    let bottom = y - gap;
    const children = blocks.map((block) => {
      const widget = block(x, bottom + gap, width, scale);
      bottom = widget.y + widget.height;
      return widget;
    });
    return plate(name, rect(x, y, width, Math.max(0, bottom - y)), {}, children);
  };
}

/** The size of a list's picture. A portrait has a margin of its own. */
export const iconSize = (picture: Picture): number => (typeof picture === 'string' ? 30 : 42);

export interface Entry {
  readonly name: string;
  readonly icon: Picture;
  readonly color: string;
  readonly title: string;
  readonly body?: readonly Block[];
  readonly onPress?: () => void;
}

/** A list row: an icon, a title and what stands under it. */
export function entry({ name, icon: picture, color, title, body = [], onPress }: Entry): Block {
  return (x, y, width, scale) => {
    const content = stack(`${name}-body`, [textBlock(`${name}-title`, title, { size: 14, color, bold: true }), ...body], 1)(
      x + 46,
      y + (body.length > 0 ? 6 : 13),
      width - 54,
      scale,
    );
    const area = rect(x, y, width, Math.max(MIN_TARGET_SIZE, content.y + content.height + 6 - y));
    const look = onPress ? LOOKS.plain : { fill: COLOR.raised, cut: 8 };
    return plate(
      name,
      area,
      look,
      [icon(`${name}-icon`, picture, rect(x, y, 46, MIN_TARGET_SIZE), iconSize(picture), color), content],
      onPress,
    );
  };
}

/** A setting with a value that steps back and forth. */
export function stepper(name: string, text: string, value: string, step: (direction: -1 | 1) => void, widestValue = 92): Block {
  return (x, y, width, scale) => {
    const size = MIN_TARGET_SIZE;
    const valueWidth = Math.min(widestValue, (width * widestValue) / 330, width - 2 * size - 80);
    const start = x + width - valueWidth - 2 * size;
    return plate(name, rect(x, y, width, size), { fill: COLOR.raised, cut: 8 }, [
      label(`${name}-name`, text, rect(x + 10, y, start - x - 14, size), { size: 14 * scale }),
      button({ name: `${name}-less`, icon: ICONS.previous, onPress: () => step(-1) }, rect(start, y, size, size)),
      label(`${name}-value`, value, rect(start + size + 2, y, valueWidth - 4, size), {
        size: 14 * scale,
        color: COLOR.accent,
        align: 'center',
        bold: true,
      }),
      button({ name: `${name}-more`, icon: ICONS.next, onPress: () => step(1) }, rect(x + width - size, y, size, size)),
    ]);
  };
}

/** Level pips in a row `width` wide. */
export function pips(name: string, area: Rect, lit: number, count: number, color: string): Widget {
  const each = (area.width + 2) / count;
  const marks = Array.from({ length: count }, (_, i) =>
    plate(`${name}-${i + 1}`, rect(area.x + i * each, area.y, each - 2, area.height), { fill: i < lit ? color : COLOR.line }),
  );
  return plate(name, area, {}, marks);
}

/** The place of a page's text field. Pressing it gives the field the keyboard. */
export function fieldBlock(name: string): Block {
  return (x, y, width) =>
    plate(name, rect(x, y, width, MIN_TARGET_SIZE), { fill: COLOR.well, stroke: COLOR.line, cut: 8 }, [], () => {});
}
