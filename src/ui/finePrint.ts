import { CATALOG, type WithFigures } from '../sim/catalog';
import { joinSentences, textFor } from './i18n';

const GEAR: Partial<Record<string, WithFigures>> = {
  ...CATALOG.weapons,
  ...CATALOG.upgrades,
  ...CATALOG.synergies,
  ...CATALOG.systems,
};

/** What the short text of a piece of gear leaves out: a sentence for each other figure, and any further rule. Other cards have none. */
export function finePrintOf(id: string): string[] {
  const figures = GEAR[id]?.figures ?? {};
  // Given no values, a text keeps the places for them.
  const stated = ['text', 'price', 'perk', 'more'].map((part) => textFor(`${id}.${part}`, '')).join();
  const sentences = Object.entries(figures)
    .filter(([name]) => !stated.includes(`{${name}}`))
    .map(([name, n]) => textFor(`finePrint.${name}`, '', { n }));
  const more = textFor(`${id}.more`, '', figures);
  return more ? [...sentences, more] : sentences;
}

export function withFinePrint(id: string, text: string): string {
  return joinSentences([text, ...finePrintOf(id)]);
}
