import { canReroll, isRerollable, loadoutFor, rerollCost } from '../../sim/catalog';
import { clamp } from '../../sim/core/math/scalar';
import type { BuildView, Offer, RunView } from '../../sim/view';
import type { KeyBindings } from '../../storage/settings';
import { t } from '../i18n';
import { ICONS, pictureOf } from '../icons';
import { keyName } from '../keyNames';
import { between, bottomOf, rightOf } from '../layout';
import type { Context, Page } from '../page';
import { COLOR, GAP, gearIconsOf, MIN_TARGET_SIZE } from '../theme';
import { type Button, button, buttonRows } from '../toolkit/blocks';
import { label } from '../toolkit/text';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import { cardWidgets } from './card';
import { faceOf, watchingBars } from './cardFace';

export interface ConsoleActions {
  readonly choose: (index: number) => void;
  readonly reroll: () => void;
  readonly fold: () => void;
  readonly pause: () => void;
  readonly build: () => void;
  /** Absent where none may be called. */
  readonly extraWave: (() => void) | undefined;
}

/** The heading's place and the place for everything under it. On a low screen the heading stands beside the bars. */
function regions({ layout, area }: Context): { title: Rect; rest: Rect } {
  const { safe, bars, form } = layout;
  if (form === 'wide') {
    const height = Math.min(area.height, 524);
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

/** Everything that the mech holds, as icons. Those that do not fit are counted; the BUILD button lists them all. */
function gearStrip(mech: BuildView, area: Rect): Widget {
  const gear = gearIconsOf(mech);
  const size = clamp(area.width / gear.length, 18, area.height);
  const fitting = Math.floor(area.width / size + 0.01);
  const shown = gear.length > fitting ? gear.slice(0, fitting - 2) : gear;
  const left = area.x + (area.width - Math.min(gear.length, fitting) * size) / 2;
  const cell = (i: number, cells = 1): Rect => rect(left + i * size, area.y, size * cells, area.height);
  const more = label('gear-more', `+${gear.length - shown.length}`, cell(shown.length, 2), { size: 12, align: 'center' });
  return plate('gear', area, {}, [
    ...shown.map(({ id, color }, i) => icon(`gear-${id}`, pictureOf(id), cell(i), size - 2, color)),
    ...(shown === gear ? [] : [more]),
  ]);
}

/** The three cards of a room or a boss. */
export function consolePage(context: Context, run: RunView, offer: Offer, keys: KeyBindings, actions: ConsoleActions): Page {
  const { title: head, rest } = regions(context);
  const { safe, form } = context.layout;
  const pauseArea = rect(rightOf(safe) - MIN_TARGET_SIZE, safe.y, MIN_TARGET_SIZE, MIN_TARGET_SIZE);
  const title = form === 'wide' ? head : { ...head, width: pauseArea.x - GAP - head.x };
  const upright = context.layout.form === 'upright';
  const withKey = (text: string, key: string, pad: string): string =>
    context.device === 'touch' ? text : `${text} [${context.device === 'gamepad' ? pad : key}]`;
  const { stats } = loadoutFor(run.mech);
  const cost = rerollCost(offer, stats);
  const reroll = canReroll(run, offer, stats) ? actions.reroll : undefined;
  const buttons: Button[] = [
    { name: 'fold', text: withKey(t('console.fold'), keyName(keys.fold), 'Y'), onPress: actions.fold },
    { name: 'build', text: t('pause.build'), onPress: actions.build },
  ];
  if (actions.extraWave) buttons.push({ name: 'extra-wave', text: t('console.extraWave'), onPress: actions.extraWave });
  if (isRerollable(run, offer))
    buttons.unshift({
      name: 'reroll',
      text: withKey(
        t(cost > 0 ? 'console.reroll' : 'console.freeReroll', { cost, parts: run.mech.parts }),
        keyName(keys.again),
        'X',
      ),
      onPress: reroll,
    });
  const buttonsWidth = Math.min(rest.width, buttons.length * 250);
  const buttonsHeight = buttonRows('', buttons)(0, 0, buttonsWidth, 1).height;
  // On a phone the build stands under the heading, beside the bars.
  const strip = form === 'wide' ? rect(rest.x, 0, rest.width, 36) : rect(title.x, bottomOf(title) - 20, title.width, 20);
  const cards = rect(
    rest.x,
    rest.y,
    rest.width,
    rest.height - buttonsHeight - (form === 'wide' ? strip.height + GAP : 0) - GAP * 1.5,
  );
  const gap = context.layout.form === 'wide' ? 20 : GAP;
  const each = ((upright ? cards.height : cards.width) + gap) / offer.cards.length;
  const choose = (index: number) => (): void => actions.choose(index);
  return {
    name: 'console',
    spends: true,
    ...watchingBars(run),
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
      label(
        'console-title',
        t(offer.kind === 'boss' ? 'console.bossTitle' : 'console.title'),
        form === 'wide' ? title : { ...title, height: title.height - 21 },
        {
          size: form === 'wide' ? 30 : upright ? 16 : 24,
          bold: true,
          outlined: true,
          align: 'center',
          color: offer.kind === 'boss' ? COLOR.gold : COLOR.text,
        },
      ),
      button({ name: 'pause', icon: ICONS.pause, onPress: actions.pause }, pauseArea),
      ...cardWidgets(
        context,
        offer.cards.map((offered, i) => ({
          face: faceOf(run, offered, null),
          area: upright
            ? rect(cards.x, cards.y + i * each, cards.width, each - gap)
            : rect(cards.x + i * each, cards.y, each - gap, cards.height),
          onPress: choose(i),
        })),
      ),
      buttonRows('console-buttons', buttons)(
        rest.x + (rest.width - buttonsWidth) / 2,
        bottomOf(rest) - buttonsHeight,
        buttonsWidth,
        1,
      ),
      gearStrip(run.mech, form === 'wide' ? { ...strip, y: bottomOf(cards) + GAP } : strip),
    ],
  };
}
