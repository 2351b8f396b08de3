import type { Keyboard } from '../../input/keyboard';
import type { RunTerms } from '../../sim/catalog';
import type { Havok } from '../../sim/core/physics';
import { loadRulesFor } from '../../sim/releases/rules';
import type { Profile } from '../../storage/profile';
import type { Recording } from '../../storage/recording/recording';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import type { ScreenStack } from '../../ui/screenStack';
import { scoringLines } from '../../ui/screens/share';
import { linkTo } from '../address';
import type { Parameters } from '../boot/parameters';
import type { Inspector } from '../inspector';
import type { Notices } from '../notices';
import type { Sessions } from '../sessions';
import { Dialogs } from './dialogs';
import { copyText, type Photographer } from './exports';
import { Hangar } from './hangar';
import { Importer } from './imports';
import { Launcher } from './launcher';
import { followLink } from './link';
import { withRules } from './oldRules';
import { openPause } from './pause';
import { openPastRun, openRecap } from './reports';
import { RewardPanels } from './rewards';
import { RunFlow } from './runFlow';
import { openSettings } from './settings';
import { openTitle } from './title';
import { openViewer } from './viewer';

interface Needs {
  readonly havok: Havok;
  readonly screens: ScreenStack;
  readonly sessions: Sessions;
  readonly vault: Vault;
  readonly notices: Notices;
  readonly keyboard: Pick<Keyboard, 'capture'>;
  readonly inspector: Pick<Inspector, 'isOpen' | 'toggle'>;
  readonly toggleDebug: () => void;
  readonly photograph: Photographer;
}

export interface Flows {
  readonly dialogs: Dialogs;
  readonly launcher: Launcher;
  readonly rewards: RewardPanels;
  readonly runFlow: RunFlow;
  readonly follow: (link: Parameters) => void;
  readonly pause: () => void;
  readonly toTitle: () => void;
}

/** Which screen leads to which. No flow knows another: each is handed here the few things that it needs. */
export function connectFlows({
  havok,
  screens,
  sessions,
  vault,
  notices,
  keyboard,
  inspector,
  toggleDebug,
  photograph,
}: Needs): Flows {
  const dialogs = new Dialogs(screens);
  const isBusy = (): boolean => sessions.current.mode !== 'attract' || sessions.playback !== null;
  const copy = (text: string): void => void copyText(text, notices, dialogs);
  const share = (terms: RunTerms): void => copy(linkTo(terms));
  const showScoring = (): void => dialogs.tell(() => t('score.how'), scoringLines);
  const { surveyOf } = sessions;
  const settings = (): void => openSettings({ screens, vault, notices, keyboard, pickFile: isBusy() ? undefined : pickFile });
  const toTitle = (): void =>
    openTitle({
      screens,
      sessions,
      vault,
      notices,
      launcher,
      showRun,
      pickFile,
      openHangar: hangar.open,
      showScoring,
      openSettings: settings,
    });
  const restart = (seed: string): void => launcher.restart(seed);
  const profile = (): Profile => vault.profile;
  const pause = (): void =>
    openPause({
      screens,
      sessions,
      dialogs,
      inspector,
      profile,
      restart,
      copyLink: share,
      openSettings: settings,
      openRange: hangar.openRange,
      toggleDebug,
      toTitle,
    });
  const launcher = new Launcher({ sessions, vault, dialogs, notices, pause, toTitle });
  const follow = (link: Parameters): void => followLink({ sessions, launcher, notices, dialogs }, link);
  const hangar: Hangar = new Hangar({ screens, sessions, vault, launcher, follow, copyLink: share, toTitle });
  const view = (recording: Recording, onClose: () => void, endingSpeed: number | null): void =>
    withRules(recording.rooms, notices, () =>
      openViewer({ screens, sessions, notices, pause, surveyOf }, recording, onClose, endingSpeed),
    );
  const reports = {
    screens,
    sessions,
    launcher,
    notices,
    profile,
    view,
    surveyOf,
    copy,
    photograph,
    showScoring,
    pause,
    toTitle,
    toHangar: hangar.comeBack,
  };
  /** Its rules are fetched first, so that WATCH answers at once. Its report needs none. */
  const showRun = (recording: Recording): void => {
    const from = screens.top;
    void loadRulesFor(recording.rooms)
      .catch(() => {})
      .then(() => screens.top === from && openPastRun(reports, recording));
  };
  const { pickFile } = new Importer({ vault, dialogs, notices, isBusy, showRun });
  const rewards = new RewardPanels({ screens, sessions, settings: () => vault.settings, pause, havok });
  const runFlow = new RunFlow({ sessions, rewards, notices, openRecap: () => openRecap(reports), endRematch: hangar.endRematch });
  return { dialogs, launcher, rewards, runFlow, follow, pause, toTitle };
}
