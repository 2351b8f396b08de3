import { CATALOG, isSystemId, isUpgradeId } from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';
import { textFor } from './i18n';

/** What the short text of an upgrade, a synergy or a core system leaves out: a sentence for each other figure, and any further rule. */
export function finePrintOf(id: string): string[] {
  const { figures = {} } = isUpgradeId(id)
    ? CATALOG.upgrades[id]
    : isSystemId(id)
      ? CATALOG.systems[id]
      : lookUp(CATALOG.synergies, id);
  // Given no values, a text keeps the places for them.
  const stated = textFor(`${id}.text`, '') + textFor(`${id}.price`, '');
  const sentences = Object.entries(figures)
    .filter(([name]) => !stated.includes(`{${name}}`))
    .map(([name, n]) => textFor(`finePrint.${name}`, '', { n }));
  const more = textFor(`${id}.more`, '');
  return more ? [...sentences, more] : sentences;
}
