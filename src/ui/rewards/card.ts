import { at } from '../../sim/core/math/lists';
import { between, bottomOf, rightOf } from '../layout';
import type { Context } from '../page';
import { COLOR, MIN_FONT_SIZE } from '../theme';
import { figureRow, stack, textBlock } from '../toolkit/blocks';
import { label, textWidth } from '../toolkit/text';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import type { CardFace } from './cardFace';

export interface DealtCard {
  readonly face: CardFace;
  readonly area: Rect;
  readonly onPress: () => void;
}

/** Sizes in layout units. */
interface CardStyle {
  /** The emblem stands above centred words, rather than to their left. */
  readonly stacked: boolean;
  readonly strip: number;
  readonly emblem: number;
  readonly padding: number;
  readonly title: number;
  readonly text: number;
  readonly gap: number;
}

const DESKTOP_STYLES: readonly CardStyle[] = [
  { stacked: true, strip: 30, emblem: 116, padding: 14, title: 23, text: 17, gap: 6 },
  { stacked: true, strip: 30, emblem: 104, padding: 14, title: 20, text: 14, gap: 5 },
  { stacked: true, strip: 30, emblem: 76, padding: 14, title: 20, text: 14, gap: 5 },
];
/** For phones, from roomiest to tightest: cards side by side, and one above the other. */
const COLUMN_STYLES: readonly CardStyle[] = [
  { stacked: true, strip: 22, emblem: 62, padding: 10, title: 19, text: 15, gap: 3 },
  { stacked: true, strip: 22, emblem: 44, padding: 8, title: 17, text: 14, gap: 2 },
  { stacked: true, strip: 22, emblem: 30, padding: 6, title: 15, text: 13, gap: 1 },
];
const ROW_STYLES: readonly CardStyle[] = [
  { stacked: false, strip: 24, emblem: 72, padding: 12, title: 20, text: 16, gap: 3 },
  { stacked: false, strip: 22, emblem: 60, padding: 9, title: 17, text: 14, gap: 2 },
  { stacked: false, strip: 22, emblem: 50, padding: 7, title: 15, text: 13, gap: 1 },
];
/** A card shows at most `most` figures, and a style must leave room for `fewest`. The confirm box shows them all. */
const FIGURES = { fewest: 2, most: 6 } as const;
const TWO_LINE_STRIP = 32;
/** What the key's number and the edges take of a strip's width. */
const STRIP_MARGINS = 28;
const LONG_TITLE_CHARACTERS = 20;

function regionsOf(area: Rect, style: CardStyle): { strip: Rect; emblem: Rect; words: Rect } {
  const { stacked, emblem: size, padding } = style;
  const strip = rect(area.x + 2, area.y + 2, area.width - 4, style.strip);
  const top = bottomOf(strip) + padding * 0.8;
  const emblem = rect(stacked ? area.x + (area.width - size) / 2 : area.x + padding, top, size, size);
  const words = between(
    (stacked ? area.x : rightOf(emblem)) + padding,
    stacked ? bottomOf(emblem) + padding * 0.6 : top - 2,
    rightOf(area) - Math.max(8, padding),
    bottomOf(area) - 9,
  );
  return { strip, emblem, words };
}

/** The words, and under them some of the figures. It is taller than `area` if they do not fit. */
function body(name: string, face: CardFace, area: Rect, style: CardStyle, scale: number, figures: number): Widget {
  const { gap } = style;
  const align = style.stacked ? 'center' : 'left';
  const titleSize = face.title.length < LONG_TITLE_CHARACTERS ? style.title : style.text + 1;
  const words = stack(
    `${name}-words`,
    [
      textBlock(`${name}-title`, face.title, { size: titleSize, bold: true, align }),
      ...face.text.map((text, i) => textBlock(`${name}-text-${i + 1}`, text, { size: style.text, color: '#cdd3da', align })),
      ...face.warnings.map((text, i) =>
        textBlock(`${name}-warning-${i + 1}`, text, { size: style.text - 1, color: COLOR.danger, align }),
      ),
      ...face.notes.map((note, i) =>
        textBlock(`${name}-note-${i + 1}`, note, { size: style.text - 1, color: COLOR.gold, align }),
      ),
    ],
    gap,
  )(area.x, area.y, area.width, scale);
  const shown = face.figures.slice(0, figures).map((row, i) => figureRow(`${name}-figure-${i + 1}`, ...row));
  if (shown.length === 0) return plate(`${name}-body`, words, {}, [words]);
  // The figures stand at the card's foot, so that they line up from card to card.
  const rows = stack(`${name}-figures`, shown, gap * 0.8);
  const height = rows(0, 0, area.width, scale).height + gap + 2;
  const top = Math.max(bottomOf(words) + gap + 1, bottomOf(area) - height);
  return plate(`${name}-body`, rect(area.x, area.y, area.width, top + height - area.y), {}, [
    words,
    plate(`${name}-rule`, rect(area.x, top, area.width, 1), { fill: COLOR.line }),
    rows(area.x, top + gap + 2, area.width, scale),
  ]);
}

const fitsIn = (widget: Widget, area: Rect): boolean => widget.height <= area.height + 0.01;

/** Figures give way first, then large text, then the words are cut short. */
function fittedBody(name: string, face: CardFace, area: Rect, style: CardStyle, textScale: number): Widget {
  for (const scale of [textScale, 1]) {
    for (let figures = Math.min(FIGURES.most, face.figures.length); figures >= 0; figures--) {
      const tried = body(name, face, area, style, scale, figures);
      if (fitsIn(tried, area)) return tried;
    }
  }
  return body(name, { ...face, text: face.brief ? [face.brief] : face.text.slice(0, 1) }, area, style, 1, 0);
}

function card({ device, textScale }: Context, { face, area, onPress }: DealtCard, index: number, style: CardStyle): Widget {
  const name = `card-${index + 1}`;
  const { strip, emblem, words } = regionsOf(area, style);
  const onStrip = { size: 14, color: COLOR.ink, bold: true, align: 'center' } as const;
  const key =
    device === 'keyboard' ? [label(`${name}-key`, String(index + 1), { ...strip, x: strip.x + 6, width: 14 }, onStrip)] : [];
  const indent = key.length * 16 + 4;
  const backdrop = style.stacked ? between(strip.x, bottomOf(strip), rightOf(strip), bottomOf(emblem) + 2) : emblem;
  const halo = { fill: `${face.color}40`, fillTo: `${face.color}00` };
  const size = emblem.width * (typeof face.icon === 'string' ? 0.8 : 1);
  const children = [
    plate(`${name}-strip`, strip, { fill: face.color, cut: 12 }),
    ...key,
    label(`${name}-category`, face.category, { ...strip, x: strip.x + indent, width: strip.width - indent - 4 }, onStrip),
    plate(`${name}-emblem`, backdrop, halo, [icon(`${name}-icon`, face.icon, emblem, size, face.color)]),
    fittedBody(name, face, words, style, textScale),
  ];
  return plate(
    name,
    area,
    { fill: '#1d2229', fillTo: '#0d1014', stroke: face.color, marks: face.color, cut: 14 },
    children,
    onPress,
  );
}

/** Lays out an offer's cards, all in the roomiest style that each of them fits. */
export function cardWidgets(context: Context, cards: readonly DealtCard[]): Widget[] {
  const wraps = cards.some(({ face, area }) => textWidth(face.category, MIN_FONT_SIZE, true) > area.width - STRIP_MARGINS);
  const styles = (context.layout.form === 'upright' ? ROW_STYLES : [...DESKTOP_STYLES, ...COLUMN_STYLES]).map((style) =>
    wraps ? { ...style, strip: TWO_LINE_STRIP } : style,
  );
  const fits = (style: CardStyle): boolean =>
    cards.every(({ face, area }) => {
      const { words } = regionsOf(area, style);
      return fitsIn(body('', face, words, style, context.textScale, FIGURES.fewest), words);
    });
  const style = styles.find(fits) ?? at(styles, styles.length - 1);
  return cards.map((dealt, i) => card(context, dealt, i, style));
}
