import type { RunView } from '../../sim/view';
import type { Recording } from '../../storage/recording/recording';
import { describeOutcome } from '../describe';
import { t } from '../i18n';
import type { Context, Page } from '../page';
import { type PanelSpec, panel } from '../panel';
import { COLOR } from '../theme';
import { buttonRows } from '../toolkit/blocks';
import { killerBlocks, summaryBlocks, victoryBlock } from './runBlocks';

const OUTCOME_COLORS = { won: COLOR.gold, died: COLOR.danger, stopped: COLOR.text } as const;

export interface ReportActions {
  readonly watch: () => void;
  readonly exportFile: () => void;
  readonly copyLink: () => void;
}

/** How a run went, under the buttons and keys that its screen adds. */
export function reportPage(
  context: Context,
  { outcome, final }: Pick<Recording, 'outcome' | 'final'>,
  actions: ReportActions,
  spec: Pick<PanelSpec, 'name' | 'aside' | 'footer' | 'focus' | 'keys'>,
): Page {
  const sharing = buttonRows('sharing', [
    { name: 'watch', text: t('summary.watch'), onPress: actions.watch },
    { name: 'export', text: t('summary.export'), onPress: actions.exportFile },
    { name: 'copy-link', text: t('menu.copyLink'), onPress: actions.copyLink },
  ]);
  const summary = summaryBlocks(final);
  return panel(context, {
    ...spec,
    title: describeOutcome(outcome, final.contractWon),
    color: OUTCOME_COLORS[final.contractWon ? 'won' : (outcome ?? 'stopped')],
    blocks: [...(outcome === 'died' ? killerBlocks(final) : []), ...summary.slice(0, 2), sharing, ...summary.slice(2)],
  });
}

export function victoryPage(context: Context, run: RunView, actions: Record<'endless' | 'retire' | 'pause', () => void>): Page {
  return panel(context, {
    name: 'victory',
    title: t('outcome.won'),
    color: COLOR.gold,
    blocks: [victoryBlock(), ...summaryBlocks(run)],
    footer: [
      { name: 'endless', text: t('victory.endless'), onPress: actions.endless },
      { name: 'retire', text: t('victory.retire'), onPress: actions.retire, tone: 'primary' },
    ],
    focus: 'retire',
    keys: { back: actions.pause },
  });
}
