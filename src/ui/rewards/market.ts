import { type Currency, canAfford, LEAST_HULL_MAX, marketPrice } from '../../sim/catalog';
import type { View } from '../../sim/view';
import { nameOf, t } from '../i18n';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { detail } from '../screens/runBlocks';
import { COLOR } from '../theme';
import { type Block, type Button, buttonRows, entry, stack, textBlock } from '../toolkit/blocks';
import { faceOf } from './cardFace';

/** What a black market has for sale, each at a price in parts and another in max hull. */
export function marketPage(
  context: Context,
  view: View,
  purchase: (index: number, currency: Currency) => void,
  leave: () => void,
): Page {
  const { run, stock } = view;
  const shelf = (id: string, index: number): Block => {
    const name = `stock-${index + 1}`;
    const face = faceOf(run, { kind: 'upgrade', id, odds: 1 }, null);
    const body = [
      ...face.text.map((text, i) => detail(`${name}-text-${i + 1}`, text)),
      ...face.warnings.map((text, i) => textBlock(`${name}-warning-${i + 1}`, text, { size: 12, color: COLOR.danger })),
      ...face.completes.map((synergy) =>
        textBlock(`${name}-${synergy}`, t('card.completes', { name: nameOf(synergy) }), { size: 12, color: COLOR.gold }),
      ),
    ];
    const prices = (['parts', 'hull'] as const).map(
      (currency): Button => ({
        name: `${name}-${currency}`,
        text: t(`market.${currency}`, { n: marketPrice(id)[currency] }),
        onPress: canAfford(run.mech, id, currency) ? () => purchase(index, currency) : undefined,
        tone: currency === 'hull' ? 'danger' : undefined,
      }),
    );
    return stack(`${name}-shelf`, [
      entry({ name, icon: face.icon, color: face.color, title: face.title, body }),
      buttonRows(`${name}-prices`, prices),
    ]);
  };
  return panel(context, {
    name: 'market',
    spends: true,
    watch: () => [view.stock, run.mech.parts],
    title: t('market.title', { parts: run.mech.parts }),
    color: COLOR.gold,
    blocks: [...stock.map(shelf), detail('market-floor', t('market.floor', { n: LEAST_HULL_MAX }))],
    footer: [{ name: 'leave', text: t('workshop.leave'), onPress: leave }],
    focus: 'leave',
    keys: { back: leave, fold: leave },
  });
}
