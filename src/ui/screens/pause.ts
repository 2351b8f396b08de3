import { t } from '../i18n';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { type Button, buttonRows } from '../toolkit/blocks';

type Action = 'resume' | 'build' | 'licences' | 'codex' | 'settings' | 'debug' | 'inspector' | 'restart' | 'toTitle';

/** A practice run has nothing to abandon, no link leads to a rematch, and only the firing range can `refit`. */
export function pausePage(
  context: Context,
  actions: Record<Action, () => void> & Partial<Record<'abandon' | 'copyLink' | 'refit', () => void>>,
): Page {
  const rows: Button[][] = [
    [
      { name: 'resume', text: t('pause.resume'), onPress: actions.resume, tone: 'primary' },
      { name: 'settings', text: t('title.settings'), onPress: actions.settings },
    ],
    [
      { name: 'build', text: t('pause.build'), onPress: actions.build },
      { name: 'codex', text: t('title.codex'), onPress: actions.codex },
      { name: 'licences', text: t('hangar.licences'), onPress: actions.licences },
    ],
    [
      actions.refit
        ? { name: 'refit', text: t('range.change'), onPress: actions.refit }
        : { name: 'copy-link', text: t('menu.copyLink'), onPress: actions.copyLink },
      { name: 'debug', text: t('pause.debug'), onPress: actions.debug },
      { name: 'inspector', text: t('pause.inspector'), onPress: actions.inspector },
    ],
    [
      { name: 'restart', text: t('pause.restart'), onPress: actions.restart },
      { name: 'abandon', text: t('pause.abandon'), onPress: actions.abandon, tone: 'danger' },
      { name: 'to-title', text: t('menu.title'), onPress: actions.toTitle },
    ],
  ];
  return panel(context, {
    name: 'paused',
    title: t(actions.abandon ? 'pause.title' : 'pause.practice'),
    blocks: rows.map((buttons, row) => buttonRows(`pause-row-${row + 1}`, buttons)),
    focus: 'resume',
    keys: { back: actions.resume, pause: actions.resume, again: actions.restart },
  });
}
