import { createRun } from '../../sim/run/state';
import type { HistoryEntry } from '../../storage/profile';
import { t } from '../../ui/i18n';
import { codexScreen } from '../../ui/screens/codex';
import { historyPage } from '../../ui/screens/history';
import { setupScreen } from '../../ui/screens/setup';
import { titlePage } from '../../ui/screens/title';
import type { Button } from '../../ui/toolkit/blocks';
import type { App } from '../app';
import { copyLink } from '../files';
import { pickFile } from './imports';
import { pastRunScreen } from './recap';
import { attractSession, continueRun, dailySeed, randomSeed, startLiveRun } from './sessions';
import { openSettings } from './settings';

function openHistory(app: App): void {
  const openRun = async ({ id }: HistoryEntry): Promise<void> => {
    const from = app.screen;
    const recording = await app.vault.recording(id);
    if (!recording) app.notices.post('file', () => t('notice.noRecording'));
    else if (app.screen === from) app.open(pastRunScreen(app, recording));
  };
  app.open((context) => historyPage(context, app.vault.profile, openRun, () => pickFile(app), app.close));
}

function openSetup(app: App): void {
  app.open(
    setupScreen(app.vault.profile, {
      start: (terms) => startLiveRun(app, createRun({ ...terms, seed: terms.seed || randomSeed() })),
      share: (seed) => void copyLink(app, seed),
      refresh: () => app.pages.invalidate(),
      back: app.close,
    }),
  );
}

export function openTitle(app: App): void {
  app.begin(app.session.mode === 'attract' ? app.session : attractSession(app.havok));
  app.open((context) => {
    const { save, profile } = app.vault;
    const main: Button[] = [
      {
        name: 'start',
        text: t('title.start'),
        onPress: () => startLiveRun(app, createRun({ seed: randomSeed() })),
        tone: save ? undefined : 'primary',
      },
      { name: 'daily', text: t('title.daily'), onPress: () => startLiveRun(app, createRun({ seed: dailySeed(new Date()) })) },
    ];
    if (save)
      main.unshift({ name: 'continue', text: t('title.continue'), onPress: () => continueRun(app, save), tone: 'primary' });
    return titlePage(context, main, [
      { name: 'custom', text: t('title.custom'), onPress: () => openSetup(app) },
      { name: 'history', text: t('title.history'), onPress: () => openHistory(app) },
      { name: 'codex', text: t('title.codex'), onPress: () => app.open(codexScreen(profile.seen, app.close)) },
      { name: 'settings', text: t('title.settings'), onPress: () => openSettings(app) },
    ]);
  });
}
