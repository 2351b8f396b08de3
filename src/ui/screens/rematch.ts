import { CATALOG } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { TICK_SECONDS } from '../../sim/core/math/scalar';
import type { RunView } from '../../sim/view';
import type { Challenge } from '../../storage/challenge';
import type { Profile } from '../../storage/profile';
import { showTime } from '../describe';
import { callsignOf, t } from '../i18n';
import { pictureOf } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { COLOR } from '../theme';
import { entry, figureRow } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail, verdictBlock } from './runBlocks';
import { standingBlock } from './scoreBlocks';

function showFightTime(ticks: number): string {
  return `${showTime(ticks)}.${String(Math.floor(((ticks * TICK_SECONDS) % 1) * 100)).padStart(2, '0')}`;
}

const bestText = (ticks: number | undefined): string =>
  ticks ? t('rematch.best', { time: showFightTime(ticks) }) : t('rematch.unbeaten');

/** The bosses that the player has met, each with its best time. */
export function rematchPage(
  context: Context,
  { seen, rematches }: Profile,
  fight: (boss: string) => void,
  back: () => void,
): Page {
  const met = keysOf(CATALOG.bosses).filter((id) => seen.includes(id));
  return panel(context, {
    name: 'rematches',
    title: t('hangar.rematch'),
    blocks: [
      detail('rematch-hint', t(met.length > 0 ? 'rematch.hint' : 'rematch.none')),
      ...met.map((id) =>
        entry({
          name: `rematch-${id}`,
          icon: pictureOf(id),
          color: COLOR.danger,
          title: callsignOf(id),
          body: [
            detail(
              `rematch-${id}-text`,
              `${t('hud.sector', { n: CATALOG.bosses[id].sector })} · ${bestText(rematches[id]?.ticks)}`,
            ),
          ],
          onPress: () => fight(id),
        }),
      ),
    ],
    footer: [backButton(back)],
    focus: met[0] ? `rematch-${met[0]}` : 'back',
    keys: { back },
  });
}

export interface RematchResult {
  readonly boss: string;
  readonly ticks: number;
  /** The best time before this fight. */
  readonly best: number | undefined;
  /** Why it sets no best time: it had assists, or a friend's file brought a build that the hangar does not lend this player. */
  readonly unranked: 'assisted' | 'foreign' | null;
  readonly run: RunView;
  /** The recording that it raced. */
  readonly challenge: Challenge | undefined;
}

export function rematchResultPage(
  context: Context,
  { boss, ticks, best, unranked, run, challenge }: RematchResult,
  actions: Record<'again' | 'exportFile' | 'leave', () => void>,
): Page {
  return panel(context, {
    name: 'rematch-result',
    title: t(!unranked && ticks < (best ?? Infinity) ? 'rematch.record' : 'rematch.won'),
    color: COLOR.gold,
    blocks: [
      entry({
        name: 'rematch-boss',
        icon: pictureOf(boss),
        color: COLOR.danger,
        title: callsignOf(boss),
        body: [detail('rematch-best', [t('hud.sector', { n: run.sector }), ...(best ? [bestText(best)] : [])].join(' · '))],
      }),
      figureRow('rematch-time', t('rematch.time'), showFightTime(ticks), COLOR.gold),
      ...(challenge ? [standingBlock(challenge, run), verdictBlock(challenge, run)] : []),
      ...(unranked ? [detail(`rematch-${unranked}`, t(`rematch.${unranked}`))] : []),
    ],
    footer: [
      { name: 'to-title', text: t('title.custom'), onPress: actions.leave },
      { name: 'export', text: t('summary.export'), onPress: actions.exportFile },
      { name: 'restart', text: t('rematch.again'), tone: 'primary', onPress: actions.again },
    ],
    focus: 'restart',
    keys: { back: actions.leave, again: actions.again },
  });
}
