import { holderOf, isBindable, type Keyboard, rebind } from '../../input/keyboard';
import type { KeyBindings } from '../../storage/settings';
import type { Vault } from '../../storage/vault';
import { t } from '../../ui/i18n';
import { keyName } from '../../ui/keyNames';
import type { Screen } from '../../ui/page';
import type { ScreenStack } from '../../ui/screenStack';
import { messagePage } from '../../ui/screens/dialog';
import { settingsScreen } from '../../ui/screens/settings';
import type { Notices } from '../notices';
import { exportEverything } from './exports';

interface Needs {
  readonly screens: ScreenStack;
  readonly vault: Vault;
  readonly notices: Notices;
  readonly keyboard: Pick<Keyboard, 'capture'>;
  /** Absent during a run. */
  readonly pickFile: (() => void) | undefined;
}

function bind({ vault, notices }: Needs, action: keyof KeyBindings, code: string): void {
  const before = vault.settings.keys;
  const holder = holderOf(before, code);
  const keys = rebind(before, action, code);
  void vault.changeSettings({ keys });
  if (!holder || holder === action) return;
  const words = before[holder] === code ? 'notice.keysSwapped' : 'notice.keyTaken';
  notices.post('keys', () => t(words, { key: keyName(code), action: t(`key.${holder}`), other: keyName(keys[holder]) }));
}

function askForKey(needs: Needs, action: keyof KeyBindings): void {
  const { screens, keyboard } = needs;
  let refused: string | null = null;
  const close = (): void => {
    keyboard.capture = null;
    screens.close();
  };
  const screen: Screen = (context) => ({
    ...messagePage(
      context,
      t(`key.${action}`),
      [refused === null ? t('key.prompt') : t('key.reserved', { key: keyName(refused) })],
      close,
    ),
    watch: () => [refused],
  });
  keyboard.capture = (code) => {
    if (screens.top !== screen) keyboard.capture = null;
    else if (isBindable(code)) {
      bind(needs, action, code);
      close();
    } else if (code === 'Escape') close();
    else refused = code;
  };
  screens.open(screen);
}

function toggleFullscreen(): void {
  // Refused without a gesture, which a gamepad's button is not in every browser.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

export function openSettings(needs: Needs): void {
  const { screens, vault, notices } = needs;
  screens.open(
    settingsScreen({
      settings: () => vault.settings,
      change: (patch) => void vault.changeSettings(patch),
      rebind: (action) => askForKey(needs, action),
      toggleFullscreen: document.fullscreenEnabled ? toggleFullscreen : undefined,
      exportData: () => void exportEverything(vault, notices),
      importData: needs.pickFile,
      back: screens.close,
    }),
  );
}
