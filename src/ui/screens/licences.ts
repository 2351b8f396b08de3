import { type Feats, isUnlocked, LICENCES, type LicenceId, PAINTS } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { describeFeat } from '../describe';
import { nameOf, t } from '../i18n';
import { ICONS, pictureOf } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { COLOR } from '../theme';
import { type Block, entry } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

/** Every licence, with its feat and what it unlocks. */
export function licencesPage(context: Context, profile: Feats, back: () => void): Page {
  const ids = keysOf(LICENCES);
  const licence = (id: LicenceId): Block => {
    const earned = isUnlocked(profile, id);
    return entry({
      name: `licence-${id}`,
      icon: !earned ? ICONS.locked : PAINTS.some((paint) => paint === id) ? ICONS.paint : pictureOf(id),
      color: earned ? COLOR.gold : COLOR.muted,
      title: nameOf(id),
      body: [detail(`licence-${id}-text`, describeFeat(id))],
    });
  };
  return panel(context, {
    name: 'licences',
    title: t('hangar.licences'),
    steady: true,
    minColumnWidth: 240,
    blocks: [
      detail('licence-count', t('licences.count', { n: ids.filter((id) => isUnlocked(profile, id)).length, of: ids.length })),
      ...ids.map(licence),
    ],
    footer: [backButton(back)],
    focus: 'back',
    keys: { back },
  });
}
