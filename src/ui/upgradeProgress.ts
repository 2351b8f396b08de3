import { CATALOG, type UpgradeId } from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';
import type { BuildView } from '../sim/view';
import { showPercent } from './describe';
import { t } from './i18n';

/** An upgrade's `amount` and figures, what it has counted so far, and the mech's parts. */
interface Standing {
  readonly amount: number;
  readonly figure: (name: string) => number;
  readonly count: (name: string) => number;
  readonly parts: number;
}

const bonus = (share: number): string => t('build.bonusNow', { n: showPercent(share) });
const untilNext = (count: number, every: number): { n: number } => ({ n: every - (count % every) });

const PROGRESS: Readonly<Partial<Record<string, (standing: Standing) => string>>> = {
  trophyRack: ({ amount, count }) => bonus(amount * count('trophies')),
  blackContract: ({ amount, count }) => bonus(amount * count('rooms')),
  warChest: ({ amount, figure, parts }) => bonus((amount * Math.min(figure('most'), parts)) / figure('parts')),
  gunsmith: ({ amount, count }) => t('build.roomsToGo', untilNext(count('rooms'), amount)),
  triage: ({ figure, count }) => t('build.killsToGo', untilNext(count('kills'), figure('kills'))),
} satisfies Partial<Record<UpgradeId, (standing: Standing) => string>>;

/** How far an upgrade that grows or counts has come; nothing for any other. */
export function describeProgress(id: string, stacks: number, { memory, parts }: BuildView): string[] {
  const { perStack, figures = {} } = lookUp(CATALOG.upgrades, id);
  const sentence = PROGRESS[id]?.({
    amount: perStack * stacks,
    figure: (name) => lookUp(figures, name),
    count: (name) => memory[id]?.[name] ?? 0,
    parts,
  });
  return sentence ? [sentence] : [];
}
