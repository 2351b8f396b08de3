import { dailySeed } from '../../sim/core/seed';
import type { HistoryEntry } from '../../storage/profile';
import type { Recording } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import type { ScreenStack } from '../../ui/screenStack';
import { codexScreen } from '../../ui/screens/codex';
import { historyPage } from '../../ui/screens/history';
import { setupScreen } from '../../ui/screens/setup';
import { titlePage } from '../../ui/screens/title';
import type { Button } from '../../ui/toolkit/blocks';
import type { RunTerms } from '../address';
import type { Notices } from '../notices';
import { randomSeed, type Sessions } from '../sessions';
import type { Launcher } from './launcher';

interface Needs {
  readonly screens: ScreenStack;
  readonly sessions: Pick<Sessions, 'leave'>;
  readonly vault: Vault;
  readonly notices: Notices;
  readonly launcher: Pick<Launcher, 'start' | 'startOrContinue' | 'continueSave'>;
  readonly showRun: (recording: Recording) => void;
  readonly pickFile: () => void;
  readonly copyLink: (terms: RunTerms) => void;
  readonly openSettings: () => void;
}

function openHistory({ screens, vault, notices, showRun, pickFile }: Needs): void {
  const openRun = async ({ id }: HistoryEntry): Promise<void> => {
    const from = screens.top;
    const recording = await vault.recording(id);
    if (!recording) notices.post('file', () => t('notice.noRecording'));
    else if (screens.top === from) showRun(recording);
  };
  screens.open((context) => historyPage(context, () => vault.profile, openRun, pickFile, screens.close));
}

function openSetup({ screens, vault, launcher, copyLink }: Needs): void {
  const start = (terms: RunTerms): void => launcher.start({ ...terms, seed: terms.seed || randomSeed() });
  screens.open(setupScreen(vault.profile, { start, share: copyLink, back: screens.close }));
}

export function openTitle(needs: Needs): void {
  const { screens, vault, launcher } = needs;
  const daily = (): void => launcher.startOrContinue({ seed: dailySeed(new Date().toISOString().slice(0, 10)) });
  needs.sessions.leave();
  screens.open((context) => {
    const main: Button[] = [
      {
        name: 'start',
        text: t('title.start'),
        onPress: () => launcher.start({ seed: randomSeed() }),
        tone: vault.save ? undefined : 'primary',
      },
      { name: 'daily', text: t('title.daily'), onPress: daily },
    ];
    if (vault.save)
      main.unshift({ name: 'continue', text: t('title.continue'), onPress: () => launcher.continueSave(), tone: 'primary' });
    const page = titlePage(context, main, [
      { name: 'custom', text: t('title.custom'), onPress: () => openSetup(needs) },
      { name: 'history', text: t('title.history'), onPress: () => openHistory(needs) },
      { name: 'codex', text: t('title.codex'), onPress: () => screens.open(codexScreen(vault.profile.seen, screens.close)) },
      { name: 'settings', text: t('title.settings'), onPress: needs.openSettings },
    ]);
    return { ...page, watch: () => [vault.save] };
  });
}
