import { CATALOG, CONTRACT_OBJECTIVES } from '../../sim/catalog';
import { GRADE_FLOORS, SCORING } from '../../sim/view';
import type { Recording } from '../../storage/recording/recording';
import { t } from '../i18n';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { resultLines } from '../result';
import { buttonRows, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

export interface ShareActions {
  readonly copyResult: () => void;
  /** Absent for a run that no link can start. */
  readonly copyChallenge: (() => void) | undefined;
  readonly isOfEarlierRules: boolean;
  readonly picture: () => void;
  readonly back: () => void;
}

export function sharePage(context: Context, recording: Recording, actions: ShareActions): Page {
  return panel(context, {
    name: 'share',
    title: t('summary.share'),
    blocks: [
      buttonRows('share-buttons', [
        { name: 'copy-result', text: t('share.text'), onPress: actions.copyResult, tone: 'primary' },
        { name: 'copy-challenge', text: t('share.link'), onPress: actions.copyChallenge },
        { name: 'picture', text: t('share.picture'), onPress: actions.picture },
      ]),
      ...(actions.copyChallenge
        ? []
        : [detail('share-note', t(actions.isOfEarlierRules ? 'share.earlierRules' : 'share.practice'))]),
      ...resultLines(recording).map((line, i) => textBlock(`share-line-${i + 1}`, line, { size: 13, bold: i === 0 })),
    ],
    footer: [backButton(actions.back)],
    focus: 'copy-result',
    keys: { back: actions.back },
  });
}

/** The rule, with the figures that the simulation uses. */
export function scoringLines(): string[] {
  const pars = [...CONTRACT_OBJECTIVES, 'boss' as const].map(
    (id) => `${t(`objective.${id}`)} ${CATALOG.objectives[id].parSeconds}`,
  );
  const figures = { ...SCORING, ...GRADE_FLOORS, pars: pars.join(t('list.comma')) };
  return (['merit', 'time', 'damage', 'staggers', 'score', 'grades', 'pars'] as const).map((rule) =>
    t(`score.rule.${rule}`, figures),
  );
}
