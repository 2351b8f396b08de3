import { choice } from '../../sim/command';
import { at } from '../../sim/math/lists';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import { panel } from '../../ui/panel';
import { backButton, questionPage } from '../../ui/screens/dialog';
import { buildBlocks } from '../../ui/screens/runBlocks';
import { COLOR } from '../../ui/theme';
import { buttonRows, figureRow } from '../../ui/toolkit/blocks';
import type { App } from '../app';
import { copyLink } from '../files';
import { randomSeed, restart } from './sessions';
import { openSettings } from './settings';

function buildScreen(app: App): Screen {
  const { run } = app.session.world;
  const blocks = (): ReturnType<typeof buildBlocks> => [
    figureRow('build-seed', t('setup.seed'), run.seed, COLOR.text),
    ...buildBlocks(run.mech),
  ];
  return (context) =>
    panel(context, {
      name: 'build',
      title: t('pause.build'),
      blocks: blocks(),
      footer: [backButton(app.close)],
      focus: 'back',
      keys: { back: app.close },
    });
}

function askToAbandon(app: App): void {
  const abandon = (): void => {
    app.menus.length = 0;
    app.session.choose(choice('retire'));
  };
  app.open((context) =>
    questionPage(context, t('pause.abandonTitle'), t('pause.abandonText'), t('pause.abandon'), abandon, app.close),
  );
}

export function openPause(app: App): void {
  const { mode, world, recorder } = app.session;
  const resumeAnd = (act: () => void) => (): void => {
    app.close();
    act();
  };
  const toggleDebug = (): void => {
    app.showsDebug = !app.showsDebug;
  };
  const anew = (): void =>
    restart(app, at(recorder.recording().rooms, 0).checkpoint, mode, mode === 'live' ? randomSeed() : world.run.seed);
  app.open((context) =>
    panel(context, {
      name: 'paused',
      title: t(mode === 'live' ? 'pause.title' : 'pause.practice'),
      blocks: [
        [{ name: 'resume', text: t('pause.resume'), onPress: app.close, tone: 'primary' as const }],
        [
          { name: 'build', text: t('pause.build'), onPress: () => app.open(buildScreen(app)) },
          { name: 'settings', text: t('title.settings'), onPress: () => openSettings(app) },
          { name: 'copy-link', text: t('menu.copyLink'), onPress: () => copyLink(app, world.run.seed) },
        ],
        [
          { name: 'debug', text: t('pause.debug'), onPress: resumeAnd(toggleDebug) },
          { name: 'inspector', text: t('pause.inspector'), onPress: () => app.inspector.toggle() },
        ],
        [
          { name: 'restart', text: t('pause.restart'), onPress: anew },
          {
            name: 'abandon',
            text: t('pause.abandon'),
            onPress: mode === 'live' ? () => askToAbandon(app) : undefined,
            tone: 'danger' as const,
          },
          { name: 'to-title', text: t('menu.title'), onPress: () => app.routes.title(app) },
        ],
      ].map((buttons, row) => buttonRows(`pause-row-${row + 1}`, buttons)),
      focus: 'resume',
      keys: { back: app.close, pause: app.close, again: anew },
    }),
  );
}
