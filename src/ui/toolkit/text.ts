import { COLOR, FONT_FAMILY, MIN_FONT_SIZE } from '../theme';
import { createPen } from './pen';
import type { Align, Rect, Widget } from './widget';
import { wrapText } from './wrap';

export interface TextStyle {
  readonly size: number;
  readonly color?: string;
  readonly align?: Align;
  readonly bold?: boolean;
  /** A dark edge, for text that stands on the scene. */
  readonly outlined?: boolean;
}

export const LINE_HEIGHT = 1.25;
/** Glyphs are hinted to whole pixels, so drawn text can be a little wider than its scaled measure. */
const SLACK = 1.03;
const RULER_SIZE = 100;

/** One for each weight, since setting a font costs more than measuring. */
const rulers: { regular?: CanvasRenderingContext2D; bold?: CanvasRenderingContext2D } = {};

export function fontWeight(bold: boolean): string {
  return bold ? '700' : '500';
}

function createRuler(bold: boolean): CanvasRenderingContext2D {
  const ruler = createPen(1, 1);
  ruler.font = `${fontWeight(bold)} ${RULER_SIZE}px ${FONT_FAMILY}`;
  return ruler;
}

export function textWidth(text: string, size: number, bold = false): number {
  const weight = bold ? 'bold' : 'regular';
  rulers[weight] ??= createRuler(bold);
  return (rulers[weight].measureText(text).width * size * SLACK) / RULER_SIZE;
}

/** Text that wraps to `width` and is as tall as it needs. */
export function paragraph(name: string, text: string, x: number, y: number, width: number, style: TextStyle): Widget {
  const { size, color = COLOR.text, align = 'left', bold = false, outlined = false } = style;
  const lines = wrapText(text, (line) => textWidth(line, size, bold) <= width + 0.01);
  return {
    kind: 'text',
    name,
    x,
    y,
    width,
    height: lines.length * size * LINE_HEIGHT,
    text,
    lines,
    size,
    color,
    align,
    bold,
    outlined,
  };
}

/** Text centred in the height of `area`. It shrinks until it fits, but never below the smallest readable size. */
export function label(name: string, text: string, area: Rect, style: TextStyle): Widget {
  for (let { size } = style; ; size = Math.max(MIN_FONT_SIZE, size - 1)) {
    const widget = paragraph(name, text, area.x, area.y, area.width, { ...style, size });
    if (widget.height > area.height && size > MIN_FONT_SIZE) continue;
    widget.y += (area.height - widget.height) / 2;
    return widget;
  }
}
