import type { Offer } from '../../sim/rewards/cards';
import { canReroll, isRerollable, rerollCost } from '../../sim/rewards/offers';
import type { RunState } from '../../sim/run/state';
import { t } from '../i18n';
import { between, bottomOf, rightOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { type Block, type Button, buttonRows, figureRow, stack, textBlock } from '../toolkit/blocks';
import { label } from '../toolkit/text';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import { type CardFace, faceOf } from './cardFace';

export interface ConsoleActions {
  readonly choose: (index: number) => void;
  readonly reroll: () => void;
  readonly fold: () => void;
  readonly pause: () => void;
}

/** As much of a card's words as fits: figures give way first, since the confirm box shows them all. */
function cardBody(name: string, face: CardFace, area: Rect, textScale: number, tall: boolean): Widget {
  const align = tall ? 'center' : 'left';
  const build = (figures: number, scale: number, lines: number): Widget => {
    const blocks: Block[] = [
      textBlock(`${name}-title`, face.title, { size: tall && face.title.length < 20 ? 20 : 15, bold: true, align }),
      ...face.text
        .slice(0, lines)
        .map((text, i) => textBlock(`${name}-text-${i + 1}`, text, { size: tall ? 14 : 13, color: '#c9d6e4', align })),
      ...face.notes.map((note, i) => textBlock(`${name}-note-${i + 1}`, note, { size: 12, color: COLOR.gold, align })),
    ];
    const words = stack(`${name}-words`, blocks, tall ? 5 : 1)(area.x, area.y, area.width, scale);
    const rows = stack(
      `${name}-figures`,
      face.figures.slice(0, figures).map(([text, value], i) => figureRow(`${name}-figure-${i + 1}`, text, value)),
      tall ? 4 : 1,
    );
    // The figures stand at the card's foot, so that they line up from card to card.
    const rowsHeight = rows(0, 0, area.width, scale).height + (figures > 0 ? (tall ? 12 : 3) : 0);
    const top = Math.max(bottomOf(words) + (tall ? 6 : 2), bottomOf(area) - rowsHeight);
    const foot =
      figures > 0
        ? [
            plate(`${name}-rule`, rect(area.x, top, area.width, 1), { fill: COLOR.line }),
            rows(area.x, top + (tall ? 7 : 2), area.width, scale),
          ]
        : [];
    return plate(`${name}-body`, rect(area.x, area.y, area.width, top + rowsHeight - area.y), {}, [words, ...foot]);
  };
  for (const scale of [textScale, 1]) {
    for (let figures = Math.min(6, face.figures.length); figures >= 0; figures--) {
      const body = build(figures, scale, face.text.length);
      if (body.height <= area.height + 0.01) return body;
    }
  }
  return build(0, 1, 1);
}

function card(context: Context, face: CardFace, index: number, area: Rect, onPress: () => void): Widget {
  const name = `card-${index + 1}`;
  const tall = area.height > 300;
  const strip = rect(area.x + 2, area.y + 2, area.width - 4, tall ? 30 : 22);
  const key =
    context.device === 'keyboard'
      ? [
          label(`${name}-key`, String(index + 1), rect(strip.x + 6, strip.y, 14, strip.height), {
            size: 14,
            color: COLOR.ink,
            bold: true,
            align: 'center',
          }),
        ]
      : [];
  const indent = key.length * 16 + 4;
  const narrow = !tall && area.width < 250;
  const emblem = tall
    ? rect(area.x + area.width / 2 - 42, area.y + 46, 84, 84)
    : narrow
      ? rect(area.x + area.width / 2 - 18, area.y + 28, 36, 36)
      : rect(area.x + 8, area.y + 32, 50, 50);
  const stacked = tall || narrow;
  const words = between(
    stacked ? area.x + (tall ? 16 : 8) : rightOf(emblem) + 8,
    stacked ? bottomOf(emblem) + (tall ? 12 : 2) : area.y + 28,
    rightOf(area) - (tall ? 16 : 8),
    bottomOf(area) - (tall ? 10 : 8),
  );
  const children = [
    plate(`${name}-strip`, strip, { fill: face.color, cut: 12 }),
    ...key,
    label(`${name}-category`, face.category, rect(strip.x + indent, strip.y, strip.width - indent - 4, strip.height), {
      size: 14,
      color: COLOR.ink,
      bold: true,
      align: 'center',
    }),
    plate(
      `${name}-emblem`,
      emblem,
      { fill: `${face.color}30`, fillTo: `${face.color}08`, stroke: `${face.color}88`, round: true },
      [icon(`${name}-icon`, face.icon, emblem, emblem.width * 0.62, face.color)],
    ),
    cardBody(name, face, words, context.textScale, tall),
  ];
  return plate(name, area, { fill: '#1b2a3c', fillTo: '#0c141e', stroke: face.color, cut: 14 }, children, onPress);
}

/** The heading's place and the place for everything under it. On a low screen the heading stands beside the bars. */
function regions({ layout, area }: Context): { title: Rect; rest: Rect } {
  const { safe, bars, form } = layout;
  if (form === 'wide') {
    const height = Math.min(area.height, 476);
    const whole = rect(safe.x + (safe.width - 820) / 2, area.y + (area.height - height) / 2, 820, height);
    return {
      title: rect(whole.x, whole.y, whole.width, 44),
      rest: between(whole.x, whole.y + 52, rightOf(whole), bottomOf(whole)),
    };
  }
  const top = bottomOf(bars) + GAP;
  return {
    title: between(rightOf(bars) + GAP, safe.y, rightOf(safe), bottomOf(bars)),
    rest: between(safe.x, top, rightOf(safe), Math.min(bottomOf(area), top + 660)),
  };
}

/** The three cards of a room or a boss. */
export function consolePage(context: Context, run: RunState, offer: Offer, actions: ConsoleActions): Page {
  const { title, rest } = regions(context);
  const upright = context.layout.form === 'upright';
  const cards = rect(rest.x, rest.y, rest.width, rest.height - MIN_TARGET_SIZE - GAP * 1.5);
  const gap = context.layout.form === 'wide' ? 20 : GAP;
  const each = ((upright ? cards.height : cards.width) + gap) / offer.cards.length;
  const withKey = (text: string, key: string, pad: string): string =>
    context.device === 'touch' ? text : `${text} [${context.device === 'gamepad' ? pad : key}]`;
  const reroll = canReroll(run, offer) ? actions.reroll : undefined;
  const buttons: Button[] = [{ name: 'fold', text: withKey(t('console.fold'), 'F', 'Y'), onPress: actions.fold }];
  if (isRerollable(run, offer))
    buttons.unshift({
      name: 'reroll',
      text: withKey(t('console.reroll', { cost: rerollCost(offer), parts: run.mech.parts }), 'R', 'X'),
      onPress: reroll,
    });
  const buttonsWidth = Math.min(rest.width, buttons.length * 250);
  const choose = (index: number) => (): void => actions.choose(index);
  return {
    name: 'console',
    focus: context.device === 'gamepad' ? 'card-1' : undefined,
    keys: {
      slot1: choose(0),
      slot2: choose(1),
      slot3: choose(2),
      again: reroll,
      fold: actions.fold,
      back: context.device === 'gamepad' ? actions.fold : actions.pause,
    },
    widgets: [
      plate('veil', context.layout.screen, { fill: COLOR.veil }),
      label('console-title', t(offer.kind === 'boss' ? 'console.bossTitle' : 'console.title'), title, {
        size: upright ? 20 : 30,
        bold: true,
        align: 'center',
        color: offer.kind === 'boss' ? COLOR.gold : COLOR.text,
      }),
      ...offer.cards.map((offered, i) => {
        const area = upright
          ? rect(cards.x, cards.y + i * each, cards.width, each - gap)
          : rect(cards.x + i * each, cards.y, each - gap, cards.height);
        return card(context, faceOf(run, offered, null), i, area, choose(i));
      }),
      buttonRows('console-buttons', buttons)(
        rest.x + (rest.width - buttonsWidth) / 2,
        bottomOf(rest) - MIN_TARGET_SIZE,
        buttonsWidth,
        1,
      ),
    ],
  };
}
