import type { Intent } from '../../input/intent';
import {
  type Currency,
  type Measurement,
  type Preview,
  previewBargain,
  previewCard,
  previewService,
  RANGE_TEST,
  SERVICE_COST,
  type Service,
} from '../../sim/catalog';
import { at } from '../../sim/core/math/lists';
import type { BuildView, Card, RunView } from '../../sim/view';
import { showOdds } from '../describe';
import { nameOf, t } from '../i18n';
import { pictureOf, ROOM_ICONS } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { detail, effectEntry, finePrintBlocks } from '../screens/runBlocks';
import { COLOR, SYNERGY_COLOR } from '../theme';
import { type Block, entry, figureRow, stack, textBlock } from '../toolkit/blocks';
import { type CardFace, faceOf, figuresOf, gainColor, watchingBars } from './cardFace';
import { isScrapping, levelUpLines } from './choices';

/** Runs a build against the dummy. */
export type Meter = (build: BuildView) => Measurement;

export interface Decision {
  /** The key that opened the box, if pressing it again confirms. */
  readonly key?: Intent;
  readonly confirm: () => void;
  readonly cancel: () => void;
}

/** What stands before a card's own figures, and after them. */
interface Extras {
  readonly first: readonly Block[];
  readonly last: readonly Block[];
}

/** Before and after with the weapon that the reward changes, or else with the one in hand. It leads unless it is the same. */
function damageBlocks(meter: Meter, before: BuildView, { build, award }: Preview): Extras {
  const slotIn = (mech: BuildView): number => {
    const slot = mech.weapons.findIndex(({ id }) => id === award?.id);
    return slot < 0 ? mech.slot : slot;
  };
  const [was, now] = [before, build].map((mech) => {
    const slot = slotIn(mech);
    return { ...meter({ ...mech, slot }), name: nameOf(at(mech.weapons, slot).id) };
  }) as [Measurement & { name: string }, Measurement & { name: string }];
  const [from, to] = [Math.round(was.perSecond), Math.round(now.perSecond)];
  const weapons = was.name === now.name ? now.name : t('card.versus', { before: was.name, after: now.name });
  const metres = was.metres === now.metres ? now.metres : `${was.metres} → ${now.metres}`;
  const blocks = [
    stack('confirm-damage', [
      figureRow('confirm-dps', t('card.perSecond'), `${from} → ${to}`, gainColor(to - from)),
      detail('confirm-measured', t('card.measured', { seconds: RANGE_TEST.seconds, weapons, metres })),
    ]),
  ];
  return from === to ? { first: [], last: blocks } : { first: blocks, last: [] };
}

function box(
  context: Context,
  run: RunView,
  face: CardFace,
  { first, last }: Extras,
  { key, confirm, cancel }: Decision,
  twice: boolean,
): Page {
  const lines = (name: string, texts: readonly string[], color?: string): Block[] =>
    texts.map((text, i) => textBlock(`confirm-${name}-${i + 1}`, text, { size: 13, ...(color && { color }) }));
  const text = lines('text', face.text).toSpliced(1, 0, ...finePrintBlocks('confirm-fine-print', face.finePrint));
  const body = [...text, ...lines('warning', face.warnings, COLOR.danger)];
  return panel(context, {
    name: 'confirm-box',
    title: face.category,
    color: face.color,
    minColumnWidth: 215,
    blocks: [
      entry({ name: 'confirm-card', icon: face.icon, color: face.color, title: face.title, body }),
      ...first,
      ...face.completes.map((id) => effectEntry(`confirm-${id}`, id, SYNERGY_COLOR, t('card.completes', { name: nameOf(id) }))),
      ...face.figures.map((row, i) => figureRow(`confirm-figure-${i + 1}`, ...row)),
      ...lines(
        'note',
        face.notes.filter((_, i) => i < face.notes.length - face.completes.length),
        COLOR.gold,
      ),
      ...last,
    ],
    footer: [
      { name: 'cancel', text: t('menu.back'), onPress: cancel },
      { name: 'confirm', text: t('menu.confirm'), onPress: confirm, tone: 'primary' },
    ],
    focus: 'confirm',
    confirmsWith: twice ? key : undefined,
    ...watchingBars(run),
    keys: { back: cancel, ...(key && { [key]: confirm }) },
  });
}

/** A card's whole preview, and the odds of its draw. */
export function confirmPage(
  context: Context,
  run: RunView,
  card: Card,
  target: number | null,
  meter: Meter,
  decision: Decision,
): Page {
  const { first, last } = damageBlocks(meter, run.mech, previewCard(run.mech, card, target ?? 0));
  const extras = { first, last: [...last, figureRow('confirm-odds', t('card.odds'), showOdds(card.odds), COLOR.muted)] };
  // A second press of the key is how a card is taken, but must never be what scraps a weapon.
  return box(context, run, faceOf(run, card, target), extras, decision, !isScrapping(run.mech, card));
}

/** The same preview for what a black market sells, with its price among the figures. */
export function bargainPage(
  context: Context,
  run: RunView,
  id: string,
  currency: Currency,
  meter: Meter,
  decision: Decision,
): Page {
  const result = previewBargain(run.mech, id, currency);
  const face = { ...faceOf(run, { kind: 'upgrade', id, odds: 1 }, null), category: t('door.market'), figures: figuresOf(result) };
  return box(context, run, face, damageBlocks(meter, run.mech, result), decision, false);
}

/** The same preview for what a workshop sells. */
export function purchasePage(
  context: Context,
  run: RunView,
  service: Service,
  slot: number,
  meter: Meter,
  decision: Decision,
): Page {
  const result = previewService(run.mech, service, slot) ?? { changes: [], award: null, build: run.mech };
  const weapon = at(run.mech.weapons, slot);
  const [headline = '', ...text] = levelUpLines(weapon);
  const words =
    service === 'forge'
      ? { title: headline, text, icon: pictureOf(weapon.id) }
      : { title: t('workshop.repair', { cost: SERVICE_COST.repair }), text: [], icon: ROOM_ICONS.workshop };
  const face = {
    ...words,
    category: t('door.workshop'),
    color: COLOR.gold,
    warnings: [],
    notes: [],
    completes: [],
    figures: figuresOf(result),
  };
  const extras = service === 'forge' ? damageBlocks(meter, run.mech, result) : { first: [], last: [] };
  return box(context, run, face, extras, decision, false);
}
