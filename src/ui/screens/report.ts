import type { RunView } from '../../sim/view';
import type { Recording } from '../../storage/recording/recording';
import { describeOutcome } from '../describe';
import { t } from '../i18n';
import type { Context, Page } from '../page';
import { type PanelSpec, panel } from '../panel';
import { COLOR } from '../theme';
import { type Block, buttonRows } from '../toolkit/blocks';
import { detail, killerBlocks, runColumnWidth, summaryBlocks, verdictBlock, victoryBlock } from './runBlocks';

const OUTCOME_COLORS = { won: COLOR.gold, died: COLOR.danger, stopped: COLOR.text } as const;

export interface ReportActions {
  readonly watch: () => void;
  readonly exportFile: () => void;
  /** Absent for a rematch. */
  readonly copyLink: (() => void) | undefined;
  /** Answers a challenge. */
  readonly reply: () => void;
  readonly share: () => void;
  readonly scoring: () => void;
  /** Absent until its score is proved, and for a run of earlier rules. */
  readonly race: (() => void) | undefined;
  readonly isOfEarlierRules: boolean;
  /** Present after a death in the run just played. */
  readonly rewind?: () => void;
  /** What is known of a stored run's score. */
  readonly proof?: 'verifying' | 'proved' | 'unproved';
}

/** How a run went, under the buttons and keys that its screen adds. */
export function reportPage(
  context: Context,
  { outcome, final, rooms, challenge }: Recording,
  actions: ReportActions,
  spec: Pick<PanelSpec, 'name' | 'aside' | 'footer' | 'focus' | 'keys' | 'watch'>,
  notes: readonly Block[] = [],
  licences: readonly Block[] = [],
): Page {
  const sharing = buttonRows('sharing', [
    { name: 'watch', text: t('summary.watch'), onPress: actions.watch },
    { name: 'export', text: t('summary.export'), onPress: actions.exportFile },
    { name: 'copy-link', text: t('menu.copyLink'), onPress: actions.copyLink },
  ]);
  const bragging = buttonRows('bragging', [
    { name: 'share', text: t('summary.share'), onPress: actions.share },
    { name: 'race', text: t('summary.race'), onPress: actions.race },
    actions.rewind
      ? { name: 'rewind', text: t('summary.rewind'), onPress: actions.rewind }
      : { name: 'scoring', text: t('score.how'), onPress: actions.scoring },
  ]);
  const proof = actions.proof ? [detail('proof', t(`score.${actions.proof}`))] : [];
  const summary = summaryBlocks(final, context.layout, rooms, licences);
  return panel(context, {
    ...spec,
    title: describeOutcome(outcome, final.contractWon),
    color: OUTCOME_COLORS[final.contractWon ? 'won' : (outcome ?? 'stopped')],
    blocks: [
      ...(challenge && outcome ? [verdictBlock(challenge, final, actions.reply)] : []),
      ...(outcome === 'died' ? killerBlocks(final) : []),
      // A seed that no link can carry is of no use to the player.
      ...summary.slice(0, actions.copyLink ? 2 : 1),
      ...proof,
      ...notes,
      ...(actions.isOfEarlierRules ? [detail('earlier-rules', t('summary.earlierRules'))] : []),
      bragging,
      sharing,
      ...summary.slice(2),
    ],
    minColumnWidth: runColumnWidth(context.textScale),
  });
}

export function victoryPage(context: Context, run: RunView, actions: Record<'endless' | 'retire' | 'pause', () => void>): Page {
  return panel(context, {
    name: 'victory',
    title: t('outcome.won'),
    color: COLOR.gold,
    blocks: [victoryBlock(), ...summaryBlocks(run, context.layout)],
    minColumnWidth: runColumnWidth(context.textScale),
    footer: [
      { name: 'endless', text: t('victory.endless'), onPress: actions.endless },
      { name: 'retire', text: t('victory.retire'), onPress: actions.retire, tone: 'primary' },
    ],
    focus: 'retire',
    keys: { back: actions.pause },
  });
}
