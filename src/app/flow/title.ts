import { dailyTerms } from '../../sim/newRun';
import { dayOf, type HistoryEntry } from '../../storage/profile';
import type { Recording } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { withThreat } from '../../ui/describe';
import { t } from '../../ui/i18n';
import type { ScreenStack } from '../../ui/screenStack';
import { codexScreen } from '../../ui/screens/codex';
import { outfitOf, ownTerms } from '../../ui/screens/hangar';
import { bestsPage, historyPage } from '../../ui/screens/history';
import { dailyText, titlePage } from '../../ui/screens/title';
import type { Button } from '../../ui/toolkit/blocks';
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
  readonly openHangar: () => void;
  readonly showScoring: () => void;
  readonly openSettings: () => void;
}

function openHistory({ screens, vault, notices, showRun, pickFile, showScoring }: Needs): void {
  const openRun = async ({ id }: HistoryEntry): Promise<void> => {
    const from = screens.top;
    const recording = await vault.recording(id);
    if (!recording) notices.post('file', () => t('notice.noRecording'));
    else if (screens.top === from) showRun(recording);
  };
  const showBests = (): void =>
    screens.open((context) => bestsPage(context, vault.profile, { scoring: showScoring, back: screens.close }));
  screens.open((context) =>
    historyPage(context, () => vault.profile, openRun, { importFile: pickFile, showBests, back: screens.close }),
  );
}

export function openTitle(needs: Needs): void {
  const { screens, vault, launcher } = needs;
  const today = (): string => dayOf(Date.now());
  const daily = (): void => launcher.startOrContinue(dailyTerms(today()));
  needs.sessions.leave();
  screens.open((context) => {
    const terms = ownTerms(vault.settings, vault.profile);
    const main: Button[] = [
      {
        name: 'start',
        text: withThreat(t('title.start'), terms.threat),
        onPress: () => launcher.start({ ...terms, seed: randomSeed() }),
        tone: vault.save ? undefined : 'primary',
      },
      { name: 'daily', text: dailyText(vault.profile, today()), onPress: daily },
    ];
    if (vault.save)
      main.unshift({ name: 'continue', text: t('title.continue'), onPress: () => launcher.continueSave(), tone: 'primary' });
    const page = titlePage(
      context,
      main,
      [
        { name: 'custom', text: t('title.custom'), onPress: needs.openHangar },
        { name: 'history', text: t('title.history'), onPress: () => openHistory(needs) },
        { name: 'codex', text: t('title.codex'), onPress: () => screens.open(codexScreen(vault.profile.seen, screens.close)) },
        { name: 'settings', text: t('title.settings'), onPress: needs.openSettings },
      ],
      outfitOf(vault.settings, vault.profile),
    );
    return { ...page, watch: () => [vault.save, vault.profile, today()] };
  });
}
