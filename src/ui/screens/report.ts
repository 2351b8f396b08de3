import { at } from '../../sim/core/math/lists';
import type { RunView } from '../../sim/view';
import type { Recording } from '../../storage/recording/recording';
import { describeOutcome } from '../describe';
import { t } from '../i18n';
import type { Context, Page } from '../page';
import { type PanelSpec, panel } from '../panel';
import { COLOR } from '../theme';
import { type Button, buttonRows, textBlock } from '../toolkit/blocks';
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
  { outcome, final, challenge }: Recording,
  actions: ReportActions,
  spec: Pick<PanelSpec, 'name' | 'aside' | 'footer' | 'focus' | 'keys' | 'watch'>,
  /** Why the run earned less than it seems to have. */
  caveat?: 'practice' | 'challenge',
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
  const summary = summaryBlocks(final, context.layout);
  return panel(context, {
    ...spec,
    title: describeOutcome(outcome, final.contractWon),
    color: OUTCOME_COLORS[final.contractWon ? 'won' : (outcome ?? 'stopped')],
    blocks: [
      ...(challenge && outcome ? [verdictBlock(challenge, final, actions.reply)] : []),
      ...(outcome === 'died' ? killerBlocks(final) : []),
      ...summary.slice(0, 2),
      ...proof,
      ...(caveat ? [textBlock(`${caveat}-note`, t(`summary.${caveat}`), { size: 12, color: COLOR.gold })] : []),
      ...(actions.isOfEarlierRules ? [detail('earlier-rules', t('summary.earlierRules'))] : []),
      bragging,
      sharing,
      ...summary.slice(2),
    ],
    minColumnWidth: runColumnWidth(context.textScale),
  });
}

/** What has ended: a run that counts, a challenge that unlocks nothing, practice at a part of a run, a run that was practice from its start, or a rematch. */
export type RecapKind = 'live' | 'challenge' | 'practice' | 'staged' | 'rematch';

const CAVEATS = {
  live: undefined,
  challenge: 'challenge',
  practice: 'practice',
  staged: 'practice',
  rematch: undefined,
} as const;

/** The report on the run that was just played. Its likeliest way on has the focus and the "again" key. */
export function recapPage(
  context: Context,
  recording: Recording,
  actions: ReportActions,
  kind: RecapKind,
  { toTitle, toHangar, practise, retry, anew }: Record<'toTitle' | 'toHangar' | 'practise' | 'retry' | 'anew', () => void>,
): Page {
  const ways: Button[] =
    kind === 'rematch'
      ? [
          { name: 'to-title', text: t('title.custom'), onPress: toHangar },
          { name: 'restart', text: t('rematch.again'), onPress: retry },
        ]
      : [
          { name: 'to-title', text: t('menu.title'), onPress: toTitle },
          { name: 'practise', text: t('summary.practise'), onPress: practise },
          { name: 'retry', text: t('summary.retry'), onPress: retry },
          { name: 'restart', text: t(kind === 'staged' ? 'summary.newSeed' : 'title.start'), onPress: anew },
        ];
  const likeliest = at(ways, kind === 'practice' ? 1 : ways.length - 1);
  return reportPage(
    context,
    recording,
    actions,
    {
      name: 'recap',
      aside: recording.outcome === 'died',
      footer: ways.map((way) => (way === likeliest ? { ...way, tone: 'primary' } : way)),
      focus: likeliest.name,
      keys: { again: likeliest.onPress, back: at(ways, 0).onPress },
    },
    CAVEATS[kind],
  );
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
