import type { Feats, Unlock } from '../../sim/catalog';
import { at } from '../../sim/core/math/lists';
import type { Recording } from '../../storage/recording/recording';
import { nameOfBest } from '../describe';
import { t } from '../i18n';
import type { Context, Page } from '../page';
import { COLOR } from '../theme';
import { type Block, type Button, textBlock } from '../toolkit/blocks';
import { licenceBlocks } from './licences';
import { type ReportActions, reportPage } from './report';

/** What has ended: a run that counts, a challenge that unlocks nothing, practice at a part of a run, a run that was practice from its start, or a rematch. */
type RecapKind = 'live' | 'challenge' | 'practice' | 'staged' | 'rematch';

export interface Standing {
  readonly kind: RecapKind;
  /** The keys of the best scores that the run holds. */
  readonly bests: readonly string[];
  readonly unlocked: readonly Unlock[];
  /** The player's, now that the run is over. */
  readonly feats: Feats;
}

/** What the run has earned, where the rest of its report would not show that. */
function standingNotes({ kind, bests }: Standing): Block[] {
  const note = (name: string, text: string): Block => textBlock(`${name}-note`, text, { size: 12, color: COLOR.gold });
  if (kind === 'practice' || kind === 'staged') return [note('practice', t('summary.practice'))];
  return [
    ...(bests.length > 0 ? [note('best', t('summary.best', { names: bests.map(nameOfBest).join(t('list.comma')) }))] : []),
    ...(kind === 'challenge' ? [note('challenge', t('summary.challenge'))] : []),
  ];
}

/** The report on the run that was just played. Its likeliest way on has the focus and the "again" key. */
export function recapPage(
  context: Context,
  recording: Recording,
  actions: ReportActions,
  standing: Standing,
  { toTitle, toHangar, practise, retry, anew }: Record<'toTitle' | 'toHangar' | 'practise' | 'retry' | 'anew', () => void>,
): Page {
  const { kind } = standing;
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
    standingNotes(standing),
    kind === 'live' ? licenceBlocks(standing.unlocked, standing.feats, recording.final) : [],
  );
}
