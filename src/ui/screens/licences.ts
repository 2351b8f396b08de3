import { type Feats, featCounts, isUnlocked, LICENCES, type LicenceId, type Unlock } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import type { RunView } from '../../sim/view';
import { describeFeat, nameUnlocks } from '../describe';
import { nameOf, t } from '../i18n';
import { ICONS, pictureOf } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { COLOR } from '../theme';
import { type Block, entry, figureRow, headedList, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { kindOfChoice } from './hangar';
import { detail } from './runBlocks';

const IDS = keysOf(LICENCES);

interface Progress {
  readonly id: LicenceId;
  readonly figure: string;
  readonly share: number;
}

/** How far a run has got with each licence that is still to earn, nearest first. */
function progressOf(profile: Feats, run: RunView): Progress[] {
  const countOf = featCounts(run);
  return IDS.filter((id) => !isUnlocked(profile, id))
    .map((id) => ({ id, figure: `${countOf(id)}/${LICENCES[id].count}`, share: countOf(id) / LICENCES[id].count }))
    .sort((a, b) => b.share - a.share);
}

function licenceEntry(id: LicenceId, earned: boolean, progress?: Progress): Block {
  const name = `licence-${id}`;
  const kind = kindOfChoice(id);
  return entry({
    name,
    icon: !earned ? ICONS.locked : kind === 'paint' ? ICONS.paint : pictureOf(id),
    color: earned ? COLOR.gold : COLOR.muted,
    title: `${nameOf(id)} · ${t(`hangar.${kind}`)}`,
    body: [
      progress
        ? figureRow(`${name}-feat`, describeFeat(id), progress.figure, progress.share ? COLOR.gold : COLOR.muted, progress.share)
        : detail(`${name}-text`, describeFeat(id)),
    ],
  });
}

/** Every licence, with its feat and what it unlocks. `run` is the one in play, if it can earn any. */
export function licencesPage(context: Context, profile: Feats, run: RunView | null, back: () => void): Page {
  const earned = IDS.filter((id) => isUnlocked(profile, id));
  const entries = run
    ? [
        ...progressOf(profile, run).map((progress) => licenceEntry(progress.id, false, progress)),
        ...earned.map((id) => licenceEntry(id, true)),
      ]
    : IDS.map((id) => licenceEntry(id, earned.includes(id)));
  return panel(context, {
    name: 'licences',
    title: t('hangar.licences'),
    steady: true,
    minColumnWidth: 240,
    blocks: [
      detail('licence-count', t(run ? 'licences.counting' : 'licences.count', { n: earned.length, of: IDS.length })),
      ...entries,
    ],
    footer: [backButton(back)],
    focus: 'back',
    keys: { back },
  });
}

/** For a recap: what its run unlocked, and the licence that it came nearest to. */
export function licenceBlocks(unlocked: readonly Unlock[], profile: Feats, run: RunView): Block[] {
  const [nearest] = progressOf(profile, run);
  const rows: Block[] = [];
  if (unlocked.length > 0)
    rows.push(
      textBlock('licences-earned', t('licences.earned', { names: nameUnlocks(unlocked) }), { size: 13, color: COLOR.gold }),
    );
  if (nearest?.share) {
    const text = t('licences.nearest', { name: nameOf(nearest.id), feat: describeFeat(nearest.id) });
    rows.push(figureRow('licences-nearest', text, nearest.figure, COLOR.gold, nearest.share));
  }
  return rows.length > 0 ? headedList('summary-licences', t('hangar.licences'), rows, 1) : [];
}
